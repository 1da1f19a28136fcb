//! The player steps, pushes a crate, or bumps into something.

use bevy::ecs::prelude::*;

use super::{
    Happening, Turn,
    board::{Board, Crate, Player, Tile},
    journal::Journal,
    outcome::Standing,
};
use crate::rules::{Step, Terrain};

pub(super) fn step_or_push(
    turn: Res<Turn>,
    mut player: Single<&mut Player>,
    tiles: Query<&Tile>,
    crates: Query<(), With<Crate>>,
    mut board: ResMut<Board>,
    mut standing: ResMut<Standing>,
    mut journal: ResMut<Journal>,
) {
    let is_open = |cell| board.terrain(&tiles, cell).is_open();
    let has_crate = |cell| board.occupant(cell).is_some_and(|occupant| crates.contains(occupant));
    let to = match Step::take(player.cell, turn.0, is_open, has_crate) {
        Step::Blocked => return journal.note(Happening::Bumped(turn.0)),
        Step::Enter(cell) => cell,
        Step::Push { from, to } => {
            let [off_goal, onto_goal] = [from, to].map(|cell| board.terrain(&tiles, cell) == Terrain::Goal);
            board.shift(from, to);
            standing.pushes += 1;
            standing.loose_crates = standing.loose_crates + usize::from(off_goal) - usize::from(onto_goal);
            journal.note(Happening::Pushed { from, to, onto_goal });
            from
        }
    };
    journal.note(Happening::Moved { from: std::mem::replace(&mut player.cell, to), to });
}
