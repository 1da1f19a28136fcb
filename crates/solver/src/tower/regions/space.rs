//! A folded tower's positions and actions, for the [proof search](crate::search::proof).
//!
//! It is only for a graph that [is exact](Graph::is_exact). There walking is free and the hero only
//! grows, which proves two shortcuts:
//!
//! - A fight that costs nothing, and a seal that has opened, are taken at once. They take nothing
//!   away, and nothing is gained by waiting.
//! - A step that gains nothing is never worse for being put off until just before a step that needs
//!   it. So an action is a chain of such steps, each behind the last, that ends in a gain.
//!
//! A chain may also be ended early, since the search goes on from there. That is done where chains
//! are long or many: a field of monsters has more of them than could be listed.

use std::hash::BuildHasher;

use rpg_extreme_engine::{
    level::Objective,
    rules::{Dir, Fight, Hero},
};
use rustc_hash::FxBuildHasher;

use super::{
    climb::{Climb, Mark},
    graph::{Graph, Kind, NodeId},
    spell,
    state::State,
};
use crate::{
    bits::{Rows, flip_bit, has_bit, ones, words_for},
    fights::{hp_bound::HpBound, optimist::Optimist, site::Site},
    search::{
        budget::Meter,
        path::KeepOn,
        places::{ById, line_to},
        proof::{FIRST_POSITION, Outlook, PositionId, StateSpace, Summary},
    },
    tower::board::hope::{FIRST_PATIENCE, Hope},
};

const STEPS_PER_POSITION: usize = 20;
const STEPS_PER_LINK: usize = 4;
/// Working out a child's `most_hp` takes this for each node of the graph.
const STEPS_PER_NODE: usize = 2;
const TABLE_BYTES_PER_POSITION: usize = 24;
/// It bounds the depth of the recursion.
const LONGEST_CHAIN: usize = 40;
/// If the chains from one position have more links in all, its actions are single steps.
const MOST_LINKS: usize = 4_000;
/// The actions of one position may fill one part in this many of the memory.
const MEMORY_PARTS: usize = 16;

#[derive(Clone, Copy)]
struct Position {
    hero: Hero,
    parent: PositionId,
    /// Its index among the parent's actions.
    action: u32,
    /// No win from here leaves more. 0 if there is no win.
    most_hp: u32,
}

/// Where an action ends.
struct Child {
    hero: Hero,
    most_hp: u32,
    /// In `FoldedSpace::logs`, the nodes that it opens and the shops that it buys from.
    log: std::ops::Range<usize>,
}

/// One search for the actions of a position.
struct Listing<'a> {
    /// Where the chains begin in the log.
    log_start: usize,
    links_left: usize,
    /// The limit on the length of `FoldedSpace::logs`.
    most_logged: usize,
    keep_on: KeepOn<'a>,
}

/// Why a listing was cut short.
#[derive(PartialEq)]
enum Cut {
    TooManyLinks,
    /// It has no time or no room.
    Stopped,
}

pub(in crate::tower) struct FoldedSpace<'a> {
    graph: &'a Graph<'a>,
    climb: Climb<'a>,
    origin: Mark,
    positions: ById<Position>,
    /// For each position, the nodes opened since the start, and then the sales of each floor that
    /// has a shop.
    boards: Rows,
    node_words: usize,
    /// The shops of a floor share one count of sales, so one of them stands for all.
    shop_per_floor: Vec<NodeId>,
    children: Vec<Child>,
    logs: Vec<NodeId>,
    /// Steps that are not on the meter yet.
    work: usize,
}

impl<'a> FoldedSpace<'a> {
    pub fn new(graph: &'a Graph<'a>) -> Self {
        let climb = Climb::new(graph);
        let mut shop_per_floor = graph.shops.clone();
        shop_per_floor.dedup_by_key(|shop| graph.node(*shop).floor);
        let node_words = words_for(graph.nodes.len());
        let mut space = Self {
            graph,
            origin: climb.mark(),
            climb,
            positions: ById::from_iter([]),
            boards: Rows::starting_with(vec![0; node_words + shop_per_floor.len()]),
            node_words,
            shop_per_floor,
            children: Vec::new(),
            logs: Vec::new(),
            work: 0,
        };
        let first = Position {
            hero: space.origin.state.hero(),
            parent: FIRST_POSITION,
            action: 0,
            most_hp: space.most_hp(),
        };
        space.positions.push(first);
        space
    }

    /// Puts the climb in a position.
    fn enter(&mut self, id: PositionId) {
        self.climb.go_back(&self.origin);
        let (nodes, sales) = self.boards.row(id).split_at(self.node_words);
        for node in ones(nodes) {
            self.climb.note(node);
        }
        for (&shop, &count) in self.shop_per_floor.iter().zip(sales) {
            for _ in 0..count {
                self.climb.note(shop);
            }
        }
        self.climb.state = State::new(self.positions[id].hero, self.graph.start);
        self.work += self.climb.log.len();
    }

