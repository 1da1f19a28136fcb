//! Moves made by pointing: a walk to a cell, or a crate dragged to one.

use std::collections::VecDeque;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    app::{
        assets::Redraw,
        board::{BoardCursor, Overlay, Pointing, Viewport, middle},
        game::{Mover, Session, Speed},
        settings::Settings,
        ui::{PointerAction, PointerEvent, Ui, palette},
    },
    level::Occupant,
    rules::{Cell, Dir},
    solver::Drag,
    turn::Game,
};

const STEP_SECONDS: f64 = 0.07;
/// A longer walk goes faster.
const WALK_SECONDS: f64 = 1.0;

#[derive(Resource, Default)]
pub struct Walking {
    ahead: VecDeque<Dir>,
    /// The coach is showing the moves, so each is an action of its own and any input stops them.
    pub shown: bool,
    started: bool,
    due: f64,
    gap: f64,
    edition: u64,
    /// The cell that was clicked for the walk.
    goal: Option<Cell>,
    held: Option<Held>,
    preview: Preview,
}

/// The walk that a click on `target` would make, in the position with this `revision`.
#[derive(Default)]
struct Preview {
    cells: Vec<Cell>,
    target: Option<Cell>,
    revision: u64,
}

/// A crate that has been picked up.
struct Held {
    cell: Cell,
    drag: Drag,
    revision: u64,
}

/// The way to `to`. It passes no monster, box, door, trap or aura, though it may end on one.
pub fn way(game: &Game, to: Cell) -> Option<Vec<Dir>> {
    let here = game.position();
    if game.is_over() || game.occupant(to) == Some(&Occupant::Crate) {
        None
    } else if game.terrain(to).is_open() || game.occupant(to).is_some() {
        game.way_to(to)
    } else {
        // Walking into a wall does something only where standing hurts.
        let hurts = game.terrain(here).is_trap() || game.aura(here) > 0;
        Dir::ALL
            .into_iter()
            .find(|&dir| here.toward(dir) == to && hurts)
            .map(|dir| vec![dir])
    }
}

#[derive(SystemParam)]
pub struct Walker<'w> {
    pub session: ResMut<'w, Session>,
    walking: ResMut<'w, Walking>,
    settings: Res<'w, Settings>,
    speed: ResMut<'w, Speed>,
    time: Res<'w, Time<Real>>,
}

impl Walker<'_> {
    pub fn set_out(&mut self, moves: Vec<Dir>, shown: bool) {
        let gap = STEP_SECONDS.min(WALK_SECONDS / moves.len() as f64);
        let gap = gap / self.settings.speed_factor();
        let due = self.time.elapsed_secs_f64();
        let edition = self.session.edition();
        *self.walking = Walking {
            ahead: moves.into(),
            shown,
            due,
            gap,
            edition,
            ..default()
        };
    }

    fn take_step(&mut self) {
        let walking = &mut *self.walking;
        let Some(dir) = walking.ahead.pop_front() else {
            return;
        };
        let mover = if walking.shown {
            Mover::Coach
        } else if walking.started {
            Mover::Walk
        } else {
            Mover::Player
        };
        self.session.play(dir, mover);
        walking.started = true;
        walking.due += if walking.shown {
            1.0 / f64::from(self.speed.0)
        } else {
            walking.gap
        };
    }

    /// Ends a walk at once where it was going, or stops the coach where it is. Says whether it
    /// stopped the coach.
    pub fn end_walk(&mut self) -> bool {
        while !self.walking.shown && !self.walking.ahead.is_empty() {
            self.take_step();
        }
        std::mem::take(&mut *self.walking).shown
    }

    /// Walks to the cell, picks up its crate, or puts the held crate there.
    fn choose(&mut self, cell: Cell, ui: &mut Ui) {
        let held = self.walking.held.take();
        // The second click of a double-click only hurries the walk, and buys nothing more.
        let is_under_way = self.walking.goal == Some(cell) && !self.walking.ahead.is_empty();
        if self.end_walk() || is_under_way || held.as_ref().is_some_and(|held| held.cell == cell) {
            return;
        }
        let game = self.session.game();
        let revision = self.session.revision();
        let is_crate = game.occupant(cell) == Some(&Occupant::Crate);
        let is_bare_wall = !game.level().terrain().is_open(cell) && game.occupant(cell).is_none();
        if game.is_over() || is_bare_wall && way(game, cell).is_none() {
            return;
        }
        if let Some(refusal) = refusal_at(game, cell, ui) {
            return ui.refuse(refusal);
        }
        let moves = match held.filter(|held| held.revision == revision) {
            _ if is_crate => match Drag::new(game, cell).filter(|drag| !drag.landings().is_empty())
            {
                Some(drag) => {
                    return self.walking.held = Some(Held {
                        cell,
                        drag,
                        revision,
                    });
                }
                None => Err("crate-cannot-move"),
            },
            Some(held) => held.drag.moves_to(cell).ok_or("crate-cannot-go"),
            None => way(game, cell).ok_or("no-clear-way"),
        };
        match moves {
            Ok(moves) => {
                self.set_out(moves, false);
                self.walking.goal = Some(cell);
            }
            Err(id) => ui.refuse(say!(ui, id)),
        }
    }
}

