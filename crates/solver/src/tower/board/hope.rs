//! The [hope test](crate::fights::flood) in a tower: with every advantage, no way of spending the
//! keys and crates reaches the boss and wins.
//!
//! At first one key opens every door of its colour. If that wins, each order of opening doors is
//! tried, depth first. A gate counts as open once enough crates have been seen that could each reach
//! one of its plates, and a tile with an unknown condition is always open. All of this only helps, so
//! a real hero can do no better. A test that reaches one of its limits answers that hope remains.

use rpg_extreme_engine::rules::{Cell, Colour, Grid, Hero, Surroundings, Terrain};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    crates::CrateCell,
    map::{Exit, Map},
    position::Position,
};
use crate::fights::{
    flood::{Entry, Explorer, Flood},
    optimist::Optimist,
    site::Site,
};

/// The steps for trying orders of doors in the first position. They are many, since a failure there
/// proves the level lost.
pub(crate) const FIRST_PATIENCE: usize = 5_000_000;

/// It bounds the depth of the recursion.
const MOST_DOORS: usize = 200;
/// The doors in all the tried sets together. It keeps them within a few megabytes.
const MOST_DOORS_REMEMBERED: usize = 1_000_000;
const STEPS_PER_DOOR: usize = 20;
/// Counting guards is far quicker than a step of the flood.
const GUARDS_IN_A_STEP: usize = 8;

pub(crate) struct Hope {
    flood: Flood<Cell>,
    /// Sets of doors, each in reading order.
    tried: FxHashSet<Vec<Cell>>,
    work: usize,
}

impl Hope {
    pub fn new(map: &Map) -> Self {
        Self {
            flood: Flood::<Cell>::new(&map.spots, map.cell_count()),
            tried: FxHashSet::default(),
            work: 0,
        }
    }

    /// Whether the boss may still fall. True also if about `patience` steps do not settle it. Adds
    /// its steps to `work`.
    pub fn remains(&mut self, position: &Position, patience: usize, work: &mut usize) -> bool {
        self.work = 0;
        let mut explorer = self.start(position, Keys::OpenEveryDoor);
        let mut remains = self.flood.spread(&mut explorer, &mut self.work);
        if remains && explorer.has_met_door {
            self.tried.clear();
            let explorer = self.start(position, Keys::AreSpentByChoice);
            remains = self.choose_doors(explorer, &[], self.work + patience);
        }
        *work += self.work;
        remains
    }

    /// The optimist and the cells that they get to, if they fail even where a key opens every door.
    pub fn failure(mut self, position: &Position) -> Option<(Hero, Grid<bool>)> {
        let mut explorer = self.start(position, Keys::OpenEveryDoor);
        if self.flood.spread(&mut explorer, &mut self.work) {
            return None;
        }
        let mut reach = self.flood.is_seen;
        for cell in self.flood.waiting {
            reach[cell] = false;
        }
        Some((explorer.optimist.hero, reach))
    }

    fn start<'a>(&mut self, position: &Position<'a>, keys: Keys) -> TowerExplorer<'a> {
        self.flood.rewind(0);
        if position.may_revive() {
            self.flood.see(position.map.level.start());
        }
        self.flood.see(position.here);
        let held_plates =
            |colour| position.map.plate_count(colour) - position.bare_plates.of(colour) as usize;
        TowerExplorer {
            position: *position,
            optimist: Optimist::new(position.hero),
            keys,
            has_met_door: false,
            crates: Colour::ALL.map(held_plates),
            beaten_guards: FxHashMap::default(),
        }
    }

    /// Floods on from the doors that are `opened`, and then tries each further door in turn.
    fn choose_doors(&mut self, mut explorer: TowerExplorer, opened: &[Cell], until: usize) -> bool {
        if self.flood.spread(&mut explorer, &mut self.work) {
            return true;
        }
        let is_out_of_room =
            opened.len() == MOST_DOORS || self.tried.len() * opened.len() > MOST_DOORS_REMEMBERED;
        if is_out_of_room || self.work > until {
            return true;
        }
        let seen = self.flood.seen_count();
        let waiting = self.flood.waiting.clone();
        for (door, colour) in self.useful_doors(&explorer) {
            self.work += STEPS_PER_DOOR + waiting.len();
            let mut opened = opened.to_vec();
            opened.insert(opened.partition_point(|&other| other < door), door);
            if !self.tried.insert(opened.clone()) {
                continue;
            }
            self.flood.rewind(seen);
            self.flood
                .waiting
                .extend(waiting.iter().filter(|&&cell| cell != door));
            for next in explorer.onward(door) {
                self.flood.see(next);
            }
            let mut beyond = explorer.clone();
            beyond.optimist.hero.unlock(colour);
            if self.choose_doors(beyond, &opened, until) {
                return true;
            }
        }
        false
    }

    /// The doors that the hero has a key to and that lead somewhere new, the nearest to the boss
    /// first.
    fn useful_doors(&self, explorer: &TowerExplorer) -> Vec<(Cell, Colour)> {
        let mut doors = Vec::new();
        for &cell in &self.flood.waiting {
            if let Some(&Site::Door(colour)) = explorer.position.site(cell)
                && explorer.optimist.hero.keys_of(colour) > 0
                && explorer.onward(cell).any(|next| !self.flood.is_seen[next])
            {
                doors.push((cell, colour));
            }
        }
        doors.sort_by_key(|&(cell, _)| explorer.position.map.to_boss[cell]);
        doors
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Keys {
    /// One key opens every door of its colour.
    OpenEveryDoor,
    /// The flood waits at every door.
    AreSpentByChoice,
}

/// An optimist who walks through every crate that can move at all.
#[derive(Clone)]
struct TowerExplorer<'a> {
    position: Position<'a>,
    optimist: Optimist,
    keys: Keys,
    has_met_door: bool,
    /// For each colour, the crates that are on its plates or could be brought to one.
    crates: [usize; Colour::ALL.len()],
    /// By floor.
    beaten_guards: FxHashMap<usize, usize>,
}

