//! A web page. Its own half, in JavaScript, is in `web`.

mod alarm;
mod exchange;
mod fonts;
mod host;
pub mod page;
mod picked;
pub mod storage;
mod watcher;
mod workers;

pub use alarm::Alarm;
use bevy::prelude::*;
pub use exchange::{join_system, require_display};
pub use fonts::has_hangul;
pub use storage::{Hold, Writer};
pub use watcher::FileWatcher;
pub use workers::{Running, run_brief, serve_if_worker, start_task};

pub fn plugin(app: &mut App) {
    app.init_resource::<Alarm>()
        .init_resource::<FileWatcher>()
        .add_plugins(fonts::plugin);
}
