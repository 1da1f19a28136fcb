//! A level that may be invalid: what readers produce and what the editor changes.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    floor::Floor,
    looks::{Appearance, FloorInfo, Theme, Tint},
    rule_set::Rules,
};
use crate::{
    level::transit::{RulesByName, shared_text},
    rules::{Cell, Colour, Dir, Foe, FoundIn, Grid, Hero, Item, Shop, StartingHero, Terrain},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    #[serde(with = "RulesByName")]
    pub rules: Rules,
    pub hero: StartingHero,
    pub terrain: Grid<Terrain>,
    pub occupants: BTreeMap<Cell, Occupant>,
    /// Empty where the whole grid is the one floor.
    pub floors: Vec<Floor>,
    pub info: Info,
}

/// The layer that changes in play.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Occupant {
    /// The hero or the worker.
    Player,
    Monster(Monster),
    Box(Item),
    Crate,
    Door(Colour),
    /// On a wall.
    Shop(Shop),
    /// On a wall, with its text.
    Sign(#[serde(with = "shared_text")] Arc<str>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Monster {
    #[serde(with = "shared_text")]
    pub name: Arc<str>,
    pub foe: Foe,
    pub look: Option<Appearance>,
    pub tint: Option<Tint>,
}

impl Monster {
    /// With the look that its name and strength suggest.
    pub fn new(name: &str, foe: Foe) -> Self {
        Self {
            name: name.into(),
            foe,
            look: None,
            tint: None,
        }
    }
    pub fn picture(&self) -> Option<&Arc<str>> {
        if let Some(Appearance::Picture(path)) = &self.look {
            Some(path)
        } else {
            None
        }
    }
}

/// What a cell holds.
pub type Content = (Terrain, Option<Occupant>);

/// All that does not bear on the rules.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Info {
    pub title: String,
    pub author: String,
    pub hint: String,
    pub notes: String,
    pub theme: Option<Theme>,
    /// By the floor's index, for those that have a name or a theme.
    pub floors: BTreeMap<usize, FloorInfo>,
    pub moves: Vec<Dir>,
    pub par: Option<u32>,
    pub saves: Vec<Save>,
}

/// A solution or a saved game that came with a level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    pub title: String,
    pub moves: Vec<Dir>,
    /// Moves that were taken back.
    pub redo: Vec<Dir>,
    pub notes: String,
}

impl Info {
    pub fn floor(&self, index: usize) -> FloorInfo {
        self.floors.get(&index).cloned().unwrap_or_default()
    }

    pub fn set_floor(&mut self, index: usize, floor: FloorInfo) {
        if floor == FloorInfo::default() {
            self.floors.remove(&index);
        } else {
            self.floors.insert(index, floor);
        }
    }
    /// Moves the level's own moves to its stored games, unless one of those has them already.
    pub fn set_moves_aside(&mut self) {
        let moves = std::mem::take(&mut self.moves);
        if !moves.is_empty() && self.saves.iter().all(|save| save.moves != moves) {
            self.saves.push(Save {
                title: "Earlier moves".to_owned(),
                moves,
                ..Save::default()
            });
        }
    }

    /// Makes a win the level's own moves. Old moves that were never a par are the author's, and are
    /// kept.
    pub fn store_route(&mut self, moves: Vec<Dir>, par: u32) {
        if self.par.is_none() && self.moves != moves {
            self.set_moves_aside();
        }
        self.moves = moves;
        self.par = Some(par);
    }
}

impl Occupant {
    pub fn monster(&self) -> Option<&Monster> {
        if let Self::Monster(monster) = self {
            Some(monster)
        } else {
            None
        }
    }

    /// What it stands on, unless it is a crate or the player, who can be anywhere.
    pub fn ground(&self) -> Terrain {
        match self {
            Self::Shop(_) | Self::Sign(_) => Terrain::Wall,
            Self::Player | Self::Monster(_) | Self::Box(_) | Self::Crate | Self::Door(_) => {
                Terrain::Floor
            }
        }
    }

    /// What a box holds or a shop sells.
    pub fn item(&self) -> Option<Item> {
        match self {
            Self::Box(item) => Some(*item),
            Self::Shop(shop) => Some(shop.sells),
            Self::Player | Self::Monster(_) | Self::Crate | Self::Door(_) | Self::Sign(_) => None,
        }
    }

    pub fn item_mut(&mut self) -> Option<&mut Item> {
        match self {
            Self::Box(item) => Some(item),
            Self::Shop(shop) => Some(&mut shop.sells),
            Self::Player | Self::Monster(_) | Self::Crate | Self::Door(_) | Self::Sign(_) => None,
        }
    }

    pub fn is_guard(&self) -> bool {
        self.monster()
            .is_some_and(|monster| monster.foe.traits.is_guard)
    }

    pub fn is_boss(&self) -> bool {
        self.monster().is_some_and(|monster| monster.foe.boss)
    }
}

impl Draft {
    pub fn filled(rules: Rules, rows: usize, cols: usize, terrain: Terrain) -> Self {
        let terrain = Grid::from_fn(rows, cols, |_| terrain);
        Self {
            rules,
            hero: StartingHero::default(),
            terrain,
            occupants: BTreeMap::new(),
            floors: Vec::new(),
            info: Info::default(),
        }
    }

