//! A living monster's aura hurts a hero who ends a turn beside it, even if the move was blocked.

use bevy_ecs::prelude::*;

use crate::turn::{
    board::Board,
    components::{Aura, Position, Stats},
    history::{happening::Happening, journal::Journal},
};

pub(crate) fn sting(
    hero: Single<(&Position, &mut Stats)>,
    auras: Query<&Aura>,
    board: Res<Board>,
    mut journal: ResMut<Journal>,
) {
    let (&Position(here), mut stats) = hero.into_inner();
    if journal.kill().is_some_and(|kill| kill.is_boss) {
        return;
    }
    for from in here.neighbours() {
        if !stats.is_dead()
            && let Some(occupant) = board.occupant(from)
            && let Ok(&Aura(damage)) = auras.get(occupant)
        {
            stats.suffer_aura(damage);
            journal.note(Happening::Stung { from, damage });
        }
    }
}
