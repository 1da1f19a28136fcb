//! A dungeon as a graph of the places that matter, with the corridors between them folded into
//! edges.

use rpg_extreme_engine::{
    level::Level,
    rules::{Cell, Dir, Grid, Hero},
    turn::{Game, Happening},
};
use rustc_hash::FxHashMap;

use crate::{
    bits::{flip_bit, has_bit, words_for},
    fights::site::{Met, Site},
    search::{budget::Meter, distances::distances, path::shortest_walk, places::ById},
};

/// An index into [`Map::sites`]. Monsters and boxes come first, so theirs are also bits in a set of
/// cleared ones.
pub(super) type SiteId = u32;

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub to: SiteId,
    pub length: u32,
}

/// A walk along one edge. From a trap to itself, it is the quickest way to be hurt by it again.
#[derive(Clone, Copy)]
pub(super) struct Hop {
    pub from: SiteId,
    pub to: SiteId,
}

pub(super) struct Map {
    level: Level,
    /// Floor with nothing on it.
    is_bare: Grid<bool>,
    cells: ById<Cell>,
    pub sites: ById<Site>,
    pub edges: ById<Vec<Edge>>,
    /// How many sites are monsters or boxes.
    pub objects: usize,
    /// Steps from each site to the boss if nothing were in the way.
    pub to_boss: ById<u32>,
    pub start: SiteId,
    pub here: SiteId,
    pub hero: Hero,
}

impl Map {
    pub fn new(game: &Game) -> Option<Self> {
        debug_assert!(
            !game.level().is_tower(),
            "corridors cannot be folded where crates, gates or stairs change them"
        );
        let mut map = Self::unfolded(game)?;
        let kept = map.fold_corridors();
        Some(map.with_only(&kept))
    }

    /// Every cell within the walls is a site, one step from each of its neighbours.
    fn unfolded(game: &Game) -> Option<Self> {
        let level = game.level();
        let inside = level.draft().inside(level.start());
        let mut cells: ById<Cell> = inside.cells().filter(|&cell| inside[cell]).collect();
        cells.sort_by_cached_key(|&cell| !Site::at(game, cell).is_object());
        let sites: ById<Site> = cells.iter().map(|&cell| Site::at(game, cell)).collect();

        let mut id_at = inside.like(None);
        let mut is_bare = inside.like(false);
        for id in cells.ids() {
            id_at[cells[id]] = Some(id);
            is_bare[cells[id]] = sites[id] == Site::Floor;
        }
        let neighbours = |id: SiteId| {
            let around = cells[id].neighbours().into_iter();
            around.filter_map(|cell| *id_at.get(cell)?)
        };
        let edges_of = |id| neighbours(id).map(|to| Edge { to, length: 1 }).collect();
        let boss = sites.ids().find(|&id| sites[id].is_boss());
        Some(Self {
            level: level.clone(),
            is_bare,
            edges: sites.ids().map(edges_of).collect(),
            objects: sites.iter().filter(|site| site.is_object()).count(),
            to_boss: distances::<SiteId, _, _>(boss, &sites, neighbours),
            start: id_at[level.start()]?,
            here: id_at[game.position()]?,
            hero: game.hero()?,
            cells,
            sites,
        })
    }

    /// Bypasses floor with up to two edges, and then with up to three, which never adds edges.
    /// Returns the sites that are left.
    fn fold_corridors(&mut self) -> Vec<SiteId> {
        let mut is_folded = self.sites.like(false);
        for most_edges in [2, 3] {
            let mut pending: Vec<SiteId> = self.sites.ids().collect();
            while let Some(id) = pending.pop() {
                let matters = self.sites[id] != Site::Floor || id == self.start || id == self.here;
                if is_folded[id] || matters || self.edges[id].len() > most_edges {
                    continue;
                }
                is_folded[id] = true;
                pending.extend(self.edges[id].iter().map(|edge| edge.to));
                self.bypass(id);
            }
        }
        self.sites.ids().filter(|&id| !is_folded[id]).collect()
    }

    /// Joins the neighbours of a site to each other in its place.
    fn bypass(&mut self, id: SiteId) {
        let around = std::mem::take(&mut self.edges[id]);
        for first in &around {
            let edges = &mut self.edges[first.to];
            edges.retain(|edge| edge.to != id);
            for second in around.iter().filter(|second| second.to != first.to) {
                let to = second.to;
                let length = first.length + second.length;
                match edges.iter_mut().find(|edge| edge.to == to) {
                    Some(known) => known.length = known.length.min(length),
                    None => edges.push(Edge { to, length }),
                }
            }
        }
    }

