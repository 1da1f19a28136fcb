//! What only version 3 of the format can hold. The names are as `problems.ftl` selects them.

use super::{
    draft::{Draft, Occupant},
    rule_set::Rules,
};
use crate::rules::{Cell, Item, StartingHero, Terrain, Traits};

impl Terrain {
    pub(super) fn classic_name(self) -> Option<&'static str> {
        match self {
            Self::Seal => Some("seal"),
            Self::Trap(_) if self != Self::SPIKES => Some("trap"),
            _ => None,
        }
    }
}

impl Occupant {
    pub(super) fn classic_name(&self) -> Option<&'static str> {
        match self {
            Self::Shop(_) => Some("shop"),
            Self::Sign(_) => Some("sign"),
            Self::Box(Item::WardGem(_)) => Some("ward"),
            Self::Monster(monster) if monster.foe.traits != Traits::NONE => Some("trait"),
            Self::Monster(monster) if monster.foe.gold > 0 => Some("gold"),
            _ => None,
        }
    }

    fn version_three_name(&self) -> Option<&'static str> {
        match self {
            Self::Monster(monster) if monster.tint.is_some() => Some("tint"),
            _ => self.classic_name(),
        }
    }
}

/// The name of what a cell holds, if that needs version 3.
pub(super) fn version_three_name(
    terrain: Terrain,
    occupant: Option<&Occupant>,
) -> Option<&'static str> {
    terrain
        .classic_name()
        .or_else(|| occupant?.version_three_name())
}

impl Draft {
    /// What the level as a whole has of the classic things.
    pub(super) fn classic_setting(&self) -> Option<&'static str> {
        match self.rules {
            Rules::Classic => Some("classic"),
            Rules::Dungeon | Rules::Sokoban => {
                (self.hero != StartingHero::default()).then_some("hero")
            }
        }
    }

    /// The first thing that needs version 3, with its name and its cell if it has one.
    pub(super) fn first_version_three_thing(&self) -> Option<(Option<Cell>, &'static str)> {
        if let Some(name) = self.classic_setting() {
            return Some((None, name));
        }
        if !self.info.floors.is_empty() {
            return Some((None, "floor-name"));
        }
        for cell in self.terrain.cells() {
            if let Some(name) = self.terrain[cell].classic_name() {
                return Some((Some(cell), name));
            }
        }
        self.occupants
            .iter()
            .find_map(|(&cell, thing)| Some((Some(cell), thing.version_three_name()?)))
    }
}
