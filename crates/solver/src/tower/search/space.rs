//! A tower's positions and actions, for the [proof search](crate::search::proof).
//!
//! Under the classic rules, a box or a fight that costs nothing is taken at once if the walk there
//! is free, and so is the walk back. It takes nothing away, and nothing is gained by waiting. So
//! traps and auras add to the proof only the choices that they really make.

use std::hash::BuildHasher;

use rpg_extreme_engine::rules::{Dir, Passage, Step};
use rustc_hash::FxBuildHasher;

use crate::{
    search::{
        budget::Meter,
        proof::{Outlook, PositionId, StateSpace, Summary},
    },
    tower::board::{
        hope::{FIRST_PATIENCE, Hope},
        map::Map,
        position::Position,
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
    takes_gifts: bool,
}

impl<'a> Space<'a> {
    pub fn new(map: &'a Map) -> Self {
        Self {
            tree: Tree::new(map),
            walker: Walker::new(map),
            hope: Hope::new(map),
            words: map.bits.len(),
            takes_gifts: is_haste_harmless(map),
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
        let position = self.tree.position(id);
        let work = self.walker.list(&position, actions);
        if self.takes_gifts
            && can_return_to(&position)
            && let Some(&gift) = actions.iter().find(|action| is_gift(&position, action))
        {
            actions.clear();
            actions.push(gift);
        }
        Some(work)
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

/// Whether nothing is wasted for being taken early, and every free walk can be walked back for free.
pub(super) fn is_haste_harmless(map: &Map) -> bool {
    let mut spots = map.spots.cells().map(|cell| map.spots[cell]);
    let has_stairs_in_aura =
        spots.any(|spot| spot.terrain.passage() == Passage::Jump && spot.is_beside_aura);
    map.has_fixed_ways() && !map.is_capped() && !has_stairs_in_aura
}

/// Stairs cannot be stepped back onto, since that takes them.
fn can_return_to(position: &Position) -> bool {
    let is_on_stairs = position.map.spots[position.here].terrain.passage() == Passage::Jump;
    position.is_clear(position.here) && !is_on_stairs
}

fn is_gift(position: &Position, action: &Action) -> bool {
    let Step::Enter(cell) = action.step else {
        return false;
    };
    let site = position.site(cell);
    site.is_some_and(|site| site.is_free(position.hero)) && position.aura(cell) == 0
}
