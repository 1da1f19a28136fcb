//! Which version of the RON format a level needs, and for what. Anything past version 1 makes a
//! dungeon a tower, unless it only changes how the level looks.

use super::{
    draft::{Draft, Occupant},
    rule_set::Rules,
};
use crate::rules::{Cell, Item, StartingHero, Terrain, Trait};

/// The version that brought a starting hero, gold, tints and the names of floors.
const CLASSIC_VERSION: u32 = 3;

/// Something that a level may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feature {
    /// As `tower-thing` in `problems.ftl` selects it.
    pub name: &'static str,
    /// The version that brought it.
    pub since: u32,
}

impl Feature {
    fn classic(name: &'static str) -> Self {
        Self {
            name,
            since: CLASSIC_VERSION,
        }
    }

    fn if_newer_than(self, version: u32) -> Option<Self> {
        (self.since > version).then_some(self)
    }

    fn tower_name(self) -> Option<&'static str> {
        Some(self.if_newer_than(1)?.name)
    }
}

/// The latest version that has brought anything.
pub(crate) fn newest_version() -> u32 {
    let tiles = Terrain::KINDS.iter().map(|tile| tile.facts().since);
    let items = Item::KINDS.iter().map(|item| item.facts().since);
    let traits = Trait::ALL.iter().map(|kind| kind.facts().since);
    let occupants = Occupant::kinds()
        .into_iter()
        .map(|thing| thing.facts().since);
    let versions = tiles.chain(items).chain(traits).chain(occupants);
    versions.fold(CLASSIC_VERSION, u32::max)
}

impl Terrain {
    #[inline]
    fn feature(self) -> Feature {
        let facts = self.facts();
        Feature {
            name: facts.name,
            since: facts.since,
        }
    }

    /// Its name, if only towers have it.
    #[inline]
    pub fn tower_name(self) -> Option<&'static str> {
        self.feature().tower_name()
    }
}

impl Occupant {
    /// The newest thing about it that bears on play.
    fn feature(&self) -> Feature {
        if let Some(monster) = self.monster() {
            let versions = monster.foe.traits.iter().map(|kind| kind.facts().since);
            if let Some(since) = versions.max() {
                return Feature {
                    name: "trait",
                    since,
                };
            }
            if monster.foe.gold > 0 {
                return Feature::classic("gold");
            }
        }
        let facts = self.facts();
        Feature {
            name: facts.name,
            since: facts.since,
        }
    }

    /// Its name, if no dungeon but a tower has it.
    pub fn tower_name(&self) -> Option<&'static str> {
        self.feature().tower_name()
    }

    /// Its looks count here too.
    fn feature_newer_than(&self, version: u32) -> Option<Feature> {
        let is_tinted = self.monster().is_some_and(|it| it.tint.is_some());
        if is_tinted && version < CLASSIC_VERSION {
            return Some(Feature::classic("tint"));
        }
        self.feature().if_newer_than(version)
    }
}

/// What a cell holds that `version` cannot.
pub(crate) fn feature_newer_than(
    version: u32,
    terrain: Terrain,
    occupant: Option<&Occupant>,
) -> Option<Feature> {
    let of_tile = terrain.feature().if_newer_than(version);
    of_tile.or_else(|| occupant?.feature_newer_than(version))
}

impl Draft {
    /// What the level as a whole has of the classic things.
    pub(crate) fn classic_setting(&self) -> Option<&'static str> {
        match self.rules {
            Rules::Classic => Some("classic"),
            Rules::Dungeon | Rules::Sokoban => {
                (self.hero != StartingHero::default()).then_some("hero")
            }
        }
    }

    /// The first thing that `version` cannot hold, with its cell if it has one. For version 1, ask
    /// [`Self::first_tower_thing`], since Sokoban had crates before dungeons did.
    pub(crate) fn first_feature_newer_than(&self, version: u32) -> Option<(Option<Cell>, Feature)> {
        if version < CLASSIC_VERSION {
            if let Some(name) = self.classic_setting() {
                return Some((None, Feature::classic(name)));
            }
            if !self.info.floors.is_empty() {
                return Some((None, Feature::classic("floor-name")));
            }
        }
        for cell in self.terrain.cells() {
            if let Some(feature) = self.terrain[cell].feature().if_newer_than(version) {
                return Some((Some(cell), feature));
            }
        }
        for (&cell, thing) in &self.occupants {
            if let Some(feature) = thing.feature_newer_than(version) {
                return Some((Some(cell), feature));
            }
        }
        None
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
}
