//! A dungeon's positions and encounters, for the [proof search](crate::search::proof).

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{
    hope::Hope,
    map::{Map, SiteId},
    walk::{Traps, Walker},
};
use crate::{
    bits::{flip_bit, has_bit},
    search::{
        budget::Meter,
        proof::{Outlook, PositionId, StateSpace, Summary},
    },
    site::{Met, Site},
};
use rpg_extreme_engine::rules::{Accessory, Dir, Hero, Item};

const STEPS_PER_ENCOUNTER: usize = 15;
const TABLE_BYTES_PER_POSITION: usize = 32;

#[derive(Clone, Copy)]
struct Node {
    hero: Hero,
    here: SiteId,
    /// What was met to get here, which is not `here` after a revival.
    met: SiteId,
    parent: PositionId,
    turns: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Encounter {
    site: SiteId,
    turns: u32,
}

pub(super) struct Space<'a> {
    map: &'a Map,
    walker: Walker<'a>,
    hope: Hope<'a>,
    nodes: Vec<Node>,
    cleared: ClearedSets,
    revival_boxes: Vec<SiteId>,
}

/// Each node's set of cleared monsters and boxes, one after another.
struct ClearedSets {
    bits: Vec<u64>,
    words: usize,
}

impl ClearedSets {
    fn of(&self, id: PositionId) -> &[u64] {
        &self.bits[id as usize * self.words..][..self.words]
    }

    fn push_copy_of(&mut self, id: PositionId) -> &mut [u64] {
        let source = id as usize * self.words;
        let copy = self.bits.len();
        self.bits.extend_from_within(source..source + self.words);
        &mut self.bits[copy..]
    }

    fn pop(&mut self) {
        self.bits.truncate(self.bits.len() - self.words);
    }
}

impl<'a> Space<'a> {
    pub fn new(map: &'a Map) -> Self {
        let revival = Site::Box(Item::Accessory(Accessory::Reincarnation));
        let sites = 0..map.sites.len() as SiteId;
        Self {
            map,
            walker: Walker::new(map, Traps::Stop),
            hope: Hope::new(map),
            nodes: vec![Node {
                hero: map.hero,
                here: map.here,
                met: map.here,
                parent: 0,
                turns: 0,
            }],
            cleared: ClearedSets {
                bits: vec![0; map.words()],
                words: map.words(),
            },
            revival_boxes: sites
                .filter(|&id| map.sites[id as usize] == revival)
                .collect(),
        }
    }

    fn node(&self, id: PositionId) -> &Node {
        &self.nodes[id as usize]
    }

    fn may_revive(&self, id: PositionId) -> bool {
        let is_left = |&site: &SiteId| !has_bit(self.cleared.of(id), site);
        self.node(id).hero.worn.has(Accessory::Reincarnation)
            || self.revival_boxes.iter().any(is_left)
    }
}

impl StateSpace for Space<'_> {
    type Action = Encounter;

    fn summary(&self, id: PositionId) -> Summary {
        let node = self.node(id);
        Summary {
            hero: node.hero,
            turns: node.turns,
        }
    }

    fn board_hash(&self, id: PositionId) -> u64 {
        FxBuildHasher.hash_one((self.node(id).here, self.cleared.of(id)))
    }

    fn is_same_board(&self, one: PositionId, other: PositionId) -> bool {
        self.node(one).here == self.node(other).here
            && self.cleared.of(one) == self.cleared.of(other)
    }

    fn outlook(&self, id: PositionId) -> Outlook {
        let may_revive = self.may_revive(id);
        let mut least_turns_left = self.map.to_boss[self.node(id).here as usize];
        if may_revive {
            let by_dying = self.map.to_boss[self.map.start as usize] + 1;
            least_turns_left = least_turns_left.min(by_dying);
        }
        Outlook {
            least_cost: self.node(id).turns + least_turns_left,
            may_revive,
        }
    }

    fn is_won(&self, id: PositionId) -> bool {
        self.map.sites[self.node(id).here as usize].is_boss()
    }

    fn has_hope(&mut self, id: PositionId, work: &mut usize) -> bool {
        let node = &self.nodes[id as usize];
        self.hope
            .remains(&node.hero, node.here, self.cleared.of(id), work)
    }

    fn list_actions(
        &mut self,
        id: PositionId,
        encounters: &mut Vec<Encounter>,
        _meter: &mut Meter,
    ) -> Option<usize> {
        let here = self.node(id).here;
        let cleared = self.cleared.of(id);
        let work = self.walker.explore(here, cleared, |arrival| {
            encounters.push(Encounter {
                site: arrival.site,
                turns: arrival.steps,
            });
            true
        });
        // Being hurt on purpose helps only where dying is a way to travel.
        if self.map.sites[here as usize].is_trap() && self.may_revive(id) {
            let is_cleared = |site| self.map.is_object(site) && has_bit(cleared, site);
            if let Some(moves) = self.map.tread_again(here, is_cleared) {
                encounters.push(Encounter {
                    site: here,
                    turns: moves.len() as u32,
                });
            }
        }
        Some(work)
    }

    #[inline]
    fn push(
        &mut self,
        parent: PositionId,
        encounter: Encounter,
        meter: &mut Meter,
    ) -> Option<PositionId> {
        meter.steps += (STEPS_PER_ENCOUNTER + self.cleared.words) as u64;
        let Node {
            mut hero, turns, ..
        } = *self.node(parent);
        let met = encounter.site;
        let ending = self.map.sites[met as usize].meet(&mut hero);
        let here = match ending {
            Met::Dead => return None,
            Met::Revived => self.map.start,
            Met::Alive | Met::Won => met,
        };
        let cleared = self.cleared.push_copy_of(parent);
        if ending != Met::Revived && self.map.is_object(met) {
            flip_bit(cleared, met);
        }
        self.nodes.push(Node {
            hero,
            here,
            met,
            parent,
            turns: turns + encounter.turns,
        });
        Some(self.nodes.len() as PositionId - 1)
    }

    fn pop(&mut self) {
        self.nodes.pop();
        self.cleared.pop();
    }

    fn bytes_per_position(&self) -> usize {
        size_of::<Node>() + size_of::<u64>() * self.cleared.words + TABLE_BYTES_PER_POSITION
    }

    fn moves_to(&mut self, mut id: PositionId, meter: &mut Meter) -> Option<Vec<Dir>> {
        let mut line = Vec::new();
        while id != 0 {
            line.push(*self.node(id));
            id = self.node(id).parent;
        }
        let mut hops = Vec::new();
        for node in line.iter().rev() {
            let from = self.node(node.parent).here;
            let cleared = self.cleared.of(node.parent);
            if !meter.may_finish(self.walker.trace(from, node.met, cleared, &mut hops)) {
                return None;
            }
        }
        self.map.moves_of(&hops, meter)
    }
}
