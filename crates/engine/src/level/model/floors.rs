//! A draft's floors: finding them, taking them apart and putting them together.

use super::{
    draft::{Draft, Info},
    floor::Floor,
    rule_set::Rules,
};
use crate::rules::{Cell, Grid, Terrain};

impl Draft {
    /// Nothing yet, on floors that `Floor::lay_out` has placed.
    pub fn on_floors(rules: Rules, floors: Vec<Floor>) -> Self {
        let extent = |side: fn(Cell) -> u16| {
            floors
                .iter()
                .map(|floor| usize::from(side(floor.last())) + 1)
                .max()
                .unwrap_or(0)
        };
        let blank = Self::filled(
            rules,
            extent(|cell| cell.row),
            extent(|cell| cell.col),
            Terrain::Void,
        );
        Self {
            floors: if floors.len() > 1 { floors } else { Vec::new() },
            ..blank
        }
    }

    pub fn floor_count(&self) -> usize {
        self.floors.len().max(1)
    }

    pub fn floor(&self, index: usize) -> Floor {
        let whole = || Floor {
            corner: Cell::default(),
            rows: self.terrain.rows(),
            cols: self.terrain.cols(),
        };
        self.floors
            .get(index)
            .or(self.floors.last())
            .copied()
            .unwrap_or_else(whole)
    }

    pub fn all_floors(&self) -> impl Iterator<Item = Floor> {
        (0..self.floor_count()).map(|index| self.floor(index))
    }

    /// Counted from 0.
    pub fn floor_of(&self, cell: Cell) -> usize {
        self.floors
            .iter()
            .position(|floor| floor.contains(cell))
            .unwrap_or(0)
    }

    pub fn local(&self, cell: Cell) -> Cell {
        self.floor(self.floor_of(cell)).local(cell)
    }

    /// A part of the grid as a draft of its own, without words or moves.
    pub fn part(&self, floor: Floor) -> Self {
        let terrain = Grid::from_fn(floor.rows, floor.cols, |cell| {
            self.terrain[floor.global(cell)]
        });
        let inside = self
            .occupants
            .range(floor.corner..=floor.last())
            .filter(|(cell, _)| floor.contains(**cell));
        let occupants = inside
            .map(|(&cell, thing)| (floor.local(cell), thing.clone()))
            .collect();
        Self {
            rules: self.rules,
            hero: self.hero,
            terrain,
            occupants,
            floors: Vec::new(),
            info: Info::default(),
        }
    }

    /// Takes the floors apart, lets `change` add, remove, reorder or resize them, and puts them
    /// together again.
    pub fn change_floors(&mut self, change: impl FnOnce(&mut Vec<Self>)) {
        let mut parts = Vec::new();
        for (index, floor) in self.all_floors().enumerate() {
            let mut part = self.part(floor);
            part.info.set_floor(0, self.info.floor(index));
            parts.push(part);
        }
        change(&mut parts);
        let sizes: Vec<_> = parts
            .iter()
            .map(|part| (part.terrain.rows(), part.terrain.cols()))
            .collect();
        let floors = Floor::lay_out(&sizes);
        let mut whole = Self {
            hero: self.hero,
            info: std::mem::take(&mut self.info),
            ..Self::on_floors(self.rules, floors.clone())
        };
        whole.info.floors.clear();
        for (index, (part, floor)) in parts.into_iter().zip(floors).enumerate() {
            whole.info.set_floor(index, part.info.floor(0));
            for cell in part.terrain.cells() {
                whole.terrain[floor.global(cell)] = part.terrain[cell];
            }
            whole.occupants.extend(
                part.occupants
                    .into_iter()
                    .map(|(cell, thing)| (floor.global(cell), thing)),
            );
        }
        *self = whole;
    }
}
