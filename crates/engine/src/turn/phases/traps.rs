//! A trap hurts whoever ends a turn on it, even if the move was blocked and the hero only stayed
//! there. It lasts until a crate jams it.

use bevy_ecs::prelude::*;

use crate::turn::{
    board::Board,
    components::{Position, Stats},
    history::{happening::Happening, journal::Journal},
    tiles::Trap,
};

pub(crate) fn spring(
    hero: Single<(&Position, &mut Stats)>,
    traps: Query<&Trap>,
    board: Res<Board>,
    mut journal: ResMut<Journal>,
) {
    let (&Position(here), mut stats) = hero.into_inner();
    if let Some(tile) = board.tile(here)
        && let Ok(trap) = traps.get(tile)
    {
        let damage = stats.tread_on_trap(trap.damage);
        journal.note(Happening::Trapped { damage });
    }
}

/// A crate that was pushed onto a trap is gone, and so is the trap.
pub(crate) fn jam(
    traps: Query<&Trap>,
    mut board: ResMut<Board>,
    mut journal: ResMut<Journal>,
    mut commands: Commands,
) {
    if let Some(at) = journal.pushed_to()
        && let Some(tile) = board.tile(at)
        && let Ok(&Trap { damage }) = traps.get(tile)
    {
        commands.entity(tile).remove::<Trap>();
        board.despawn_occupant(at, &mut commands);
        journal.note(Happening::Jammed { at, damage });
    }
}
