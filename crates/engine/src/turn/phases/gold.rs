//! A beaten monster leaves its gold.

use bevy_ecs::prelude::*;

use crate::turn::{
    components::Stats,
    history::{happening::Happening, journal::Journal},
};

pub(crate) fn collect(mut stats: Single<&mut Stats>, mut journal: ResMut<Journal>) {
    if let Some(kill) = journal.kill()
        && kill.gold > 0
    {
        stats.earn(kill.gold);
        journal.note(Happening::Earned(kill.gold));
    }
}
