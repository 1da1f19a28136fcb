//! A trap hurts whoever ends a move on it, even a blocked move. It stays until a crate jams it.

use bevy::ecs::prelude::*;

use super::{
    Happening,
    board::{Board, Player, Stats},
    journal::Journal,
};
use crate::rules::Terrain;

pub(super) fn spring(hero: Single<(&Player, &mut Stats)>, board: Res<Board>, mut journal: ResMut<Journal>) {
    let (player, mut stats) = hero.into_inner();
    if board.terrain[player.cell] == Terrain::Trap {
        journal.note(Happening::Trapped { damage: stats.tread_on_trap() });
    }
}

/// A crate that was pushed onto a trap is gone, and so is the trap.
pub(super) fn jam(mut board: ResMut<Board>, mut journal: ResMut<Journal>, mut commands: Commands) {
    if let Some(at) = journal.push().filter(|&to| board.terrain[to] == Terrain::Trap) {
        board.terrain[at] = Terrain::Floor;
        board.remove(at, &mut commands);
        journal.note(Happening::Jammed { at });
    }
}
