//! Watching and cancelling a search from another thread.

#![warn(missing_docs)]

use std::{
    fmt,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed},
    },
};

use serde::Serialize;

use super::options::Route;

/// A handle on one search. Its clones watch and cancel the same search.
#[derive(Clone, Debug, Default)]
pub struct Control(Arc<Signals>);

#[derive(Debug, Default)]
struct Signals {
    cancelled: AtomicBool,
    steps: AtomicU64,
    /// 0 until a route is found.
    best: AtomicUsize,
    limit: Mutex<Option<Limit>>,
    listener: Mutex<Option<Listener>>,
    most_memory: Option<usize>,
}

struct Listener(Box<dyn Fn(&Route) + Send>);

impl fmt::Debug for Listener {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Listener")
    }
}

/// What kept a search from its answer, or from a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Limit {
    /// [`Options::time`](crate::Options::time)
    Time,
    /// [`Options::steps`](crate::Options::steps)
    Steps,
    /// [`Options::memory`](crate::Options::memory)
    Memory,
    /// The only win that was found has more moves than a game may.
    Moves,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// Units of work done, as [`Options::steps`](crate::Options::steps) counts them.
    pub steps: u64,
    /// The length of the best route so far or, under the classic rules, the HP that it leaves.
    pub best: Option<usize>,
    /// The limit that has ended it.
    pub limit: Option<Limit>,
}

impl Control {
    /// For a device that has less memory than the searches' own options allow.
    #[doc(hidden)]
    pub fn with_most_memory(bytes: usize) -> Self {
        Self(Arc::new(Signals {
            most_memory: Some(bytes),
            ..Signals::default()
        }))
    }

    /// How much of `wanted` a search may take.
    pub(crate) fn allowed_memory(&self, wanted: usize) -> usize {
        self.0.most_memory.map_or(wanted, |most| most.min(wanted))
    }

    /// Makes the search answer with what it has.
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    /// The search as it stands now.
    pub fn progress(&self) -> Progress {
        let best = self.0.best.load(Relaxed);
        Progress {
            steps: self.0.steps.load(Relaxed),
            best: (best > 0).then_some(best),
            limit: *locked(&self.0.limit),
        }
    }

    #[doc(hidden)]
    pub fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Relaxed)
    }

    pub(crate) fn set_limit(&self, limit: Option<Limit>) {
        *locked(&self.0.limit) = limit;
    }

    /// Calls `listener` with each route that is the best so far.
    #[doc(hidden)]
    pub fn listen(&self, listener: impl Fn(&Route) + Send + 'static) {
        *locked(&self.0.listener) = Some(Listener(Box::new(listener)));
    }

    pub(crate) fn set_best(&self, route: &Route) {
        self.0.best.store(route.score(), Relaxed);
        if let Some(Listener(listener)) = &*locked(&self.0.listener) {
            listener(route);
        }
    }

    pub(crate) fn add_steps(&self, steps: u64) {
        self.0.steps.fetch_add(steps, Relaxed);
    }
}

pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
