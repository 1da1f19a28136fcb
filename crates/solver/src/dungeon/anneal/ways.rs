//! The shortest way between every two sites, through anything but the boss.

use crate::{
    dungeon::map::{Hop, Map, SiteId},
    search::{budget::Meter, distances::Dijkstra, places::ById},
};

/// The tables have the square of this many entries.
const MOST_SITES: usize = 3000;
const BYTES_PER_PAIR: usize = size_of::<u64>() + size_of::<u32>() + size_of::<u16>();
const STEPS_PER_PAIR: usize = 8;
/// The tables may fill one part in this many of the memory.
const MEMORY_PARTS: usize = 4;
/// Lengths carry a tiny salt in these low bits, which makes each shortest way the only one.
const SALT_BITS: u32 = 20;
/// How many of the objects nearest to a site are candidates for a stop after it.
pub(super) const NEAR: usize = 24;
/// The length where there is no way. It is a number so that changes can be summed without a test.
const NO_WAY: u32 = 1 << 24;

pub(super) struct Ways {
    sites: usize,
    /// These three are by destination, then origin.
    salted_length: Vec<u64>,
    length: Vec<u32>,
    next: Vec<u16>,
    /// The objects nearest to each site.
    pub near: ById<Vec<SiteId>>,
}

impl Ways {
    /// None if there is no room or no time.
    pub fn new(map: &Map, meter: &mut Meter) -> Option<Self> {
        let sites = map.sites.len();
        let pairs = sites.saturating_mul(sites);
        if sites > MOST_SITES || pairs * BYTES_PER_PAIR > meter.memory / MEMORY_PARTS {
            return None;
        }
        let mut ways = Self {
            sites,
            salted_length: vec![u64::from(NO_WAY) << SALT_BITS; pairs],
            length: vec![NO_WAY; pairs],
            next: vec![0; pairs],
            near: map.sites.like(Vec::new()),
        };
        let mut search = Dijkstra::<SiteId, _, _>::new(&map.sites);
        for to in map.sites.ids() {
            ways.fill_in(map, to, &mut search);
            if !meter.spend(STEPS_PER_PAIR * sites) {
                return None;
            }
        }
        Some(ways)
    }

    fn fill_in(&mut self, map: &Map, to: SiteId, search: &mut Dijkstra<SiteId, u64, SiteId>) {
        search.start_at(to);
        while let Some((from, salted_length)) = search.pop() {
            let pair = self.pair(from, to);
            self.salted_length[pair] = salted_length;
            self.length[pair] = (salted_length >> SALT_BITS) as u32;
            self.next[pair] = search.via(from).unwrap_or(to) as u16;
            if from != to && map.sites[from].is_boss() {
                continue;
            }
            if from != to && map.is_object(from) && self.near[to].len() < NEAR {
                self.near[to].push(from);
            }
            for edge in &map.edges[from] {
                let length = (u64::from(edge.length) << SALT_BITS) + salt(from, edge.to);
                search.relax(edge.to, salted_length + length, from);
            }
        }
    }

    fn pair(&self, from: SiteId, to: SiteId) -> usize {
        to as usize * self.sites + from as usize
    }

    pub fn length(&self, from: SiteId, to: SiteId) -> u32 {
        self.length[self.pair(from, to)]
    }

    pub fn exists(&self, from: SiteId, to: SiteId) -> bool {
        self.length(from, to) < NO_WAY
    }

    /// The first site on the way.
    pub fn next(&self, from: SiteId, to: SiteId) -> SiteId {
        self.next[self.pair(from, to)].into()
    }

    pub fn leads_through(&self, from: SiteId, through: SiteId, to: SiteId) -> bool {
        let length = |from, to| self.salted_length[self.pair(from, to)];
        length(from, through) + length(through, to) == length(from, to)
    }

    pub fn hops(&self, origin: SiteId, goal: SiteId) -> impl Iterator<Item = Hop> {
        let hop_from = move |from| {
            let to = self.next(from, goal);
            (from != goal).then_some(Hop { from, to })
        };
        std::iter::successors(hop_from(origin), move |hop| hop_from(hop.to))
    }
}

/// A hash of an edge from 1 to 256, the same in both directions.
fn salt(one: SiteId, other: SiteId) -> u64 {
    let edge = u64::from(one.min(other)) * 4099 + u64::from(one.max(other));
    1 + (edge.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56)
}
