//! What searches share while they run: their limits, the best route so far, and when to stop.
//!
//! Between two calls to its [`Meter`], a search does at most a few passes over the level. The larger
//! the level, the more often the meter looks at the clock. So a limit holds whatever a level's shape.

use std::sync::{
    Mutex, MutexGuard,
    atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
};

use rpg_extreme_engine::{
    level::{Objective, Rank, Tally, limits},
    rules::Dir,
    turn::{Game, Happening, Outcome},
};
use web_time::Instant;

use super::{
    control::{Control, Limit, locked},
    options::{Options, Route, Verdict},
};

/// A thread looks at the clock and at the other threads once in this many steps.
const STEPS_BETWEEN_CHECKS: u64 = 20_000;
/// On a level of twice this many cells it looks twice as often, and so on, since one step may hide
/// a pass over them all.
const USUAL_CELLS: u64 = 5_000;
/// What a thread may still do after the stop, to turn a win that it has found into moves. It takes
/// about a tenth of a second.
pub(crate) const GRACE_STEPS: u64 = 12_000_000;
/// The least that a search without limits goes on for after its last gain, once it has no room for
/// a proof.
const STALL_STEPS: u64 = 50_000_000;

pub(crate) struct Budget<'a> {
    pub options: &'a Options,
    pub objective: Objective,
    control: &'a Control,
    started: Instant,
    deadline: Option<Instant>,
    steps_between_checks: u64,
    /// At the position that is asked about. The searches work on models of it, and it confirms what
    /// they find.
    game: Mutex<Game>,
    best: Mutex<Option<Win>>,
    /// The cost of `best` or `usize::MAX`, to be read without a lock.
    best_cost: AtomicUsize,
    is_proven: AtomicBool,
    is_proof_abandoned: AtomicBool,
}

struct Win {
    rank: Rank,
    route: Route,
}

impl<'a> Budget<'a> {
    pub fn new(game: Game, options: &'a Options, control: &'a Control) -> Self {
        control.set_limit(None);
        let terrain = game.level().terrain();
        let cells = (terrain.rows() * terrain.cols()) as u64;
        let started = Instant::now();
        Self {
            options,
            objective: options.metric.objective(game.level().rules()),
            control,
            started,
            deadline: options.time.and_then(|time| started.checked_add(time)),
            steps_between_checks: STEPS_BETWEEN_CHECKS * USUAL_CELLS / cells.max(USUAL_CELLS),
            game: Mutex::new(game),
            best: Mutex::new(None),
            best_cost: AtomicUsize::new(usize::MAX),
            is_proven: AtomicBool::new(false),
            is_proof_abandoned: AtomicBool::new(false),
        }
    }

