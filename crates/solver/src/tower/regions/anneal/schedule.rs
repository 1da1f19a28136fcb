//! A route with a cursor in it, at which a change is quick to try.
//!
//! The steps before the cursor have been taken. A trial begins there, does something new, plays the
//! legs ahead with a [`Change`], and is then accepted or rejected.

use super::{
    legs::Legs,
    prices::{Ending, Prices},
    route::{Purchase, Route},
    shopping::{MOST_PURCHASES, buy_last_potions},
    trial::Trial,
};
use crate::{
    dice::Dice,
    tower::regions::{
        climb::Mark,
        graph::{Graph, NodeId},
    },
};

/// A trial that holds up more goals than this has put off the main way, and is given up.
const MOST_WAITING: usize = 16;
/// The goals that wait are tried again after so many legs, and then only before the boss.
const MOST_RETRIES: usize = 6;
/// How often a trial that is out of step is compared with the route.
const LEGS_BETWEEN_LOOKS: usize = 4;
/// A route keeps this many purchases that it cannot pay for, so that more gold is a gain at once.
const SPARE_PURCHASES: usize = 2;

/// What a trial does with the legs ahead, which it names by their indices.
#[derive(Clone, Copy, Default)]
pub(super) struct Change {
    /// Whether the next leg is left out.
    pub skips_next: bool,
    /// After this leg the barred node is free again, and the next leg is taken up if it was skipped.
    pub release: Option<usize>,
    /// A node that is opened, or a shop that is gone to, after a leg.
    pub visit: Option<(usize, NodeId)>,
    /// For how many goals that are cut off another way is looked for.
    pub detours: usize,
    /// Such a trial is soon back in step, and until then cannot be compared with the route.
    pub only_reorders: bool,
    /// Whether it is played to the end even if it is in step.
    pub plays_all: bool,
}

pub(super) struct Schedule<'a> {
    pub trial: Trial<'a>,
    pub legs: Legs,
    pub ending: Ending,
    origin: Mark,
    cursor: Mark,
    /// At the cursor.
    purchases_left: usize,
    /// The route's own list, while a trial has another.
    old_purchases: Option<Vec<Purchase>>,
    /// How many of the legs the trial has left as they are.
    legs_kept: usize,
    /// Where the last potions begin in the trial's part of the log.
    finale: usize,
    waiting: Vec<NodeId>,
    trial_log: Vec<NodeId>,
}

impl<'a> Schedule<'a> {
    /// It has no route until one is loaded.
    pub fn new(graph: &'a Graph<'a>, prices: Prices, dice: Dice) -> Self {
        let trial = Trial::new(graph, prices, dice);
        Self {
            origin: trial.climb.mark(),
            cursor: trial.climb.mark(),
            trial,
            legs: Legs::default(),
            ending: Ending::default(),
            purchases_left: 0,
            old_purchases: None,
            legs_kept: 0,
            finale: 0,
            waiting: Vec::new(),
            trial_log: Vec::new(),
        }
    }

    pub fn graph(&self) -> &'a Graph<'a> {
        self.trial.climb.graph
    }

    /// The steps played since it was last asked, for the meter.
    pub fn take_work(&mut self) -> usize {
        self.trial.climb.take_work() + std::mem::take(&mut self.trial.ways.work)
    }

    /// Takes up a route, with the cursor at its start. Steps that cannot be taken are left out.
    /// False, with no route, if that loses the way to the boss.
    pub fn load(&mut self, route: &Route) -> bool {
        let graph = self.graph();
        self.legs.truncate(0, &mut self.trial);
        self.cursor = self.origin;
        let purchases = route.purchases.iter().take(MOST_PURCHASES);
        self.trial.shopping.list = purchases.rev().copied().collect();
        self.purchases_left = self.trial.shopping.list.len();
        self.return_to_cursor();
        self.buy_what_is_due();
        for &step in &route.log {
            let is_own_step = step != graph.boss && graph.node(step).shop().is_none();
            if is_own_step && self.trial.climb.can_take(step) {
                self.trial.take(step);
            }
        }
        if !self.trial.climb.is_in_reach(graph.boss) {
            return false;
        }
        let ending = self.fight_boss();
        self.accept(ending);
        true
    }

    pub fn route(&self) -> Route {
        let done = &self.trial.climb.log[self.origin.logged..self.cursor.logged];
        let unpaid = self.legs.get(0).purchases_left;
        let purchases = &self.trial.shopping.list[unpaid.saturating_sub(SPARE_PURCHASES)..];
        Route {
            log: done.iter().copied().chain(self.legs.whole_log()).collect(),
            purchases: purchases.iter().rev().copied().collect(),
        }
    }

    /// Takes the next leg for good. It must not be the boss's.
    pub fn advance(&mut self) {
        let next = self.legs.next();
        for &id in self.legs.log_of(next).iter().rev() {
            self.trial.climb.retake(id);
        }
        self.legs.truncate(next, &mut self.trial);
        self.purchases_left = self.legs.get(next - 1).purchases_left;
        self.trial.shopping.left = self.purchases_left;
        self.cursor = self.trial.climb.mark();
    }

    pub fn buy_what_is_due(&mut self) {
        self.trial.shopping.buy_what_is_due(&mut self.trial.climb);
    }

