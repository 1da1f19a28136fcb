//! The hero spends a key on the door that they have stepped into, which becomes floor.

use bevy::ecs::prelude::*;

use super::{
    Happening,
    board::{Board, Door, Player, Stats},
    journal::Journal,
};

pub(super) fn unlock(
    hero: Single<(&Player, &mut Stats)>,
    doors: Query<&Door>,
    mut board: ResMut<Board>,
    mut journal: ResMut<Journal>,
    mut commands: Commands,
) {
    let (&Player { cell: at }, mut stats) = hero.into_inner();
    if let Some(&Door(colour)) = board.occupant(at).and_then(|occupant| doors.get(occupant).ok()) {
        stats.unlock(colour);
        journal.note(Happening::Unlocked { at, colour });
        board.remove(at, &mut commands);
    }
}