    /// No route can be offered while this is held.
    pub fn game(&self) -> MutexGuard<'_, Game> {
        locked(&self.game)
    }

    /// Runs `work` once on each thread, with that thread's meter.
    pub fn share(&self, most_threads: usize, work: impl Fn(&mut Meter) + Sync) {
        let threads = self.options.threads.clamp(1, most_threads);
        let run = |thread| work(&mut Meter::new(self, thread, threads));
        // A browser has no threads, not even a scope for them.
        if threads == 1 {
            return run(0);
        }
        std::thread::scope(|scope| {
            for thread in 1..threads {
                scope.spawn(move || run(thread));
            }
            run(0);
        });
    }

    /// Keeps a route if the game confirms that it wins and it is the best so far. Says whether it
    /// wins.
    pub fn offer(&self, moves: Vec<Dir>) -> bool {
        let Some(win) = self.play_out(moves) else {
            return false;
        };
        let mut best = locked(&self.best);
        if best.as_ref().is_none_or(|best| win.rank < best.rank) {
            self.best_cost.store(win.rank.cost, Relaxed);
            self.control.set_best(&win.route);
            *best = Some(win);
        }
        true
    }

    fn play_out(&self, mut moves: Vec<Dir>) -> Option<Win> {
        let mut game = self.game();
        let turns_before = game.turns();
        let pushes_before = game.pushes();
        game.play_all(&moves);
        moves.truncate(game.turns() - turns_before);
        let tally = Tally {
            turns: moves.len(),
            pushes: game.pushes() - pushes_before,
            ..game.tally()
        };
        let has_won = game.outcome() == Outcome::Won;
        game.rewind(turns_before);
        if !has_won {
            return None;
        }
        Some(Win {
            rank: self.objective.rank(tally),
            route: Route::new(moves, self.objective, tally),
        })
    }

    /// Whether a route of this rank would be the best so far. It spares spelling out one that would
    /// not.
    pub fn would_take(&self, rank: Rank) -> bool {
        self.best_rank().is_none_or(|best| rank < best)
    }

    pub fn best_rank(&self) -> Option<Rank> {
        locked(&self.best).as_ref().map(|win| win.rank)
    }

    pub fn best_moves(&self) -> Option<Vec<Dir>> {
        locked(&self.best)
            .as_ref()
            .map(|win| win.route.moves.clone())
    }

    /// What happens in each turn of the best route.
    pub fn best_happenings(&self) -> Option<Vec<Vec<Happening>>> {
        let moves = self.best_moves()?;
        let mut game = self.game();
        let turns_before = game.turns();
        game.play_all(&moves);
        let turns = turns_before + 1..=game.turns();
        let happenings = turns.map(|turn| game.happenings(turn).to_vec()).collect();
        game.rewind(turns_before);
        Some(happenings)
    }

    pub fn into_verdict(self) -> Verdict {
        let is_proven = self.is_proven.load(Relaxed);
        let route = locked(&self.best).take().map(|win| win.route);
        let is_unfinished = !is_proven && (route.is_none() || self.options.optimal);
        let was_stopped = self.control.is_cancelled() || self.control.progress().limit.is_some();
        // A search that nothing stopped has given up because its tables were full.
        if is_unfinished && !was_stopped {
            self.control.set_limit(Some(Limit::Memory));
        }
        match route {
            None if is_proven => Verdict::Unsolvable,
            None => Verdict::Unknown,
            Some(route) if self.game().turns() + route.moves.len() > limits::MOVES => {
                self.control.set_limit(Some(Limit::Moves));
                Verdict::Unknown
            }
            Some(route) => Verdict::Solved(Route {
                optimal: is_proven,
                ..route
            }),
        }
    }
}

/// One thread's account. A step is about one cell visited.
pub(crate) struct Meter<'a> {
    pub budget: &'a Budget<'a>,
    /// Counted from 0.
    pub thread: usize,
    pub threads: usize,
    pub steps: u64,
    /// Bytes that this thread's tables may take.
    pub memory: usize,
    steps_between_checks: u64,
    steps_at_check: u64,
    /// Work since the latest check that is not in `steps`.
    uncounted: u64,
    /// What is left of [`GRACE_STEPS`].
    grace: u64,
    /// `steps` when the best route last improved.
    steps_at_gain: u64,
    best_at_check: Option<usize>,
    /// The only limit of an [overtime](Self::overtime) meter.
    overtime: Option<u64>,
    /// As of the latest check.
    pub is_stopped: bool,
}

impl<'a> Meter<'a> {
    fn new(budget: &'a Budget<'a>, thread: usize, threads: usize) -> Self {
        Self {
            budget,
            thread,
            threads,
            steps: 0,
            memory: budget.control.allowed_memory(budget.options.memory) / threads,
            steps_between_checks: budget.steps_between_checks,
            steps_at_check: 0,
            uncounted: 0,
            grace: GRACE_STEPS,
            steps_at_gain: 0,
            best_at_check: None,
            overtime: None,
            is_stopped: false,
        }
    }

    /// A meter for a little work after the answer is known. It stops after `steps`, and for nothing
    /// else.
    pub fn overtime(&self, steps: u64) -> Self {
        Self {
            overtime: Some(steps),
            ..Self::new(self.budget, self.thread, self.threads)
        }
    }

    /// Counts work and says whether to go on.
    #[inline]
    pub fn spend(&mut self, steps: usize) -> bool {
        self.steps += steps as u64;
        if self.steps - self.steps_at_check > self.steps_between_checks {
            self.is_running()
        } else {
            !self.is_stopped
        }
    }

    /// Says whether to go on, in the middle of work that is counted as a whole.
    #[inline]
    pub fn poll(&mut self, steps: usize) -> bool {
        self.uncounted += steps as u64;
        if self.uncounted > self.steps_between_checks {
            self.is_running()
        } else {
            !self.is_stopped
        }
    }

