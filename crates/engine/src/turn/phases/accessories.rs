//! The two accessories that act once the blows are over. What each of the seven does is in
//! `rules/effects.rs`.

use bevy_ecs::prelude::*;

use crate::turn::{
    components::{Position, RevivalCell, Stats},
    history::{happening::Happening, journal::Journal},
};

pub(crate) fn regeneration(mut stats: Single<&mut Stats>, mut journal: ResMut<Journal>) {
    if journal.kill().is_none() {
        return;
    }
    let healed = stats.apply_regeneration();
    if healed > 0 {
        journal.note(Happening::Healed(healed));
    }
}

pub(crate) fn reincarnation(
    hero: Single<(&mut Position, &mut Stats, &RevivalCell)>,
    mut journal: ResMut<Journal>,
) {
    let (mut position, mut stats, &RevivalCell(at)) = hero.into_inner();
    if stats.apply_reincarnation() {
        position.0 = at;
        journal.note(Happening::Revived { at });
    }
}
