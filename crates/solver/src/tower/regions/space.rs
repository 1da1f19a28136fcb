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

use rustc_hash::FxBuildHasher;

use super::{
    climb::{Climb, Mark, State},
    graph::{Graph, Kind, NodeId},
    spell,
};
use crate::{
    bits::{flip_bit, has_bit, ones},
    optimist::Optimist,
    search::{
        budget::Meter,
        path::KeepOn,
        proof::{Outlook, PositionId, StateSpace, Summary},
    },
    site::Site,
    tower::hope::{FIRST_PATIENCE, Hope},
};
use rpg_extreme_engine::{
    level::Objective,
    rules::{Dir, Fight, Hero, Item},
};

const TABLE_BYTES_PER_POSITION: usize = 24;
/// Each link is a call deeper.
const LONGEST_CHAIN: usize = 40;
/// Over all the chains from one position. Past this, its actions are single steps.
const MOST_LINKS: usize = 4_000;
/// The actions of one position may fill one part in this many of the memory.
const MEMORY_PARTS: usize = 16;

#[derive(Clone, Copy)]
struct Stored {
    hero: Hero,
    parent: PositionId,
    /// Its index among the parent's actions.
    action: u32,
    most_hp: u32,
}

/// Where an action ends.
struct Child {
    hero: Hero,
    most_hp: u32,
    /// In `Space::logs`, the nodes that it opens and the shops that it buys from.
    log: std::ops::Range<usize>,
}

/// One search for the actions of a position.
struct Listing<'a> {
    /// Where the chains begin in the log.
    first: usize,
    links_left: usize,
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

pub(in crate::tower) struct Space<'a> {
    graph: &'a Graph<'a>,
    climb: Climb<'a>,
    origin: Mark,
    positions: Vec<Stored>,
    /// For each position, the nodes opened since the start, and then the sales of each floor that
    /// has a shop.
    words: Vec<u64>,
    node_words: usize,
    /// One shop of each such floor.
    counters: Vec<NodeId>,
    children: Vec<Child>,
    logs: Vec<NodeId>,
    /// Steps that the meter has yet to hear of.
    work: usize,
}

impl<'a> Space<'a> {
    pub fn new(graph: &'a Graph<'a>) -> Self {
        let climb = Climb::new(graph);
        let mut counters: Vec<NodeId> = (0..graph.nodes.len() as NodeId)
            .filter(|&id| matches!(graph.node(id).kind, Kind::Shop(_)))
            .collect();
        counters.sort_by_key(|&shop| graph.node(shop).floor);
        counters.dedup_by_key(|shop| graph.node(*shop).floor);
        let node_words = graph.nodes.len().div_ceil(64);
        let mut space = Self {
            graph,
            origin: climb.mark(),
            climb,
            positions: Vec::new(),
            words: vec![0; node_words + counters.len()],
            node_words,
            counters,
            children: Vec::new(),
            logs: Vec::new(),
            work: 0,
        };
        space.positions.push(Stored {
            hero: space.origin.state.hero,
            parent: 0,
            action: 0,
            most_hp: space.most_hp(),
        });
        space
    }

    fn width(&self) -> usize {
        self.node_words + self.counters.len()
    }

    fn words_of(&self, id: PositionId) -> &[u64] {
        &self.words[id as usize * self.width()..][..self.width()]
    }

    /// Puts the climb in a position.
    fn enter(&mut self, id: PositionId) {
        self.climb.go_back(&self.origin);
        let width = self.width();
        let (nodes, sales) = self.words[id as usize * width..][..width].split_at(self.node_words);
        for node in ones(nodes) {
            self.climb.note(node);
        }
        for (&shop, &count) in self.counters.iter().zip(sales) {
            for _ in 0..count {
                self.climb.note(shop);
            }
        }
        self.climb.state = State::new(self.positions[id as usize].hero, self.graph.start);
        self.work += self.climb.log.len();
    }

    /// Fills `children` for a position. None if `keep_on` or `memory` does not let it.
    fn find_children(&mut self, id: PositionId, memory: usize, keep_on: KeepOn) -> Option<()> {
        self.enter(id);
        let start = self.climb.mark();
        let in_reach: Vec<NodeId> = (0..self.graph.nodes.len() as NodeId)
            .filter(|&step| self.climb.can_take(step))
            .collect();
        self.work += self.graph.nodes.len();
        let mut listing = Listing {
            first: start.logged,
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
        const STEPS_PER_LINK: usize = 4;
        if listing.links_left == 0 {
            return Err(Cut::TooManyLinks);
        }
        if self.logs.len() > listing.most_logged || !(listing.keep_on)(STEPS_PER_LINK) {
            return Err(Cut::Stopped);
        }
        listing.links_left -= 1;
        let mark = self.climb.mark();
        self.climb.take(step);
        let has_earned =
            self.climb.state.hero.gold > mark.state.hero.gold && !self.counters.is_empty();
        if self.climb.state.is_in_debt() {
            // It is fatal, or shut.
        } else if step == self.graph.boss {
            self.add_child(listing.first, self.climb.state.hero.hp);
        } else if has_earned || longest == 1 || self.climb.has_gained_since(mark.logged) {
            self.take_free_steps(listing)?;
            self.add_child(listing.first, self.most_hp());
        } else {
            for next in self.laid_open_since(mark.logged) {
                self.chain(next, longest - 1, listing)?;
            }
        }
        self.climb.go_back(&mark);
        Ok(())
    }

    /// The steps that only the nodes opened from `logged` on lead to.
    fn laid_open_since(&self, logged: usize) -> Vec<NodeId> {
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
            for (step, node) in (0..).zip(&self.graph.nodes) {
                let is_free = |climb: &Climb| match &node.kind {
                    Kind::Cell(Site::Foe(foe)) => {
                        !foe.boss && Fight::new(&climb.state.hero, foe).cost() == 0
                    }
                    Kind::Seal => true,
                    Kind::Cell(_) | Kind::Room(_) | Kind::Shop(_) => false,
                };
                if !self.climb.is_open(step) && is_free(&self.climb) && self.climb.can_take(step) {
                    self.climb.take(step);
                }
            }
            if self.climb.log.len() == logged {
                return Ok(());
            }
        }
        Err(Cut::Stopped)
    }

