//! All that touches the operating system or the browser. Nothing else in `app` does. What differs
//! between the two is in `system`.

mod clipboard;
mod clock;
mod disk;
pub mod files;
mod graphics;
mod job;
mod news;
mod store;
mod stored;
mod system;
mod task;
mod waker;

use bevy::prelude::*;
pub use clipboard::{Pasted, SystemClipboard};
pub use clock::{today, use_wall_clock};
pub use disk::Claim;
#[cfg(test)]
pub use disk::Disk;
pub use job::Job;
pub use news::News;
pub use store::{Persistent, Store, StoredResource};
pub use stored::{DRAFTS, LEVELS, Misfit, StoreError, Stored, parse_stored, stored_text};
#[cfg(test)]
pub use system::set_tasks_failing;
pub use system::{
    Alarm, FileWatcher, has_hangul, join_system, page::*, require_display, serve_if_worker,
};
pub use task::{Failed, Task, TaskKind};
pub use waker::Waker;

pub const IN_BROWSER: bool = cfg!(target_family = "wasm");

pub fn plugin(app: &mut App) {
    app.add_message::<News>().add_plugins((
        waker::plugin,
        system::plugin,
        store::plugin,
        graphics::plugin,
    ));
}
