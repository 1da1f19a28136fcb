//! A quick proof of defeat: a hero with every advantage still cannot win.
//!
//! It floods the map, and tries the monsters that were too strong again whenever the hero has
//! grown. See [`Optimist`] for why a real hero can do no better.

use super::map::{Map, SiteId};
use crate::{
    bits::has_bit,
    optimist::{Optimist, most_flood_work},
};
use rpg_extreme_engine::rules::Hero;

/// Tests positions with an [`Optimist`] who walks for free.
pub(super) struct Hope<'a> {
    map: &'a Map,
    seen: Vec<bool>,
    frontier: Vec<SiteId>,
    too_strong: Vec<SiteId>,
}

impl<'a> Hope<'a> {
    pub fn new(map: &'a Map) -> Self {
        Self {
            map,
            seen: vec![false; map.sites.len()],
            frontier: Vec::new(),
            too_strong: Vec::new(),
        }
    }

    /// Whether the boss may still fall. Adds what it did to `work`.
    pub fn remains(
        &mut self,
        real: &Hero,
        here: SiteId,
        cleared: &[u64],
        work: &mut usize,
    ) -> bool {
        let until = *work + most_flood_work(self.map.sites.len());
        let mut optimist = Optimist::new(real);
        self.seen.fill(false);
        self.seen[here as usize] = true;
        self.too_strong.clear();
        self.frontier.clear();
        self.frontier.push(here);
        while *work < until {
            let before = optimist.hero;
            while let Some(id) = self.frontier.pop() {
                *work += 3;
                if (id as usize) < self.map.objects && !has_bit(cleared, id) {
                    let site = &self.map.sites[id as usize];
                    if !optimist.passes(site) {
                        self.too_strong.push(id);
                        continue;
                    } else if site.is_boss() {
                        return true;
                    }
                }
                for &(next, _) in &self.map.edges[id as usize] {
                    if !std::mem::replace(&mut self.seen[next as usize], true) {
                        self.frontier.push(next);
                    }
                }
            }
            if optimist.hero == before {
                return false;
            }
            std::mem::swap(&mut self.frontier, &mut self.too_strong);
        }
        true
    }
}
