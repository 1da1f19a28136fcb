//! Tells of each colour of gate that has opened or shut. Whether one is open follows from the plates alone.

use bevy::ecs::prelude::*;

use super::{
    Happening,
    board::{Board, Player, Position},
    journal::Journal,
    outcome::Standing,
};
use crate::rules::{Colour, Surroundings};

pub(super) fn follow_plates(
    player: Single<&Player>,
    board: Res<Board>,
    mut standing: ResMut<Standing>,
    mut journal: ResMut<Journal>,
) {
    for colour in Colour::ALL.into_iter().filter(|&colour| !board.level.fixtures().gates[colour as usize].is_empty()) {
        let open = Position(&board, None, standing.bare_plates).is_gate_open(colour, player.cell);
        if std::mem::replace(&mut standing.open_gates[colour as usize], open) != open {
            journal.note(Happening::GatesMoved { colour, open });
        }
    }
}
