//! The part of a route that lies ahead of the cursor, cut into legs.
//!
//! A leg is a goal with the steps that lead to it. Each leg knows what the rest of the route needs
//! and gains from there on. So a trial is only played until it is back in step with the old route,
//! and the rest is arithmetic.

use super::{prices::Ending, trial::Trial};
use crate::tower::regions::{
    climb::Climb,
    graph::{NONE, NodeId},
    purse::{Arrears, Purse, hp_owed},
};

/// More than any purse holds.
const PLENTY: Purse = Purse {
    spare_hp: i64::MAX / 4,
    gold: i64::MAX / 4,
    keys: [i32::MAX / 4; 4],
};

#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub goal: NodeId,
    /// Where its entries end in [`Legs::log`].
    log_end: usize,
    /// The same for [`Legs::fights`].
    fights_end: usize,
    /// These three are as they are at its start.
    hash: u64,
    assets: [u32; 4],
    pub purchases_left: usize,
    /// From its start to the end of the route.
    rest: Stretch,
}

/// What a run of steps does to the purse.
#[derive(Clone, Copy)]
struct Stretch {
    gain: Purse,
    /// The lowest that the purse gets after a payment, against what it held at the start.
    dip: Purse,
    arrears: Arrears,
}

impl Stretch {
    const EMPTY: Self = Self {
        gain: Purse::EMPTY,
        dip: PLENTY,
        arrears: Arrears::NONE,
    };

    #[inline]
    fn then(self, next: Self) -> Self {
        Self {
            gain: self.gain + next.gain,
            dip: self.dip.min(self.gain + next.dip),
            arrears: self.arrears + next.arrears,
        }
    }
}

/// The boss's leg has the index 0 and the next leg comes last, so that a change at the cursor moves
/// no index.
#[derive(Default)]
pub(super) struct Legs {
    legs: Vec<Leg>,
    /// What the legs open and buy, the last first.
    log: Vec<NodeId>,
    /// The HP after each of their fights, against that at the end of the route. The last comes first.
    fights: Vec<i64>,
    /// Legs that are being recorded, the first first. Each has only its own stretch as yet, and
    /// its ends count from the start of the trial.
    recorded: Vec<Leg>,
    /// The spare HP after each of their fights.
    recorded_fights: Vec<i64>,
}

impl Legs {
    pub const BYTES_PER_LEG: usize = 2 * size_of::<Leg>();

    /// The index of the leg at the cursor.
    pub fn next(&self) -> usize {
        self.legs.len() - 1
    }

    pub fn get(&self, index: usize) -> &Leg {
        &self.legs[index]
    }

    /// What a leg opens and buys, the last first.
    pub fn log_of(&self, index: usize) -> &[NodeId] {
        &self.log[self.log_start(index)..self.legs[index].log_end]
    }

    fn log_start(&self, index: usize) -> usize {
        index
            .checked_sub(1)
            .map_or(0, |below| self.legs[below].log_end)
    }

    /// What all the legs open and buy, in order.
    pub fn whole_log(&self) -> impl Iterator<Item = NodeId> {
        self.log.iter().rev().copied()
    }

    /// Keeps only the last `count` legs of the route.
    pub fn truncate(&mut self, count: usize, trial: &mut Trial) {
        let log_start = self.log_start(count);
        for id in self.log.drain(log_start..) {
            trial.arrivals[id as usize].leg = None;
        }
        self.legs.truncate(count);
        let fights_end = self.legs.last().map_or(0, |leg| leg.fights_end);
        self.fights.truncate(fights_end);
    }

    /// How the trial would end if it went on with the leg of that index. None unless it is in step
    /// with the route there.
    #[inline]
    pub fn ending_through(&self, index: usize, trial: &Trial) -> Option<Ending> {
        let leg = &self.legs[index];
        if trial.climb.hash() != leg.hash || trial.shopping.left != leg.purchases_left {
            return None;
        }
        let state = &trial.climb.state;
        let rest = self.rest_of(leg, &trial.climb);
        Some(Ending {
            hp: (state.purse + rest.gain).hp(),
            lowest: state.lowest.min(state.purse + rest.dip),
            arrears: state.arrears + rest.arrears,
        })
    }

    /// About the best that the trial could come to if it went on with the leg of that index, though
    /// it is out of step. None if it is ahead of the route in any way that pays later.
    #[inline]
    pub fn hope_through(&self, index: usize, trial: &Trial) -> Option<Ending> {
        let leg = &self.legs[index];
        let state = &trial.climb.state;
        let mut pairs = state.assets().into_iter().zip(leg.assets);
        if pairs.any(|(own, old)| own > old) {
            return None;
        }
        Some(Ending {
            hp: (state.purse + leg.rest.gain).hp(),
            lowest: state.lowest.min(state.purse + leg.rest.dip),
            arrears: state.arrears,
        })
    }

