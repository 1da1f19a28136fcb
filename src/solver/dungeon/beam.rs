//! Beam search over encounters: quick to find some win in a large dungeon, and proves nothing.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::{
    map::{Hop, Map, SiteId},
    walk::{Traps, Walker},
};
use crate::{
    rules::Hero,
    solver::{
        bits::flip_bit,
        budget::Meter,
        dice::Dice,
        site::{Met, Site, worth_of},
    },
};

/// How many of the nearest encounters that can be survived are tried from a position.
const CHOICES: usize = 10;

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

/// What a hero's gains are worth in turns. Each run draws its own, so that runs fail differently.
struct Taste {
    exp: i64,
    gear: i64,
    hp: i64,
    haste: i64,
}

impl Taste {
    fn cost(&self, map: &Map, walk: &Walk) -> i64 {
        let hero = &walk.hero;
        let (exp, gear) = worth_of(hero);
        let way = 16 * i64::from(walk.turns) + self.haste * i64::from(map.to_boss[walk.here as usize]);
        way - self.exp * exp - self.gear * gear - self.hp * i64::from(hero.hp)
    }
}

pub(super) fn fits(map: &Map, width: usize, memory: usize) -> bool {
    width.saturating_mul(8 * map.objects + 16 * map.words() + 2 * CHOICES * size_of::<Walk>()) < memory / 2
}

/// Returns a route if it finds one that beats the best so far.
pub(super) fn search(map: &Map, width: usize, meter: &mut Meter, dice: &mut Dice) -> Option<Vec<Hop>> {
    let mut draw = |low, high| dice.between(low, high) as i64;
    let taste = Taste { exp: draw(80, 250), gear: draw(150, 500), hp: draw(20, 90), haste: draw(0, 3) * draw(0, 8) };
    let (mut walker, words) = (Walker::new(map, Traps::Cross), map.words());
    let mut layer = vec![Walk { hero: map.hero, here: map.here, turns: 0, hash: 0, trail: 0, row: 0 }];
    let mut cleared = vec![0; words];
    let mut trail: Vec<(u32, SiteId)> = vec![(0, map.here)];
    let (mut bound, mut won) = (meter.best().map_or(u32::MAX, |best| best as u32), None);
    let (mut children, mut kept) = (Vec::new(), FxHashSet::default());
    'layers: while !layer.is_empty() {
        for (row, walk) in layer.iter().enumerate() {
            let first = children.len();
            let work = walker.explore(walk.here, &cleared[row * words..][..words], |arrival| {
                let (mut hero, turns, here) = (walk.hero, walk.turns + arrival.steps, arrival.site);
                let crossed = (0..arrival.traps).all(|_| Site::Trap.meet(&mut hero) == Met::Alive);
                match (crossed && turns + map.to_boss[here as usize] < bound)
                    .then(|| map.sites[here as usize].meet(&mut hero))
                {
                    Some(Met::Won) => (bound, won) = (turns, Some((walk.trail, here))),
                    Some(Met::Alive) => {
                        let hash =
                            walk.hash ^ FxBuildHasher.hash_one((here, !here)).wrapping_mul(u64::from(here) * 2 + 1);
                        let child = Walk { hero, here, turns, hash, trail: walk.trail, row };
                        children.push((taste.cost(map, &child), child));
                    }
                    _ => {}
                }
                children.len() - first < CHOICES
            });
            if !meter.spend(work + 10 * CHOICES + words) {
                break 'layers;
            }
        }
        children.sort_by_key(|&(cost, _)| cost);
        kept.clear();
        layer = children
            .drain(..)
            .map(|(_, child)| child)
            .filter(|child| kept.insert((child.hash, child.here)))
            .take(width)
            .collect();
        cleared = layer.iter().flat_map(|child| &cleared[child.row * words..][..words]).copied().collect();
        for (row, child) in layer.iter_mut().enumerate() {
            flip_bit(&mut cleared[row * words..], child.here);
            trail.push((std::mem::replace(&mut child.trail, trail.len() as u32), child.here));
        }
    }

    let back = std::iter::successors(won, |&(at, _)| (at != 0).then(|| trail[at as usize]));
    let targets: Vec<SiteId> = back.map(|(_, site)| site).collect();
    let (mut hops, mut here, mut cleared) = (Vec::new(), map.here, vec![0; words]);
    for &target in targets.iter().rev() {
        walker.trace(std::mem::replace(&mut here, target), target, &cleared, &mut hops);
        flip_bit(&mut cleared, target);
    }
    won.map(|_| hops)
}
