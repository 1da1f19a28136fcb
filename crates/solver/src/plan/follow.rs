//! Walks a plan from any position, on the solver's model of the board.
//!
//! The steps are taken in their order. One that cannot be taken waits, and is tried again after
//! each that can. Every walk takes the least harm, and then the fewest moves.
//!
//! After an edit, the waiting steps may also let the free ones go first. A fight that has waited for a
//! door then comes after the gems behind that door.
//!
//! A game's own plan scores no worse than that game, from any point of it. Under the classic rules
//! each walk hurts no more than the game's did, and a box that is opened early only helps. In a
//! dungeon the plan has each hurtful step too, so the walks between are harmless and no longer.

use std::cmp::Reverse;

use rpg_extreme_engine::{
    level::{Rank, Tally, limits},
    rules::{Dir, Hero},
    turn::{Game, Outcome},
};

use super::{
    done::steps_left,
    steps::{Plan, PlanStep},
    walker::{Hindrance, PlanWalker},
};
use crate::tower::board::map::Map;

/// Cells visited and steps tried for one plan. It is about a second, and far more than a tower of
/// fifty floors takes.
pub(crate) const MOST_WORK: usize = 30_000_000;

/// What came of following a plan.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Followed {
    /// From the position that it was followed from. The hero lives through them.
    pub moves: Vec<Dir>,
    pub is_won: bool,
    /// After the moves.
    pub hero: Hero,
    /// How many of the moves push a crate.
    pub pushes: usize,
    /// In the order of the plan.
    pub failures: Vec<Failure>,
    /// Each step that could not be taken in its place, with what hindered it there.
    pub delays: Vec<Failure>,
}

/// A step that was not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Failure {
    /// Into [`Plan::steps`].
    pub index: usize,
    /// When it was last tried.
    pub hindrance: Hindrance,
    /// How many moves had been made when it was first tried.
    pub moves_before: usize,
}

impl Followed {
    /// Its turns and pushes are those of the moves alone.
    pub fn tally(&self) -> Tally {
        Tally {
            turns: self.moves.len(),
            pushes: self.pushes,
            hp: self.hero.hp as usize,
        }
    }
}

impl Plan {
    /// Walks the plan from where `game` stands. Its level may have been edited since.
    pub fn follow(&self, game: &Game) -> Followed {
        Follower::new(game).follow(self)
    }
}

/// A position that is ready for many plans to be followed from it.
pub struct Follower {
    map: Map,
    /// What has been done on the way to it.
    made: Plan,
    outcome: Outcome,
    moves_left: usize,
}

impl Follower {
    pub fn new(game: &Game) -> Self {
        Self {
            map: Map::new(game),
            made: Plan::of(game),
            outcome: game.outcome(),
            moves_left: limits::MOVES.saturating_sub(game.turns()),
        }
    }

    pub fn follow(&self, plan: &Plan) -> Followed {
        let mut work_left = MOST_WORK;
        self.follow_within(plan, &mut work_left)
    }

    /// The same with a limit of its own, from which it takes the work that it does.
    pub(crate) fn follow_within(&self, plan: &Plan, work_left: &mut usize) -> Followed {
        let left = steps_left(&plan.steps, &self.made.steps, &self.map);
        self.best_walk(plan, &left, Retry::AtOnce, work_left)
    }

    /// The same for the route editor, where much may have to wait.
    pub(super) fn follow_edited(&self, plan: &Plan) -> Followed {
        let left = steps_left(&plan.steps, &self.made.steps, &self.map);
        self.best_retry(plan, &left)
    }

    /// For a plan that starts here, so that none of its steps passes for one that has been made.
    pub(super) fn follow_whole(&self, plan: &Plan) -> Followed {
        let all: Vec<usize> = (0..plan.steps.len()).collect();
        self.best_retry(plan, &all)
    }

    /// Free steps first is nearly always better, but a waiting door may spare them a trap.
    fn best_retry(&self, plan: &Plan, left: &[usize]) -> Followed {
        let walk = |retry| {
            let mut work_left = MOST_WORK;
            self.best_walk(plan, left, retry, &mut work_left)
        };
        let later = walk(Retry::AfterFreeSteps);
        if later.delays.is_empty() || !later.hero.is_classic {
            return later;
        }
        let at_once = walk(Retry::AtOnce);
        let merit = |it: &Followed| (it.is_won, Reverse(it.failures.len()), it.hero.hp);
        if merit(&at_once) > merit(&later) {
            at_once
        } else {
            later
        }
    }

