//! Moves made by pointing: a walk to a cell, or a crate dragged to one.

use std::collections::VecDeque;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    app::{
        assets::Redraw,
        board::{BoardCursor, Overlay, Pointing, Viewport, middle},
        game::{Mover, Session, Speed, view_floor},
        settings::Settings,
        state::{Line, Notice},
        ui::{Dialogs, InputDevice, IntoHandler, PointerAction, PointerEvent, Ui, palette},
    },
    level::Occupant,
    rules::{Cell, Dir},
    solver::Drag,
    turn::{Game, Happening, Outcome},
};

const STEP_SECONDS: f64 = 0.07;
/// A longer walk goes faster.
const WALK_SECONDS: f64 = 1.0;
/// A tap that follows a warning sooner than this was under way before the warning could be read.
const READING_SECONDS: f64 = 0.6;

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
    warning: Option<Warning>,
}

/// Fatal moves that a finger has asked for once.
struct Warning {
    moves: Vec<Dir>,
    revision: u64,
    given_at: f64,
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
    device: Res<'w, InputDevice>,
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
        let warning = self.walking.warning.take();
        let ended = std::mem::replace(
            &mut *self.walking,
            Walking {
                warning,
                ..default()
            },
        );
        ended.shown
    }

    /// A finger cannot point before it presses, so it has to ask twice for moves that are fatal.
    /// The second time counts only while the warning is on show. Says whether they are to be made.
    fn is_meant(&mut self, moves: &[Dir], ui: &mut Ui) -> bool {
        if *self.device != InputDevice::Touch || !self.session.imagine(|game| is_fatal(game, moves))
        {
            return true;
        }
        let now = self.time.elapsed_secs_f64();
        let revision = self.session.revision();
        if let Some(warning) = &self.walking.warning {
            let is_same = warning.moves == moves && warning.revision == revision;
            let is_read = (READING_SECONDS..Notice::SECONDS).contains(&(now - warning.given_at));
            if is_same && is_read {
                return true;
            }
        }
        self.walking.warning = Some(Warning {
            moves: moves.to_vec(),
            revision,
            given_at: now,
        });
        ui.refuse(say!(ui, "fatal-again"));
        false
    }

    /// The refusal takes the place of a warning that was on show.
    fn refuse(&mut self, words: String, ui: &mut Ui) {
        self.walking.warning = None;
        ui.refuse(words);
    }

    fn swipe(&mut self, dir: Dir, ui: &mut Ui) {
        if !self.end_walk() && !self.session.game().is_over() && self.is_meant(&[dir], ui) {
            self.session.play(dir, Mover::Player);
        }
    }

    /// Until the first pull of a reverse game, the worker jumps to where there is no way. Says
    /// whether it did.
    fn jump_to(&mut self, cell: Cell) -> bool {
        let game = self.session.game();
        let is_jump = self.session.is_reversed()
            && game.pushes() == 0
            && game.way_to(cell).is_none()
            && self.session.real_level().reversed(cell).is_some();
        if is_jump {
            self.session.load(Line {
                jump: Some(cell),
                ..default()
            });
        }
        is_jump
    }

    /// Picks up the crate on `cell`, if there is one that can be moved.
    fn pick_up(&mut self, cell: Cell) -> bool {
        let game = self.session.game();
        let is_crate = !game.is_over() && game.occupant(cell) == Some(&Occupant::Crate);
        let drag = if is_crate {
            Drag::new(game, cell)
        } else {
            None
        };
        self.walking.held = drag
            .filter(|drag| !drag.landings().is_empty())
            .map(|drag| Held {
                cell,
                drag,
                revision: self.session.revision(),
            });
        self.walking.held.is_some()
    }

    /// Walks to the cell, picks up its crate, or puts the held crate there.
    fn choose(&mut self, cell: Cell, ui: &mut Ui) {
        let held = self.walking.held.take();
        // The second click of a double-click only hurries the walk, and buys nothing more.
        let is_under_way = self.walking.goal == Some(cell) && !self.walking.ahead.is_empty();
        if self.end_walk() || is_under_way || held.as_ref().is_some_and(|held| held.cell == cell) {
            return;
        }
        if held.is_none() && self.jump_to(cell) {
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
            return self.refuse(refusal, ui);
        }
        if is_crate {
            if !self.pick_up(cell) {
                self.refuse(say!(ui, "crate-cannot-move"), ui);
            }
            return;
        }
        let moves = match held.filter(|held| held.revision == revision) {
            Some(held) => held.drag.moves_to(cell).ok_or("crate-cannot-go"),
            None => way(game, cell).ok_or("no-clear-way"),
        };
        match moves {
            Ok(moves) if self.is_meant(&moves, ui) => {
                self.set_out(moves, false);
                self.walking.goal = Some(cell);
            }
            Ok(_) => {}
            Err(id) => self.refuse(say!(ui, id), ui),
        }
    }

    /// Ends the drag of a crate. Wherever that is, nothing stays held.
    fn put_down(&mut self, cell: Option<Cell>, ui: &mut Ui) {
        if let Some(cell) = cell {
            self.choose(cell, ui);
        }
        self.walking.held = None;
    }
}

/// Even if Reincarnation would bring the hero back.
fn is_fatal(game: &mut Game, moves: &[Dir]) -> bool {
    game.play_all(moves);
    let is_revival = |happening: &Happening| matches!(happening, Happening::Revived { .. });
    game.outcome() == Outcome::Dead || game.happenings(game.turns()).iter().any(is_revival)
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

pub fn walk_on(mut walker: Walker, dialogs: Res<Dialogs>, mut redraw: ResMut<Redraw>) {
    let is_interrupted = walker.walking.shown && dialogs.top().is_some();
    if is_interrupted || walker.walking.edition != walker.session.edition() {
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

/// Walks to a floor, or only looks at it if the way is not free after all.
pub fn walk_to_floor(In(floor): In<usize>, mut walker: Walker, mut ui: Ui) {
    walker.end_walk();
    match walker.session.game().way_to_floor(floor) {
        Some(moves) => walker.set_out(moves, false),
        None => ui.run(view_floor.into_handler().with(floor)),
    }
}

pub fn step(In(dir): In<Dir>, mut walker: Walker, viewport: Res<Viewport>) {
    if walker.walking.shown && matches!(dir, Dir::Up | Dir::Down) {
        walker.speed.change(dir == Dir::Up);
    } else if !walker.end_walk() && !walker.session.game().is_over() {
        walker.session.play(viewport.real_dir(dir), Mover::Player);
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
        (PointerAction::Release(MouseButton::Left), cell) if held.is_some() && held != cell => {
            walker.put_down(cell, &mut ui);
        }
        (PointerAction::SwipeStart, cell) if !walker.walking.shown => {
            walker.end_walk();
            if let Some(cell) = cell {
                walker.pick_up(cell);
            }
        }
        (PointerAction::Swipe(_) | PointerAction::Lift, cell) if held.is_some() => {
            walker.put_down(cell, &mut ui);
        }
        (PointerAction::Cancel, _) => walker.put_down(None, &mut ui),
        (PointerAction::Swipe(dir), _) => walker.swipe(cursor.viewport.real_dir(dir), &mut ui),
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
