//! What searches share while they run: their limits, the best route so far, and the word to stop.

use std::{
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed},
    },
    time::Instant,
};

use serde::Serialize;

use super::Options;
use crate::rules::Dir;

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
}

/// What kept a search from its answer, or from a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Limit {
    /// [`Options::time`]
    Time,
    /// [`Options::steps`]
    Steps,
    /// [`Options::memory`]
    Memory,
    /// The only win that was found has more moves than a game may.
    Moves,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// Units of work done, as [`Options::steps`] counts them.
    pub steps: u64,
    /// The length of the best route so far.
    pub best: Option<usize>,
    /// The limit that has ended it.
    pub limit: Option<Limit>,
}

impl Control {
    /// Makes the search answer with what it has.
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    /// The search as it stands now.
    pub fn progress(&self) -> Progress {
        let best = Some(self.0.best.load(Relaxed)).filter(|&best| best > 0);
        Progress { steps: self.0.steps.load(Relaxed), best, limit: *locked(&self.0.limit) }
    }

    pub(super) fn note_limit(&self, limit: Limit) {
        *locked(&self.0.limit) = Some(limit);
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Relaxed)
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) struct Budget<'a> {
    pub options: &'a Options,
    control: &'a Control,
    deadline: Option<Instant>,
    /// With its length and what breaks a tie.
    best: Mutex<Option<((usize, usize), Vec<Dir>)>>,
    best_length: AtomicUsize,
    exhausted: AtomicBool,
}

impl<'a> Budget<'a> {
    pub fn new(options: &'a Options, control: &'a Control) -> Self {
        let deadline = options.time.and_then(|time| Instant::now().checked_add(time));
        let best_length = AtomicUsize::new(usize::MAX);
        *locked(&control.0.limit) = None;
        Self { options, control, deadline, best: Mutex::new(None), best_length, exhausted: AtomicBool::new(false) }
    }

    /// Runs `work` once on each thread, with that thread's number and meter.
    pub fn share(&self, most_threads: usize, work: impl Fn(usize, usize, &mut Meter) + Sync) {
        let threads = self.options.threads.clamp(1, most_threads);
        let run = |thread| {
            work(
                thread,
                threads,
                &mut Meter {
                    budget: self,
                    steps: 0,
                    reported: 0,
                    stopped: false,
                    memory: self.options.memory / threads,
                },
            )
        };
        std::thread::scope(|scope| {
            for thread in 1..threads {
                scope.spawn(move || run(thread));
            }
            run(0);
        });
    }

    /// Keeps a route if it is the best so far.
    pub fn offer(&self, rank: (usize, usize), moves: impl FnOnce() -> Option<Vec<Dir>>) {
        let mut best = locked(&self.best);
        if let Some(moves) = best.as_ref().is_none_or(|(best, _)| rank < *best).then(moves).flatten() {
            *best = Some((rank, moves));
            self.best_length.store(rank.0, Relaxed);
            self.control.0.best.store(rank.0, Relaxed);
        }
    }

    pub fn best_moves(&self) -> Option<Vec<Dir>> {
        locked(&self.best).as_ref().map(|(_, moves)| moves.clone())
    }

    /// The best moves, and whether it is proven that nothing is shorter.
    pub fn into_findings(self) -> (Option<Vec<Dir>>, bool) {
        let (best, is_proven) = (self.best_moves(), self.exhausted.load(Relaxed));
        // A search that nothing stopped has given up because its tables were full.
        if !is_proven && !self.control.is_cancelled() && (best.is_none() || self.options.optimal) {
            locked(&self.control.0.limit).get_or_insert(Limit::Memory);
        }
        (best, is_proven)
    }
}

/// One thread's account. A step is about one cell visited.
pub(super) struct Meter<'a> {
    pub budget: &'a Budget<'a>,
    pub steps: u64,
    reported: u64,
    stopped: bool,
    /// Bytes that this thread's tables may take.
    pub memory: usize,
}

impl Meter<'_> {
    /// Counts work and says whether to go on.
    #[inline]
    pub fn spend(&mut self, steps: usize) -> bool {
        self.steps += steps as u64;
        if self.steps - self.reported > 20_000 { self.is_running() } else { !self.stopped }
    }

    pub fn is_running(&mut self) -> bool {
        let Budget { options, control, deadline, exhausted, .. } = self.budget;
        control.0.steps.fetch_add(self.steps - std::mem::replace(&mut self.reported, self.steps), Relaxed);
        let out_of_steps = options.steps.is_some_and(|limit| self.steps >= limit).then_some(Limit::Steps);
        let limit = out_of_steps.or(deadline.is_some_and(|deadline| Instant::now() >= deadline).then_some(Limit::Time));
        limit.into_iter().for_each(|limit| control.note_limit(limit));
        self.stopped = self.stopped
            || control.is_cancelled()
            || exhausted.load(Relaxed)
            || !options.optimal && self.best().is_some()
            || limit.is_some();
        !self.stopped
    }

    /// The seconds that are left, where time is the limit.
    pub fn seconds_left(&self) -> Option<f64> {
        Some(self.budget.deadline?.saturating_duration_since(Instant::now()).as_secs_f64())
    }

    /// The length of the best route that any thread has found.
    pub fn best(&self) -> Option<usize> {
        Some(self.budget.best_length.load(Relaxed)).filter(|&length| length != usize::MAX)
    }

    /// Keeps a dungeon's route if it is the shortest so far.
    pub fn offer(&self, length: usize, moves: impl FnOnce() -> Option<Vec<Dir>>) {
        self.budget.offer((length, 0), moves);
    }

    /// Declares it proven that no route is shorter than the best one, or that there is none at all.
    pub fn exhausted(&self) {
        self.budget.exhausted.store(true, Relaxed);
    }
}

/// Where a search that can be resumed has got to.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Pause<T> {
    Found(T),
    /// Every position has been tried.
    Exhausted,
    /// Its share of steps is spent.
    Yielded,
    OutOfMemory,
}