    fn best_walk(
        &self,
        plan: &Plan,
        left: &[usize],
        retry: Retry,
        work_left: &mut usize,
    ) -> Followed {
        let mut best = self.walk(plan, left, retry, work_left);
        for shorter in with_fewer_waypoints(plan, left) {
            let followed = self.walk(plan, &shorter, retry, work_left);
            if followed.is_won && (!best.is_won || self.rank(&followed) < self.rank(&best)) {
                best = followed;
            }
        }
        best
    }

    pub(crate) fn map(&self) -> &Map {
        &self.map
    }

    fn rank(&self, followed: &Followed) -> Rank {
        self.map.level.objective().rank(followed.tally())
    }

    /// `left` are indices into the plan.
    fn walk(&self, plan: &Plan, left: &[usize], retry: Retry, work_left: &mut usize) -> Followed {
        // A gem that is picked up early could save a hero who means to die.
        let means_to_die = left.iter().any(|&index| plan.steps[index].revives);
        let mut run = Run {
            steps: &plan.steps,
            walker: PlanWalker::new(&self.map, !means_to_die),
            waiting: Vec::new(),
            delays: Vec::new(),
            retry,
            is_retry_due: false,
            follower: self,
            most_work: *work_left,
        };
        for &index in left {
            run.take_next(index);
        }
        run.take_waiting();
        let PlanWalker {
            finder,
            pushes,
            is_won,
            ..
        } = run.walker;
        *work_left = work_left.saturating_sub(finder.work);
        Followed {
            hero: *finder.position().hero,
            moves: finder.moves,
            is_won: is_won || self.outcome == Outcome::Won,
            pushes,
            failures: run.waiting,
            delays: run.delays,
        }
    }
}

/// The hazards that were a short cut may be a detour from here. So this has `left` without those
/// before its first deed, and without any, where that makes a difference.
fn with_fewer_waypoints(plan: &Plan, left: &[usize]) -> Vec<Vec<usize>> {
    let is_waypoint = |index: &usize| plan.steps[*index].deed.is_waypoint();
    let from_first_deed = left.iter().copied().skip_while(is_waypoint).collect();
    let deeds = left.iter().copied().filter(|index| !is_waypoint(index));
    let mut lists: Vec<Vec<usize>> = vec![from_first_deed, deeds.collect()];
    lists.retain(|list| list.len() < left.len());
    lists.dedup();
    lists
}

/// When the waiting steps are tried again, once another has been taken.
#[derive(Clone, Copy, PartialEq)]
enum Retry {
    AtOnce,
    AfterFreeSteps,
}

/// One walk of a plan.
struct Run<'a> {
    follower: &'a Follower,
    steps: &'a [PlanStep],
    walker: PlanWalker<'a>,
    /// The steps that have been put off, in the order of the plan.
    waiting: Vec<Failure>,
    delays: Vec<Failure>,
    retry: Retry,
    /// A step has been taken since the first of the waiting ones was tried.
    is_retry_due: bool,
    most_work: usize,
}

impl Run<'_> {
    fn is_over(&self) -> bool {
        let finder = &self.walker.finder;
        self.walker.is_won
            || self.follower.outcome != Outcome::Unfinished
            || finder.work >= self.most_work
            || finder.moves.len() >= self.follower.moves_left
    }

    fn goes_before_retry(&self, index: usize) -> bool {
        self.retry == Retry::AfterFreeSteps && self.walker.is_free(&self.steps[index])
    }

    fn take_next(&mut self, index: usize) {
        if !self.goes_before_retry(index) {
            self.take_waiting();
        }
        let step = &self.steps[index];
        let moves_before = self.walker.finder.moves.len();
        let result = if self.is_over() {
            Err(Hindrance::NotTried)
        } else {
            self.walker.take(step)
        };
        if step.deed.is_waypoint() {
            return;
        }
        if let Err(hindrance) = result {
            let failure = Failure {
                index,
                hindrance,
                moves_before,
            };
            self.waiting.push(failure);
            self.delays.push(failure);
        } else if self.walker.finder.moves.len() > moves_before {
            self.is_retry_due = true;
        }
    }

    /// Each step that is taken may free an earlier one, so the list is then gone through afresh.
    fn take_waiting(&mut self) {
        let mut place = self.waiting.len();
        while !self.is_over() {
            let next = self.waiting.get(place);
            if self.is_retry_due && !next.is_some_and(|it| self.goes_before_retry(it.index)) {
                self.is_retry_due = false;
                place = 0;
            }
            let Some(next) = self.waiting.get(place) else {
                return;
            };
            match self.walker.take(&self.steps[next.index]) {
                Ok(()) => {
                    self.waiting.remove(place);
                    self.is_retry_due = true;
                }
                Err(hindrance) => {
                    self.waiting[place].hindrance = hindrance;
                    place += 1;
                }
            }
        }
    }
}
