//! Shortens the best route and works at a proof that it is the shortest, in turns.
//!
//! Only [`Fewest`] and [`Breadth`] prove. A better route from the local searches lowers their bound
//! as they run.

use super::{
    breadth::Breadth,
    cheapest::{Cheapest, price_of},
    distances::to_goals,
    fewest::Fewest,
    maze::{Board, Maze, Push},
    pruner::Pruner,
    shorten,
    vicinity::{self, Reach, Stretch},
};
use crate::{
    dice::Dice,
    search::{
        budget::{Meter, Pause},
        options::Metric,
    },
};

const FIRST_STEPS: u64 = 2_000_000;
/// With more crates a proof is unlikely, and gets little of the time.
const PROVABLE_CRATES: usize = 10;
/// Without a proof to work at, the vicinities have grown as far as is useful after this many
/// rounds.
const MOST_ROUNDS: usize = 200;
/// The search for the best in the other metric gets this much at a time, once the length is proven.
const TIE_STEPS: u64 = 20_000_000;

/// The search that proves.
enum Proof<'a> {
    Pushes(Fewest<'a>),
    Moves(Breadth<'a>),
}

pub(super) struct Optimiser<'a> {
    pub maze: &'a Maze,
    pub start: &'a Board,
    pub pruner: Pruner,
    pub metric: Metric,
    pub dice: Dice,
}

impl<'a> Optimiser<'a> {
    /// Says whether the pushes are as good a win as they were taken for.
    pub fn offer(&self, pushes: &[Push], meter: &mut Meter) -> bool {
        let keep_on = &mut |work| meter.may_finish(work);
        let Some(moves) = self.maze.moves(self.start, pushes, keep_on) else {
            return false;
        };
        let rank = self.metric.rank(pushes.len(), moves.len());
        !meter.budget.would_take(rank) || meter.offer(moves)
    }

    /// Only the first thread proves. Without a route yet, the proof is the last resort for finding
    /// one.
    pub fn run(&mut self, meter: &mut Meter) {
        let mut proof = None;
        if meter.thread == 0 && self.maze.suits_tables() && meter.is_running() {
            proof = Some(match self.metric {
                Metric::Pushes => Proof::Pushes(Fewest::new(self.maze, self.start, None)),
                Metric::Moves => Proof::Moves(Breadth::new(self.maze, self.start)),
            });
        }
        let mut round = 0;
        let mut steps = FIRST_STEPS;
        let mut route = None;
        while meter.is_running()
            && (proof.is_some() || (meter.best().is_some() && round < MOST_ROUNDS))
        {
            let share = if self.maze.goals.len() <= PROVABLE_CRATES {
                4 * steps
            } else {
                steps / 12
            };
            match proof.as_mut().map(|proof| self.prove(proof, share, meter)) {
                Some(Pause::Found(pushes)) if !self.offer(&pushes, meter) => proof = None,
                Some(Pause::Found(_) | Pause::Exhausted) => {
                    // The tie's search needs the room.
                    drop(proof);
                    self.settle_tie(meter);
                    meter.declare_proven();
                    return;
                }
                Some(Pause::Abandoned) => proof = None,
                Some(Pause::Yielded) | None => {}
            }
            let steps_before = meter.steps;
            // A route may wander off through worse ones for a few rounds.
            if round % 8 == 0 || route.is_none() {
                route = self.best(meter);
            }
            if let Some(route) = &mut route {
                self.improve(route, round, meter);
            }
            round += 1;
            steps = (meter.steps - steps_before).max(steps / 2).max(FIRST_STEPS);
        }
    }

    fn best(&self, meter: &Meter) -> Option<Vec<Push>> {
        Some(self.maze.pushes(self.start, &meter.budget.best_moves()?))
    }

    fn prove(&mut self, proof: &mut Proof, steps: u64, meter: &mut Meter) -> Pause<Vec<Push>> {
        let bound = meter.best().unwrap_or(usize::MAX);
        match proof {
            Proof::Pushes(search) => search.run(&mut self.pruner, meter, steps, bound),
            Proof::Moves(search) => search.run(&mut self.pruner.freeze, meter, steps, bound),
        }
    }

