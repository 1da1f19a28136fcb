//! The hero opens the box on their cell, and the box is gone.

use bevy_ecs::prelude::*;

use crate::turn::{
    board::Board,
    components::{ItemBox, Position, Stats},
    history::{happening::Happening, journal::Journal},
};

pub(crate) fn open_box(
    hero: Single<(&Position, &mut Stats)>,
    boxes: Query<&ItemBox>,
    mut board: ResMut<Board>,
    mut journal: ResMut<Journal>,
    mut commands: Commands,
) {
    let (&Position(at), mut stats) = hero.into_inner();
    if let Some(occupant) = board.occupant(at)
        && let Ok(&ItemBox(item)) = boxes.get(occupant)
    {
        let loot = stats.take(item);
        journal.note(Happening::Looted { at, item, loot });
        board.despawn_occupant(at, &mut commands);
    }
}
