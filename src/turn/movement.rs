//! The player steps, takes the stairs, pushes a crate, or bumps into something.

use bevy::ecs::prelude::*;

use super::{
    Happening, Turn,
    board::{Board, Player, Position, Stats},
    journal::Journal,
    outcome::Standing,
};
use crate::rules::{Step, Terrain};

pub(super) fn step_or_push(
    turn: Res<Turn>,
    player: Single<(&mut Player, Option<&Stats>)>,
    mut board: ResMut<Board>,
    mut standing: ResMut<Standing>,
    mut journal: ResMut<Journal>,
) {
    let (mut player, stats) = player.into_inner();
    journal.open_turn(*player, stats, *standing);
    let step = Step::take(&Position(&board, stats, standing.bare_plates), player.cell, turn.0);
    let Some(end) = step.end() else { return journal.note(Happening::Bumped(turn.0)) };
    if let Step::Push { from, to } | Step::Jam { from, to } = step {
        let [off_goal, onto_goal] = [from, to].map(|cell| board.terrain[cell] == Terrain::Goal);
        standing.bare_plates.follow_push(board.terrain[from], board.terrain[to]);
        board.shift(from, to);
        standing.pushes += 1;
        standing.loose_crates = standing.loose_crates + usize::from(off_goal) - usize::from(onto_goal);
        journal.note(Happening::Pushed { from, to, onto_goal });
    }
    journal.note(Happening::Moved { from: player.cell, to: player.cell.toward(turn.0) });
    if let Step::Climb { from, to } = step {
        journal.note(Happening::Climbed { from, to });
    }
    player.cell = end;
}
