//! A tower's stairs, plates, gates and seals, found once so that no step has to search for them.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::draft::{Draft, Occupant};
use crate::rules::{Cell, Grid, Item, Terrain};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Fixtures {
    /// From each end of a flight to the other.
    stairs: FxHashMap<Cell, Cell>,
    /// Stairs whose letter does not stand exactly twice, each with how often it does.
    pub unpaired: Vec<(Cell, usize)>,
    /// By colour.
    pub plates: [Vec<Cell>; 4],
    pub gates: [Vec<Cell>; 4],
    /// By the index of their floor.
    pub seals: BTreeMap<usize, Vec<Cell>>,
}

impl Fixtures {
    pub fn of(draft: &Draft) -> Self {
        let mut found = Self::default();
        let mut flights = BTreeMap::<char, Vec<Cell>>::new();
        for cell in draft.terrain.cells() {
            match draft.terrain[cell] {
                Terrain::Plate(colour) => found.plates[colour as usize].push(cell),
                Terrain::Gate(colour) => found.gates[colour as usize].push(cell),
                Terrain::Stairs(letter) => flights.entry(letter).or_default().push(cell),
                Terrain::Seal => found
                    .seals
                    .entry(draft.floor_of(cell))
                    .or_default()
                    .push(cell),
                Terrain::Void
                | Terrain::Wall
                | Terrain::Floor
                | Terrain::Trap(_)
                | Terrain::Goal => {}
            }
        }
        for ends in flights.into_values() {
            match ends[..] {
                [one, other] => found.stairs.extend([(one, other), (other, one)]),
                _ => found.unpaired.push((ends[ends.len() - 1], ends.len())),
            }
        }
        found
    }

    /// Where a step onto `cell` ends: at the other end if it is stairs, and otherwise on it.
    pub fn landing(&self, cell: Cell) -> Cell {
        self.stairs.get(&cell).copied().unwrap_or(cell)
    }
}

impl Terrain {
    /// Its name, if only towers have it.
    pub(crate) fn tower_name(self) -> Option<&'static str> {
        match self {
            Self::Plate(_) => Some("plate"),
            Self::Gate(_) => Some("gate"),
            Self::Stairs(_) => Some("stairs"),
            Self::Seal | Self::Trap(_) => self.classic_name(),
            Self::Void | Self::Wall | Self::Floor | Self::Goal => None,
        }
    }
}

impl Occupant {
    /// Its name, if no dungeon but a tower has it.
    pub fn tower_name(&self) -> Option<&'static str> {
        match self {
            Self::Crate => Some("crate"),
            Self::Door(_) => Some("door"),
            Self::Box(Item::Key(_)) => Some("key"),
            Self::Box(Item::Potion(_)) => Some("potion"),
            Self::Box(Item::AttackGem(_) | Item::DefenseGem(_)) => Some("gem"),
            Self::Monster(_) | Self::Box(Item::WardGem(_)) | Self::Shop(_) | Self::Sign(_) => {
                self.classic_name()
            }
            Self::Player | Self::Box(Item::Weapon(_) | Item::Armor(_) | Item::Accessory(_)) => None,
        }
    }
}

impl Draft {
    /// Where the player could go if no occupant or gate were in the way.
    pub fn inside(&self, start: Cell) -> Grid<bool> {
        let fixtures = Fixtures::of(self);
        self.terrain.flood_by([start], |cell, dir| {
            let next = cell.toward(dir);
            self.terrain.is_open(next).then(|| fixtures.landing(next))
        })
    }

    /// The first thing that makes a dungeon a tower, with its name.
    pub fn first_tower_thing(&self) -> Option<(Cell, &'static str)> {
        if !self.rules.has_towers() {
            return None;
        }
        if let Some(name) = self.classic_setting() {
            return Some((self.player().unwrap_or_default(), name));
        }
        let fixture = self
            .terrain
            .cells()
            .find_map(|cell| Some((cell, self.terrain[cell].tower_name()?)));
        let thing = self
            .occupants
            .iter()
            .find_map(|(&cell, thing)| Some((cell, thing.tower_name()?)));
        let floor = self.floors.get(1).map(|floor| (floor.corner, "floor"));
        fixture
            .into_iter()
            .chain(thing)
            .chain(floor)
            .min_by_key(|&(cell, _)| (self.floor_of(cell), cell))
    }

    /// A letter that no stairs have yet.
    pub fn free_stairs_letter(&self) -> char {
        let taken: std::collections::HashSet<Terrain> = self
            .terrain
            .cells()
            .map(|cell| self.terrain[cell])
            .collect();
        let mut letters = ('1'..='9')
            .chain('s'..='z')
            .chain('\u{4e00}'..)
            .filter(|letter| letter.is_alphanumeric());
        letters
            .find(|&letter| !taken.contains(&Terrain::Stairs(letter)))
            .unwrap_or('0')
    }
}
