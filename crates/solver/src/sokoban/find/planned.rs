//! A forward feature-space search, and before it the backward one that finds its order of packing.
//!
//! The plan only orders the forward search's positions and rules none out, so a bad plan costs time
//! and never a win.

use std::cell::OnceCell;

use super::{
    feature_space::FeatureSearch,
    finder::Finder,
    guide::Guide,
    packing::{Packing, Style, Survey},
    plan::Plan,
    unpacking::{Sinks, Unpacking},
};
use crate::{
    search::budget::Meter,
    sokoban::{
        board::{Push, solved_positions},
        deadlock::Pruner,
        task::{Pause, Task},
    },
};

const PATIENCE: u64 = 20_000_000;
/// Each later drawn plan gets one part in so many more.
const FIRST_DRAWN_PATIENCE: u64 = 15_000_000;
const PATIENCE_GROWTH_PARTS: u64 = 8;

/// What one thread's feature-space searches start from.
#[derive(Clone, Copy)]
pub(crate) struct Groundwork<'a> {
    pub task: Task<'a>,
    /// Made by the first search that needs it.
    pub survey: &'a OnceCell<Survey>,
}

type Forward<'a> = FeatureSearch<'a, Packing<'a>>;

impl<'a> Groundwork<'a> {
    pub(super) fn forward(
        self,
        plan: Option<Plan>,
        style: Style,
        meter: &mut Meter,
    ) -> Forward<'a> {
        let Task { maze, start } = self.task;
        let survey = self.survey.get_or_init(|| Survey::new(maze, meter));
        FeatureSearch::new(maze, Packing::new(plan, style, survey), vec![start.clone()])
    }
}

pub(super) struct Planned<'a> {
    groundwork: Groundwork<'a>,
    sinks: Sinks,
    style: Style,
    /// None once the plan is final.
    backward: Option<FeatureSearch<'a, Unpacking>>,
    forward: Option<Forward<'a>>,
    spent: u64,
    /// The steps after which the best line so far is the plan, until a whole one is found.
    patience: u64,
}

impl<'a> Planned<'a> {
    pub fn new(groundwork: Groundwork<'a>, sinks: Sinks, style: Style) -> Self {
        let maze = groundwork.task.maze;
        let guide = Unpacking::new(groundwork.task, sinks);
        Self {
            groundwork,
            sinks,
            style,
            backward: Some(FeatureSearch::new(maze, guide, solved_positions(maze))),
            forward: None,
            spent: 0,
            patience: PATIENCE,
        }
    }

    /// It starts afresh with a newly drawn plan again and again, since a good plan wins soon and a
    /// bad one never. Each lives for twice its patience.
    pub fn restarting(groundwork: Groundwork<'a>, seed: u32) -> Self {
        let style = [Style::DoorwaysFirst, Style::ConflictsFirst][seed as usize % 2];
        Self {
            patience: FIRST_DRAWN_PATIENCE,
            ..Self::new(groundwork, Sinks::Drawn(seed), style)
        }
    }

    /// Starts the forward search afresh when there is a first or a final plan.
    fn plan_on(&mut self, pruner: &mut Pruner, meter: &mut Meter, steps: u64) {
        let Some(backward) = &mut self.backward else {
            return;
        };
        let pause = backward.advance(pruner, meter, steps);
        let last = match pause {
            Pause::Found(last) => last,
            Pause::Yielded if self.spent < self.patience || self.forward.is_some() => return,
            Pause::Yielded | Pause::Exhausted | Pause::Abandoned => backward.best,
        };
        let is_sink = |sq| backward.guide().is_sink(sq);
        let plan = Plan::new(
            self.groundwork.task.maze,
            &backward.hauls_to(last),
            is_sink,
            meter,
        );
        self.forward = Some(self.groundwork.forward(plan, self.style, meter));
        if pause != Pause::Yielded {
            self.backward = None;
        }
    }
}

impl Finder for Planned<'_> {
    fn run(&mut self, pruner: &mut Pruner, meter: &mut Meter, steps: u64) -> Pause<Vec<Push>> {
        if let Sinks::Drawn(seed) = self.sinks
            && self.spent >= 2 * self.patience
        {
            let patience = self.patience + self.patience / PATIENCE_GROWTH_PARTS;
            *self = Self::restarting(self.groundwork, seed + 1);
            self.patience = patience;
        }
        self.spent += steps;
        self.plan_on(pruner, meter, steps);
        match &mut self.forward {
            Some(forward) => forward.run(pruner, meter, steps),
            None => Pause::Yielded,
        }
    }

    fn bytes(&self) -> usize {
        let backward = self.backward.as_ref().map_or(0, Finder::bytes);
        backward + self.forward.as_ref().map_or(0, Finder::bytes)
    }

    fn least_left(&self) -> Option<i16> {
        self.forward.as_ref()?.least_left()
    }
}
