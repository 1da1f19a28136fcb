//! The hero spends a key on the door that they have stepped into, and the door is gone.

use bevy_ecs::prelude::*;

use crate::turn::{
    board::Board,
    components::{Door, Position, Stats},
    history::{happening::Happening, journal::Journal},
};

pub(crate) fn unlock(
    hero: Single<(&Position, &mut Stats)>,
    doors: Query<&Door>,
    mut board: ResMut<Board>,
    mut journal: ResMut<Journal>,
    mut commands: Commands,
) {
    let (&Position(at), mut stats) = hero.into_inner();
    if let Some(occupant) = board.occupant(at)
        && let Ok(&Door(colour)) = doors.get(occupant)
    {
        stats.unlock(colour);
        journal.note(Happening::Unlocked { at, colour });
        board.despawn_occupant(at, &mut commands);
    }
}