    /// The hero before the first turn.
    pub fn first_hero(&self) -> Hero {
        match self.rules {
            Rules::Dungeon | Rules::Sokoban => self.hero.in_dungeon(),
            Rules::Classic => self.hero.in_classic_tower(),
        }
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
        self.occupants
            .iter()
            .filter(move |(_, occupant)| wanted(occupant))
            .map(|(&cell, _)| cell)
    }

    pub fn content(&self, cell: Cell) -> Content {
        (self.terrain[cell], self.occupants.get(&cell).cloned())
    }

    /// Whether the two have the same board, whatever their words and moves.
    pub fn has_board_of(&self, other: &Self) -> bool {
        self.has_shape_of(other)
            && self.hero == other.hero
            && self.terrain == other.terrain
            && self.occupants == other.occupants
    }

    /// Whether the two are of one game and have the same floors, so that a cell is the same place
    /// in both.
    pub fn has_shape_of(&self, other: &Self) -> bool {
        self.rules == other.rules
            && self.terrain.rows() == other.terrain.rows()
            && self.terrain.cols() == other.terrain.cols()
            && self.floors == other.floors
    }

    /// Where the hero or the worker stands, if the draft has one.
    pub fn player(&self) -> Option<Cell> {
        self.cells_of(|occupant| *occupant == Occupant::Player)
            .next()
    }

    /// In reading order.
    pub fn monsters(&self) -> impl Iterator<Item = (Cell, &Monster)> {
        self.occupants
            .iter()
            .filter_map(|(&cell, occupant)| Some((cell, occupant.monster()?)))
    }

    pub fn crates(&self) -> impl Iterator<Item = Cell> {
        self.cells_of(|occupant| *occupant == Occupant::Crate)
    }

    pub fn goals(&self) -> impl Iterator<Item = Cell> {
        self.terrain
            .cells()
            .filter(|&cell| self.terrain[cell] == Terrain::Goal)
    }

    /// Each picture that its monsters have, with the first cell that has it.
    pub fn pictures(&self) -> BTreeMap<Arc<str>, Cell> {
        let mut pictures = BTreeMap::new();
        for (&cell, occupant) in &self.occupants {
            if let Some(path) = occupant.monster().and_then(Monster::picture) {
                pictures.entry(path.clone()).or_insert(cell);
            }
        }
        pictures
    }

    /// The same floor with each side moved outward (inward if negative). New cells are `fill`.
    pub fn resized(&self, [left, right, top, bottom]: [i32; 4], fill: Terrain) -> Self {
        let rows = (self.terrain.rows() as i32 + top + bottom) as usize;
        let cols = (self.terrain.cols() as i32 + left + right) as usize;
        let terrain = Grid::from_fn(rows, cols, |cell| {
            *self.terrain.get(cell.shifted(-top, -left)).unwrap_or(&fill)
        });
        let moved = self
            .occupants
            .iter()
            .map(|(cell, occupant)| (cell.shifted(top, left), occupant.clone()));
        let occupants = moved.filter(|&(cell, _)| terrain.contains(cell)).collect();
        Self {
            rules: self.rules,
            hero: self.hero,
            terrain,
            occupants,
            floors: Vec::new(),
            info: self.info.clone(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct OccupantFacts {
    /// The id of its sentences.
    pub name: &'static str,
    /// The version of the RON format that brought it to dungeons.
    pub since: u32,
    /// In the board that `run` prints of a dungeon.
    pub letter: char,
    pub found_in: FoundIn,
}

impl Occupant {
    /// One of each kind.
    pub fn kinds() -> Vec<Self> {
        vec![
            Self::Player,
            Self::Monster(Monster::new("Rat", Foe::new(4, 0, 6, 3))),
            Self::Box(Item::Weapon(2)),
            Self::Crate,
            Self::Door(Colour::Red),
            Self::Shop(Shop {
                sells: Item::AttackGem(2),
                price: 10,
                rise: 5,
            }),
            Self::Sign("".into()),
        ]
    }

    #[inline]
    pub fn facts(&self) -> OccupantFacts {
        let facts = |name, since, letter, found_in| OccupantFacts {
            name,
            since,
            letter,
            found_in,
        };
        match self {
            Self::Player => facts("player", 1, '@', FoundIn::Both),
            Self::Monster(monster) if monster.foe.boss => facts("boss", 1, 'M', FoundIn::Dungeons),
            Self::Monster(_) => facts("monster", 1, '&', FoundIn::Dungeons),
            Self::Box(item) => {
                let item = item.facts();
                facts(item.name, item.since, 'B', FoundIn::Dungeons)
            }
            Self::Crate => facts("crate", 2, '$', FoundIn::Both),
            Self::Door(_) => facts("door", 2, 'D', FoundIn::Dungeons),
            Self::Shop(shop) => {
                let since = shop.sells.facts().since.max(3);
                facts("shop", since, 'S', FoundIn::Dungeons)
            }
            Self::Sign(_) => facts("sign", 3, '?', FoundIn::Dungeons),
        }
    }

    /// The same kind in another colour, if it has one.
    pub fn in_colour(&self, colour: Colour) -> Self {
        match self {
            Self::Door(_) => Self::Door(colour),
            Self::Box(item) => Self::Box(item.in_colour(colour)),
            Self::Player | Self::Monster(_) | Self::Crate | Self::Shop(_) | Self::Sign(_) => {
                self.clone()
            }
        }
    }
}
