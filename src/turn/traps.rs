//! A trap hurts whoever ends a move on it, even a blocked move. It stays.

use bevy::ecs::prelude::*;

use super::{
    Happening,
    board::{Board, Player, Stats, Tile},
    journal::Journal,
};
use crate::rules::Terrain;

pub(super) fn spring(
    hero: Single<(&Player, &mut Stats)>,
    tiles: Query<&Tile>,
    board: Res<Board>,
    mut journal: ResMut<Journal>,
) {
    let (player, mut stats) = hero.into_inner();
    if board.terrain(&tiles, player.cell) == Terrain::Trap {
        journal.note(Happening::Trapped { damage: stats.tread_on_trap() });
    }
}
