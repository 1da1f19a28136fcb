//! The changes that annealing tries at the cursor. Each begins a trial, and says how it goes on.

use super::{
    purchase_changes,
    schedule::{Change, Schedule},
};
use crate::tower::regions::graph::{Kind, NodeId};

#[derive(Clone, Copy, PartialEq)]
enum Move {
    /// A later goal is gone to now.
    Hasten,
    /// The next goal is put off, alone or with all that lies behind it.
    Postpone,
    /// The next goal is left out, with all that lies behind it.
    Drop,
    /// One of the next goals is gone to by another way.
    Bypass,
    /// A goal that the route leaves out is gone to now.
    Add,
    /// The next door stays shut, and a goal that the route leaves out is gone to later.
    Trade,
    Purchases,
}

impl Move {
    /// Whether it is likely to leave later steps short of a key or of HP that comes soon after.
    fn may_wait(self) -> bool {
        matches!(self, Self::Hasten | Self::Postpone | Self::Drop | Self::Add)
    }
}

/// These weights, and the other odds of annealing, come from a regression over six designed towers.
/// Halving or doubling any one of them moves the result by about 1%.
const MOVES: [(Move, usize); 7] = [
    (Move::Hasten, 6),
    (Move::Postpone, 6),
    (Move::Drop, 1),
    (Move::Bypass, 6),
    (Move::Add, 3),
    (Move::Trade, 3),
    (Move::Purchases, 4),
];
/// The odds that in a trial, a step waits for the key or the HP that it lacks.
const ODDS_OF_WAITING: f32 = 0.6;
/// The odds that the other end of a change is anywhere in the route, and not likely to be near.
const ODDS_OF_ANYWHERE: f32 = 0.15;
const ODDS_OF_BARRING: f32 = 0.7;
const MOST_DETOURS: usize = 3;
/// In legs.
const LONGEST_BYPASS: usize = 8;
const TRIES_FOR_A_GOAL: usize = 3;

pub(super) struct Proposer {
    /// The goals that the route left out when the sweep began.
    left_out: Vec<NodeId>,
}

impl Proposer {
    pub fn new(schedule: &Schedule) -> Self {
        let graph = schedule.graph();
        let is_left_out = |&id: &NodeId| graph.node(id).is_goal && !schedule.trial.is_planned(id);
        Self {
            left_out: graph.ids().filter(is_left_out).collect(),
        }
    }

    /// None if the change that was drawn cannot be made here.
    pub fn propose(&self, schedule: &mut Schedule) -> Option<Change> {
        let drawn = schedule.trial.dice.weighted(&MOVES);
        if drawn != Move::Purchases {
            schedule.buy_what_is_due();
        }
        let change = match drawn {
            Move::Hasten => hasten(schedule),
            Move::Postpone => postpone(schedule),
            Move::Drop => drop_next(schedule),
            Move::Bypass => bypass(schedule),
            Move::Add => self.add(schedule),
            Move::Trade => self.trade(schedule),
            Move::Purchases => purchase_changes::propose(schedule),
        }?;
        if drawn.may_wait() && schedule.trial.dice.fraction() < ODDS_OF_WAITING {
            schedule.trial.credit_limit = Some(schedule.ending.lowest);
        }
        Some(change)
    }

    fn add(&self, schedule: &mut Schedule) -> Option<Change> {
        let goal = self.some_left_out(schedule)?;
        schedule.trial.find_way_to(goal).then(Change::default)
    }

    fn trade(&self, schedule: &mut Schedule) -> Option<Change> {
        let graph = schedule.graph();
        let next = schedule.legs.next();
        let is_door = |&id: &NodeId| graph.node(id).door().is_some();
        let door = schedule.legs.log_of(next).iter().copied().rfind(is_door)?;
        let goal = self.some_left_out(schedule)?;
        let index = some_later_leg(schedule).unwrap_or(next);
        Some(Change {
            visit: Some((index, goal)),
            ..bar(schedule, door)
        })
    }

    fn some_left_out(&self, schedule: &mut Schedule) -> Option<NodeId> {
        for _ in 0..TRIES_FOR_A_GOAL {
            let goal = schedule.trial.dice.pick(&self.left_out)?;
            if !schedule.trial.is_planned(goal) {
                return Some(goal);
            }
        }
        None
    }
}

fn hasten(schedule: &mut Schedule) -> Option<Change> {
    let index = some_later_leg(schedule)?;
    let goal = schedule.legs.get(index).goal;
    schedule.trial.go_to(goal).then_some(Change {
        only_reorders: true,
        ..Change::default()
    })
}

fn postpone(schedule: &mut Schedule) -> Option<Change> {
    let index = some_later_leg(schedule)?;
    if schedule.trial.dice.fraction() < ODDS_OF_BARRING {
        schedule.trial.barred = some_next_step(schedule);
    }
    Some(Change {
        skips_next: true,
        release: Some(index),
        only_reorders: true,
        ..Change::default()
    })
}

fn drop_next(schedule: &mut Schedule) -> Option<Change> {
    let step = some_next_step(schedule)?;
    Some(bar(schedule, step))
}

/// Leaves out a step of the next leg. What lies behind it is left out too, unless a detour is found.
fn bar(schedule: &mut Schedule, step: NodeId) -> Change {
    let trial = &mut schedule.trial;
    trial.barred = Some(step);
    let has_detours = trial.dice.one_in(2);
    Change {
        skips_next: true,
        detours: usize::from(has_detours) * trial.dice.between(1, MOST_DETOURS),
        ..Change::default()
    }
}

fn bypass(schedule: &mut Schedule) -> Option<Change> {
    let next = schedule.legs.next();
    let avoided = some_next_step(schedule)?;
    let is_next_goal = avoided == schedule.legs.get(next).goal;
    let trial = &mut schedule.trial;
    let index = if is_next_goal || trial.dice.one_in(2) {
        next.saturating_sub(trial.dice.distance(LONGEST_BYPASS))
    } else {
        next
    };
    let goal = schedule.legs.get(index).goal;
    trial.barred = Some(avoided);
    if trial.climb.is_in_reach(goal) || !trial.find_approach(goal) {
        return None;
    }
    trial.barred = None;
    if index > 0 && !trial.go_to(goal) {
        return None;
    }
    Some(Change {
        skips_next: index < next && trial.dice.one_in(2),
        ..Change::default()
    })
}

/// A fight, door or the like on the next leg, but for the boss.
fn some_next_step(schedule: &mut Schedule) -> Option<NodeId> {
    let graph = schedule.graph();
    let is_step = |&id: &NodeId| {
        let is_one_cell = matches!(graph.node(id).kind, Kind::Cell(_) | Kind::Seal);
        is_one_cell && id != graph.boss
    };
    let log = schedule.legs.log_of(schedule.legs.next());
    let steps = log.iter().copied().filter(is_step);
    let drawn = schedule.trial.dice.below(steps.clone().count());
    steps.into_iter().nth(drawn)
}

/// The index of a leg between the next and the boss's.
fn some_later_leg(schedule: &mut Schedule) -> Option<usize> {
    let next = schedule.legs.next();
    let count = next.checked_sub(1).filter(|&count| count > 0)?;
    let dice = &mut schedule.trial.dice;
    if dice.fraction() < ODDS_OF_ANYWHERE {
        Some(dice.between(1, count))
    } else {
        Some(next - dice.distance(count))
    }
}
