//! What a search knows of a tower before it starts.

use std::{collections::VecDeque, ops::Range};

use rustc_hash::FxHashMap;

use crate::{bits::flip_bit, site::Site};
use rpg_extreme_engine::{
    level::{Level, Occupant},
    rules::{
        Accessory, BarePlates, Cell, Colour, Dir, Grid, Hero, Item, Obstacle, Step, Surroundings,
        Terrain,
    },
    turn::Game,
};

pub(super) const NONE: u32 = u32::MAX;
/// No way at all, but safe to add to.
pub(super) const FAR: u32 = u32::MAX / 4;

#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub terrain: Terrain,
    /// An index into [`Map::sites`], which is also the bit that says it is cleared or jammed.
    pub site: u32,
    /// The bit that says a crate is here, on the cells that one could ever reach.
    pub crate_bit: u32,
    /// Whether a monster with an aura stands beside it at the start of the search.
    pub is_beside_aura: bool,
}

/// Where a step leads, where that is the same in every position.
#[derive(Clone, Copy)]
pub(super) enum Exit {
    Blocked,
    Free(Cell),
    /// With the cell that it would end on, or that of a shop.
    Varies(Cell),
}

/// A cell that a crate could reach.
pub(super) struct CrateCell {
    pub cell: Cell,
    /// The fewest pushes to a plate of each colour, if nothing but walls were in the way.
    pub to_plate: [u32; 4],
    /// Whether a crate here could never be pushed again.
    pub is_corner: bool,
}

pub(super) struct Map {
    pub level: Level,
    pub spots: Grid<Spot>,
    pub exits: Grid<[Exit; 4]>,
    /// Monsters, boxes and doors, then shops and traps.
    pub sites: Vec<(Cell, Site)>,
    /// How many sites are monsters, boxes and doors.
    pub objects: usize,
    /// By bit, from the first word after those of the sites.
    pub crate_cells: Vec<CrateCell>,
    pub crate_words: Range<usize>,
    /// For each shop, the word that counts the sales of its floor. They follow those of the crates.
    sales_words: FxHashMap<Cell, usize>,
    /// By floor, the sites of its guards.
    pub guards: Vec<Vec<u32>>,
    /// The hero's, and that of every monster.
    pub most_gold: u32,
    /// Steps to the boss if nothing but walls were in the way.
    pub to_boss: Grid<u32>,
    /// The boxes and shops that have Reincarnation.
    pub revival_boxes: Vec<u32>,
    pub hero: Hero,
    pub here: Cell,
    pub bits: Vec<u64>,
    pub bare_plates: BarePlates,
}

impl Map {
    pub fn new(game: &Game) -> Self {
        let level = game.level();
        let terrain = game.level().terrain();
        let sites = sites(game);
        let spot = |cell| Spot {
            terrain: game.terrain(cell),
            site: NONE,
            crate_bit: NONE,
            is_beside_aura: level.is_tower() && game.aura(cell) > 0,
        };
        let mut spots = Grid::from_fn(terrain.rows(), terrain.cols(), spot);
        for (&(cell, _), id) in sites.iter().zip(0..) {
            spots[cell].site = id;
        }

        let mut crates = Vec::new();
        for (cell, occupant) in game.occupants() {
            if *occupant == Occupant::Crate {
                crates.push(cell);
            }
        }
        let crate_cells = crate_cells(level, &crates);
        let first_crate_bit = 64 * sites.len().div_ceil(64);
        for (at, bit) in crate_cells.iter().zip(first_crate_bit as u32..) {
            spots[at.cell].crate_bit = bit;
        }
        let mut bits = vec![0; (first_crate_bit + crate_cells.len()).div_ceil(64)];
        for &cell in &crates {
            flip_bit(&mut bits, spots[cell].crate_bit);
        }

        let crate_words = first_crate_bit / 64..bits.len();
        let sales_words = add_sales_words(game, &sites, &mut bits);

        let hero = game.hero().unwrap_or_default();
        let mut richest = hero;
        let mut revival_boxes = Vec::new();
        let mut guards = vec![Vec::new(); level.draft().floor_count()];
        for (id, &(cell, site)) in (0..).zip(&sites) {
            if site.item() == Some(Item::Accessory(Accessory::Reincarnation)) {
                revival_boxes.push(id);
            }
            if site.is_guard() {
                guards[level.draft().floor_of(cell)].push(id);
            }
            if let Site::Foe(foe) = site {
                richest.earn(foe.gold);
            }
        }
        let boss = sites
            .iter()
            .filter(|(_, site)| site.is_boss())
            .map(|&(cell, _)| cell);
        // Whoever lands on a cell has come from beside its other end.
        let before = |cell, dir| {
            Some(level.fixtures().landing(cell).toward(dir)).filter(|&at| terrain.is_open(at))
        };
        Self {
            level: level.clone(),
            exits: Grid::from_fn(terrain.rows(), terrain.cols(), |cell| {
                Dir::ALL.map(|dir| exit(level, &spots, cell, dir))
            }),
            objects: sites.iter().filter(|(_, site)| site.is_object()).count(),
            to_boss: distances(terrain, boss, before),
            revival_boxes,
            hero,
            guards,
            most_gold: richest.gold,
            crate_words,
            sales_words,
            here: game.position(),
            bare_plates: game.bare_plates(),
            spots,
            sites,
            crate_cells,
            bits,
        }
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

    pub fn has_gates(&self) -> bool {
        self.level
            .fixtures()
            .gates
            .iter()
            .any(|gates| !gates.is_empty())
    }

    pub fn crate_cell(&self, bit: u32) -> &CrateCell {
        &self.crate_cells[bit as usize - 64 * self.sites.len().div_ceil(64)]
    }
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
            let word = *of_floor.entry(floor).or_insert_with(|| {
                bits.push(game.sales(floor).into());
                bits.len() - 1
            });
            of_shop.insert(cell, word);
        }
    }
    of_shop
}

