//! The hero opens the box on their cell, which becomes floor.

use bevy::ecs::prelude::*;

use super::{
    Happening,
    board::{Board, ItemBox, Player, Stats},
    journal::Journal,
};

pub(super) fn open_box(
    hero: Single<(&Player, &mut Stats)>,
    boxes: Query<&ItemBox>,
    mut board: ResMut<Board>,
    mut journal: ResMut<Journal>,
    mut commands: Commands,
) {
    let (&Player { cell: at }, mut stats) = hero.into_inner();
    if let Some(&ItemBox(item)) = board.occupant(at).and_then(|occupant| boxes.get(occupant).ok()) {
        journal.note(Happening::Looted { at, item, loot: stats.take(item) });
        board.remove(at, &mut commands);
    }
}
