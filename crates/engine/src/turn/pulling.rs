//! A turn of Sokoban in reverse, and the end of such a game.

use bevy_ecs::prelude::*;

use super::{
    board::{Board, BoardView, OccupantKind},
    components::{Player, Position},
    history::{happening::Happening, journal::Journal},
    phases::movement::{Turn, count_push},
    standing::{Outcome, Standing},
    tiles::TileKind,
};
use crate::rules::{Cell, ReverseStep, Surroundings, Terrain};

/// Where the worker starts in the real level.
#[derive(Resource)]
pub(super) struct Home(pub Cell);

/// The game is won when every crate is back, and the worker could walk home.
pub(super) fn step_or_pull(
    turn: Res<Turn>,
    home: Res<Home>,
    mut worker: Single<&mut Position, With<Player>>,
    mut others: Query<&mut Position, Without<Player>>,
    tiles: Query<TileKind>,
    occupants: Query<OccupantKind>,
    mut board: ResMut<Board>,
    mut standing: ResMut<Standing>,
    mut journal: ResMut<Journal>,
) {
    let Turn(dir) = *turn;
    let here = worker.0;
    let ahead = here.toward(dir);
    journal.open_turn(here, None, *standing);
    let view = BoardView {
        board: &board,
        tiles,
        occupants,
        bare_plates: standing.bare_plates,
        hero: None,
        revival_cell: None,
    };
    let from = match ReverseStep::take(&view, here, standing.grip, dir) {
        ReverseStep::Stay(grip) => {
            standing.grip = grip;
            return journal.note(Happening::Bumped(dir));
        }
        ReverseStep::Walk => {
            standing.grip = None;
            worker.0 = ahead;
            return journal.note(Happening::Moved {
                from: here,
                to: ahead,
            });
        }
        ReverseStep::Pull(from) => from,
    };
    count_push(&mut standing, view.terrain(from), view.terrain(here));
    journal.note(Happening::Pushed {
        from,
        to: here,
        onto_goal: view.terrain(here) == Terrain::Goal,
    });
    journal.note(Happening::Moved {
        from: here,
        to: ahead,
    });

    let is_free = |cell: Cell| {
        cell == from
            || cell != here && view.terrain(cell).is_open() && view.obstacle(cell).is_none()
    };
    let step = |cell: Cell, dir| Some(cell.toward(dir)).filter(|&next| is_free(next));
    if standing.loose_crates == 0 && ahead.walk_to(home.0, step).is_some() {
        standing.outcome = Outcome::Won;
        journal.note(Happening::Ended(Outcome::Won));
    }

    worker.0 = ahead;
    if let Some(pulled) = board.move_occupant(from, here)
        && let Ok(mut position) = others.get_mut(pulled)
    {
        position.0 = here;
    }
}
