//! A tower's positions and actions, for the [proof search](crate::search::proof).

use std::hash::BuildHasher;

use rpg_extreme_engine::rules::Dir;
use rustc_hash::FxBuildHasher;

use crate::{
    search::{
        budget::Meter,
        proof::{Outlook, PositionId, StateSpace, Summary},
    },
    tower::board::{
        hope::{FIRST_PATIENCE, Hope},
        map::Map,
        tree::{ROOT, Tree},
        walk::{Action, Walker},
    },
};

/// The steps that the test for hope may take.
const PATIENCE: usize = 2_000;
const STEPS_PER_ACTION: usize = 20;
const TABLE_BYTES_PER_POSITION: usize = 24;

pub(super) struct Space<'a> {
    tree: Tree<'a>,
    walker: Walker,
    hope: Hope,
    /// In a position's bits.
    words: usize,
}

impl<'a> Space<'a> {
    pub fn new(map: &'a Map) -> Self {
        Self {
            tree: Tree::new(map),
            walker: Walker::new(map),
            hope: Hope::new(map),
            words: map.bits.len(),
        }
    }
}

impl StateSpace for Space<'_> {
    type Action = Action;

    fn summary(&self, id: PositionId) -> Summary {
        let node = &self.tree.nodes[id];
        Summary {
            hero: node.hero,
            turns: if node.hero.is_classic { 0 } else { node.turns },
        }
    }

    fn board_hash(&self, id: PositionId) -> u64 {
        let node = &self.tree.nodes[id];
        FxBuildHasher.hash_one(node.here) ^ node.hash
    }

    fn is_same_board(&self, one: PositionId, other: PositionId) -> bool {
        let one = self.tree.position(one);
        let other = self.tree.position(other);
        one.here == other.here && one.bits == other.bits
    }

    fn outlook(&self, id: PositionId) -> Outlook {
        let position = self.tree.position(id);
        Outlook {
            least_cost: self.tree.least_cost(id),
            may_revive: position.may_revive(),
        }
    }

    fn is_won(&self, id: PositionId) -> bool {
        self.tree.nodes[id].is_won
    }

    fn has_hope(&mut self, id: PositionId, work: &mut usize) -> bool {
        let patience = if id == ROOT { FIRST_PATIENCE } else { PATIENCE };
        self.hope.remains(&self.tree.position(id), patience, work)
    }

    fn list_actions(
        &mut self,
        id: PositionId,
        actions: &mut Vec<Action>,
        _meter: &mut Meter,
    ) -> Option<usize> {
        Some(self.walker.list(&self.tree.position(id), actions))
    }

    fn push(
        &mut self,
        parent: PositionId,
        action: Action,
        meter: &mut Meter,
    ) -> Option<PositionId> {
        meter.spend(STEPS_PER_ACTION + self.words);
        let node = self.tree.after(parent, action)?;
        Some(self.tree.add(node))
    }

    fn pop(&mut self) {
        self.tree.pop();
    }

    fn bytes_per_position(&self) -> usize {
        self.tree.bytes_per_node() + TABLE_BYTES_PER_POSITION
    }

    fn moves_to(&mut self, id: PositionId, meter: &mut Meter) -> Option<Vec<Dir>> {
        let keep_on = &mut |work| meter.may_finish(work);
        self.tree.moves(id, &mut self.walker, keep_on)
    }
}
