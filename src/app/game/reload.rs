//! When the open file is saved, the moves so far are played again on what it now holds.

use bevy::prelude::*;

use super::Session;
use crate::app::{
    fresh_id,
    library::{Fault, FileWatch},
    storage::LevelKey,
    ui,
};

pub(super) fn follow_file(world: &mut World) {
    let session = world.resource::<Session>();
    let Some(old) = session.bookmark.as_ref().filter(|_| session.watch.as_ref().is_some_and(FileWatch::take_change))
    else {
        return;
    };
    let Some(bookmark) = old.read_again(world) else { return };
    let mut session = world.resource_mut::<Session>();
    let Some(level) = bookmark.level().cloned() else { return session.fault = Some(Fault(bookmark)) };
    (session.fault, session.bookmark) = (None, Some(bookmark));
    if level != *session.level() {
        (session.key, session.edition) = (LevelKey::of(&level), fresh_id());
        session.jump(|timeline| timeline.change_level(&level));
        ui::tell(world, say!(world, "reloaded"));
    }
}
