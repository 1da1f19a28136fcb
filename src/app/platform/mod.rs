//! All that touches the operating system. Nothing else in `app` does, so that a browser could stand
//! in for it.

mod clipboard;
mod clock;
mod disk;
mod display;
pub mod files;
mod fonts;
mod frame_log;
mod job;
mod store;
mod wake;
mod watcher;

use bevy::prelude::*;
pub use clipboard::SystemClipboard;
pub use clock::{today, use_wall_clock};
#[cfg(test)]
pub use disk::Disk;
pub use disk::{Claim, StoreError, Stored, parse_stored, stored_text};
pub use display::require_display;
pub use fonts::has_hangul;
pub use job::Job;
pub use store::{Persistent, Store, StoredResource};
pub use wake::{Alarm, Waker, exit_on_interrupt};
pub use watcher::FileWatcher;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        wake::plugin,
        watcher::plugin,
        store::plugin,
        frame_log::plugin,
    ));
}
