//! The search that proves, for every level with fights: A* over actions, each a harmless walk and what
//! it ends in.
//!
//! It finds the win of the least [cost](rpg_extreme_engine::level::Rank::cost), which is the fewest turns or the
//! most HP, or proves that nothing beats the best route known. Three things prune it:
//!
//! - **The bound.** Each space gives a cost that no win through a position can be under. For turns
//!   it adds the distance to the boss with nothing but walls in the way, and for HP it counts every
//!   potion that is left. A position whose bound reaches the best route's cost cannot improve on it.
//! - **Dominance.** Of two positions that differ only in turns and HP, one that is no better in
//!   either is dropped: whatever it could do, the other can do too. While a revival is to be had,
//!   dying is a way to travel and less HP may be better, so then only equal HP compares.
//! - **Hope.** A position is dropped if even an [`Optimist`](crate::fights::optimist::Optimist) cannot win
//!   from it.

use std::{cmp::Reverse, collections::BinaryHeap, hash::BuildHasher};

use hashbrown::HashTable;
use rpg_extreme_engine::rules::{Dir, Hero};
use rustc_hash::FxBuildHasher;

use super::{
    budget::Meter,
    driver::{Search, Stage},
};

/// Past this many monsters, boxes and doors, a proof is unlikely and gets little of the time.
pub(crate) const PROVABLE_OBJECTS: usize = 45;
const STEPS_PER_POSITION: usize = 10;
/// The proof's tables may fill one part in this many of the memory: they double as they grow, and
/// the other searches need their share.
const MEMORY_PARTS: usize = 3;

/// Positions are numbered as they are added.
pub(crate) type PositionId = u32;
pub(crate) const FIRST_POSITION: PositionId = 0;

/// The positions of one kind of level, and the actions between them.
pub(crate) trait StateSpace {
    type Action: Copy;

    fn summary(&self, id: PositionId) -> Summary;

    /// A hash of the hero's place and of what is left on the board.
    fn board_hash(&self, id: PositionId) -> u64;

    fn is_same_board(&self, one: PositionId, other: PositionId) -> bool;

    fn outlook(&self, id: PositionId) -> Outlook;

    fn is_won(&self, id: PositionId) -> bool;

    /// False only if no win is left. Adds what it did to `work`.
    fn has_hope(&mut self, id: PositionId, work: &mut usize) -> bool;

    /// Appends all that can be done next, and returns the work that it took. None if the meter has
    /// no time or no room for them all.
    fn list_actions(
        &mut self,
        id: PositionId,
        actions: &mut Vec<Self::Action>,
        meter: &mut Meter,
    ) -> Option<usize>;

    /// Adds the position that an action leads to, unless the hero dies of it.
    fn push(
        &mut self,
        parent: PositionId,
        action: Self::Action,
        meter: &mut Meter,
    ) -> Option<PositionId>;

    /// Takes back the latest `push`.
    fn pop(&mut self);

    /// What a position takes, with its entries in the search's tables.
    fn bytes_per_position(&self) -> usize;

    /// None if the meter does not let it finish.
    fn moves_to(&mut self, id: PositionId, meter: &mut Meter) -> Option<Vec<Dir>>;
}

/// What dominance compares.
#[derive(Clone, Copy)]
pub(crate) struct Summary {
    pub hero: Hero,
    /// 0 where turns do not count.
    pub turns: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct Outlook {
    /// No win through this position costs less.
    pub least_cost: u32,
    pub may_revive: bool,
}

/// The greatest is expanded next.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Open {
    least_cost: Reverse<u32>,
    turns: u32,
    id: PositionId,
}

struct Seen {
    /// Half a hash, which keeps the table small.
    hash: u32,
    id: PositionId,
}

pub(crate) struct Proof<S: StateSpace> {
    space: S,
    open: BinaryHeap<Open>,
    seen: HashTable<Seen>,
    /// Indexed by [`PositionId`].
    is_dominated: Vec<bool>,
    actions: Vec<S::Action>,
}

