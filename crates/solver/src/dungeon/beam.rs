//! Beam search over encounters: quick to find some win in a large dungeon.
//!
//! A layer is the walks with the same number of things cleared, and only its `width` most promising
//! go on. Most positions are dropped on a guess, so it proves nothing.

use std::ops::RangeInclusive;

use rpg_extreme_engine::rules::{Hero, SPIKE_DAMAGE};
use rustc_hash::FxHashSet;

use super::{
    map::{Hop, Map, SiteId},
    walk::{Encounter, Traps, Walker},
};
use crate::{
    bits::{Rows, flip_bit, zobrist},
    dice::Dice,
    fights::{
        site::{Met, Site},
        worth::Weights,
    },
    search::{
        budget::Meter,
        places::{ById, line_to},
    },
};

/// How many of the nearest encounters that can be survived are tried from a position.
const CHOICES: usize = 10;
const STEPS_PER_CHOICE: usize = 10;
/// A beam may fill one part in this many of the memory.
const MEMORY_PARTS: usize = 4;

const EXP_WEIGHTS: RangeInclusive<usize> = 80..=250;
const GEAR_WEIGHTS: RangeInclusive<usize> = 150..=500;
const HP_WEIGHTS: RangeInclusive<usize> = 20..=90;

#[derive(Clone, Copy)]
struct Walk {
    hero: Hero,
    here: SiteId,
    turns: u32,
    /// Of the set of cleared objects.
    hash: u64,
    /// The last entry of this walk in the trail.
    trail: u32,
    /// The row of its parent's cleared objects.
    parent_row: u32,
    cost: i64,
}

/// An encounter of some walk, after the entry `previous` of the trail.
#[derive(Clone, Copy)]
struct TrailEntry {
    previous: u32,
    site: SiteId,
}

struct Beam<'a> {
    map: &'a Map,
    weights: Weights,
    /// The candidates for the next layer.
    children: Vec<Walk>,
    /// The first entry is where the search starts.
    trail: ById<TrailEntry>,
    turns_to_beat: u32,
    /// The last entry of the best win.
    won: Option<u32>,
}

pub(super) fn fits(map: &Map, width: usize, memory: usize) -> bool {
    let trail = size_of::<TrailEntry>() * map.objects;
    let cleared_sets = 2 * size_of_val(&map.nothing_cleared()[..]);
    let children = 2 * CHOICES * size_of::<Walk>();
    width.saturating_mul(trail + cleared_sets + children) < memory / MEMORY_PARTS
}

/// Returns a route if it finds one that beats the best so far.
pub(super) fn search(
    map: &Map,
    width: usize,
    meter: &mut Meter,
    dice: &mut Dice,
) -> Option<Vec<Hop>> {
    let mut beam = Beam {
        map,
        weights: Weights {
            exp: dice.within(EXP_WEIGHTS),
            gear: dice.within(GEAR_WEIGHTS),
            hp: dice.within(HP_WEIGHTS),
            haste: Weights::draw_haste(dice),
        },
        children: Vec::new(),
        trail: ById::from_iter([TrailEntry {
            previous: 0,
            site: map.here,
        }]),
        turns_to_beat: meter.cost_to_beat(),
        won: None,
    };
    let mut walker = Walker::new(map, Traps::Cross);
    beam.run(width, &mut walker, meter);
    beam.hops_to(beam.won?, &mut walker, meter)
}

impl Beam<'_> {
    fn run(&mut self, width: usize, walker: &mut Walker, meter: &mut Meter) {
        let mut layer = vec![Walk {
            hero: self.map.hero,
            here: self.map.here,
            turns: 0,
            hash: 0,
            trail: 0,
            parent_row: 0,
            cost: 0,
        }];
        let mut cleared = Rows::starting_with(self.map.nothing_cleared());
        while !layer.is_empty() {
            for (row, walk) in (0..).zip(&layer) {
                let most_children = self.children.len() + CHOICES;
                let work = walker.explore(walk.here, cleared.row(row), |encounter| {
                    self.try_encounter(walk, row, encounter);
                    self.children.len() < most_children
                });
                if !meter.spend(work + STEPS_PER_CHOICE * CHOICES + cleared.width()) {
                    return;
                }
            }
            layer = self.best_children(width);
            cleared = cleared.select(layer.iter().map(|child| child.parent_row));
            for (row, child) in (0..).zip(&mut layer) {
                flip_bit(cleared.row_mut(row), child.here);
                child.trail = self.extend_trail(child.trail, child.here);
            }
        }
    }

    fn extend_trail(&mut self, previous: u32, site: SiteId) -> u32 {
        self.trail.push(TrailEntry { previous, site });
        self.trail.len() as u32 - 1
    }

    #[inline]
    fn try_encounter(&mut self, walk: &Walk, row: u32, encounter: Encounter) {
        let here = encounter.site;
        let turns = walk.turns + encounter.turns;
        let to_boss = self.map.to_boss[here];
        if turns + to_boss >= self.turns_to_beat {
            return;
        }
        let mut hero = walk.hero;
        for _ in 0..encounter.traps {
            // A trap of any other strength makes a level a tower.
            if Site::Trap(SPIKE_DAMAGE).meet(&mut hero) != Met::Alive {
                return;
            }
        }
        match self.map.sites[here].meet(&mut hero) {
            Met::Won => {
                self.turns_to_beat = turns;
                self.won = Some(self.extend_trail(walk.trail, here));
            }
            Met::Alive => self.children.push(Walk {
                hero,
                here,
                turns,
                hash: walk.hash ^ zobrist(here),
                trail: walk.trail,
                parent_row: row,
                cost: self.weights.cost(&hero, turns, to_boss),
            }),
            Met::Revived | Met::Dead => {}
        }
    }

    /// Of those that have cleared the same and stand in the same place, only the cheapest.
    fn best_children(&mut self, width: usize) -> Vec<Walk> {
        self.children.sort_by_key(|child| child.cost);
        let mut seen = FxHashSet::default();
        let mut best = Vec::new();
        for child in self.children.drain(..) {
            if best.len() < width && seen.insert((child.hash, child.here)) {
                best.push(child);
            }
        }
        best
    }

    fn hops_to(&self, last: u32, walker: &mut Walker, meter: &mut Meter) -> Option<Vec<Hop>> {
        let mut hops = Vec::new();
        let mut here = self.map.here;
        let mut cleared = self.map.nothing_cleared();
        for entry in line_to(last, |entry| self.trail[entry].previous) {
            let target = self.trail[entry].site;
            let work = walker.trace(here, target, &cleared, &mut hops);
            if !meter.may_finish(work) {
                return None;
            }
            flip_bit(&mut cleared, target);
            here = target;
        }
        Some(hops)
    }
}
