//! The player steps, takes the stairs, pushes a crate, or bumps into something.

use bevy_ecs::prelude::*;

use crate::{
    rules::{Dir, Obstacle, Step, Surroundings, Terrain},
    turn::{
        board::{Board, BoardView, OccupantKind},
        components::{Player, Position, RevivalCell, Stats},
        history::{happening::Happening, journal::Journal},
        standing::Standing,
        tiles::TileKind,
    },
};

/// The player's move. It is the only way to change a game.
#[derive(Event, Resource, Clone, Copy)]
pub(crate) struct Turn(pub Dir);

pub(crate) fn step_or_push(
    turn: Res<Turn>,
    player: Single<(&mut Position, Option<&Stats>, Option<&RevivalCell>), With<Player>>,
    mut others: Query<&mut Position, Without<Player>>,
    tiles: Query<TileKind>,
    occupants: Query<OccupantKind>,
    mut board: ResMut<Board>,
    mut standing: ResMut<Standing>,
    mut journal: ResMut<Journal>,
) {
    let Turn(dir) = *turn;
    let (mut position, stats, revival) = player.into_inner();
    let here = position.0;
    let hero = stats.map(|stats| &stats.0);
    journal.open_turn(here, hero.copied(), *standing);

    let view = BoardView {
        board: &board,
        tiles,
        occupants,
        bare_plates: standing.bare_plates,
        hero,
        revival_cell: revival.map(|revival| revival.0),
    };
    let step = Step::take(&view, here, dir);
    let Some(end) = step.end() else {
        journal.note(Happening::Bumped(dir));
        let at = here.toward(dir);
        if view.obstacle(at) == Some(Obstacle::Immune) {
            journal.note(Happening::Rebuffed { at });
        }
        return;
    };
    if let Step::Push { from, to } | Step::Jam { from, to } = step {
        let new_ground = view.terrain(to);
        count_push(&mut standing, view.terrain(from), new_ground);
        if let Some(pushed) = board.move_occupant(from, to)
            && let Ok(mut position) = others.get_mut(pushed)
        {
            position.0 = to;
        }
        journal.note(Happening::Pushed {
            from,
            to,
            onto_goal: new_ground == Terrain::Goal,
        });
    }
    journal.note(Happening::Moved {
        from: here,
        to: here.toward(dir),
    });
    if let Step::Climb { from, to } = step {
        journal.note(Happening::Climbed { from, to });
    }
    position.0 = end;
}

pub(crate) fn count_push(standing: &mut Standing, from: Terrain, to: Terrain) {
    standing.pushes += 1;
    standing.bare_plates.follow_push(from, to);
    if from == Terrain::Goal {
        standing.loose_crates += 1;
    }
    if to == Terrain::Goal {
        standing.loose_crates -= 1;
    }
}
