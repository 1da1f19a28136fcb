//! One small edit of a level.

use rpg_extreme_engine::{
    level::{Draft, Level, Monster, Occupant},
    rules::{Cell, Colour, Foe, StartingHero, Terrain},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Stat {
    Attack,
    Defense,
    Hp,
}

impl Stat {
    pub const ALL: [Self; 3] = [Self::Attack, Self::Defense, Self::Hp];

    pub fn name(self) -> &'static str {
        match self {
            Self::Attack => "attack",
            Self::Defense => "defense",
            Self::Hp => "hp",
        }
    }

    /// The lowest value that is valid.
    pub fn least(self) -> u32 {
        match self {
            Self::Attack | Self::Defense => 0,
            Self::Hp => 1,
        }
    }

    pub fn of(self, mut foe: Foe) -> u32 {
        *self.of_foe(&mut foe)
    }

    fn of_foe(self, foe: &mut Foe) -> &mut u32 {
        match self {
            Self::Attack => &mut foe.attack,
            Self::Defense => &mut foe.defense,
            Self::Hp => &mut foe.hp,
        }
    }

    pub(super) fn of_hero(self, hero: &mut StartingHero) -> &mut u32 {
        match self {
            Self::Attack => &mut hero.attack,
            Self::Defense => &mut hero.defense,
            Self::Hp => &mut hero.hp,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    /// Of every monster of this kind in the level.
    Monster {
        kind: Monster,
        stat: Stat,
        value: u32,
    },
    Hero {
        stat: Stat,
        more: u32,
    },
    /// The hero starts with them.
    Keys {
        colour: Colour,
        more: u32,
    },
    /// Leaves bare floor.
    Clear(Cell),
    MoveCrate {
        from: Cell,
        to: Cell,
    },
    RemoveCrate {
        at: Cell,
        goal: Cell,
    },
}

impl Change {
    pub fn apply(&self, draft: &mut Draft) {
        match *self {
            Self::Monster {
                ref kind,
                stat,
                value,
            } => {
                for thing in draft.occupants.values_mut() {
                    if let Occupant::Monster(monster) = thing
                        && monster == kind
                    {
                        *stat.of_foe(&mut monster.foe) = value;
                    }
                }
            }
            Self::Hero { stat, more } => *stat.of_hero(&mut draft.hero) += more,
            Self::Keys { colour, more } => draft.hero.keys[colour as usize] += more,
            Self::Clear(cell) => draft.put(cell, Terrain::Floor, None),
            Self::MoveCrate { from, to } => {
                draft.occupants.remove(&from);
                draft.occupants.insert(to, Occupant::Crate);
            }
            Self::RemoveCrate { at, goal } => {
                draft.occupants.remove(&at);
                draft.terrain[goal] = Terrain::Floor;
            }
        }
    }

    /// None if the level would not be valid.
    pub(super) fn applied_to(&self, level: &Level) -> Option<Level> {
        let mut draft = level.draft().clone();
        self.apply(&mut draft);
        draft.validate().ok()
    }
}