/// Why a walk to `cell` would be for nothing.
fn refusal_at(game: &Game, cell: Cell, ui: &Ui) -> Option<String> {
    let hero = game.hero()?;
    if let Some(price) = game.price(cell)
        && !hero.can_pay(price)
    {
        return Some(say!(
            ui,
            "shop-short",
            price = price,
            short = price - u64::from(hero.gold)
        ));
    }
    let foe = game.occupant(cell)?.monster()?.foe;
    (!hero.can_hurt(&foe)).then(|| say!(ui, "fight-unhurt", attack = foe.attack_needed()))
}

pub fn walk_on(mut walker: Walker, mut redraw: ResMut<Redraw>) {
    if walker.walking.edition != walker.session.edition() {
        walker.walking.ahead.clear();
    }
    while !walker.walking.ahead.is_empty() && walker.walking.due <= walker.time.elapsed_secs_f64() {
        walker.take_step();
    }
    if walker.walking.ahead.is_empty() {
        walker.walking.shown = false;
    } else {
        redraw.request();
    }
}

pub fn step(In(dir): In<Dir>, mut walker: Walker) {
    if walker.walking.shown && matches!(dir, Dir::Up | Dir::Down) {
        walker.speed.change(dir == Dir::Up);
    } else if !walker.end_walk() && !walker.session.game().is_over() {
        walker.session.play(dir, Mover::Player);
    }
}

pub fn on_pointer(
    In(pointer): In<PointerEvent>,
    mut cursor: BoardCursor,
    mut walker: Walker,
    mut ui: Ui,
) {
    let held = walker.walking.held.as_ref().map(|held| held.cell);
    match (pointer.action, cursor.follow(pointer)) {
        (PointerAction::Press(MouseButton::Left), Some(cell)) => walker.choose(cell, &mut ui),
        // Let go where it was picked up, a crate stays held for a second click.
        (PointerAction::Release(MouseButton::Left), Some(cell))
            if held.is_some_and(|held| held != cell) =>
        {
            walker.choose(cell, &mut ui);
        }
        _ => {}
    }
}

pub fn confirm(pointing: Res<Pointing>, mut walker: Walker, mut ui: Ui) {
    if let Some(cell) = pointing.cell {
        walker.choose(cell, &mut ui);
    }
}

pub fn preview(mut walking: ResMut<Walking>, session: Res<Session>, pointing: Res<Pointing>) {
    walking
        .held
        .take_if(|held| held.revision != session.revision());
    let is_idle = walking.ahead.is_empty() && walking.held.is_none();
    let target = if is_idle { pointing.cell } else { None };
    let preview = &mut walking.preview;
    if preview.target != target {
        let moves = target
            .and_then(|to| way(session.game(), to))
            .unwrap_or_default();
        preview.cells = session.game().cells_along(&moves);
    } else if preview.revision != session.revision() {
        // A mouse left lying on the board should not draw paths while the keys are playing.
        preview.cells.clear();
    }
    preview.target = target;
    preview.revision = session.revision();
}

pub fn draw(
    mut overlay: ResMut<Overlay>,
    walking: Res<Walking>,
    pointing: Res<Pointing>,
    viewport: Res<Viewport>,
) {
    for &cell in &walking.preview.cells {
        overlay
            .under
            .mark(cell, "dot", palette::TEXT.with_alpha(0.55));
    }
    let Some(held) = &walking.held else { return };
    overlay.under.wash(held.cell, palette::GOLD);
    let shown = viewport.shown();
    for cell in held
        .drag
        .landings()
        .into_iter()
        .filter(|&cell| shown.contains(middle(cell)))
    {
        overlay.under.mark(cell, "dot", palette::GOLD);
        if pointing.cell == Some(cell) {
            overlay
                .under
                .mark(cell, "crate", Color::WHITE.with_alpha(0.5));
        }
    }
}
