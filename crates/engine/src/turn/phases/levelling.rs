//! A kill gives experience, and enough of it a level.

use bevy_ecs::prelude::*;

use crate::turn::{
    components::Stats,
    history::{happening::Happening, journal::Journal},
};

pub(crate) fn gain_experience(mut stats: Single<&mut Stats>, mut journal: ResMut<Journal>) {
    let Some(kill) = journal.kill() else { return };
    let exp = stats.with_experience_bonus(kill.exp);
    journal.note(Happening::Gained(exp));
    if stats.learn(exp) {
        journal.note(Happening::Levelled(stats.level));
    }
}
