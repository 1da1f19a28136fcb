//! Beam search over encounters: quick to find some win in a large dungeon.
//!
//! A layer is the walks with the same number of things cleared, and only its `width` most promising
//! go on. Most positions are dropped on a guess, so it proves nothing.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::{
    map::{Hop, Map, SiteId},
    walk::{Arrival, Traps, Walker},
};
use crate::{
    bits::flip_bit,
    dice::Dice,
    search::budget::Meter,
    site::{Met, Site, Worth},
};
use rpg_extreme_engine::rules::{Hero, SPIKE_DAMAGE};

/// How many of the nearest encounters that can be survived are tried from a position.
const CHOICES: usize = 10;
/// What a turn costs, in the units of [`Weights`].
const TURN_COST: i64 = 16;

#[derive(Clone, Copy)]
struct Walk {
    hero: Hero,
    here: SiteId,
    turns: u32,
    /// Identifies the set of cleared objects.
    hash: u64,
    /// The last entry of this walk in the trail.
    trail: u32,
    /// Its row in the layer that it came from.
    row: usize,
}

/// An encounter of some walk, after the entry `previous` of the trail.
#[derive(Clone, Copy)]
struct TrailEntry {
    previous: u32,
    site: SiteId,
}

/// What a hero's gains are worth. Each run draws its own, so that runs fail differently.
struct Weights {
    exp: i64,
    gear: i64,
    hp: i64,
    /// For each step nearer to the boss.
    haste: i64,
}

impl Weights {
    fn draw(dice: &mut Dice) -> Self {
        let mut draw = |low, high| dice.between(low, high) as i64;
        Self {
            exp: draw(80, 250),
            gear: draw(150, 500),
            hp: draw(20, 90),
            haste: draw(0, 3) * draw(0, 8),
        }
    }

    fn cost(&self, map: &Map, walk: &Walk) -> i64 {
        let worth = Worth::of(&walk.hero);
        let way = TURN_COST * i64::from(walk.turns)
            + self.haste * i64::from(map.to_boss[walk.here as usize]);
        way - self.exp * worth.exp - self.gear * worth.gear - self.hp * i64::from(walk.hero.hp)
    }
}

struct Beam<'a> {
    map: &'a Map,
    weights: Weights,
    /// The candidates for the next layer, each with its cost.
    children: Vec<(i64, Walk)>,
    /// The first entry is where the search starts.
    trail: Vec<TrailEntry>,
    /// Only a win in fewer turns is of use.
    bound: u32,
    won: Option<TrailEntry>,
}

pub(super) fn fits(map: &Map, width: usize, memory: usize) -> bool {
    let trail = size_of::<TrailEntry>() * map.objects;
    let cleared_sets = 2 * size_of::<u64>() * map.words();
    let children = 2 * CHOICES * size_of::<Walk>();
    width.saturating_mul(trail + cleared_sets + children) < memory / 2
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
        weights: Weights::draw(dice),
        children: Vec::new(),
        trail: vec![TrailEntry {
            previous: 0,
            site: map.here,
        }],
        bound: meter.best().map_or(u32::MAX, |best| best as u32),
        won: None,
    };
    let mut walker = Walker::new(map, Traps::Cross);
    beam.run(width, &mut walker, meter);
    beam.hops_to(beam.won?, &mut walker, meter)
}

impl Beam<'_> {
    fn run(&mut self, width: usize, walker: &mut Walker, meter: &mut Meter) {
        let words = self.map.words();
        let mut layer = vec![Walk {
            hero: self.map.hero,
            here: self.map.here,
            turns: 0,
            hash: 0,
            trail: 0,
            row: 0,
        }];
        // A row of bits for each walk of the layer.
        let mut cleared = vec![0; words];
        while !layer.is_empty() {
            for (row, walk) in layer.iter().enumerate() {
                let count_before = self.children.len();
                let work = walker.explore(walk.here, &cleared[row * words..][..words], |arrival| {
                    self.try_encounter(walk, row, arrival);
                    self.children.len() - count_before < CHOICES
                });
                if !meter.spend(work + 10 * CHOICES + words) {
                    return;
                }
            }
            layer = self.best_children(width);
            cleared = layer
                .iter()
                .flat_map(|child| &cleared[child.row * words..][..words])
                .copied()
                .collect();
            for (row, child) in layer.iter_mut().enumerate() {
                flip_bit(&mut cleared[row * words..], child.here);
                self.trail.push(TrailEntry {
                    previous: child.trail,
                    site: child.here,
                });
                child.trail = self.trail.len() as u32 - 1;
            }
        }
    }

    #[inline]
    fn try_encounter(&mut self, walk: &Walk, row: usize, arrival: Arrival) {
        let mut hero = walk.hero;
        let turns = walk.turns + arrival.steps;
        let here = arrival.site;
        // A trap of any other strength makes a level a tower.
        let survives_traps =
            (0..arrival.traps).all(|_| Site::Trap(SPIKE_DAMAGE).meet(&mut hero) == Met::Alive);
        if !survives_traps || turns + self.map.to_boss[here as usize] >= self.bound {
            return;
        }
        match self.map.sites[here as usize].meet(&mut hero) {
            Met::Won => {
                self.bound = turns;
                self.won = Some(TrailEntry {
                    previous: walk.trail,
                    site: here,
                });
            }
            Met::Alive => {
                let child = Walk {
                    hero,
                    here,
                    turns,
                    hash: walk.hash ^ hash_of(here),
                    trail: walk.trail,
                    row,
                };
                self.children
                    .push((self.weights.cost(self.map, &child), child));
            }
            Met::Revived | Met::Dead => {}
        }
    }

    /// Of those that have cleared the same and stand in the same place, only the cheapest.
    fn best_children(&mut self, width: usize) -> Vec<Walk> {
        self.children.sort_by_key(|&(cost, _)| cost);
        let mut kept = FxHashSet::default();
        let children = self.children.drain(..).map(|(_, child)| child);
        children
            .filter(|child| kept.insert((child.hash, child.here)))
            .take(width)
            .collect()
    }

    fn hops_to(
        &self,
        mut entry: TrailEntry,
        walker: &mut Walker,
        meter: &mut Meter,
    ) -> Option<Vec<Hop>> {
        let mut targets = vec![entry.site];
        while entry.previous != 0 {
            entry = self.trail[entry.previous as usize];
            targets.push(entry.site);
        }
        let mut hops = Vec::new();
        let mut here = self.map.here;
        let mut cleared = vec![0; self.map.words()];
        for target in targets.into_iter().rev() {
            if !meter.may_finish(walker.trace(here, target, &cleared, &mut hops)) {
                return None;
            }
            flip_bit(&mut cleared, target);
            here = target;
        }
        Some(hops)
    }
}

fn hash_of(site: SiteId) -> u64 {
    FxBuildHasher
        .hash_one((site, !site))
        .wrapping_mul(u64::from(site) * 2 + 1)
}
