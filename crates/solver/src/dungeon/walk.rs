//! The next encounters from a site, each by its shortest harmless walk.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::map::{Hop, Map, SiteId};
use crate::{bits::has_bit, site::Site};

/// How many steps out of their way the beam's heroes go to avoid a trap.
const TRAP_DETOUR: u32 = 12;

#[derive(Clone, Copy, Default)]
pub(super) struct Arrival {
    pub site: SiteId,
    pub steps: u32,
    /// Traps crossed on the way.
    pub traps: u32,
    from: SiteId,
    visit: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Traps {
    /// Each is an encounter of its own, so that no trade of HP for distance is missed.
    Stop,
    Cross,
}

pub(super) struct Walker<'a> {
    map: &'a Map,
    traps: Traps,
    arrivals: Vec<Arrival>,
    queue: BinaryHeap<Reverse<(u32, SiteId)>>,
    visit: u32,
}

impl Arrival {
    fn cost(&self) -> u32 {
        self.steps + TRAP_DETOUR * self.traps
    }
}

impl<'a> Walker<'a> {
    pub fn new(map: &'a Map, traps: Traps) -> Self {
        Self {
            map,
            traps,
            arrivals: vec![Arrival::default(); map.sites.len()],
            queue: BinaryHeap::new(),
            visit: 0,
        }
    }

    /// Calls `found` with each encounter, nearest first, until it returns false. Returns the work
    /// done.
    pub fn explore(
        &mut self,
        from: SiteId,
        cleared: &[u64],
        mut found: impl FnMut(Arrival) -> bool,
    ) -> usize {
        self.visit += 1;
        self.arrivals[from as usize] = Arrival {
            site: from,
            from,
            visit: self.visit,
            ..Arrival::default()
        };
        self.queue.clear();
        self.queue.push(Reverse((0, from)));
        let mut work = 0;
        while let Some(Reverse((cost, id))) = self.queue.pop() {
            let here = self.arrivals[id as usize];
            work += 6;
            if cost > here.cost() {
                continue;
            }
            let on_trap = id != from && matches!(self.map.sites[id as usize], Site::Trap(_));
            let on_object = (id as usize) < self.map.objects && !has_bit(cleared, id);
            if on_object || on_trap && self.traps == Traps::Stop {
                let wants_more = found(here);
                if !wants_more {
                    break;
                }
                continue;
            }
            for &(site, length) in &self.map.edges[id as usize] {
                let traps = here.traps + u32::from(on_trap);
                let next = Arrival {
                    site,
                    steps: here.steps + length,
                    traps,
                    from: id,
                    visit: self.visit,
                };
                let known = &mut self.arrivals[site as usize];
                if known.visit != self.visit || next.cost() < known.cost() {
                    *known = next;
                    self.queue.push(Reverse((next.cost(), site)));
                }
            }
        }
        work
    }

    /// Adds the walk to one encounter to a route. Returns the work done.
    pub fn trace(
        &mut self,
        from: SiteId,
        to: SiteId,
        cleared: &[u64],
        hops: &mut Vec<Hop>,
    ) -> usize {
        let first = hops.len();
        let work = self.explore(from, cleared, |arrival| arrival.site != to);
        let mut site = to;
        loop {
            hops.push((self.arrivals[site as usize].from, site));
            site = self.arrivals[site as usize].from;
            if site == from {
                hops[first..].reverse();
                return work;
            }
        }
    }
}
