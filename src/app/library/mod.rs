//! Finding and opening levels: the campaign, files, and what is pasted or dropped.

mod bookmark;
mod campaign;
mod clipboard;
mod fault;
mod opening;
mod watch;
mod whereabouts;

use bevy::prelude::*;
pub(super) use bookmark::Bookmark;
pub(super) use campaign::Campaign;
pub(super) use clipboard::{copy, paste, pasted_text};
pub(super) use fault::Fault;
pub(super) use opening::{Purpose, StartedBroken, begin, open, open_here};
pub(super) use watch::FileWatch;
pub(super) use whereabouts::Whereabouts;

use super::{Screen, input::Dropped};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Ready), campaign::gather).add_plugins(opening::plugin);
    app.add_observer(|dropped: On<Dropped>, mut commands: Commands| {
        let path = dropped.0.clone();
        commands.queue(move |world: &mut World| open_here(world, path));
    });
}
