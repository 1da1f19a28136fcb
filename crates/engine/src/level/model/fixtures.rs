//! A tower's stairs, plates, gates and seals, found once so that no step has to search for them.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::draft::Draft;
use crate::rules::{Cell, Grid, Terrain};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fixtures {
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
            let terrain = draft.terrain[cell];
            if let Terrain::Plate(colour) = terrain {
                found.plates[colour as usize].push(cell);
            } else if let Terrain::Gate(colour) = terrain {
                found.gates[colour as usize].push(cell);
            } else if let Terrain::Stairs(letter) = terrain {
                flights.entry(letter).or_default().push(cell);
            } else if terrain == Terrain::Seal {
                let floor = draft.floor_of(cell);
                found.seals.entry(floor).or_default().push(cell);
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

impl Draft {
    /// Where the player could go if no occupant or gate were in the way.
    pub fn inside(&self, start: Cell) -> Grid<bool> {
        let fixtures = Fixtures::of(self);
        self.terrain.flood_by([start], |cell, dir| {
            let next = cell.toward(dir);
            self.terrain.is_open(next).then(|| fixtures.landing(next))
        })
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
