//! Lets Ctrl+C end a search with what it has, for a command that still has something to write.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use bevy::app::ctrlc;

/// What a shell reports for a process that Ctrl+C has ended.
pub(super) const STATUS: u8 = 130;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on the first Ctrl+C is only noted. A second one ends the process.
pub(super) fn catch() {
    // This fails where the signal is ignored, as in a background job, and it should then stay so.
    let _ = ctrlc::try_set_handler(|| {
        if IS_INTERRUPTED.swap(true, Relaxed) {
            std::process::exit(STATUS.into());
        }
    });
}

pub(super) fn has_come() -> bool {
    IS_INTERRUPTED.load(Relaxed)
}
