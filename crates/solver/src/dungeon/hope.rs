//! The [hope test](crate::fights::flood) on a dungeon's graph, where only monsters are in the way.

use rpg_extreme_engine::rules::Hero;

use super::map::{Map, SiteId};
use crate::fights::{
    flood::{Entry, Explorer, Flood},
    optimist::Optimist,
};

pub(super) struct Hope<'a> {
    map: &'a Map,
    flood: Flood<SiteId>,
}

impl<'a> Hope<'a> {
    pub fn new(map: &'a Map) -> Self {
        let flood = Flood::<SiteId>::new(&map.sites, map.sites.len());
        Self { map, flood }
    }

    /// Whether the boss may still fall. Adds what it did to `work`.
    pub fn remains(
        &mut self,
        hero: &Hero,
        here: SiteId,
        cleared: &[u64],
        work: &mut usize,
    ) -> bool {
        let mut explorer = DungeonExplorer {
            map: self.map,
            cleared,
            optimist: Optimist::new(hero),
        };
        self.flood.rewind(0);
        self.flood.see(here);
        self.flood.spread(&mut explorer, work)
    }
}

struct DungeonExplorer<'a> {
    map: &'a Map,
    cleared: &'a [u64],
    optimist: Optimist,
}

impl Explorer<SiteId> for DungeonExplorer<'_> {
    type Gains = Hero;

    fn gains(&self) -> Hero {
        self.optimist.hero
    }

    #[inline]
    fn enter(&mut self, id: SiteId, _: &mut usize) -> Entry {
        if self.map.is_left(id, self.cleared) {
            self.optimist.enter(&self.map.sites[id])
        } else {
            Entry::Passes
        }
    }

    fn onward(&self, id: SiteId) -> impl Iterator<Item = SiteId> {
        self.map.edges[id].iter().map(|edge| edge.to)
    }
}