/// The tower with its gates and seals open and nothing in it but, perhaps, one crate.
struct Bare<'a>(&'a Level, Option<Cell>);

impl Surroundings for Bare<'_> {
    fn terrain(&self, cell: Cell) -> Terrain {
        match self.0.terrain().get(cell) {
            Some(Terrain::Seal) => Terrain::Floor,
            Some(&terrain) => terrain,
            None => Terrain::Void,
        }
    }

    fn obstacle(&self, cell: Cell) -> Option<Obstacle> {
        (self.1 == Some(cell)).then_some(Obstacle::Crate)
    }

    fn other_stairs(&self, stairs: Cell) -> Cell {
        self.0.fixtures().landing(stairs)
    }

    fn revival_cell(&self) -> Option<Cell> {
        Some(self.0.start())
    }
}

fn crate_cells(level: &Level, crates: &[Cell]) -> Vec<CrateCell> {
    let terrain = level.terrain();
    // A crate goes on from a trap too, since another may have jammed it.
    let pushed = |cell: Cell, dir: Dir| {
        let behind = Some(cell.toward(dir.opposite())).filter(|&behind| terrain.is_open(behind))?;
        Step::take(&Bare(level, Some(cell)), behind, dir)
            .end()
            .map(|_| cell.toward(dir))
    };
    let reached = terrain.flood_by(crates.iter().copied(), pushed);
    let pulled = |cell: Cell, dir: Dir| {
        Some(cell.toward(dir)).filter(|&from| {
            reached.get(from) == Some(&true) && pushed(from, dir.opposite()).is_some()
        })
    };
    let to_plate = level
        .fixtures()
        .plates
        .each_ref()
        .map(|plates| distances(terrain, plates.iter().copied(), pulled));
    let describe = |cell| CrateCell {
        cell,
        to_plate: to_plate.each_ref().map(|pushes| pushes[cell]),
        is_corner: Dir::ALL.into_iter().all(|dir| pushed(cell, dir).is_none()),
    };
    terrain
        .cells()
        .filter(|&cell| reached[cell])
        .map(describe)
        .collect()
}

fn distances(
    terrain: &Grid<Terrain>,
    from: impl Iterator<Item = Cell>,
    step: impl Fn(Cell, Dir) -> Option<Cell>,
) -> Grid<u32> {
    let mut distance = terrain.like(FAR);
    let mut queue: VecDeque<Cell> = from.inspect(|&cell| distance[cell] = 0).collect();
    while let Some(cell) = queue.pop_front() {
        for next in Dir::ALL.into_iter().filter_map(|dir| step(cell, dir)) {
            if distance[next] == FAR {
                distance[next] = distance[cell] + 1;
                queue.push_back(next);
            }
        }
    }
    distance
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

fn exit(level: &Level, spots: &Grid<Spot>, cell: Cell, dir: Dir) -> Exit {
    if !spots[cell].terrain.is_open() {
        return Exit::Blocked;
    }
    let ahead = cell.toward(dir);
    if let Some(spot) = spots.get(ahead)
        && (spot.site != NONE
            || spot.crate_bit != NONE
            || matches!(spot.terrain, Terrain::Gate(_) | Terrain::Seal))
    {
        return Exit::Varies(ahead);
    }
    match Step::take(&Bare(level, None), cell, dir).end() {
        Some(end) if spots[end].is_beside_aura => Exit::Varies(end),
        Some(end) => Exit::Free(end),
        None => Exit::Blocked,
    }
}