    fn add_child(&mut self, first: usize, most_hp: u32) {
        let start = self.logs.len();
        self.logs.extend(&self.climb.log[first..]);
        self.children.push(Child {
            hero: self.climb.state.hero,
            most_hp,
            log: start..self.logs.len(),
        });
        self.work += 2 * self.graph.nodes.len();
    }

    /// No win from the climb's position leaves more: every potion that is left is drunk, and the
    /// boss meets a hero who has every gem.
    fn most_hp(&self) -> u32 {
        let hero = &self.climb.state.hero;
        let closed = || {
            (0..)
                .zip(&self.graph.nodes)
                .filter(|(id, _)| !self.climb.is_open(*id))
                .map(|(_, node)| node)
        };
        let mut best = Optimist::new(hero);
        for node in closed() {
            match &node.kind {
                Kind::Room(boxes) => {
                    for &(_, item) in boxes {
                        best.hero.take(item);
                    }
                }
                Kind::Cell(Site::Foe(foe)) if !foe.boss => best.hero.earn(foe.gold),
                Kind::Cell(_) | Kind::Seal | Kind::Shop(_) => {}
            }
        }
        let gold = best.hero.gold;
        let mut bought = 0;
        for node in closed().filter(|_| !self.counters.is_empty()) {
            let Kind::Shop(shop) = &node.kind else {
                continue;
            };
            if let Item::Potion(hp) = shop.sells {
                let price = shop.price_after(self.climb.sales[node.floor]);
                bought = bought.max(u64::from(gold) * u64::from(hp) / price);
            } else {
                best.empties(shop, gold);
            }
        }
        let Kind::Cell(Site::Foe(boss)) = &self.graph.node(self.graph.boss).kind else {
            return 0;
        };
        (u64::from(best.hero.hp) + bought).saturating_sub(Fight::new(&best.hero, boss).cost())
            as u32
    }
}

impl StateSpace for Space<'_> {
    /// An index into `children`.
    type Action = u32;

    fn summary(&self, id: PositionId) -> Summary {
        Summary {
            hero: self.positions[id as usize].hero,
            turns: 0,
        }
    }

    fn board_hash(&self, id: PositionId) -> u64 {
        FxBuildHasher.hash_one(self.words_of(id))
    }

    fn is_same_board(&self, one: PositionId, other: PositionId) -> bool {
        self.words_of(one) == self.words_of(other)
    }

    fn outlook(&self, id: PositionId) -> Outlook {
        let most_hp = self.positions[id as usize].most_hp;
        Outlook {
            least_cost: Objective::Hp.cost(most_hp as usize) as u32,
            may_revive: false,
        }
    }

    fn is_won(&self, id: PositionId) -> bool {
        has_bit(self.words_of(id), self.graph.boss)
    }

    fn has_hope(&mut self, id: PositionId, work: &mut usize) -> bool {
        if id == 0 {
            let map = self.graph.map;
            return Hope::new(map).remains(&map.first_position(), FIRST_PATIENCE, work);
        }
        self.positions[id as usize].most_hp > 0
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
        let width = self.width();
        meter.spend(20 + width);
        let end = self.words.len();
        self.words
            .extend_from_within(parent as usize * width..(parent as usize + 1) * width);
        let (nodes, sales) = self.words[end..].split_at_mut(self.node_words);
        for &id in &self.logs[child.log.clone()] {
            let node = self.graph.node(id);
            if let Kind::Shop(_) = node.kind {
                sales[self
                    .counters
                    .partition_point(|&shop| self.graph.node(shop).floor < node.floor)] += 1;
            } else {
                flip_bit(nodes, id);
            }
        }
        self.positions.push(Stored {
            hero: child.hero,
            parent,
            action,
            most_hp: child.most_hp,
        });
        Some(self.positions.len() as PositionId - 1)
    }

    fn pop(&mut self) {
        self.positions.pop();
        self.words.truncate(self.positions.len() * self.width());
    }

    fn bytes_per_position(&self) -> usize {
        size_of::<Stored>() + size_of::<u64>() * self.width() + TABLE_BYTES_PER_POSITION
    }

    fn moves_to(&mut self, mut id: PositionId, meter: &mut Meter) -> Option<Vec<Dir>> {
        let mut steps = Vec::new();
        while id != 0 {
            let Stored { parent, action, .. } = self.positions[id as usize];
            self.find_children(parent, meter.memory, &mut |work| meter.may_finish(work))?;
            steps.extend(
                self.logs[self.children[action as usize].log.clone()]
                    .iter()
                    .rev(),
            );
            id = parent;
        }
        steps.reverse();
        spell::moves_of(self.graph, &steps, meter)
    }
}
