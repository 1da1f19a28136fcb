//! Lets Ctrl+C end a command in good order, where it has something to write or to clean up.

use std::sync::{
    Arc, LazyLock,
    atomic::{AtomicBool, Ordering::Relaxed},
};

/// What a shell reports for a process that Ctrl+C has ended.
pub(super) const STATUS: u8 = 130;

static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on the first Ctrl+C is only noted. A second one ends the process.
pub(super) fn catch() {
    // This fails where the signal is ignored, as in a background job, and it should then stay so.
    let _ = ctrlc::try_set_handler(|| {
        if IS_INTERRUPTED.swap(true, Relaxed) {
            std::process::exit(STATUS.into());
        }
    });
}

/// From now on `kill` and a closed terminal count as Ctrl+C does.
pub(super) fn catch_termination() {
    #[cfg(unix)]
    for signal in [signal_hook::consts::SIGTERM, signal_hook::consts::SIGHUP] {
        let _ = signal_hook::flag::register(signal, IS_INTERRUPTED.clone());
    }
}

pub(super) fn has_come() -> bool {
    IS_INTERRUPTED.load(Relaxed)
}
