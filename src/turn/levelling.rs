//! A kill gives experience, and enough of it a level.

use bevy::ecs::prelude::*;

use super::{Happening, board::Stats, journal::Journal};

pub(super) fn gain_experience(mut stats: Single<&mut Stats>, mut journal: ResMut<Journal>) {
    let Some((worth, _)) = journal.kill() else { return };
    let exp = stats.exp_from(worth);
    journal.note(Happening::Gained(exp));
    if stats.learn(exp) {
        journal.note(Happening::Levelled(stats.level));
    }
}