    /// The route from a leg on, for a climb that is in step with it but may have other HP.
    #[inline]
    fn rest_of(&self, leg: &Leg, climb: &Climb) -> Stretch {
        let mut rest = leg.rest;
        // A capped climb is only in step if its HP is the same.
        if climb.graph.is_capped {
            return rest;
        }
        let spare_hp = climb.state.purse.spare_hp;
        rest.arrears.hp = 0;
        if spare_hp + rest.dip.spare_hp < 0 {
            let at_end = spare_hp + rest.gain.spare_hp;
            for &after_fight in &self.fights[..leg.fights_end] {
                rest.arrears.hp += hp_owed(at_end + after_fight);
            }
        }
        rest
    }

    /// Plays the log of a trial again, and puts it in front of the legs that are left. If there are
    /// none, its entries from `finale` on are the last potions and the boss.
    pub fn record(&mut self, log: &[NodeId], finale: usize, trial: &mut Trial) {
        let mut played = 0;
        self.recorded_fights.clear();
        while played < log.len() {
            let leg = record_leg(log, played, finale, &mut self.recorded_fights, trial);
            played = leg.log_end;
            self.recorded.push(leg);
        }
        let mut rest = self.legs.last().map_or(Stretch::EMPTY, |leg| leg.rest);
        let at_end = trial.climb.state.purse.spare_hp + rest.gain.spare_hp;
        while let Some(leg) = self.recorded.pop() {
            let before = self.recorded.last();
            let log_start = before.map_or(0, |before| before.log_end);
            let fights_start = before.map_or(0, |before| before.fights_end);
            for &id in log[log_start..leg.log_end].iter().rev() {
                trial.arrivals[id as usize].leg = Some(self.legs.len() as u32);
                self.log.push(id);
            }
            let fights = self.recorded_fights[fights_start..leg.fights_end].iter();
            self.fights.extend(fights.rev().map(|hp| hp - at_end));
            rest = leg.rest.then(rest);
            self.legs.push(Leg {
                log_end: self.log.len(),
                fights_end: self.fights.len(),
                rest,
                ..leg
            });
        }
    }
}

/// Plays the entries of `log` from `start` to the next goal, with the rooms and sales that follow
/// at once.
fn record_leg(
    log: &[NodeId],
    start: usize,
    finale: usize,
    fights: &mut Vec<i64>,
    trial: &mut Trial,
) -> Leg {
    let graph = trial.climb.graph;
    let hash = trial.climb.hash();
    let assets = trial.climb.state.assets();
    let purchases_left = trial.shopping.left;
    let purse = trial.climb.state.purse;
    let mut lowest = PLENTY;
    trial.climb.state.arrears = Arrears::NONE;
    let mut goal = None;
    let mut end = start;
    for &id in &log[start..] {
        let node = graph.node(id);
        let is_queued_sale = node.shop().is_some() && end < finale;
        if is_queued_sale {
            trial.shopping.left -= 1;
        } else if !trial.climb.is_open(id) && goal.is_some() {
            break;
        }
        if node.shop().is_none() {
            note_entry(id, trial);
        }
        trial.climb.state.lowest = PLENTY;
        trial.climb.retake(id);
        lowest = lowest.min(trial.climb.state.lowest);
        if node.foe().is_some() {
            fights.push(trial.climb.state.lowest.spare_hp);
        }
        if node.is_goal {
            goal = goal.or(Some(id));
        }
        end += 1;
    }
    let state = &trial.climb.state;
    Leg {
        goal: goal.unwrap_or(log[end - 1]),
        log_end: end,
        hash,
        assets,
        fights_end: fights.len(),
        purchases_left,
        rest: Stretch {
            gain: state.purse - purse,
            dip: lowest - purse,
            arrears: state.arrears,
        },
    }
}

/// Keeps the entry that the route came by before, if that is open, and otherwise draws one that is.
fn note_entry(id: NodeId, trial: &mut Trial) {
    let climb = &trial.climb;
    let arrival = &mut trial.arrivals[id as usize];
    if arrival.from != NONE && climb.is_open(arrival.from) {
        return;
    }
    let entries = &climb.graph.node(id).entries;
    let (before, after) = entries.split_at(trial.dice.below(entries.len()));
    let mut from_anywhere = after.iter().chain(before);
    if let Some(&entry) = from_anywhere.find(|&&entry| climb.is_open(entry)) {
        arrival.from = entry;
    }
}