    /// Fills `children` for a position. None if `keep_on` or `memory` does not let it.
    fn find_children(&mut self, id: PositionId, memory: usize, keep_on: KeepOn) -> Option<()> {
        self.enter(id);
        let start = self.climb.mark();
        let in_reach: Vec<NodeId> = self
            .graph
            .ids()
            .filter(|&step| self.climb.can_take(step))
            .collect();
        self.work += self.graph.nodes.len();
        let mut listing = Listing {
            log_start: start.logged,
            links_left: MOST_LINKS,
            most_logged: memory / MEMORY_PARTS / size_of::<NodeId>(),
            keep_on,
        };
        let mut listed = self.list_chains(&in_reach, LONGEST_CHAIN, &mut listing);
        if listed == Err(Cut::TooManyLinks) {
            self.climb.go_back(&start);
            listing.links_left = in_reach.len();
            listed = self.list_chains(&in_reach, 1, &mut listing);
        }
        listed.ok()
    }

    fn list_chains(
        &mut self,
        in_reach: &[NodeId],
        longest: usize,
        listing: &mut Listing,
    ) -> Result<(), Cut> {
        self.children.clear();
        self.logs.clear();
        for &step in in_reach {
            self.chain(step, longest, listing)?;
        }
        Ok(())
    }

    /// Takes `step` as the next link of a chain, which may have `longest` links from there on.
    fn chain(&mut self, step: NodeId, longest: usize, listing: &mut Listing) -> Result<(), Cut> {
        if listing.links_left == 0 {
            return Err(Cut::TooManyLinks);
        }
        if self.logs.len() > listing.most_logged || !(listing.keep_on)(STEPS_PER_LINK) {
            return Err(Cut::Stopped);
        }
        listing.links_left -= 1;
        let mark = self.climb.mark();
        self.climb.take(step);
        // Gold is a gain only where it can be spent.
        let has_earned =
            self.climb.state.purse.gold > mark.state.purse.gold && !self.shop_per_floor.is_empty();
        if !self.climb.state.is_solvent() {
            // The step kills the hero or needs what they lack, so the chain ends in nothing.
        } else if step == self.graph.boss {
            self.add_child(listing.log_start, self.climb.state.hero().hp);
        } else if has_earned || longest == 1 || self.has_gained_since(mark.logged) {
            self.take_free_steps(listing)?;
            self.add_child(listing.log_start, self.most_hp());
        } else {
            for next in self.newly_in_reach(mark.logged) {
                self.chain(next, longest - 1, listing)?;
            }
        }
        self.climb.go_back(&mark);
        Ok(())
    }

    /// Whether the steps from `logged` on have brought a box, a sale or a guard's death.
    fn has_gained_since(&self, logged: usize) -> bool {
        self.climb.log[logged..].iter().any(|&id| {
            let node = self.graph.node(id);
            let is_guard = node.foe().is_some_and(|foe| foe.traits.is_guard);
            is_guard || node.kind.items().next().is_some()
        })
    }

    /// The steps that have come into reach since the log was `logged` long.
    fn newly_in_reach(&self, logged: usize) -> Vec<NodeId> {
        let opened = &self.climb.log[logged..];
        let was_out_of_reach = |next: NodeId| {
            let entries = self.graph.node(next).entries.iter();
            entries
                .filter(|&&entry| self.climb.is_open(entry))
                .all(|entry| opened.contains(entry))
        };
        let mut steps: Vec<NodeId> = opened
            .iter()
            .flat_map(|&node| self.graph.node(node).exits.iter().copied())
            .filter(|&next| self.climb.can_take(next) && was_out_of_reach(next))
            .collect();
        steps.sort_unstable();
        steps.dedup();
        steps
    }

    fn take_free_steps(&mut self, listing: &mut Listing) -> Result<(), Cut> {
        while (listing.keep_on)(self.graph.nodes.len()) {
            let logged = self.climb.log.len();
            for step in self.graph.ids() {
                if self.climb.can_take(step) && self.is_free(step) {
                    self.climb.take(step);
                }
            }
            if self.climb.log.len() == logged {
                return Ok(());
            }
        }
        Err(Cut::Stopped)
    }

    fn is_free(&self, step: NodeId) -> bool {
        match &self.graph.node(step).kind {
            Kind::Cell(site) => site.is_free(&self.climb.state.hero()),
            Kind::Seal => true,
            Kind::Room(_) | Kind::Shop(_) => false,
        }
    }

    fn add_child(&mut self, log_start: usize, most_hp: u32) {
        let start = self.logs.len();
        self.logs.extend(&self.climb.log[log_start..]);
        self.children.push(Child {
            hero: self.climb.state.hero(),
            most_hp,
            log: start..self.logs.len(),
        });
        self.work += STEPS_PER_NODE * self.graph.nodes.len();
    }