impl<T, S: StateSpace> Search<T> for Proof<S> {
    fn advance(&mut self, _: &mut T, meter: &mut Meter, steps: u64) -> Stage {
        let stage = self.run(meter, steps);
        match stage {
            Stage::Found | Stage::Exhausted => meter.declare_proven(),
            Stage::Abandoned => meter.abandon_proof(),
            Stage::Unfinished | Stage::Idle => {}
        }
        stage
    }
}

impl<S: StateSpace> Proof<S> {
    /// `space` holds the first position and no other.
    pub fn new(space: S) -> Self {
        let mut proof = Self {
            space,
            open: BinaryHeap::new(),
            seen: HashTable::new(),
            is_dominated: Vec::new(),
            actions: Vec::new(),
        };
        proof.admit(FIRST_POSITION, u32::MAX);
        proof
    }

    fn run(&mut self, meter: &mut Meter, steps: u64) -> Stage {
        let until = meter.steps.saturating_add(steps);
        while let Some(Open { least_cost, id, .. }) = self.open.pop() {
            let bound = meter.cost_to_beat();
            if least_cost.0 >= bound {
                break;
            }
            if self.space.is_won(id) {
                let Some(moves) = self.space.moves_to(id, meter) else {
                    return Stage::Abandoned;
                };
                return if meter.offer(moves) {
                    Stage::Found
                } else {
                    Stage::Abandoned
                };
            }
            let mut work = STEPS_PER_POSITION;
            if !self.is_dominated[id as usize] && self.space.has_hope(id, &mut work) {
                self.actions.clear();
                let Some(listing) = self.space.list_actions(id, &mut self.actions, meter) else {
                    return Stage::Abandoned;
                };
                work += listing;
                let positions = self.is_dominated.len() + self.actions.len();
                if positions * self.space.bytes_per_position() > meter.memory / MEMORY_PARTS {
                    return Stage::Abandoned;
                }
                self.expand(id, bound, meter);
            }
            if !meter.spend(work) || meter.steps >= until {
                return Stage::Unfinished;
            }
        }
        Stage::Exhausted
    }

    fn expand(&mut self, id: PositionId, bound: u32, meter: &mut Meter) {
        for index in 0..self.actions.len() {
            if !meter.poll(1) {
                return;
            }
            let Some(child) = self.space.push(id, self.actions[index], meter) else {
                continue;
            };
            if !self.admit(child, bound) {
                self.space.pop();
            }
        }
    }

    /// Queues a new position, unless the bound or dominance rules it out.
    #[inline]
    fn admit(&mut self, id: PositionId, bound: u32) -> bool {
        let new = self.space.summary(id);
        let outlook = self.space.outlook(id);
        if outlook.least_cost >= bound {
            return false;
        }
        let comparable = |hero: Hero| {
            if outlook.may_revive {
                hero
            } else {
                Hero { hp: 0, ..hero }
            }
        };
        let hash = FxBuildHasher.hash_one((comparable(new.hero), self.space.board_hash(id))) as u32;
        for rival in self.seen.iter_hash(widen(hash)) {
            if rival.hash != hash || !self.space.is_same_board(rival.id, id) {
                continue;
            }
            let old = self.space.summary(rival.id);
            if comparable(old.hero) != comparable(new.hero) {
                continue;
            }
            if old.dominates(&new) {
                return false;
            }
            if new.dominates(&old) {
                self.is_dominated[rival.id as usize] = true;
            }
        }
        self.is_dominated.push(false);
        self.seen
            .insert_unique(widen(hash), Seen { hash, id }, |seen| widen(seen.hash));
        self.open.push(Open {
            least_cost: Reverse(outlook.least_cost),
            turns: new.turns,
            id,
        });
        true
    }
}

impl Summary {
    fn dominates(&self, other: &Self) -> bool {
        self.turns <= other.turns && self.hero.hp >= other.hero.hp
    }
}

/// Spreads a hash over 64 bits, since the table reads both the highest and the lowest.
fn widen(hash: u32) -> u64 {
    u64::from(hash).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
