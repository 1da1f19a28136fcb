//! A dungeon as a graph of the places that matter, with the corridors between them folded into
//! edges.

use rustc_hash::FxHashMap;

use crate::{
    search::{budget::Meter, path::shortest_walk},
    site::{Met, Site},
};
use rpg_extreme_engine::{
    level::Level,
    rules::{Cell, Dir, Grid, Hero},
    turn::{Game, Happening},
};

/// An index into [`Map::sites`]. Monsters and boxes come first, so theirs are also bits in a set of
/// cleared ones.
pub(super) type SiteId = u32;

/// A walk along one edge. From a trap to itself, it is the quickest way to be hurt by it again.
pub(super) type Hop = (SiteId, SiteId);

pub(super) struct Map {
    level: Level,
    /// Floor with nothing on it.
    bare: Grid<bool>,
    pub cells: Vec<Cell>,
    pub sites: Vec<Site>,
    pub edges: Vec<Vec<(SiteId, u32)>>,
    /// How many sites are monsters or boxes.
    pub objects: usize,
    /// Steps from each site to the boss if nothing were in the way.
    pub to_boss: Vec<u32>,
    pub start: SiteId,
    pub here: SiteId,
    pub hero: Hero,
}

impl Map {
    pub fn new(game: &Game) -> Option<Self> {
        let level = game.level();
        let terrain = level.terrain();
        debug_assert!(
            !level.is_tower(),
            "corridors cannot be folded where crates, gates or stairs change them"
        );
        // At first every cell is a site, one step from each of its neighbours.
        let places = places(game);
        let mut ids = terrain.like(None);
        let mut bare = terrain.like(false);
        for (&(cell, site), id) in places.iter().zip(0..) {
            ids[cell] = Some(id);
            bare[cell] = site == Site::Floor;
        }
        let mut edges: Vec<_> = places
            .iter()
            .map(|&(cell, _)| steps_from(cell, &ids))
            .collect();
        let to_boss = distances(&edges, places.iter().position(|(_, site)| site.is_boss()));
        let kept = fold_corridors(&mut edges, |id| {
            let (cell, site) = places[id];
            site == Site::Floor && cell != level.start() && cell != game.position()
        });

        let mut renumbered = vec![0; places.len()];
        for (&old, new) in kept.iter().zip(0..) {
            renumbered[old] = new;
        }
        let renumber = |&(to, length): &(SiteId, u32)| (renumbered[to as usize], length);
        Some(Self {
            level: level.clone(),
            bare,
            cells: kept.iter().map(|&id| places[id].0).collect(),
            sites: kept.iter().map(|&id| places[id].1).collect(),
            edges: kept
                .iter()
                .map(|&id| edges[id].iter().map(renumber).collect())
                .collect(),
            objects: places
                .iter()
                .filter(|(_, site)| matches!(site, Site::Foe(_) | Site::Box(_)))
                .count(),
            to_boss: kept.iter().map(|&id| to_boss[id]).collect(),
            start: renumbered[ids[level.start()]? as usize],
            here: renumbered[ids[game.position()]? as usize],
            hero: game.hero()?,
        })
    }

    /// The sites that a route comes to, from what happens on it.
    pub fn hops_of(&self, turns: &[Vec<Happening>]) -> Vec<Hop> {
        let ids: FxHashMap<Cell, SiteId> = self.cells.iter().copied().zip(0..).collect();
        let mut hops = Vec::new();
        let mut here = self.here;
        for happening in turns.iter().flatten() {
            match happening {
                Happening::Moved { to, .. } => {
                    if let Some(&site) = ids.get(to) {
                        hops.push((here, site));
                        here = site;
                    }
                }
                Happening::Revived { .. } => here = self.start,
                _ => {}
            }
        }
        hops
    }

    /// Whether the site is a monster or a box.
    pub fn is_object(&self, id: SiteId) -> bool {
        (id as usize) < self.objects
    }

    /// The words in a set of cleared objects.
    pub fn words(&self) -> usize {
        self.objects.div_ceil(64).max(1)
    }

