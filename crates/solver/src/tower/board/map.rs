//! What a search knows of a tower before it starts.
//!
//! A position's board is a row of words, in three parts: a bit for each site that is cleared or
//! jammed, a bit for each cell that holds a crate, and a count of sales for each floor with a shop.

use std::ops::Range;

use rpg_extreme_engine::{
    level::{Level, Occupant},
    rules::{BarePlates, Cell, Colour, Dir, Grid, Hero, Passage, Step, Terrain},
    turn::Game,
};
use rustc_hash::FxHashMap;

use super::{
    bare::Bare,
    crates::{CrateCell, crate_cells},
};
use crate::{
    bits::{flip_bit, words_for},
    fights::site::Site,
    search::distances::distances,
};

#[derive(Clone, Copy)]
pub(crate) struct Spot {
    pub terrain: Terrain,
    /// An index into [`Map::sites`], which is also the bit that says it is cleared or jammed.
    pub site: Option<u32>,
    /// The bit that says a crate is here, on the cells that one could ever reach.
    pub crate_bit: Option<u32>,
    /// Whether a monster with an aura stands beside it at the start of the search.
    pub is_beside_aura: bool,
}

/// Where a step leads, worked out once for all positions.
#[derive(Clone, Copy)]
pub(crate) enum Exit {
    Blocked,
    Free(Cell),
    /// It depends on the position. With the cell that it would end on, or that of a shop.
    Varies(Cell),
}

impl Exit {
    /// The cell that it leads to, if it ever does.
    #[inline]
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Blocked => None,
            Self::Free(cell) | Self::Varies(cell) => Some(cell),
        }
    }
}

pub(crate) struct Map {
    pub level: Level,
    pub spots: Grid<Spot>,
    pub exits: Grid<[Exit; 4]>,
    /// Monsters, boxes and doors, then shops and traps.
    pub sites: Vec<(Cell, Site)>,
    /// How many sites are monsters, boxes and doors.
    pub objects: usize,
    /// In the order of their bits.
    pub crate_cells: Vec<CrateCell>,
    pub crate_words: Range<usize>,
    /// For each shop, the word that counts the sales of its floor.
    sales_words: FxHashMap<Cell, usize>,
    /// By floor, the sites of its guards.
    pub guards: Vec<Vec<u32>>,
    /// The hero's, and that of every monster.
    pub most_gold: u32,
    /// Steps to the boss if nothing but walls were in the way.
    pub to_boss: Grid<u32>,
    /// The boxes and shops that have Reincarnation.
    pub revival_sites: Vec<u32>,
    /// These four are the position that the search starts from.
    pub hero: Hero,
    pub here: Cell,
    pub bits: Vec<u64>,
    pub bare_plates: BarePlates,
}

impl Map {
    pub fn new(game: &Game) -> Self {
        let level = game.level();
        let hero = game.hero().unwrap_or_default();
        let sites = sites(game);
        let crates = crates(game);
        let crate_cells = crate_cells(level, &crates);
        let site_words = words_for(sites.len());
        let crate_words = site_words..site_words + words_for(crate_cells.len());

        let mut spots = empty_spots(game);
        let mut bits = vec![0; crate_words.end];
        for (id, &(cell, _)) in (0..).zip(&sites) {
            spots[cell].site = Some(id);
        }
        for (bit, place) in (64 * site_words as u32..).zip(&crate_cells) {
            spots[place.cell].crate_bit = Some(bit);
            if game.occupant(place.cell) == Some(&Occupant::Crate) {
                flip_bit(&mut bits, bit);
            }
        }
        let sales_words = add_sales_words(game, &sites, &mut bits);
        let exits_of = |cell| Dir::ALL.map(|dir| exit(level, &spots, cell, dir));
        let has_revival = |&id: &u32| sites[id as usize].1.has_revival();
        Self {
            level: level.clone(),
            exits: Grid::from_fn(spots.rows(), spots.cols(), exits_of),
            objects: sites.iter().filter(|(_, site)| site.is_object()).count(),
            guards: guards_by_floor(level, &sites),
            most_gold: most_gold(hero, &sites),
            to_boss: steps_to_boss(level, &sites),
            revival_sites: (0..sites.len() as u32).filter(has_revival).collect(),
            here: game.position(),
            bare_plates: game.bare_plates(),
            hero,
            spots,
            sites,
            crate_cells,
            crate_words,
            sales_words,
            bits,
        }
    }

    pub fn cell_count(&self) -> usize {
        self.spots.rows() * self.spots.cols()
    }

    pub fn floor_of(&self, cell: Cell) -> usize {
        self.level.draft().floor_of(cell)
    }

    pub fn plate_count(&self, colour: Colour) -> usize {
        self.level.fixtures().plates[colour as usize].len()
    }

    pub fn sales_word(&self, shop: Cell) -> usize {
        self.sales_words[&shop]
    }

    pub fn has_shops(&self) -> bool {
        !self.sales_words.is_empty()
    }

