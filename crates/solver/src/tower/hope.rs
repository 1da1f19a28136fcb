//! A quick proof of defeat: with every advantage, no way of spending the keys and crates reaches
//! the boss and wins.
//!
//! An [`Optimist`] floods the tower. At first one key opens every door of its colour. If that wins,
//! each order of opening doors is tried, depth first. A gate counts as open once enough crates have
//! been seen that could each reach one of its plates. All of this only helps, so a real hero can do
//! no better. Running out of patience counts as hope.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    map::{Exit, FAR, Map},
    position::Position,
};
use crate::{
    optimist::{Optimist, most_flood_work},
    site::Site,
};
use rpg_extreme_engine::rules::{Cell, Colour, Grid, Hero, Surroundings, Terrain};

/// The steps that trying out the keys may take in the first position, where it can settle
/// everything.
pub(super) const FIRST_PATIENCE: usize = 5_000_000;

/// Each door opened is a call deeper.
const MOST_DOORS: usize = 200;
/// Sets of doors that are remembered as tried. It keeps them within a few megabytes.
const MOST_DOORS_REMEMBERED: usize = 1_000_000;

/// How far an [`Optimist`] has come who walks for free, and through every crate that can move at
/// all.
#[derive(Clone)]
struct Reach {
    optimist: Optimist,
    /// Monsters, shops, gates, seals and doors that have not let them pass.
    waiting: Vec<Cell>,
    /// For each colour, the crates that are on its plates or could be brought to one.
    crates: [usize; 4],
    /// By floor, how many guards they have beaten.
    guards: FxHashMap<usize, usize>,
    /// In order.
    opened: Vec<Cell>,
}

impl Reach {
    /// All that can let them pass what is waiting.
    fn gains(&self) -> (Hero, [usize; 4], usize) {
        (self.optimist.hero, self.crates, self.guards.values().sum())
    }
}

pub(super) struct Hope {
    is_seen: Grid<bool>,
    /// What is marked, in order, so that a choice of door can be taken back.
    seen: Vec<Cell>,
    frontier: Vec<Cell>,
    tried: FxHashSet<Vec<Cell>>,
    /// Whether a key opens every door of its colour, and whether one has.
    has_master_keys: bool,
    has_met_door: bool,
    work: usize,
}

impl Hope {
    pub fn new(map: &Map) -> Self {
        Self {
            is_seen: map.spots.like(false),
            seen: Vec::new(),
            frontier: Vec::new(),
            tried: FxHashSet::default(),
            has_master_keys: true,
            has_met_door: false,
            work: 0,
        }
    }

    /// Whether the boss may still fall. Gives up, in hope, after about `patience` steps. Adds what
    /// it did to `work`.
    pub fn remains(&mut self, position: &Position, patience: usize, work: &mut usize) -> bool {
        self.work = 0;
        self.has_met_door = false;
        self.tried.clear();
        self.has_master_keys = true;
        let mut reach = self.start(position);
        let mut remains = self.spread(position, &mut reach);
        if remains && self.has_met_door {
            self.has_master_keys = false;
            let reach = self.start(position);
            remains = self.choose_doors(position, reach, self.work + patience);
        }
        *work += self.work;
        remains
    }

    /// The optimist and the cells that they get to, if they fail even with master keys.
    pub fn failure(mut self, position: &Position) -> Option<(Hero, Grid<bool>)> {
        let mut reach = self.start(position);
        if self.spread(position, &mut reach) {
            return None;
        }
        for cell in reach.waiting {
            self.is_seen[cell] = false;
        }
        Some((reach.optimist.hero, self.is_seen))
    }

    fn start(&mut self, position: &Position) -> Reach {
        self.forget(0);
        if position.may_revive() {
            self.see(position.map.level.start());
        }
        self.see(position.here);
        let held =
            |colour| position.map.plate_count(colour) - position.bare_plates.of(colour) as usize;
        Reach {
            optimist: Optimist::new(position.hero),
            waiting: Vec::new(),
            crates: Colour::ALL.map(held),
            guards: FxHashMap::default(),
            opened: Vec::new(),
        }
    }

    fn see(&mut self, cell: Cell) {
        if !std::mem::replace(&mut self.is_seen[cell], true) {
            self.seen.push(cell);
            self.frontier.push(cell);
        }
    }

    fn forget(&mut self, kept: usize) {
        self.frontier.clear();
        for cell in self.seen.drain(kept..) {
            self.is_seen[cell] = false;
        }
    }