    /// Numbers the `kept` sites anew, and drops the others.
    fn with_only(self, kept: &[SiteId]) -> Self {
        let mut new_id = self.sites.like(0);
        for (&old, new) in kept.iter().zip(0..) {
            new_id[old] = new;
        }
        let renumber = |edge: &Edge| Edge {
            to: new_id[edge.to],
            ..*edge
        };
        let edges_of = |&id: &SiteId| self.edges[id].iter().map(renumber).collect();
        Self {
            cells: kept.iter().map(|&id| self.cells[id]).collect(),
            sites: kept.iter().map(|&id| self.sites[id]).collect(),
            edges: kept.iter().map(edges_of).collect(),
            to_boss: kept.iter().map(|&id| self.to_boss[id]).collect(),
            start: new_id[self.start],
            here: new_id[self.here],
            ..self
        }
    }

    /// The hops of a route, from what happens on it.
    pub fn hops_of(&self, turns: &[Vec<Happening>]) -> Vec<Hop> {
        let id_at: FxHashMap<Cell, SiteId> = self.cells.iter().copied().zip(0..).collect();
        let mut hops = Vec::new();
        let mut from = self.here;
        for happening in turns.iter().flatten() {
            if let Happening::Moved { to: cell, .. } = happening
                && let Some(&to) = id_at.get(cell)
            {
                hops.push(Hop { from, to });
                from = to;
            } else if let Happening::Revived { .. } = happening {
                from = self.start;
            }
        }
        hops
    }

    /// Whether the site is a monster or a box.
    pub fn is_object(&self, id: SiteId) -> bool {
        (id as usize) < self.objects
    }

    /// Whether it is one that has not been cleared.
    #[inline]
    pub fn is_left(&self, id: SiteId, cleared: &[u64]) -> bool {
        self.is_object(id) && !has_bit(cleared, id)
    }

    /// An empty set of cleared objects.
    pub fn nothing_cleared(&self) -> Vec<u64> {
        vec![0; words_for(self.objects).max(1)]
    }

    /// The moves that end on `trap` again with nothing else met: a bump, or else a step off and
    /// back.
    pub fn tread_again(&self, trap: SiteId, cleared: &[u64]) -> Option<Vec<Dir>> {
        let ahead = |dir| self.cells[trap].toward(dir);
        let is_bump = |&dir: &Dir| !self.level.terrain().is_open(ahead(dir));
        if let Some(dir) = Dir::ALL.into_iter().find(is_bump) {
            return Some(vec![dir]);
        }
        let is_cleared = |cell| {
            let mut around = self.edges[trap].iter().map(|edge| edge.to);
            around.any(|id| self.cells[id] == cell && self.is_object(id) && has_bit(cleared, id))
        };
        let is_free = |&dir: &Dir| self.is_bare[ahead(dir)] || is_cleared(ahead(dir));
        let aside = Dir::ALL.into_iter().find(is_free)?;
        Some(vec![aside, aside.opposite()])
    }

    /// Offers a route as the best so far.
    pub fn offer(&self, meter: &mut Meter, hops: &[Hop]) {
        if let Some(moves) = self.moves_of(hops, meter)
            && meter.would_take(moves.len())
        {
            meter.offer(moves);
        }
    }

    /// Spells a route out in moves. None if the meter does not let it finish.
    pub fn moves_of(&self, hops: &[Hop], meter: &mut Meter) -> Option<Vec<Dir>> {
        let mut hero = self.hero;
        let mut cleared = self.nothing_cleared();
        let mut moves = Vec::new();
        for &Hop { from, to } in hops {
            if from == to {
                moves.extend(self.tread_again(to, &cleared).unwrap_or_default());
            } else {
                let ends = [self.cells[from], self.cells[to]];
                let is_bare = |cell| self.is_bare[cell];
                let keep_on = &mut |work| meter.may_finish(work);
                moves.extend(shortest_walk(&self.is_bare, ends, is_bare, keep_on)?);
            }
            if !self.is_object(to) {
                self.sites[to].meet(&mut hero);
            } else if !has_bit(&cleared, to) && self.sites[to].meet(&mut hero) == Met::Alive {
                flip_bit(&mut cleared, to);
            }
        }
        Some(moves)
    }
}
