//! Local search: goes over a route in stretches, and puts a cheaper one in the place of each where
//! it can. It proves nothing.

use super::{
    stretch::Stretch,
    vicinity::{Second, Vicinity},
};
use crate::{
    dice::Dice,
    search::{budget::Meter, options::Metric},
    sokoban::{board::Push, task::Task},
};

/// In pushes.
const LONGEST_STRETCH: usize = 1500;

/// What a round tries.
#[derive(Clone, Copy, PartialEq)]
enum Tactic {
    OneNear,
    TwoOnTracksOrNear,
    /// After the first cycle it aims at the other metric, which leads out of a local best.
    OneFar,
    ExactStretches,
    TwoNear,
    TwoOnTracks,
}

const CYCLE: [Tactic; 6] = [
    Tactic::OneNear,
    Tactic::TwoOnTracksOrNear,
    Tactic::OneFar,
    Tactic::ExactStretches,
    Tactic::TwoNear,
    Tactic::TwoOnTracks,
];

/// One pass over the route.
struct Sweep {
    /// The pushes of a stretch.
    span: usize,
    vicinity: Vicinity,
}

impl Sweep {
    fn of(tactic: Tactic, cycle: usize) -> Self {
        let grown = |first| grown(first, cycle);
        match tactic {
            Tactic::OneNear => Self::of_one(grown(4)),
            Tactic::OneFar => Self::of_one(grown(20)),
            Tactic::ExactStretches => Self::of_one(2),
            Tactic::TwoOnTracksOrNear => Self::new(grown(40), 4, Second::OnTrackOrNear(2)),
            Tactic::TwoNear => Self::new(grown(100), grown(8), Second::Near(grown(4))),
            Tactic::TwoOnTracks => Self::new(grown(80), 2, Second::OnTrackOrNear(0)),
        }
    }

    fn new(span: usize, near: usize, second: Second) -> Self {
        Self {
            span: span.min(LONGEST_STRETCH),
            vicinity: Vicinity { near, second },
        }
    }

    fn of_one(near: usize) -> Self {
        Self::new(LONGEST_STRETCH, near, Second::Nowhere)
    }
}

/// A size grows by half of its first value with each cycle.
fn grown(first: usize, cycle: usize) -> usize {
    first + first * cycle / 2
}

pub(super) struct Improver<'a> {
    task: Task<'a>,
    metric: Metric,
    dice: Dice,
    /// It may be worse than the best route, which the meter keeps.
    route: Vec<Push>,
}

impl<'a> Improver<'a> {
    pub fn new(task: Task<'a>, meter: &Meter) -> Self {
        Self {
            task,
            metric: meter.budget.options.metric,
            dice: Dice::new(meter.thread as u64),
            route: Vec::new(),
        }
    }

    pub fn take_best(&mut self, meter: &Meter) {
        self.route = self.task.best_route(meter).unwrap_or_default();
    }

    /// One quick sweep of the best route.
    pub fn polish(&mut self, meter: &mut Meter) {
        const NEAR_SQUARES: usize = 8;
        self.take_best(meter);
        self.sweep(Sweep::of_one(NEAR_SQUARES), self.metric, meter);
    }

    pub fn play_round(&mut self, round: usize, meter: &mut Meter) {
        const FIRST_EXACT_SPAN: usize = 30;
        let tactic = CYCLE[round % CYCLE.len()];
        let cycle = round / CYCLE.len();
        if tactic == Tactic::ExactStretches && self.task.maze.suits_tables() {
            self.solve_stretches(grown(FIRST_EXACT_SPAN, cycle), meter);
        }
        let metric = if tactic == Tactic::OneFar && cycle > 0 {
            self.metric.other()
        } else {
            self.metric
        };
        self.sweep(Sweep::of(tactic, cycle), metric, meter);
    }

    /// The stretches overlap by a third. The first is of a drawn length, so that they start
    /// elsewhere each time.
    fn sweep(&mut self, Sweep { span, vicinity }: Sweep, metric: Metric, meter: &mut Meter) {
        let maze = self.task.maze;
        let mut before = self.task.start.clone();
        let mut at = 0;
        let mut length = span;
        if span < self.route.len() {
            length = self.dice.between(span / 2, span);
        }
        while meter.is_running() {
            let stretch = Stretch::new(maze, &before, &self.route[at..], length);
            let is_last = stretch.finish.is_none();
            if let Some(better) = vicinity.search(stretch, metric, meter) {
                length = better.len();
                self.route.splice(at..at + stretch.pushes.len(), better);
                self.task.offer(&self.route, meter);
            }
            if is_last {
                return;
            }
            let onward = (2 * length).div_ceil(3);
            before = Stretch::new(maze, &before, &self.route[at..], onward).after();
            at += onward;
            length = span;
        }
    }

    /// The stretches overlap by half.
    fn solve_stretches(&mut self, span: usize, meter: &mut Meter) {
        let maze = self.task.maze;
        let mut before = self.task.start.clone();
        let mut at = 0;
        while at + 1 < self.route.len() && meter.is_running() {
            let stretch = Stretch::new(maze, &before, &self.route[at..], span);
            if let Some(better) = stretch.with_fewer_pushes(meter) {
                self.route.splice(at..at + stretch.pushes.len(), better);
            }
            before = Stretch::new(maze, &before, &self.route[at..], span / 2).after();
            at += span / 2;
        }
        self.task.offer(&self.route, meter);
    }
}