    fn choose_doors(&mut self, position: &Position, mut reach: Reach, until: usize) -> bool {
        if self.spread(position, &mut reach)
            || self.work > until
            || reach.opened.len() == MOST_DOORS
            || self.tried.len() * reach.opened.len() > MOST_DOORS_REMEMBERED
        {
            return true;
        }
        let kept = self.seen.len();
        for (door, colour) in self.useful_doors(position, &reach) {
            let mut beyond = reach.clone();
            beyond
                .opened
                .insert(beyond.opened.partition_point(|&other| other < door), door);
            beyond.waiting.retain(|&cell| cell != door);
            beyond.optimist.hero.unlock(colour);
            self.work += 20 + reach.waiting.len();
            self.forget(kept);
            for next in onward(position.map, door) {
                self.see(next);
            }
            if self.tried.insert(beyond.opened.clone())
                && self.choose_doors(position, beyond, until)
            {
                return true;
            }
        }
        false
    }

    /// Those that the hero has a key to and that lead somewhere new, the nearest to the boss first.
    fn useful_doors(&self, position: &Position, reach: &Reach) -> Vec<(Cell, Colour)> {
        let mut doors = Vec::new();
        for &cell in &reach.waiting {
            if let Some(&Site::Door(colour)) = position.site(cell)
                && reach.optimist.hero.keys_of(colour) > 0
                && onward(position.map, cell).any(|next| !self.is_seen[next])
            {
                doors.push((cell, colour));
            }
        }
        doors.sort_by_key(|&(cell, _)| position.map.to_boss[cell]);
        doors
    }

    /// Goes as far as it can without choosing a door, and says whether the boss fell or the work
    /// ran out.
    fn spread(&mut self, position: &Position, reach: &mut Reach) -> bool {
        let spots = &position.map.spots;
        let until = self.work + most_flood_work(spots.rows() * spots.cols());
        loop {
            let before = reach.gains();
            while let Some(cell) = self.frontier.pop() {
                self.work += 3;
                if self.work > until {
                    return true;
                }
                if !self.passes(position, reach, cell) {
                    reach.waiting.push(cell);
                } else if position.site(cell).is_some_and(Site::is_boss) {
                    return true;
                } else {
                    for next in onward(position.map, cell) {
                        self.see(next);
                    }
                }
            }
            if before == reach.gains() {
                return false;
            }
            self.frontier.append(&mut reach.waiting);
        }
    }

    fn passes(&mut self, position: &Position, reach: &mut Reach, cell: Cell) -> bool {
        /// Counting them is far quicker than a step of the flood.
        const GUARDS_IN_A_STEP: usize = 8;
        let floor_of = |cell| position.map.level.draft().floor_of(cell);
        let spot = position.map.spots[cell];
        if position.has_crate(cell) {
            let at = position.map.crate_cell(spot.crate_bit);
            for (count, pushes) in reach.crates.iter_mut().zip(at.to_plate) {
                *count += usize::from((1..FAR).contains(&pushes));
            }
            return !at.is_corner;
        }
        match (position.site(cell), spot.terrain) {
            (Some(&Site::Door(colour)), _) => {
                self.has_met_door = true;
                self.has_master_keys && reach.optimist.hero.keys_of(colour) > 0
            }
            (Some(Site::Shop(shop)), _) => reach.optimist.empties(shop, position.map.most_gold),
            (Some(site), _) => {
                let passes = reach.optimist.passes(site);
                if passes && site.is_guard() {
                    *reach.guards.entry(floor_of(cell)).or_default() += 1;
                }
                passes
            }
            (None, Terrain::Seal) => {
                let floor = floor_of(cell);
                self.work += position.map.guards[floor].len() / GUARDS_IN_A_STEP;
                let beaten = reach.guards.get(&floor).copied().unwrap_or(0);
                position.guards_of(cell).count() <= beaten
            }
            (None, Terrain::Gate(colour)) if cell != position.here => {
                let plates = position.map.plate_count(colour);
                let crates = reach.crates[colour as usize];
                crates >= plates || (crates + 1 == plates && is_plate_near(position, cell, colour))
            }
            (None, _) => true,
        }
    }
}

fn onward(map: &Map, cell: Cell) -> impl Iterator<Item = Cell> {
    map.exits[cell].into_iter().filter_map(|exit| match exit {
        Exit::Blocked => None,
        Exit::Free(next) | Exit::Varies(next) => Some(next),
    })
}

/// From the last plate the hero can step into a gate, or push a crate into it and follow. So two
/// steps are near.
fn is_plate_near(position: &Position, gate: Cell, colour: Colour) -> bool {
    let is_plate = |cell| position.terrain(cell) == Terrain::Plate(colour);
    gate.neighbours()
        .into_iter()
        .any(|next| is_plate(next) || next.neighbours().into_iter().any(is_plate))
}
