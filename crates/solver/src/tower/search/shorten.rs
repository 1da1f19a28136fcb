//! Local search on a winning route: it drops, moves and adds actions, and now and then takes a
//! slightly longer route to get out of a local best. A change is kept only if it still wins. Where
//! HP is the score, a route with more of it is taken at any length, and one with less never. It
//! proves nothing.

use std::ops::Range;

use rpg_extreme_engine::{level::Rank, rules::Step, turn::Happening};

use crate::{
    dice::Dice,
    search::{budget::Meter, proof::PositionId},
    tower::board::{
        map::Map,
        tree::Tree,
        walk::{Action, Walker, actions_of},
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Change {
    Drop,
    Reverse,
    PutOff,
    /// Something that is near is done now.
    Add,
    /// The same, and something else is left out for it.
    Exchange,
}

/// How often each is tried.
const CHANGES: [(Change, usize); 5] = [
    (Change::Drop, 2),
    (Change::Reverse, 1),
    (Change::PutOff, 1),
    (Change::Add, 1),
    (Change::Exchange, 3),
];
/// A change is made to a run of actions. These are the limits of its length, and how often each is
/// drawn.
const LONGEST_RUNS: [(usize, usize); 4] = [(1, 2), (2, 1), (4, 1), (8, 1)];
/// In actions.
const LONGEST_DELAY: usize = 12;
/// An added action is one of so many nearest.
const NEAR_ACTIONS: usize = 6;
/// What is left out in exchange lies later, or up to so many actions earlier.
const EXCHANGE_BEFORE: usize = 10;
/// One trial in this many may be longer than the route, by up to so many turns.
const TRIALS_PER_SLACK: usize = 4;
const MOST_SLACK: usize = 6;
/// The route may drift above its shortest by so many turns, plus one part in so many.
const DRIFT_TURNS: u32 = 4;
const DRIFT_PARTS: u32 = 40;
/// A trial in which more actions cannot be done has come apart, and is not played out.
const MOST_SKIPPED: usize = 3;
const STEPS_PER_TRIAL: usize = 20;
/// The shortener may fill one part in this many of the memory.
const MEMORY_PARTS: usize = 4;

#[derive(Clone, Default)]
struct Win {
    actions: Vec<Action>,
    turns: u32,
    /// What it leaves, or 0 where that does not count.
    hp: u32,
}

pub(super) struct Shortener<'a> {
    map: &'a Map,
    /// One line of nodes, which `trial` is played into.
    tree: Tree<'a>,
    /// How many of the line's actions are those of `route`.
    shared: usize,
    walker: Walker,
    route: Win,
    trial: Vec<Action>,
    /// Since this route was taken up, or gained HP.
    fewest_turns: Option<u32>,
    /// Of all routes.
    best: Option<(Rank, Win)>,
}

impl<'a> Shortener<'a> {
    pub fn new(map: &'a Map) -> Self {
        Self {
            map,
            tree: Tree::new(map),
            shared: 0,
            walker: Walker::new(map),
            route: Win::default(),
            trial: Vec::new(),
            fewest_turns: None,
            best: None,
        }
    }

    /// Offers a route, and works on it from now on, if there is room for all its positions.
    pub fn take_up(&mut self, actions: Vec<Action>, meter: &mut Meter) {
        if actions.len() * self.tree.bytes_per_node() > meter.memory / MEMORY_PARTS {
            return;
        }
        self.trial = actions;
        self.fewest_turns = None;
        self.route.hp = 0;
        self.play(0, u32::MAX, meter);
    }

    /// The same, from what happens in each turn of the route.
    pub fn take_up_turns(&mut self, turns: &[Vec<Happening>], meter: &mut Meter) {
        self.take_up(actions_of(self.map.here, turns), meter);
    }

    pub fn resume_best(&mut self) {
        if let Some((_, best)) = &self.best {
            self.route.clone_from(best);
            self.fewest_turns = Some(best.turns);
            self.shared = 0;
        }
    }

    /// Takes `steps`, and as many again after each gain.
    pub fn run(&mut self, meter: &mut Meter, dice: &mut Dice, steps: u64) {
        let mut until = meter.steps.saturating_add(steps);
        while self.route.actions.len() > 1 && meter.steps < until && meter.spend(STEPS_PER_TRIAL) {
            let kept = self.propose(dice, meter);
            let fewest_before = self.fewest_turns;
            self.play(kept, self.draw_most_turns(dice), meter);
            let is_gain = |fewest| fewest_before.is_none_or(|before| fewest < before);
            if self.fewest_turns.is_some_and(is_gain) {
                until = meter.steps.saturating_add(steps);
            }
        }
    }

    fn draw_most_turns(&self, dice: &mut Dice) -> u32 {
        let mut most = self.route.turns;
        if dice.one_in(TRIALS_PER_SLACK) {
            most += dice.between(0, MOST_SLACK) as u32;
        }
        if let Some(fewest) = self.fewest_turns {
            most = most.min(fewest + DRIFT_TURNS + fewest / DRIFT_PARTS);
        }
        most.max(self.route.turns)
    }

    /// Puts a changed route in `trial`, and returns how many of its first actions are unchanged.
    /// The last action, which wins, stays the last.
    fn propose(&mut self, dice: &mut Dice, meter: &mut Meter) -> usize {
        let last = self.route.actions.len() - 1;
        let start = dice.below(last);
        let longest = dice.weighted(&LONGEST_RUNS);
        let run = start..(start + dice.between(1, longest)).min(last);
        self.trial.clone_from(&self.route.actions);
        match dice.weighted(&CHANGES) {
            Change::Drop => {
                self.trial.drain(run);
            }
            Change::Reverse => self.trial[start..(run.end + 1).min(last)].reverse(),
            Change::PutOff => {
                let end = (run.end + dice.between(1, LONGEST_DELAY)).min(last);
                self.trial[start..end].rotate_left(run.len());
            }
            change @ (Change::Add | Change::Exchange) => {
                return self.do_something_near(change, run, dice, meter);
            }
        }
        start
    }

    /// At the start of `run`. If the route does that later, a run from there is brought forward.
    /// Returns the same as `propose`.
    fn do_something_near(
        &mut self,
        change: Change,
        run: Range<usize>,
        dice: &mut Dice,
        meter: &mut Meter,
    ) -> usize {
        let start = run.start;
        let last = self.trial.len() - 1;
        let Some(near) = self.draw_near_action(start, dice, meter) else {
            return start;
        };
        if let Some(later) = (start..last).find(|&later| self.trial[later].is_like(&near)) {
            let count = run.len().min(last - later);
            self.trial[start..later + count].rotate_right(count);
            return start;
        }
        self.trial.insert(start, near);
        if change == Change::Add {
            return start;
        }
        let dropped = dice.between(start.saturating_sub(EXCHANGE_BEFORE), last);
        self.trial
            .drain(dropped..(dropped + run.len()).min(last + 1));
        start.min(dropped)
    }

    /// One that can be done after the first `count` actions of the route.
    fn draw_near_action(
        &mut self,
        count: usize,
        dice: &mut Dice,
        meter: &mut Meter,
    ) -> Option<Action> {
        let id = self.catch_up(count);
        let mut left = dice.between(1, NEAR_ACTIONS);
        let mut near = None;
        let work = self.walker.explore(&self.tree.position(id), |action| {
            near = Some(action);
            left -= 1;
            left > 0
        });
        meter.spend(work);
        near
    }

    /// Makes the tree hold the first `count` actions of the route, and returns where they lead.
    fn catch_up(&mut self, count: usize) -> PositionId {
        self.shared = self.shared.min(count);
        self.tree.truncate(self.shared + 1);
        while self.shared < count
            && let Some(node) = self
                .tree
                .after(self.shared as PositionId, self.route.actions[self.shared])
        {
            self.tree.add(node);
            self.shared += 1;
        }
        count as PositionId
    }

    /// Plays the trial on from action `kept`, and adopts it if it is good enough.
    fn play(&mut self, kept: usize, most_turns: u32, meter: &mut Meter) {
        let Some(id) = self.play_to_win(kept, most_turns, meter) else {
            return;
        };
        let won = &self.tree.nodes[id];
        let hp = if won.hero.is_classic { won.hero.hp } else { 0 };
        if hp > self.route.hp {
            self.fewest_turns = None;
        } else if hp < self.route.hp || won.turns > most_turns {
            return;
        }
        self.fewest_turns = Some(
            self.fewest_turns
                .map_or(won.turns, |fewest| fewest.min(won.turns)),
        );
        self.route = Win {
            actions: self
                .tree
                .nodes
                .iter()
                .skip(1)
                .map(|node| node.action)
                .collect(),
            turns: won.turns,
            hp,
        };
        self.shared = id as usize;
        self.offer_if_best(id, meter);
    }

    /// Leaves out what cannot be done. None if the trial does not win, or cannot be short enough.
    fn play_to_win(
        &mut self,
        kept: usize,
        most_turns: u32,
        meter: &mut Meter,
    ) -> Option<PositionId> {
        let mut id = self.catch_up(kept);
        let mut skipped = 0;
        for wanted in &self.trial[kept..] {
            let position = self.tree.position(id);
            let is_gone = matches!(wanted.step, Step::Enter(cell) if position.is_clear(cell));
            let mut found = None;
            if !is_gone {
                let work = self.walker.explore(&position, |action| {
                    found = action.is_like(wanted).then_some(action);
                    found.is_none()
                });
                if !meter.spend(work) && !meter.may_finish(work) {
                    return None;
                }
            }
            let Some(action) = found else {
                skipped += 1;
                if skipped > MOST_SKIPPED {
                    return None;
                }
                continue;
            };
            let node = self.tree.after(id, action)?;
            id = self.tree.add(node);
            if node.is_won {
                return Some(id);
            }
            if !node.hero.is_classic && self.tree.least_cost(id) > most_turns {
                return None;
            }
        }
        None
    }

    /// For the route, which ends at `won`.
    fn offer_if_best(&mut self, won: PositionId, meter: &mut Meter) {
        let rank = meter.budget.objective.rank(self.tree.nodes[won].tally());
        if self.best.as_ref().is_some_and(|(best, _)| *best <= rank) {
            return;
        }
        self.best = Some((rank, self.route.clone()));
        if !meter.budget.would_take(rank) {
            return;
        }
        let keep_on = &mut |work| meter.may_finish(work);
        if let Some(moves) = self.tree.moves(won, &mut self.walker, keep_on) {
            meter.offer(moves);
        }
    }
}
