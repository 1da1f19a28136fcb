//! A beaten monster leaves its gold.

use bevy::ecs::prelude::*;

use super::{components::Stats, happening::Happening, journal::Journal};

pub(super) fn collect(mut stats: Single<&mut Stats>, mut journal: ResMut<Journal>) {
    if let Some(kill) = journal.kill()
        && kill.gold > 0
    {
        stats.earn(kill.gold);
        journal.note(Happening::Earned(kill.gold));
    }
}