    /// The same for turning a win into moves, which may go on for a little after the stop.
    pub fn may_finish(&mut self, steps: usize) -> bool {
        if !self.poll(steps) {
            self.grace = self.grace.saturating_sub(steps as u64);
        }
        self.grace > 0
    }

    /// Reports the steps so far, checks every limit, and says whether to go on.
    pub fn is_running(&mut self) -> bool {
        let budget = self.budget;
        self.uncounted = 0;
        budget.control.add_steps(self.steps - self.steps_at_check);
        self.steps_at_check = self.steps;
        if let Some(steps) = self.overtime {
            self.is_stopped = self.steps >= steps;
            return !self.is_stopped;
        }
        if let Some(limit) = self.limit_reached() {
            budget.control.set_limit(Some(limit));
            self.is_stopped = true;
        }
        let is_answered =
            budget.is_proven.load(Relaxed) || (!budget.options.optimal && self.best().is_some());
        if is_answered || budget.control.is_cancelled() || self.has_stalled() {
            self.is_stopped = true;
        }
        !self.is_stopped
    }

    fn limit_reached(&self) -> Option<Limit> {
        let Budget {
            options, deadline, ..
        } = self.budget;
        if options.steps.is_some_and(|limit| self.steps >= limit) {
            Some(Limit::Steps)
        } else if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Some(Limit::Time)
        } else {
            None
        }
    }

    /// Without a limit or a proof, nothing else would end a search. It gets as long again as its
    /// last gain took.
    fn has_stalled(&mut self) -> bool {
        let has_limit = self.budget.deadline.is_some() || self.budget.options.steps.is_some();
        let may_prove = !self.budget.is_proof_abandoned.load(Relaxed);
        if has_limit || may_prove || self.best() != self.best_at_check {
            self.best_at_check = self.best();
            self.steps_at_gain = self.steps;
        }
        self.steps - self.steps_at_gain > self.steps_at_gain.max(STALL_STEPS)
    }

    /// The seconds that are left, where time is the limit.
    pub fn seconds_left(&self) -> Option<f64> {
        let deadline = self.budget.deadline?;
        let left = deadline.saturating_duration_since(Instant::now());
        Some(left.as_secs_f64())
    }

    /// About how many steps are left, at the pace so far.
    pub fn steps_left(&self) -> u64 {
        if self.is_stopped {
            return 0;
        }
        let pace = self.steps as f64 / self.budget.started.elapsed().as_secs_f64();
        let seconds = self.seconds_left();
        let in_time = seconds.map_or(u64::MAX, |seconds| (seconds * pace) as u64);
        let limit = self.budget.options.steps.unwrap_or(u64::MAX);
        in_time.min(limit.saturating_sub(self.steps))
    }

    /// The [cost](Rank::cost) of the best route that any thread has found.
    pub fn best(&self) -> Option<usize> {
        let cost = self.budget.best_cost.load(Relaxed);
        (cost != usize::MAX).then_some(cost)
    }

    /// A route is of use only if it costs less than this.
    pub fn cost_to_beat(&self) -> u32 {
        self.best().map_or(u32::MAX, |best| best as u32)
    }

    /// Whether a dungeon's route of this many turns would be the best so far.
    pub fn would_take(&self, turns: usize) -> bool {
        self.best().is_none_or(|best| turns < best)
    }

    /// Offers a route that a search holds to be a win, and says whether it is one.
    pub fn offer(&self, moves: Vec<Dir>) -> bool {
        let wins = self.budget.offer(moves);
        debug_assert!(wins, "a search offered a route that does not win");
        wins
    }

    /// Declares it proven that no route is better than the best one, or that there is none at all.
    pub fn declare_proven(&self) {
        self.budget.is_proven.store(true, Relaxed);
    }

    /// Whether this thread runs the proof, as only the first does, and has not given it up.
    pub fn is_proving(&self) -> bool {
        self.thread == 0 && !self.budget.is_proof_abandoned.load(Relaxed)
    }

    pub fn abandon_proof(&self) {
        self.budget.is_proof_abandoned.store(true, Relaxed);
    }
}
