//! Short searches on changed copies of a level, and the value at which a level turns from won to lost.

use std::time::Duration;

use rpg_extreme_engine::{level::Level, rules::Dir};
use web_time::Instant;

use super::change::Change;
use crate::{
    coach::following::{Precedent, follow_wins},
    search::{
        control::Control,
        options::{Options, Verdict},
    },
    solve::solve,
};

/// For one search: about a tenth of a second, and more in a tall tower.
const STEPS: u64 = 10_000_000;
const STEPS_PER_THING: u64 = 30_000;
/// The first search for a mend decides whether there is one at all, so it gets so many times more.
const FIRST_EFFORT: u64 = 10;
const USUAL_EFFORT: u64 = 1;
const MEMORY: usize = 256 << 20;

pub struct Prober<'a> {
    control: &'a Control,
    deadline: Option<Instant>,
}

/// The last value that was won, coming from the winning side.
pub(super) struct Boundary {
    pub value: u32,
    pub moves: Vec<Dir>,
    /// Whether the next value is proven lost.
    pub is_proven: bool,
}

impl<'a> Prober<'a> {
    pub fn new(control: &'a Control) -> Self {
        Self {
            control,
            deadline: None,
        }
    }

    /// After `time`, every answer is the best so far.
    pub fn within(self, time: Duration) -> Self {
        Self {
            deadline: Instant::now().checked_add(time),
            ..self
        }
    }

    pub fn is_stopped(&self) -> bool {
        let is_late = self.deadline.is_some_and(|end| Instant::now() >= end);
        is_late || self.control.is_cancelled()
    }

    pub(super) fn first_search(&self, level: &Level, change: &Change) -> Verdict {
        // A Sokoban level has many more changes to try.
        let effort = if level.rules().has_fights() {
            FIRST_EFFORT
        } else {
            USUAL_EFFORT
        };
        self.search(level, change, effort)
    }

    fn search(&self, level: &Level, change: &Change, effort: u64) -> Verdict {
        if self.is_stopped() {
            return Verdict::Unknown;
        }
        let Some(changed) = change.applied_to(level) else {
            return Verdict::Unknown;
        };
        let options = Options {
            start: follow_wins(&changed, &[], &[]).map(|route| route.moves),
            ..self.limits(level, effort)
        };
        solve(&changed, &[], &options, self.control)
    }

    fn limits(&self, level: &Level, effort: u64) -> Options {
        let things = level.draft().occupants.len() as u64;
        Options {
            time: self
                .deadline
                .map(|end| end.saturating_duration_since(Instant::now())),
            steps: Some(effort * (STEPS + STEPS_PER_THING * things)),
            memory: MEMORY,
            ..Options::default()
        }
    }

    /// A win of `level` that is no worse than `win`.
    pub(super) fn improve(&self, level: &Level, win: &[Dir]) -> Option<Vec<Dir>> {
        let options = Options {
            optimal: true,
            start: Some(win.to_vec()),
            ..self.limits(level, FIRST_EFFORT)
        };
        let verdict = solve(level, &[], &options, self.control);
        Some(verdict.route()?.moves.clone())
    }

    /// Moves `won` towards `lost`, which may be above or below it.
    ///
    /// A replay is far cheaper than a search, so each route is taken as far as it goes. The searches
    /// then start next to it, since the boundary is mostly near, and double their stride while they
    /// win.
    pub(super) fn boundary(
        &self,
        level: &Level,
        change_to: impl Fn(u32) -> Change,
        mut won: Boundary,
        mut lost: u32,
    ) -> Boundary {
        let mut stride = 1;
        self.extend_by_replay(level, &change_to, &mut won, lost);
        while won.value.abs_diff(lost) > 1 {
            let distance = stride.min(won.value.abs_diff(lost) / 2);
            let value = if lost > won.value {
                won.value + distance
            } else {
                won.value - distance
            };
            match self.search(level, &change_to(value), USUAL_EFFORT) {
                Verdict::Solved(route) => {
                    won.value = value;
                    won.moves = route.moves;
                    self.extend_by_replay(level, &change_to, &mut won, lost);
                    stride = stride.saturating_mul(2);
                }
                verdict => {
                    lost = value;
                    won.is_proven = verdict == Verdict::Unsolvable;
                }
            }
        }
        won
    }

    /// Finds by halving how near to `lost` the same moves, or their plan, still win.
    pub(super) fn extend_by_replay(
        &self,
        level: &Level,
        change_to: impl Fn(u32) -> Change,
        won: &mut Boundary,
        mut lost: u32,
    ) {
        let changed = change_to(won.value).applied_to(level);
        let Some(precedent) = changed.and_then(|level| Precedent::new(&level, &won.moves)) else {
            return;
        };
        while won.value.abs_diff(lost) > 1 && !self.control.is_cancelled() {
            let middle = won.value.midpoint(lost);
            let changed = change_to(middle).applied_to(level);
            if let Some(route) = changed.and_then(|level| precedent.follow_in(&level)) {
                won.value = middle;
                won.moves = route.moves;
            } else {
                lost = middle;
            }
        }
    }
}
