//! A* over encounters: the fewest turns, or a proof that nothing beats the best route known.

use std::{cmp::Reverse, collections::BinaryHeap, hash::BuildHasher};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::{
    hope::Hope,
    map::{Hop, Map, SiteId},
    walk::{Traps, Walker},
};
use crate::{
    rules::{Accessory, Hero, Item},
    solver::{
        budget::{Meter, Pause},
        flip_bit, has_bit,
        site::{Met, Site},
    },
};

#[derive(Clone, Copy)]
struct Node {
    hero: Hero,
    here: SiteId,
    /// What was met to get here, which is not `here` after a revival.
    met: SiteId,
    parent: u32,
    turns: u32,
    hash: u32,
    outdone: bool,
}

pub(super) struct Exact<'a> {
    map: &'a Map,
    walker: Walker<'a>,
    hope: Hope<'a>,
    nodes: Vec<Node>,
    /// Each node's set of cleared objects, one after another.
    cleared: Vec<u64>,
    seen: HashTable<u32>,
    /// The least total turns, then the most turns made, then the node.
    open: BinaryHeap<(Reverse<u32>, u32, u32)>,
    revival_boxes: Vec<SiteId>,
}

impl<'a> Exact<'a> {
    pub fn new(map: &'a Map) -> Self {
        let revival = Site::Box(Item::Accessory(Accessory::Reincarnation));
        let mut search = Self {
            map,
            walker: Walker::new(map, Traps::Stop),
            hope: Hope::new(map),
            nodes: Vec::new(),
            cleared: Vec::new(),
            seen: HashTable::new(),
            open: BinaryHeap::new(),
            revival_boxes: (0..).zip(&map.sites).filter(|(_, site)| **site == revival).map(|(id, _)| id).collect(),
        };
        let root = Node { hero: map.hero, here: map.here, met: map.here, parent: 0, turns: 0, hash: 0, outdone: false };
        search.add(root, &vec![0; map.words()], u32::MAX);
        search
    }

    pub fn run(&mut self, meter: &mut Meter, steps: u64) -> Pause<Vec<Hop>> {
        let until = meter.steps.saturating_add(steps);
        let (mut cleared, mut encounters) = (Vec::new(), Vec::new());
        while let Some(&(Reverse(least), _, id)) = self.open.peek() {
            let (node, bound) = (self.nodes[id as usize], meter.best().map_or(u32::MAX, |best| best as u32));
            if least >= bound {
                break;
            }
            self.open.pop();
            if self.map.sites[node.here as usize].is_boss() {
                return Pause::Found(self.route(id));
            }
            cleared.clear();
            cleared.extend_from_slice(self.cleared_of(id));
            let mut work = 10;
            if !node.outdone && self.hope.remains(&node.hero, node.here, &cleared, &mut work) {
                encounters.clear();
                work += self.walker.explore(node.here, &cleared, |arrival| {
                    encounters.push((arrival.site, arrival.steps));
                    true
                });
                if self.map.sites[node.here as usize] == Site::Trap && self.may_revive(&node.hero, &cleared) {
                    let again =
                        self.map.tread_again(node.here, |id| (id as usize) < self.map.objects && has_bit(&cleared, id));
                    encounters.extend(again.map(|moves| (node.here, moves.len() as u32)));
                }
                // The tables double as they grow, and the beam and the annealer need their share.
                let node_bytes = size_of::<Node>() + 8 * self.map.words() + 24;
                if (self.nodes.len() + encounters.len()) * node_bytes > meter.memory / 3 {
                    return Pause::OutOfMemory;
                }
                for &(site, steps) in &encounters {
                    work += 15 + self.map.words();
                    self.meet(
                        Node { parent: id, met: site, here: site, turns: node.turns + steps, ..node },
                        &mut cleared,
                        bound,
                    );
                }
            }
            if !meter.spend(work) || meter.steps >= until {
                return Pause::Yielded;
            }
        }
        Pause::Exhausted
    }

    fn meet(&mut self, mut node: Node, cleared: &mut [u64], bound: u32) {
        match self.map.sites[node.met as usize].meet(&mut node.hero) {
            Met::Dead => {}
            Met::Revived => self.add(Node { here: self.map.start, ..node }, cleared, bound),
            Met::Alive | Met::Won if (node.met as usize) >= self.map.objects => self.add(node, cleared, bound),
            Met::Alive | Met::Won => {
                flip_bit(cleared, node.met);
                self.add(node, cleared, bound);
                flip_bit(cleared, node.met);
            }
        }
    }

    fn may_revive(&self, hero: &Hero, cleared: &[u64]) -> bool {
        hero.worn.has(Accessory::Reincarnation) || self.revival_boxes.iter().any(|&id| !has_bit(cleared, id))
    }

    fn add(&mut self, mut node: Node, cleared: &[u64], bound: u32) {
        let may_revive = self.may_revive(&node.hero, cleared);
        let by_dying = if may_revive { self.map.to_boss[self.map.start as usize] + 1 } else { u32::MAX };
        let least = node.turns + self.map.to_boss[node.here as usize].min(by_dying);
        if least >= bound {
            return;
        }
        // While dying can be a teleport, less HP may be better, so only equal HP compares.
        let alike = |hero: &Hero| Hero { hp: if may_revive { hero.hp } else { 0 }, ..*hero };
        node.hash = FxBuildHasher.hash_one((alike(&node.hero), node.here, cleared)) as u32;
        let spread = |hash: u32| u64::from(hash).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let words = cleared.len();
        for &id in self.seen.iter_hash(spread(node.hash)) {
            let other = &mut self.nodes[id as usize];
            if other.here == node.here
                && alike(&other.hero) == alike(&node.hero)
                && self.cleared[id as usize * words..][..words] == *cleared
            {
                if other.turns <= node.turns && other.hero.hp >= node.hero.hp {
                    return;
                }
                other.outdone |= node.turns <= other.turns && node.hero.hp >= other.hero.hp;
            }
        }
        let id = self.nodes.len() as u32;
        self.nodes.push(node);
        self.cleared.extend_from_slice(cleared);
        self.seen.insert_unique(spread(node.hash), id, |&id| spread(self.nodes[id as usize].hash));
        self.open.push((Reverse(least), node.turns, id));
    }

    fn cleared_of(&self, id: u32) -> &[u64] {
        &self.cleared[id as usize * self.map.words()..][..self.map.words()]
    }

    fn route(&mut self, last: u32) -> Vec<Hop> {
        let chain = std::iter::successors(Some(last), |&id| Some(self.nodes[id as usize].parent));
        let mut hops = Vec::new();
        for id in chain.take_while(|&id| id != 0).collect::<Vec<_>>().into_iter().rev() {
            let Node { parent, met, .. } = self.nodes[id as usize];
            let cleared = self.cleared_of(parent).to_vec();
            self.walker.trace(self.nodes[parent as usize].here, met, &cleared, &mut hops);
        }
        hops
    }
}
