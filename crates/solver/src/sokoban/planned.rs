//! A forward search, and before it the backward one that finds its order of packing.
//!
//! The plan only orders the forward search's positions and rules none out, so a bad plan costs time
//! and never a win.

use std::cell::OnceCell;

use super::{
    backward::{Sinks, Unpacking, solved_boards},
    features::{Guide, Search},
    finder::Finder,
    maze::{Board, Maze, Push},
    packing::{Packing, Plan, Style, Survey},
    pruner::Pruner,
};
use crate::search::budget::{Meter, Pause};

/// After this much work, the longest line so far is the plan, until a whole one is found.
const PLANNING_STEPS: u64 = 20_000_000;
/// What the first drawn plan is given to win in. Each later one gets an eighth more.
const FIRST_LIFE: u64 = 30_000_000;

/// What every search of one position starts from.
#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    pub maze: &'a Maze,
    pub start: &'a Board,
    pub survey: &'a OnceCell<Survey>,
}

impl<'a> Task<'a> {
    pub fn forward(
        self,
        plan: Option<Plan>,
        style: Style,
        pruner: &mut Pruner,
        meter: &mut Meter,
    ) -> Search<'a, Packing<'a>> {
        let guide = Packing::new(
            plan,
            self.survey.get_or_init(|| Survey::new(self.maze, meter)),
            style,
        );
        Search::new(
            self.maze,
            guide,
            std::slice::from_ref(self.start),
            pruner,
            meter,
        )
    }
}

pub(super) struct Planned<'a> {
    task: Task<'a>,
    style: Style,
    sinks: Sinks,
    /// The steps left until the forward search starts.
    patience: u64,
    is_planning: bool,
    backward: Option<Search<'a, Unpacking>>,
    forward: Option<Search<'a, Packing<'a>>>,
}

impl<'a> Planned<'a> {
    pub fn new(task: Task<'a>, style: Style, sinks: Sinks) -> Self {
        Self {
            task,
            style,
            sinks,
            patience: PLANNING_STEPS,
            is_planning: true,
            backward: None,
            forward: None,
        }
    }

    fn plan_on(&mut self, pruner: &mut Pruner, meter: &mut Meter, steps: u64) {
        let Task { maze, start, .. } = self.task;
        let begin = || {
            Search::new(
                maze,
                Unpacking::new(maze, start, self.sinks),
                &solved_boards(maze),
                pruner,
                meter,
            )
        };
        let search = self.backward.get_or_insert_with(begin);
        self.patience = self.patience.saturating_sub(steps);
        let pause = search.advance(pruner, meter, steps);
        self.is_planning = matches!(pause, Pause::Yielded);
        if self.is_planning && (self.patience > 0 || self.forward.is_some()) {
            return;
        }

        let last = match pause {
            Pause::Found(last) => last,
            _ => search.best,
        };
        let swallows = |sq| search.guide.swallows(sq);
        let plan = Plan::new(maze, &search.hauls_to(last), swallows, meter);
        self.forward = Some(self.task.forward(plan, self.style, pruner, meter));
        if !self.is_planning {
            self.backward = None;
        }
    }
}

impl Finder for Planned<'_> {
    fn run(&mut self, pruner: &mut Pruner, meter: &mut Meter, steps: u64) -> Pause<Vec<Push>> {
        if self.is_planning {
            self.plan_on(pruner, meter, steps);
        }
        match &mut self.forward {
            Some(forward) => forward.run(pruner, meter, steps),
            None => Pause::Yielded,
        }
    }

    fn bytes(&self) -> usize {
        self.backward.as_ref().map_or(0, Search::size)
            + self.forward.as_ref().map_or(0, Search::size)
    }

    fn remaining(&self) -> Option<i16> {
        self.forward.as_ref()?.remaining()
    }
}

/// Starts afresh with another plan again and again, since a good plan wins soon and a bad one
/// never.
pub(super) struct Restarting<'a> {
    search: Planned<'a>,
    seed: u32,
    life: u64,
    spent: u64,
}

impl<'a> Restarting<'a> {
    pub fn new(task: Task<'a>, seed: u32) -> Self {
        Self::living(task, seed, FIRST_LIFE)
    }

    fn living(task: Task<'a>, seed: u32, life: u64) -> Self {
        let style = if seed.is_multiple_of(2) {
            Style::DoorsFirst
        } else {
            Style::ConflictsFirst
        };
        let search = Planned {
            patience: life / 2,
            ..Planned::new(task, style, Sinks::Drawn(seed))
        };
        Self {
            search,
            seed,
            life,
            spent: 0,
        }
    }
}

impl Finder for Restarting<'_> {
    fn run(&mut self, pruner: &mut Pruner, meter: &mut Meter, steps: u64) -> Pause<Vec<Push>> {
        if self.spent >= self.life {
            *self = Self::living(self.search.task, self.seed + 1, self.life + self.life / 8);
        }
        self.spent += steps;
        self.search.run(pruner, meter, steps)
    }

    fn bytes(&self) -> usize {
        self.search.bytes()
    }

    fn remaining(&self) -> Option<i16> {
        self.search.remaining()
    }
}
