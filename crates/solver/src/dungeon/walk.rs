//! The next encounters from a site, each by its shortest harmless walk.

use super::map::{Hop, Map, SiteId};
use crate::search::distances::Dijkstra;

/// How many steps out of their way the beam's heroes go to avoid a trap.
const TRAP_DETOUR: u32 = 12;
const STEPS_PER_POP: usize = 6;

/// A walk that ends in a monster, a box or a trap.
#[derive(Clone, Copy)]
pub(super) struct Encounter {
    pub site: SiteId,
    pub turns: u32,
    /// Those that are crossed on the way.
    pub traps: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Traps {
    /// Each is an encounter of its own, so that no trade of HP for distance is missed.
    Stop,
    Cross,
}

#[derive(Clone, Copy)]
struct Via {
    from: SiteId,
    traps: u32,
}

pub(super) struct Walker<'a> {
    map: &'a Map,
    traps: Traps,
    /// A walk costs its turns, and a detour for each trap.
    ways: Dijkstra<SiteId, u32, Via>,
}

impl<'a> Walker<'a> {
    pub fn new(map: &'a Map, traps: Traps) -> Self {
        let ways = Dijkstra::<SiteId, _, _>::new(&map.sites);
        Self { map, traps, ways }
    }

    /// Calls `found` with each encounter, nearest first, until it returns false. Returns the work
    /// done.
    pub fn explore(
        &mut self,
        origin: SiteId,
        cleared: &[u64],
        mut found: impl FnMut(Encounter) -> bool,
    ) -> usize {
        self.ways.start_at(origin);
        while let Some((site, cost)) = self.ways.pop() {
            let traps = self.ways.via(site).map_or(0, |via| via.traps);
            let is_trap = site != origin && self.map.sites[site].is_trap();
            if self.map.is_left(site, cleared) || (is_trap && self.traps == Traps::Stop) {
                let turns = cost - TRAP_DETOUR * traps;
                let wants_more = found(Encounter { site, turns, traps });
                if !wants_more {
                    break;
                }
                continue;
            }
            let via = Via {
                from: site,
                traps: traps + u32::from(is_trap),
            };
            let cost = cost + TRAP_DETOUR * u32::from(is_trap);
            for edge in &self.map.edges[site] {
                self.ways.relax(edge.to, cost + edge.length, via);
            }
        }
        STEPS_PER_POP * self.ways.pops
    }

    /// Adds the walk to one encounter to a route. Returns the work done.
    pub fn trace(
        &mut self,
        origin: SiteId,
        goal: SiteId,
        cleared: &[u64],
        hops: &mut Vec<Hop>,
    ) -> usize {
        let work = self.explore(origin, cleared, |found| found.site != goal);
        if origin == goal {
            hops.push(Hop {
                from: goal,
                to: goal,
            });
        }
        let first = hops.len();
        let mut to = goal;
        while let Some(Via { from, .. }) = self.ways.via(to) {
            hops.push(Hop { from, to });
            to = from;
        }
        hops[first..].reverse();
        work
    }
}