    /// Whether it has gates, or any other tile that can bar a way that it has let the hero through.
    /// A seal cannot, since it opens for good.
    pub fn has_shifting_ways(&self) -> bool {
        let mut tiles = self.spots.cells().map(|cell| self.spots[cell].terrain);
        tiles.any(|tile| tile.passage() == Passage::Conditional && tile != Terrain::Seal)
    }

    /// Whether it has neither those nor crates.
    pub fn has_fixed_ways(&self) -> bool {
        self.crate_cells.is_empty() && !self.has_shifting_ways()
    }

    /// Of a cell that a crate is on, or is pushed to.
    #[inline]
    pub fn crate_bit(&self, cell: Cell) -> u32 {
        let bit = self.spots[cell].crate_bit;
        bit.expect("every cell that a crate can reach has a bit")
    }

    /// The same.
    pub fn crate_cell(&self, cell: Cell) -> &CrateCell {
        &self.crate_cells[self.crate_bit(cell) as usize - 64 * self.crate_words.start]
    }
}

/// Whether a crate that was pushed from one cell to the next could reach some plate before, and
/// none now.
pub(crate) fn is_stranded(before: &Game, from: Cell, to: Cell) -> bool {
    let map = Map::new(before);
    let reaches_plate = |cell| map.crate_cell(cell).plates_in_reach().contains(&true);
    reaches_plate(from) && !reaches_plate(to)
}

/// Each cell that is more than bare floor, the objects first.
fn sites(game: &Game) -> Vec<(Cell, Site)> {
    let mut sites = Vec::new();
    for cell in game.level().terrain().cells() {
        let site = Site::at(game, cell);
        if site != Site::Floor {
            sites.push((cell, site));
        }
    }
    sites.sort_by_key(|(_, site)| !site.is_object());
    sites
}

fn crates(game: &Game) -> Vec<Cell> {
    let crates = game
        .occupants()
        .filter(|(_, thing)| **thing == Occupant::Crate);
    crates.map(|(cell, _)| cell).collect()
}

fn empty_spots(game: &Game) -> Grid<Spot> {
    let level = game.level();
    Grid::from_fn(level.terrain().rows(), level.terrain().cols(), |cell| {
        Spot {
            terrain: game.terrain(cell),
            site: None,
            crate_bit: None,
            is_beside_aura: level.is_tower() && game.aura(cell) > 0,
        }
    })
}

/// Adds a word to `bits` for each floor with a shop, and returns each shop's.
fn add_sales_words(
    game: &Game,
    sites: &[(Cell, Site)],
    bits: &mut Vec<u64>,
) -> FxHashMap<Cell, usize> {
    let mut of_floor = FxHashMap::default();
    let mut of_shop = FxHashMap::default();
    for &(cell, site) in sites {
        if let Site::Shop(_) = site {
            let floor = game.level().draft().floor_of(cell);
            let word = *of_floor.entry(floor).or_insert(bits.len());
            if word == bits.len() {
                bits.push(game.sales(floor).into());
            }
            of_shop.insert(cell, word);
        }
    }
    of_shop
}

fn guards_by_floor(level: &Level, sites: &[(Cell, Site)]) -> Vec<Vec<u32>> {
    let mut guards = vec![Vec::new(); level.draft().floor_count()];
    for (id, &(cell, site)) in (0..).zip(sites) {
        if site.is_guard() {
            guards[level.draft().floor_of(cell)].push(id);
        }
    }
    guards
}

fn most_gold(mut hero: Hero, sites: &[(Cell, Site)]) -> u32 {
    for (_, site) in sites {
        if let Site::Foe(foe) = site {
            hero.earn(foe.gold);
        }
    }
    hero.gold
}

fn steps_to_boss(level: &Level, sites: &[(Cell, Site)]) -> Grid<u32> {
    let terrain = level.terrain();
    let boss = sites.iter().find(|(_, site)| site.is_boss());
    // Whoever lands on stairs has come from beside their other end.
    let origins = |cell| {
        let around = level.fixtures().landing(cell).neighbours();
        around.into_iter().filter(|&from| terrain.is_open(from))
    };
    distances::<Cell, _, _>(boss.map(|&(cell, _)| cell), terrain, origins)
}

fn exit(level: &Level, spots: &Grid<Spot>, cell: Cell, dir: Dir) -> Exit {
    if !spots[cell].terrain.is_open() {
        return Exit::Blocked;
    }
    let ahead = cell.toward(dir);
    let varies = |spot: &Spot| {
        spot.site.is_some()
            || spot.crate_bit.is_some()
            || spot.terrain.passage() == Passage::Conditional
    };
    if spots.get(ahead).is_some_and(varies) {
        return Exit::Varies(ahead);
    }
    let bare = Bare {
        level,
        only_crate: None,
    };
    match Step::take(&bare, cell, dir).end() {
        Some(end) if spots[end].is_beside_aura => Exit::Varies(end),
        Some(end) => Exit::Free(end),
        None => Exit::Blocked,
    }
}
