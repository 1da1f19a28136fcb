//! A* over actions: the fewest turns, or a proof that nothing beats the best route known.

use std::{cmp::Reverse, collections::BinaryHeap, hash::BuildHasher};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::{
    hope::Hope,
    map::Map,
    tree::{Node, Tree},
    walk::Walker,
};
use crate::{
    rules::{Dir, Hero},
    solver::budget::{Meter, Pause},
};

/// The steps that a proof by keys may take at the start, where it settles everything, and later.
const FIRST_PATIENCE: usize = 5_000_000;
const PATIENCE: usize = 2_000;

pub(super) struct Exact<'a> {
    tree: Tree<'a>,
    walker: Walker,
    hope: Hope,
    /// A hash and a node.
    seen: HashTable<(u64, u32)>,
    is_outdone: Vec<bool>,
    /// The least total turns, then the most turns made, then the node.
    open: BinaryHeap<(Reverse<u32>, u32, u32)>,
}

impl<'a> Exact<'a> {
    pub fn new(map: &'a Map) -> Self {
        Self {
            tree: Tree::new(map),
            walker: Walker::new(map),
            hope: Hope::new(map),
            seen: HashTable::new(),
            is_outdone: vec![false],
            open: BinaryHeap::from([(Reverse(0), 0, 0)]),
        }
    }

    pub fn run(&mut self, meter: &mut Meter, steps: u64) -> Pause<Vec<Dir>> {
        let (until, mut actions) = (meter.steps.saturating_add(steps), Vec::new());
        loop {
            let bound = meter.best().map_or(u32::MAX, |best| best as u32);
            let Some((_, _, id)) = self.open.pop().filter(|(least, ..)| least.0 < bound) else {
                return Pause::Exhausted;
            };
            if self.tree.nodes[id as usize].is_won {
                return Pause::Found(self.tree.moves(id, &mut self.walker));
            }
            let (position, mut work) = (self.tree.position(id), 10);
            let patience = if id == 0 { FIRST_PATIENCE } else { PATIENCE };
            if !self.is_outdone[id as usize] && self.hope.remains(&position, patience, &mut work) {
                work += self.walker.explore(&position, |action| {
                    actions.push(action);
                    true
                });
                let words = position.bits.len();
                // The tables double as they grow, and the beam needs its share.
                if (self.tree.nodes.len() + actions.len()) * (size_of::<Node>() + 8 * words + 40) > meter.memory / 3 {
                    return Pause::OutOfMemory;
                }
                for action in actions.drain(..) {
                    self.tree.after(id, action).into_iter().for_each(|node| self.add(node, bound));
                    if !meter.spend(20 + words) {
                        return Pause::Yielded;
                    }
                }
            }
            if !meter.spend(work) || meter.steps >= until {
                return Pause::Yielded;
            }
        }
    }

    fn add(&mut self, node: Node, bound: u32) {
        let id = self.tree.add(node);
        let position = self.tree.position(id);
        let (least, may_revive) = (node.turns + position.least_turns(), position.may_revive());
        // While dying can be a teleport, less HP may be better, so only equal HP compares.
        let key = |node: &Node| (Hero { hp: if may_revive { node.hero.hp } else { 0 }, ..node.hero }, node.here);
        let hash = FxBuildHasher.hash_one(key(&node)) ^ node.hash;
        let mut is_needless = least >= bound;
        for &(_, rival) in self.seen.iter_hash(hash).filter(|(other, _)| *other == hash) {
            let other = &self.tree.nodes[rival as usize];
            if !is_needless && key(other) == key(&node) && self.tree.position(rival).bits == position.bits {
                is_needless = other.turns <= node.turns && other.hero.hp >= node.hero.hp;
                self.is_outdone[rival as usize] |=
                    !is_needless && node.turns <= other.turns && node.hero.hp >= other.hero.hp;
            }
        }
        if is_needless {
            return self.tree.truncate(id);
        }
        self.is_outdone.push(false);
        self.seen.insert_unique(hash, (hash, id), |&(hash, _)| hash);
        self.open.push((Reverse(least), node.turns, id));
    }
}