/// All that can let the explorer past a cell where they had to wait.
#[derive(PartialEq)]
struct Gains {
    hero: Hero,
    crates: [usize; Colour::ALL.len()],
    beaten_guards: usize,
}

impl Explorer<Cell> for TowerExplorer<'_> {
    type Gains = Gains;

    fn gains(&self) -> Gains {
        Gains {
            hero: self.optimist.hero,
            crates: self.crates,
            beaten_guards: self.beaten_guards.values().sum(),
        }
    }

    #[inline]
    fn enter(&mut self, cell: Cell, work: &mut usize) -> Entry {
        let map = self.position.map;
        if self.position.has_crate(cell) {
            let place = map.crate_cell(cell);
            self.count_crate(place);
            return Entry::passes_if(!place.is_corner);
        }
        match self.position.site(cell) {
            None => Entry::passes_if(self.passes_tile(cell, work)),
            Some(&Site::Door(colour)) => {
                self.has_met_door = true;
                let has_key = self.optimist.hero.keys_of(colour) > 0;
                Entry::passes_if(has_key && self.keys == Keys::OpenEveryDoor)
            }
            Some(Site::Shop(shop)) => Entry::passes_if(self.optimist.empties(shop, map.most_gold)),
            Some(site @ (Site::Foe(_) | Site::Box(_) | Site::Trap(_) | Site::Floor)) => {
                let entry = self.optimist.enter(site);
                if entry == Entry::Passes && site.is_guard() {
                    *self.beaten_guards.entry(map.floor_of(cell)).or_default() += 1;
                }
                entry
            }
        }
    }

    fn onward(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let exits = self.position.map.exits[cell];
        exits.into_iter().filter_map(|exit| match exit {
            Exit::Blocked => None,
            Exit::Free(next) | Exit::Varies(next) => Some(next),
        })
    }
}

impl TowerExplorer<'_> {
    /// Counts a crate for each colour of plate that it could be pushed to.
    fn count_crate(&mut self, place: &CrateCell) {
        for colour in Colour::ALL {
            // One that is on a plate has been counted from the start.
            let pushes = place.pushes_to_plate(colour);
            if pushes.is_some_and(|pushes| pushes > 0) {
                self.crates[colour as usize] += 1;
            }
        }
    }

    #[inline]
    fn passes_tile(&self, cell: Cell, work: &mut usize) -> bool {
        let map = self.position.map;
        let terrain = map.spots[cell].terrain;
        if terrain == Terrain::Seal {
            let floor = map.floor_of(cell);
            *work += map.guards[floor].len() / GUARDS_IN_A_STEP;
            let beaten = self.beaten_guards.get(&floor).copied().unwrap_or(0);
            self.position.guards_of(cell).count() <= beaten
        } else if let Terrain::Gate(colour) = terrain {
            cell == self.position.here || self.may_open(cell, colour)
        } else {
            true
        }
    }

    /// The hero can hold the last plate, and from there step into the gate, or push a crate into it
    /// and follow. So that plate may be two steps away.
    fn may_open(&self, gate: Cell, colour: Colour) -> bool {
        let plates = self.position.map.plate_count(colour);
        let crates = self.crates[colour as usize];
        let is_plate = |cell| self.position.terrain(cell) == Terrain::Plate(colour);
        let is_on_or_beside_plate =
            |cell: Cell| is_plate(cell) || cell.neighbours().into_iter().any(is_plate);
        let has_plate_near = || gate.neighbours().into_iter().any(is_on_or_beside_plate);
        crates >= plates || (crates + 1 == plates && has_plate_near())
    }
}