    /// Lets a trial change the purchases that are still to be made. The next one comes last.
    pub fn edit_purchases(&mut self, edit: impl FnOnce(&mut Vec<Purchase>, &mut Dice)) {
        let shopping = &mut self.trial.shopping;
        self.old_purchases = Some(shopping.list.clone());
        let made = shopping.list.split_off(shopping.left);
        edit(&mut shopping.list, &mut self.trial.dice);
        shopping.left = shopping.list.len();
        shopping.list.extend(made);
    }

    /// Plays the legs ahead with a change. None if the boss is not reached, or if the trial is
    /// given up since it is unlikely to be worth `least_value`.
    pub fn finish(&mut self, mut change: Change, least_value: f64) -> Option<Ending> {
        let next = self.legs.next();
        let horizon = self.horizon_of(&change);
        let mut retries = 0;
        self.waiting.clear();
        for index in (1..=next).rev() {
            let goal = self.legs.get(index).goal;
            let is_skipped = change.skips_next && index == next;
            if !is_skipped && !self.reach(goal, &mut change.detours) {
                self.waiting.push(goal);
            }
            if self.waiting.len() > MOST_WAITING {
                return None;
            }
            if index > horizon {
                continue;
            }
            if index == horizon {
                self.complete(&change)?;
            }
            if !self.waiting.is_empty() && retries < MOST_RETRIES {
                retries += 1;
                self.retry_waiting();
            }
            if self.waiting.is_empty()
                && self.old_purchases.is_none()
                && let Some(ending) = self.legs.ending_through(index - 1, &self.trial)
            {
                self.legs_kept = index;
                return Some(ending);
            }
            let is_look_due =
                !change.only_reorders && (horizon - index).is_multiple_of(LEGS_BETWEEN_LOOKS);
            if is_look_due && self.is_hopeless(index - 1, least_value) {
                return None;
            }
        }
        if horizon == 0 {
            self.complete(&change)?;
        }
        self.retry_waiting();
        self.trial.credit_limit = None;
        let boss = self.graph().boss;
        let is_in_reach =
            self.trial.approach(boss) || (change.detours > 0 && self.trial.find_approach(boss));
        is_in_reach.then(|| self.fight_boss())
    }

    #[inline]
    fn is_hopeless(&self, index: usize, least_value: f64) -> bool {
        let may_catch_up = !self.waiting.is_empty() && self.trial.barred.is_none();
        let is_short = |hope: Ending| self.trial.prices.value_of(&hope) < least_value;
        !may_catch_up
            && self
                .legs
                .hope_through(index, &self.trial)
                .is_some_and(is_short)
    }

    /// The index of the leg after which the change is complete.
    fn horizon_of(&self, change: &Change) -> usize {
        if change.plays_all {
            return 0;
        }
        let visited_after = change.visit.map(|(index, _)| index);
        let index = change.release.or(visited_after);
        index.unwrap_or(self.legs.next())
    }

    /// Does what a change has left for later.
    fn complete(&mut self, change: &Change) -> Option<()> {
        if change.release.is_some() {
            self.trial.barred = None;
            if change.skips_next {
                self.waiting.insert(0, self.legs.get(self.legs.next()).goal);
            }
        }
        let Some((_, node)) = change.visit else {
            return Some(());
        };
        if self.graph().node(node).shop().is_some() {
            self.trial.find_approach(node).then_some(())
        } else {
            self.trial.find_way_to(node).then_some(())
        }
    }

    #[inline]
    fn reach(&mut self, goal: NodeId, detours: &mut usize) -> bool {
        if self.trial.go_to(goal) {
            return true;
        }
        if *detours == 0 || self.trial.barred == Some(goal) {
            return false;
        }
        *detours -= 1;
        self.trial.find_way_to(goal)
    }

    fn retry_waiting(&mut self) {
        let mut kept = 0;
        for index in 0..self.waiting.len() {
            let goal = self.waiting[index];
            if !self.trial.go_to(goal) {
                self.waiting[kept] = goal;
                kept += 1;
            }
        }
        self.waiting.truncate(kept);
    }

    fn fight_boss(&mut self) -> Ending {
        let climb = &mut self.trial.climb;
        self.legs_kept = 0;
        self.finale = climb.log.len() - self.cursor.logged;
        buy_last_potions(climb);
        climb.take(climb.graph.boss);
        Ending::of(&climb.state)
    }

    /// Makes the finished trial the route.
    pub fn accept(&mut self, ending: Ending) {
        self.ending = ending;
        if let Some(old) = self.old_purchases.take() {
            self.purchases_left = self.purchases_left + self.trial.shopping.list.len() - old.len();
        }
        self.trial_log.clear();
        self.trial_log
            .extend(&self.trial.climb.log[self.cursor.logged..]);
        let finale = if self.legs_kept == 0 {
            self.finale
        } else {
            self.trial_log.len()
        };
        self.legs.truncate(self.legs_kept, &mut self.trial);
        self.return_to_cursor();
        self.legs.record(&self.trial_log, finale, &mut self.trial);
        self.return_to_cursor();
    }

    pub fn reject(&mut self) {
        if let Some(old) = self.old_purchases.take() {
            self.trial.shopping.list = old;
        }
        self.return_to_cursor();
    }

    fn return_to_cursor(&mut self) {
        self.trial.climb.go_back(&self.cursor);
        self.trial.shopping.left = self.purchases_left;
        self.trial.barred = None;
        self.trial.credit_limit = None;
    }
}
