//! A level that may be invalid: what readers produce and what the editor changes.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Appearance, Fixtures, Floor, Theme};
use crate::rules::{Cell, Colour, Dir, Foe, Grid, Item, Obstacle, Terrain};

/// The two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all(serialize = "lowercase"))]
#[non_exhaustive]
pub enum Rules {
    /// Monsters, traps, item boxes and a boss.
    Dungeon,
    /// Crates to push onto goals.
    Sokoban,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    pub rules: Rules,
    pub terrain: Grid<Terrain>,
    pub occupants: BTreeMap<Cell, Occupant>,
    /// Empty where the whole grid is the one floor.
    pub floors: Vec<Floor>,
    pub info: Info,
}

/// The layer that changes in play.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Occupant {
    /// The hero or the worker.
    Player,
    Monster(Monster),
    Box(Item),
    Crate,
    Door(Colour),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Monster {
    pub name: Arc<str>,
    pub foe: Foe,
    pub look: Option<Appearance>,
}

impl Monster {
    pub fn picture(&self) -> Option<&Arc<str>> {
        if let Some(Appearance::Picture(path)) = &self.look { Some(path) } else { None }
    }
}

/// What a cell holds.
pub(crate) type Content = (Terrain, Option<Occupant>);

/// All that does not bear on the rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Info {
    pub title: String,
    pub author: String,
    pub hint: String,
    pub notes: String,
    pub theme: Option<Theme>,
    pub moves: Vec<Dir>,
    pub par: Option<u32>,
    pub saves: Vec<Save>,
}

/// A solution or a saved game that came with a level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Save {
    pub title: String,
    pub moves: Vec<Dir>,
    /// Moves that were taken back.
    pub redo: Vec<Dir>,
    pub notes: String,
}

impl Occupant {
    pub fn monster(&self) -> Option<&Monster> {
        if let Self::Monster(monster) = self { Some(monster) } else { None }
    }

    pub fn obstacle(&self) -> Option<Obstacle> {
        match self {
            Self::Player => None,
            Self::Monster(_) | Self::Box(_) => Some(Obstacle::Encounter),
            Self::Crate => Some(Obstacle::Crate),
            &Self::Door(colour) => Some(Obstacle::Door(colour)),
        }
    }

    pub fn is_boss(&self) -> bool {
        self.monster().is_some_and(|monster| monster.foe.boss)
    }
}

impl Draft {
    pub fn filled(rules: Rules, rows: usize, cols: usize, terrain: Terrain) -> Self {
        let terrain = Grid::from_fn(rows, cols, |_| terrain);
        Self { rules, terrain, occupants: BTreeMap::new(), floors: Vec::new(), info: Info::default() }
    }

    pub fn put(&mut self, cell: Cell, terrain: Terrain, occupant: Option<Occupant>) {
        self.terrain[cell] = terrain;
        match occupant {
            Some(occupant) => self.occupants.insert(cell, occupant),
            None => self.occupants.remove(&cell),
        };
    }

    /// The cells of the occupants that `wanted` picks, in reading order.
    pub fn cells_of(&self, wanted: impl Fn(&Occupant) -> bool) -> impl Iterator<Item = Cell> {
        self.occupants.iter().filter(move |(_, occupant)| wanted(occupant)).map(|(&cell, _)| cell)
    }

    pub fn content(&self, cell: Cell) -> Content {
        (self.terrain[cell], self.occupants.get(&cell).cloned())
    }

    /// Whether the two have the same board, whatever their words and moves.
    pub fn has_board_of(&self, other: &Self) -> bool {
        (self.rules, &self.terrain, &self.occupants, &self.floors)
            == (other.rules, &other.terrain, &other.occupants, &other.floors)
    }

    /// Where the hero or the worker stands, if the draft has one.
    pub fn player(&self) -> Option<Cell> {
        self.cells_of(|occupant| *occupant == Occupant::Player).next()
    }

    pub fn crates(&self) -> impl Iterator<Item = Cell> {
        self.cells_of(|occupant| *occupant == Occupant::Crate)
    }

    pub fn goals(&self) -> impl Iterator<Item = Cell> {
        self.terrain.cells().filter(|&cell| self.terrain[cell] == Terrain::Goal)
    }

    /// Where the player could go if no occupant or gate were in the way.
    pub fn inside(&self, start: Cell) -> Grid<bool> {
        let fixtures = Fixtures::of(self);
        let step = |cell: Cell, dir| {
            Some(cell.toward(dir)).filter(|&next| self.terrain.is_open(next)).map(|next| fixtures.landing(next))
        };
        self.terrain.flood_by([start], step)
    }

    /// The same floor with each side moved outward (inward if negative). New cells are `fill`.
    pub fn resized(&self, [left, right, top, bottom]: [i32; 4], fill: Terrain) -> Self {
        let rows = (self.terrain.rows() as i32 + top + bottom) as usize;
        let cols = (self.terrain.cols() as i32 + left + right) as usize;
        let terrain = Grid::from_fn(rows, cols, |cell| *self.terrain.get(cell.shifted(-top, -left)).unwrap_or(&fill));
        let moved = self.occupants.iter().map(|(cell, occupant)| (cell.shifted(top, left), occupant.clone()));
        let occupants = moved.filter(|&(cell, _)| terrain.contains(cell)).collect();
        Self { rules: self.rules, terrain, occupants, floors: Vec::new(), info: self.info.clone() }
    }
}
