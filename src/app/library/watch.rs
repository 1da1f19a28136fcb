//! Notices when a file is saved.

use std::{
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use bevy::prelude::*;
use notify::{Config, Event, PollWatcher, RecommendedWatcher, RecursiveMode, Watcher};

use crate::{app::job::waker, level::files::folder_of};

/// An editor empties a file before it fills it, or takes it away before it puts the new one there.
const SETTLING: Duration = Duration::from_millis(80);
const POLL: Duration = Duration::from_millis(400);

pub(in crate::app) struct FileWatch {
    changed: Arc<AtomicBool>,
    _watcher: Box<dyn Watcher + Send + Sync>,
}

impl FileWatch {
    /// Watches the file's folder, since a file that is saved by renaming is a new file.
    pub fn new(world: &World, path: &Path) -> Option<Self> {
        let changed = Arc::<AtomicBool>::default();
        let handler = || {
            let (changed, wake, name) =
                (changed.clone(), Arc::new(waker(world)), path.file_name().map(ToOwned::to_owned));
            let settling = Arc::<AtomicBool>::default();
            move |event: notify::Result<Event>| {
                let is_ours = |event: Event| {
                    !event.kind.is_access() && event.paths.iter().any(|path| path.file_name() == name.as_deref())
                };
                if event.is_ok_and(is_ours) && !settling.swap(true, Relaxed) {
                    let (changed, settling, wake) = (changed.clone(), settling.clone(), wake.clone());
                    std::thread::spawn(move || {
                        std::thread::sleep(SETTLING);
                        settling.store(false, Relaxed);
                        changed.store(true, Relaxed);
                        wake();
                    });
                }
            }
        };
        let start = |mut watcher: Box<dyn Watcher + Send + Sync>| {
            watcher.watch(folder_of(path), RecursiveMode::NonRecursive).map(|()| watcher)
        };
        let native = RecommendedWatcher::new(handler(), Config::default()).and_then(|watcher| start(Box::new(watcher)));
        // The system's own watches can run out.
        let polled = |_| {
            PollWatcher::new(handler(), Config::default().with_poll_interval(POLL))
                .and_then(|watcher| start(Box::new(watcher)))
        };
        Some(Self { _watcher: native.or_else(polled).ok()?, changed })
    }

    /// Whether the file changed since this was last asked.
    pub fn take_change(&self) -> bool {
        self.changed.swap(false, Relaxed)
    }
}
