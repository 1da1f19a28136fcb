//! Moves made by pointing: a walk to a cell, or a crate dragged to one.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::{
    app::{
        board::{self, Pointing, Stage},
        game::Session,
        now,
        pace::Pace,
        settings::Settings,
        ui::{self, Pointer, Touch, palette},
    },
    level::Occupant,
    rules::{Cell, Dir, Terrain},
    solver::Drag,
    turn::Game,
};

const STEP_SECONDS: f64 = 0.07;
/// A longer walk goes faster.
const WALK_SECONDS: f64 = 1.0;
const SHOWN_STEP_SECONDS: f64 = 0.16;

#[derive(Resource, Default)]
pub(super) struct Walking {
    ahead: VecDeque<Dir>,
    /// The coach is showing the moves, so each is an action of its own and any input stops them.
    pub shown: bool,
    started: bool,
    due: f64,
    gap: f64,
    edition: u64,
    held: Option<Held>,
    /// The cells of the walk that a click would make, and the position and the cell that they are for.
    preview: (Vec<Cell>, u64, Option<Cell>),
}

/// A crate that has been picked up.
struct Held {
    cell: Cell,
    drag: Drag,
    revision: u64,
}

/// The way to `to`. It passes no monster, box or trap, though it may end on one.
pub(super) fn way(game: &Game, to: Cell) -> Option<Vec<Dir>> {
    let (terrain, here) = (game.level().terrain(), game.position());
    if game.is_over() || game.occupant(to) == Some(&Occupant::Crate) {
        None
    } else if terrain.is_open(to) {
        terrain.path(here, to, |cell| {
            terrain.is_open(cell) && terrain[cell] != Terrain::Trap && game.occupant(cell).is_none()
        })
    } else {
        // Walking into a wall does something only on a trap.
        Dir::ALL.into_iter().find(|&dir| here.toward(dir) == to && terrain[here] == Terrain::Trap).map(|dir| vec![dir])
    }
}

pub(super) fn set_out(world: &mut World, moves: Vec<Dir>, shown: bool) {
    let (haste, edition) = (world.resource::<Settings>().haste(), world.resource::<Session>().edition);
    let gap = if shown { SHOWN_STEP_SECONDS } else { STEP_SECONDS.min(WALK_SECONDS / moves.len() as f64) } / haste;
    world.insert_resource(Walking { ahead: moves.into(), shown, due: now(world), gap, edition, ..default() });
}

pub(super) fn walk_on(
    mut walking: ResMut<Walking>,
    mut session: ResMut<Session>,
    mut pace: ResMut<Pace>,
    time: Res<Time<Real>>,
) {
    if walking.edition != session.edition {
        walking.ahead.clear();
    }
    while !walking.ahead.is_empty() && walking.due <= time.elapsed_secs_f64() {
        walking.take_step(&mut session);
    }
    walking.shown &= !walking.ahead.is_empty();
    if !walking.ahead.is_empty() {
        pace.stir();
    }
}

impl Walking {
    fn take_step(&mut self, session: &mut Session) {
        if let Some(dir) = self.ahead.pop_front() {
            session.play(dir, std::mem::replace(&mut self.started, true) && !self.shown);
            session.helped |= self.shown;
            self.due += self.gap;
        }
    }
}

/// Ends a walk at once where it was going, or stops the coach where it is. Says whether it stopped the coach.
pub(super) fn cut_short(world: &mut World) -> bool {
    let mut walking = std::mem::take(&mut *world.resource_mut::<Walking>());
    while !walking.shown && !walking.ahead.is_empty() {
        walking.take_step(&mut world.resource_mut::<Session>());
    }
    walking.shown
}

pub(super) fn step(world: &mut World, dir: Dir) {
    if !cut_short(world) {
        let mut session = world.resource_mut::<Session>();
        if !session.game().is_over() {
            session.play(dir, false);
        }
    }
}

pub(super) fn touch(world: &mut World, pointer: Pointer) {
    let cell = board::point(world, pointer);
    let held = world.resource::<Walking>().held.as_ref().map(|held| held.cell);
    match (pointer.touch, cell) {
        (Touch::Press(MouseButton::Left), Some(cell)) => choose(world, cell),
        // Let go where it was picked up, a crate stays held for a second click.
        (Touch::Release(MouseButton::Left), Some(cell)) if held.is_some_and(|held| held != cell) => choose(world, cell),
        _ => {}
    }
}

pub(super) fn confirm(world: &mut World) {
    if let Some(cell) = world.resource::<Pointing>().cell {
        choose(world, cell);
    }
}

fn choose(world: &mut World, cell: Cell) {
    let held = world.resource_mut::<Walking>().held.take();
    if cut_short(world) || held.as_ref().is_some_and(|held| held.cell == cell) {
        return;
    }
    let session = world.resource::<Session>();
    let (game, revision) = (session.game(), session.revision);
    let is_crate = game.occupant(cell) == Some(&Occupant::Crate);
    if game.is_over() || !is_crate && !game.level().terrain().is_open(cell) && way(game, cell).is_none() {
        return;
    }
    let moves = match held.filter(|held| held.revision == revision) {
        _ if is_crate => match Drag::new(game, cell).filter(|drag| drag.landings().next().is_some()) {
            Some(drag) => return world.resource_mut::<Walking>().held = Some(Held { cell, drag, revision }),
            None => Err("crate-cannot-move"),
        },
        Some(held) => held.drag.moves_to(cell).ok_or("crate-cannot-go"),
        None => way(game, cell).ok_or("no-clear-way"),
    };
    match moves {
        Ok(moves) => set_out(world, moves, false),
        Err(id) => ui::refuse(world, say!(world, id)),
    }
}

pub(super) fn preview(mut walking: ResMut<Walking>, session: Res<Session>, pointing: Res<Pointing>) {
    walking.held.take_if(|held| held.revision != session.revision);
    // A mouse left lying on the board should not draw paths while the keys are playing.
    let wanted = pointing.cell.filter(|_| walking.ahead.is_empty() && walking.held.is_none());
    let (cells, revision, cell) = &mut walking.preview;
    if *cell != wanted {
        let moves = wanted.and_then(|to| way(session.game(), to)).unwrap_or_default();
        *cells = session.game().position().along(moves).collect();
    } else if *revision != session.revision {
        cells.clear();
    }
    (*revision, *cell) = (session.revision, wanted);
}

pub(super) fn draw(mut stage: Stage, walking: Res<Walking>, pointing: Res<Pointing>) {
    walking.preview.0.iter().for_each(|&cell| stage.canvas.mark(cell, "dot", palette::TEXT.with_alpha(0.55)));
    let Some(held) = &walking.held else { return };
    stage.canvas.wash(held.cell, palette::GOLD);
    let shown = stage.viewport.shown();
    for cell in held.drag.landings().filter(|&cell| shown.contains(board::middle(cell))) {
        stage.canvas.mark(cell, "dot", palette::GOLD);
        if pointing.cell == Some(cell) {
            stage.canvas.mark(cell, "crate", Color::WHITE.with_alpha(0.5));
        }
    }
}
