//! What a search knows of a tower before it starts, and a position in it as a set of bits.

use std::collections::VecDeque;

use crate::{
    level::{Level, Occupant},
    rules::{
        Accessory, BarePlates, Cell, Colour, Dir, Grid, Hero, Item, Obstacle, Step, Surroundings,
        Terrain,
    },
    solver::{
        bits::{flip_bit, has_bit, ones},
        site::Site,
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
}

/// Where a step leads, where that is the same in every position.
#[derive(Clone, Copy)]
pub(super) enum Exit {
    Blocked,
    Free(Cell),
    Varies,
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
    /// Monsters, boxes and doors, then traps.
    pub sites: Vec<(Cell, Site)>,
    /// How many sites are not traps.
    pub objects: usize,
    /// By bit, from the first word after those of the sites.
    crate_cells: Vec<CrateCell>,
    /// Steps to the boss if nothing but walls were in the way.
    pub to_boss: Grid<u32>,
    revival_boxes: Vec<u32>,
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

        let mut revival_boxes = Vec::new();
        for (id, (_, site)) in (0..).zip(&sites) {
            if *site == Site::Box(Item::Accessory(Accessory::Reincarnation)) {
                revival_boxes.push(id);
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
            objects: sites.iter().filter(|(_, site)| *site != Site::Trap).count(),
            to_boss: distances(terrain, boss, before),
            revival_boxes,
            hero: game.hero().unwrap_or_default(),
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

    pub fn crate_cell(&self, bit: u32) -> &CrateCell {
        &self.crate_cells[bit as usize - 64 * self.sites.len().div_ceil(64)]
    }
}

/// The tower with its gates open and nothing in it but, perhaps, one crate.
struct Bare<'a>(&'a Level, Option<Cell>);

impl Surroundings for Bare<'_> {
    fn terrain(&self, cell: Cell) -> Terrain {
        *self.0.terrain().get(cell).unwrap_or(&Terrain::Void)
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

#[derive(Clone, Copy)]
pub(super) struct Position<'a> {
    pub map: &'a Map,
    pub hero: &'a Hero,
    pub here: Cell,
    pub bits: &'a [u64],
    pub bare_plates: &'a BarePlates,
}

impl<'a> Position<'a> {
    /// What is still to be met on `cell`.
    #[inline]
    pub fn site(&self, cell: Cell) -> Option<&'a Site> {
        let id = self.map.spots.get(cell)?.site;
        (id != NONE && !has_bit(self.bits, id)).then(|| &self.map.sites[id as usize].1)
    }

    #[inline]
    pub fn has_crate(&self, cell: Cell) -> bool {
        self.map
            .spots
            .get(cell)
            .is_some_and(|spot| spot.crate_bit != NONE && has_bit(self.bits, spot.crate_bit))
    }

    pub fn crates(&self) -> impl Iterator<Item = &'a CrateCell> {
        ones(&self.bits[self.map.sites.len().div_ceil(64)..])
            .map(|index| &self.map.crate_cells[index as usize])
    }

    pub fn may_revive(&self) -> bool {
        self.hero.worn.has(Accessory::Reincarnation)
            || self
                .map
                .revival_boxes
                .iter()
                .any(|&id| !has_bit(self.bits, id))
    }

    /// No win takes fewer turns than this.
    pub fn least_turns(&self) -> u32 {
        let by_dying = if self.may_revive() {
            self.map.to_boss[self.map.level.start()] + 1
        } else {
            FAR
        };
        self.map.to_boss[self.here].min(by_dying)
    }
}

impl Surroundings for Position<'_> {
    #[inline]
    fn terrain(&self, cell: Cell) -> Terrain {
        match self
            .map
            .spots
            .get(cell)
            .map_or(Terrain::Void, |spot| spot.terrain)
        {
            Terrain::Trap if self.site(cell).is_none() => Terrain::Floor,
            terrain => terrain,
        }
    }

    #[inline(always)]
    fn obstacle(&self, cell: Cell) -> Option<Obstacle> {
        match self.site(cell) {
            Some(Site::Foe(_) | Site::Box(_)) => Some(Obstacle::Encounter),
            Some(&Site::Door(colour)) => Some(Obstacle::Door(colour)),
            Some(Site::Trap | Site::Floor) | None => {
                self.has_crate(cell).then_some(Obstacle::Crate)
            }
        }
    }

    fn bare_plates(&self) -> BarePlates {
        *self.bare_plates
    }

    fn has_key(&self, colour: Colour) -> bool {
        self.hero.keys_of(colour) > 0
    }

    fn other_stairs(&self, stairs: Cell) -> Cell {
        self.map.level.fixtures().landing(stairs)
    }

    fn revival_cell(&self) -> Option<Cell> {
        Some(self.map.level.start())
    }
}

/// Each cell that is more than bare floor, the traps last.
fn sites(game: &Game) -> Vec<(Cell, Site)> {
    let mut sites = Vec::new();
    for cell in game.level().terrain().cells() {
        let site = Site::at(game, cell);
        if site != Site::Floor {
            sites.push((cell, site));
        }
    }
    sites.sort_by_key(|(_, site)| *site == Site::Trap);
    sites
}

fn exit(level: &Level, spots: &Grid<Spot>, cell: Cell, dir: Dir) -> Exit {
    if let Some(spot) = spots.get(cell.toward(dir))
        && (spot.site != NONE || spot.crate_bit != NONE || matches!(spot.terrain, Terrain::Gate(_)))
    {
        return Exit::Varies;
    }
    match Step::take(&Bare(level, None), cell, dir).end() {
        Some(end) => Exit::Free(end),
        None => Exit::Blocked,
    }
}