    /// The length is proven. Of the routes that have it, looks for the shortest in the other
    /// metric.
    fn settle_tie(&mut self, meter: &mut Meter) {
        let Some(mut route) = self.best(meter) else {
            return;
        };
        if !meter.is_running() {
            return;
        }
        self.sweep(
            &mut route,
            self.metric,
            usize::MAX,
            Reach {
                one: 8,
                two: 0,
                two_on_track: false,
            },
            meter,
        );
        let maze = self.maze;
        let to_goal = to_goals(maze);
        let search = Cheapest::new(maze, self.metric, self.start, &maze.goal_bits, None);
        let mut search = Some(search.estimating(&to_goal));
        let mut round = 0;
        let mut steps = TIE_STEPS;
        while search.is_some() || round < MOST_ROUNDS {
            let Some(best) = meter.budget.best_rank() else {
                return;
            };
            let spares = |board: &mut Board, push, _| self.pruner.spares(maze, board, push);
            match search
                .as_mut()
                .map(|search| search.run(meter, steps, price_of(best), spares))
            {
                Some(Pause::Found(pushes)) => {
                    self.offer(&pushes, meter);
                    return;
                }
                Some(Pause::Exhausted) => return,
                Some(Pause::Abandoned) => search = None,
                Some(Pause::Yielded) | None => {}
            }
            if !meter.budget.options.settles_ties || !meter.is_running() {
                return;
            }
            let steps_before = meter.steps;
            if let Some(mut route) = self.best(meter) {
                self.improve(&mut route, round, meter);
            }
            round += 1;
            steps = (meter.steps - steps_before).max(TIE_STEPS);
        }
    }

    /// Each round tries another kind of vicinity, and they all grow as the rounds go by.
    fn improve(&mut self, route: &mut Vec<Push>, round: usize, meter: &mut Meter) {
        let grown = |first: usize| first + first * (round / 6) / 2;
        let (span, one, two, two_on_track) = match round % 6 {
            0 => (usize::MAX, grown(4), 0, false),
            1 => (grown(40), 4, 2, true),
            2 => (usize::MAX, grown(20), 0, false),
            3 => {
                if self.maze.suits_tables() {
                    shorten::shorten(self.maze, self.start, route, grown(30), meter);
                    self.offer(route, meter);
                }
                (usize::MAX, 2, 0, false)
            }
            4 => (grown(100), grown(8), grown(4), false),
            _ => (grown(80), 2, 0, true),
        };
        // A detour in the other metric leads out of a local best. The best route itself is kept all
        // the while.
        let metric = if round % 6 == 2 && round > 6 {
            self.metric.other()
        } else {
            self.metric
        };
        self.sweep(
            route,
            metric,
            span,
            Reach {
                one,
                two,
                two_on_track,
            },
            meter,
        );
    }

    /// Searches the vicinity of each stretch of `span` pushes. They overlap, and start elsewhere
    /// each time.
    fn sweep(
        &mut self,
        route: &mut Vec<Push>,
        metric: Metric,
        span: usize,
        reach: Reach,
        meter: &mut Meter,
    ) {
        const LONGEST: usize = 1500;
        let span = span.min(LONGEST);
        let mut board = self.start.clone();
        let mut at = 0;
        let mut length = if span < route.len() {
            self.dice.between(span / 2, span)
        } else {
            span
        };
        while meter.is_running() {
            let end = route.len().min(at + length);
            let is_last = end == route.len();
            let stretch = Stretch {
                before: &board,
                pushes: &route[at..end],
                next: route.get(end).copied(),
            };
            if let Some(better) = vicinity::search(self.maze, metric, stretch, reach, meter) {
                length = better.len();
                route.splice(at..end, better);
                self.offer(route, meter);
            }
            if is_last {
                return;
            }
            let onward = (2 * length).div_ceil(3);
            for &push in &route[at..at + onward] {
                board.push(self.maze, push);
            }
            at += onward;
            length = span;
        }
    }
}