    /// No win from the climb's position leaves more: the [`HpBound`], less what the boss costs a
    /// hero who has every gem.
    fn most_hp(&self) -> u32 {
        let hero = &self.climb.state.hero();
        let mut bound = HpBound::new(hero);
        let mut optimist = Optimist::new(hero);
        for id in self.graph.ids().filter(|&id| !self.climb.is_open(id)) {
            match &self.graph.node(id).kind {
                Kind::Room(boxes) => {
                    for &(_, item) in boxes {
                        bound.add_box(item);
                        optimist.hero.take(item);
                    }
                }
                Kind::Cell(Site::Foe(foe)) if !foe.boss => {
                    bound.add_gold(foe.gold);
                    optimist.hero.earn(foe.gold);
                }
                Kind::Cell(_) | Kind::Seal | Kind::Shop(_) => {}
            }
        }
        for &id in &self.graph.shops {
            let node = self.graph.node(id);
            if let Kind::Shop(shop) = &node.kind {
                bound.add_shop(shop.sells, shop.price_after(self.climb.sales[node.floor]));
                optimist.empties(shop, optimist.hero.gold);
            }
        }
        let Kind::Cell(Site::Foe(boss)) = &self.graph.node(self.graph.boss).kind else {
            return 0;
        };
        let boss_cost = Fight::new(&optimist.hero, boss).cost();
        u64::from(bound.most_hp()).saturating_sub(boss_cost) as u32
    }
}

impl StateSpace for FoldedSpace<'_> {
    /// An index into `children`.
    type Action = u32;

    fn summary(&self, id: PositionId) -> Summary {
        Summary {
            hero: self.positions[id].hero,
            turns: 0,
        }
    }

    fn board_hash(&self, id: PositionId) -> u64 {
        FxBuildHasher.hash_one(self.boards.row(id))
    }

    fn is_same_board(&self, one: PositionId, other: PositionId) -> bool {
        self.boards.row(one) == self.boards.row(other)
    }

    fn outlook(&self, id: PositionId) -> Outlook {
        let most_hp = self.positions[id].most_hp;
        Outlook {
            least_cost: Objective::Hp.cost(most_hp as usize) as u32,
            may_revive: false,
        }
    }

    fn is_won(&self, id: PositionId) -> bool {
        has_bit(self.boards.row(id), self.graph.boss)
    }

    fn has_hope(&mut self, id: PositionId, work: &mut usize) -> bool {
        if id == FIRST_POSITION {
            let map = self.graph.map;
            return Hope::new(map).remains(&map.first_position(), FIRST_PATIENCE, work);
        }
        self.positions[id].most_hp > 0
    }

    fn list_actions(
        &mut self,
        id: PositionId,
        actions: &mut Vec<u32>,
        meter: &mut Meter,
    ) -> Option<usize> {
        self.find_children(id, meter.memory, &mut |work| meter.spend(work))?;
        actions.extend(0..self.children.len() as u32);
        Some(std::mem::take(&mut self.work))
    }

    fn push(&mut self, parent: PositionId, action: u32, meter: &mut Meter) -> Option<PositionId> {
        let child = &self.children[action as usize];
        if child.most_hp == 0 {
            return None;
        }
        meter.spend(STEPS_PER_POSITION + self.boards.width());
        let (nodes, sales) = self
            .boards
            .push_copy_of(parent)
            .split_at_mut(self.node_words);
        for &id in &self.logs[child.log.clone()] {
            let node = self.graph.node(id);
            if let Kind::Shop(_) = node.kind {
                let is_lower = |&shop: &NodeId| self.graph.node(shop).floor < node.floor;
                sales[self.shop_per_floor.partition_point(is_lower)] += 1;
            } else {
                flip_bit(nodes, id);
            }
        }
        self.positions.push(Position {
            hero: child.hero,
            parent,
            action,
            most_hp: child.most_hp,
        });
        Some(self.positions.len() as PositionId - 1)
    }

    fn pop(&mut self) {
        self.positions.pop();
        self.boards.truncate(self.positions.len());
    }

    fn bytes_per_position(&self) -> usize {
        size_of::<Position>() + self.boards.bytes_per_row() + TABLE_BYTES_PER_POSITION
    }

    fn moves_to(&mut self, last: PositionId, meter: &mut Meter) -> Option<Vec<Dir>> {
        let mut steps = Vec::new();
        for id in line_to(last, |id| self.positions[id].parent) {
            let Position { parent, action, .. } = self.positions[id];
            self.find_children(parent, meter.memory, &mut |work| meter.may_finish(work))?;
            steps.extend(&self.logs[self.children[action as usize].log.clone()]);
        }
        spell::moves_of(self.graph, &steps, meter)
    }
}