    /// The moves that end on the trap `id` again with nothing else met: a bump, or else a step off
    /// and back.
    pub fn tread_again(&self, id: SiteId, is_cleared: impl Fn(SiteId) -> bool) -> Option<Vec<Dir>> {
        let cell = self.cells[id as usize];
        let bump = Dir::ALL
            .into_iter()
            .find(|&dir| !self.level.terrain().is_open(cell.toward(dir)));
        let cleared = |next| {
            self.edges[id as usize]
                .iter()
                .any(|&(to, _)| self.cells[to as usize] == next && is_cleared(to))
        };
        let aside = || {
            Dir::ALL
                .into_iter()
                .find(|&dir| self.bare[cell.toward(dir)] || cleared(cell.toward(dir)))
        };
        bump.map(|dir| vec![dir])
            .or_else(|| aside().map(|dir| vec![dir, dir.opposite()]))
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
        let mut is_cleared = vec![false; self.sites.len()];
        let mut moves = Vec::new();
        for &(from, to) in hops {
            let walk = if from == to {
                self.tread_again(to, |id| is_cleared[id as usize])
            } else {
                let ends = [from, to].map(|site| self.cells[site as usize]);
                let keep_on = &mut |work| meter.may_finish(work);
                Some(shortest_walk(
                    &self.bare,
                    ends,
                    |cell| self.bare[cell],
                    keep_on,
                )?)
            };
            moves.extend(walk.unwrap_or_default());
            if !is_cleared[to as usize] && self.sites[to as usize].meet(&mut hero) == Met::Alive {
                is_cleared[to as usize] = self.is_object(to);
            }
        }
        Some(moves)
    }
}

/// Breadth-first distances, before any edge is folded. Far, but safe to add to, where there is no
/// way.
fn distances(edges: &[Vec<(SiteId, u32)>], from: Option<usize>) -> Vec<u32> {
    const FAR: u32 = u32::MAX / 4;
    let mut distance = vec![FAR; edges.len()];
    let mut queue: std::collections::VecDeque<usize> = from
        .into_iter()
        .inspect(|&from| distance[from] = 0)
        .collect();
    while let Some(id) = queue.pop_front() {
        for &(next, _) in &edges[id] {
            if distance[next as usize] == FAR {
                distance[next as usize] = distance[id] + 1;
                queue.push_back(next as usize);
            }
        }
    }
    distance
}

/// Takes out floor with up to three edges, joining its neighbours, which never adds edges. Returns
/// what is left.
fn fold_corridors(
    edges: &mut [Vec<(SiteId, u32)>],
    foldable: impl Fn(usize) -> bool,
) -> Vec<usize> {
    let mut folded = vec![false; edges.len()];
    for most in [2, 3] {
        let mut pending: Vec<usize> = (0..edges.len()).collect();
        while let Some(id) = pending.pop() {
            if folded[id] || edges[id].len() > most || !foldable(id) {
                continue;
            }
            folded[id] = true;
            let around = std::mem::take(&mut edges[id]);
            for &(one, first) in &around {
                let own = &mut edges[one as usize];
                own.retain(|&(to, _)| to as usize != id);
                for &(other, second) in around.iter().filter(|(other, _)| *other != one) {
                    match own.iter_mut().find(|(to, _)| *to == other) {
                        Some((_, length)) => *length = (first + second).min(*length),
                        None => own.push((other, first + second)),
                    }
                }
                pending.push(one as usize);
            }
        }
    }
    (0..edges.len()).filter(|&id| !folded[id]).collect()
}

/// Each cell within the walls, the monsters and boxes first.
fn places(game: &Game) -> Vec<(Cell, Site)> {
    let level = game.level();
    let inside = level.draft().inside(level.start());
    let mut places = Vec::new();
    for cell in level.terrain().cells() {
        if inside[cell] {
            places.push((cell, Site::at(game, cell)));
        }
    }
    places.sort_by_key(|(_, site)| matches!(site, Site::Trap(_) | Site::Floor));
    places
}

fn steps_from(cell: Cell, ids: &Grid<Option<SiteId>>) -> Vec<(SiteId, u32)> {
    let mut edges = Vec::new();
    for next in cell.neighbours() {
        if let Some(&Some(id)) = ids.get(next) {
            edges.push((id, 1));
        }
    }
    edges
}
