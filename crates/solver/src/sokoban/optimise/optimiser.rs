//! Shortens the best route and works at a proof that it is the shortest, in turns. After the proof
//! it does the same for the other metric, among the routes that tie.
//!
//! A better route from the [`Improver`] lowers the bound of the search that proves, as it runs.

use super::{
    cheapest::{Cheapest, price_of},
    fewest_moves::FewestMoves,
    fewest_pushes::FewestPushes,
    improver::Improver,
};
use crate::{
    search::{
        budget::Meter,
        driver::{Driver, Search, Share, Stage, Team},
        options::Metric,
    },
    sokoban::{
        board::{Position, Push},
        deadlock::Pruner,
        task::{Pause, Task},
    },
};

/// With more crates a proof is unlikely.
const PROVABLE_CRATES: usize = 10;
const LIKELY_PROOF_SHARE: Share = Share::Times(4);
const UNLIKELY_PROOF_SHARE: Share = Share::OnePartIn(12);
const TIE_SHARE: Share = Share::Times(1);
/// The improver cannot pause, so its rounds set the pace.
const IMPROVER_SHARE: Share = Share::Times(1);
const LEAST_PROOF_PACE: u64 = 2_000_000;
const LEAST_TIE_PACE: u64 = 20_000_000;
/// Until the proof, the improver's route may wander off through worse ones for this many rounds.
const WANDERING_ROUNDS: usize = 8;
/// By then the vicinities have grown as far as is useful. The rounds go on only beside a proof.
const MOST_ROUNDS: usize = 200;

struct Optimiser<'a> {
    task: Task<'a>,
    pruner: Pruner<'a>,
    improver: Improver<'a>,
    pace: u64,
    is_proving: bool,
}

impl Team for Optimiser<'_> {
    fn pace(&self) -> u64 {
        self.pace
    }
}

pub(crate) fn optimise<'a>(task: Task<'a>, pruner: Pruner<'a>, meter: &mut Meter) {
    if !meter.is_running() {
        return;
    }
    let mut optimiser = Optimiser {
        task,
        pruner,
        improver: Improver::new(task, meter),
        pace: LEAST_PROOF_PACE,
        is_proving: meter.thread == 0 && task.maze.suits_tables(),
    };
    if optimiser.shorten(meter) == Stage::Exhausted {
        optimiser.settle_tie(meter);
        meter.declare_proven();
    }
}

impl Optimiser<'_> {
    /// Without a route yet, the proof is the last resort for finding one.
    fn shorten(&mut self, meter: &mut Meter) -> Stage {
        let Task { maze, start } = self.task;
        let share = if maze.goals.len() <= PROVABLE_CRATES {
            LIKELY_PROOF_SHARE
        } else {
            UNLIKELY_PROOF_SHARE
        };
        let mut driver = Driver::new();
        if self.is_proving {
            match meter.budget.options.metric {
                Metric::Pushes => driver.add(FewestPushes::new(maze, start, None), share),
                Metric::Moves => driver.add(FewestMoves::new(maze, start), share),
            }
        }
        driver.add(
            Rounds::new(WANDERING_ROUNDS, LEAST_PROOF_PACE),
            IMPROVER_SHARE,
        );
        driver.run(self, meter)
    }

    /// The length is proven. Of the routes that have it, looks for the shortest in the other metric.
    fn settle_tie(&mut self, meter: &mut Meter) {
        if meter.best().is_none() || !meter.is_running() {
            return;
        }
        self.improver.polish(meter);
        self.pace = LEAST_TIE_PACE;
        self.is_proving = true;
        let mut search = Cheapest::to_goals(self.task, meter.budget.options.metric);
        if !meter.budget.options.settles_ties {
            search.advance(self, meter, LEAST_TIE_PACE);
            return;
        }
        let mut driver = Driver::new();
        driver.add(search, TIE_SHARE);
        driver.add(Rounds::new(1, LEAST_TIE_PACE), IMPROVER_SHARE);
        driver.run(self, meter);
    }

    /// What a search that proves has come to. A route that it finds is the best there is.
    fn conclude(&mut self, pause: Pause<Vec<Push>>, meter: &mut Meter) -> Stage {
        let is_proven = match pause {
            Pause::Yielded => return Stage::Unfinished,
            Pause::Found(pushes) => self.task.offer(&pushes, meter),
            Pause::Exhausted => true,
            Pause::Abandoned => false,
        };
        self.is_proving = false;
        if is_proven {
            Stage::Exhausted
        } else {
            Stage::Abandoned
        }
    }
}

impl Search<Optimiser<'_>> for FewestPushes<'_> {
    fn advance(&mut self, team: &mut Optimiser, meter: &mut Meter, steps: u64) -> Stage {
        let bound = meter.best().unwrap_or(usize::MAX);
        let pause = self.run(&mut team.pruner, meter, steps, bound);
        team.conclude(pause, meter)
    }
}

impl Search<Optimiser<'_>> for FewestMoves<'_> {
    fn advance(&mut self, team: &mut Optimiser, meter: &mut Meter, steps: u64) -> Stage {
        let bound = meter.best().unwrap_or(usize::MAX);
        let pause = self.run(meter, steps, bound);
        team.conclude(pause, meter)
    }
}

impl Search<Optimiser<'_>> for Cheapest<'_> {
    fn advance(&mut self, team: &mut Optimiser, meter: &mut Meter, steps: u64) -> Stage {
        let bound = meter.budget.best_rank().map_or(u64::MAX, price_of);
        let spares = |position: &mut Position, push, _| team.pruner.spares(position, push);
        let pause = self.run(meter, steps, bound, spares);
        team.conclude(pause, meter)
    }
}

/// The improver's turns.
struct Rounds {
    done: usize,
    /// It goes back to the best route once in this many.
    period: usize,
    least_pace: u64,
}

impl Rounds {
    fn new(period: usize, least_pace: u64) -> Self {
        Self {
            done: 0,
            period,
            least_pace,
        }
    }
}

impl Search<Optimiser<'_>> for Rounds {
    fn advance(&mut self, team: &mut Optimiser, meter: &mut Meter, _: u64) -> Stage {
        if meter.best().is_none() || (self.done >= MOST_ROUNDS && !team.is_proving) {
            return Stage::Idle;
        }
        if self.done.is_multiple_of(self.period) {
            team.improver.take_best(meter);
        }
        let steps_before = meter.steps;
        team.improver.play_round(self.done, meter);
        self.done += 1;
        // The rounds differ much in length, so the pace falls by half at most.
        let least = self.least_pace.max(team.pace / 2);
        team.pace = least.max(meter.steps - steps_before);
        Stage::Unfinished
    }
}
