//! Linux, Windows and macOS.

mod alarm;
mod display;
mod fonts;
mod frame_log;
mod interrupt;
pub mod page;
pub mod storage;
mod threads;
mod watcher;
mod writer;

pub use alarm::Alarm;
use bevy::prelude::*;
pub use display::require_display;
pub use fonts::has_hangul;
pub use interrupt::join_system;
pub use storage::Hold;
#[cfg(test)]
pub use threads::set_tasks_failing;
pub use threads::{Running, run_brief, serve_if_worker, start_task};
pub use watcher::FileWatcher;
pub use writer::Writer;

pub fn plugin(app: &mut App) {
    app.add_plugins((alarm::plugin, watcher::plugin, frame_log::plugin));
}
