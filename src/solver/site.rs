//! What a hero can meet on a cell, for the dungeon's and the tower's searches.

use crate::{
    level::Occupant,
    rules::{Accessory, Cell, Colour, Foe, Forecast, Hero, Item, TRAP_DAMAGE, Terrain},
    turn::Game,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Site {
    Foe(Foe),
    Box(Item),
    /// Only a hero with its key meets it.
    Door(Colour),
    Trap,
    Floor,
}

/// How a meeting with a site ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Met {
    Alive,
    Revived,
    Dead,
    Won,
}

impl Site {
    pub fn at(game: &Game, cell: Cell) -> Self {
        match game.occupant(cell) {
            Some(Occupant::Monster(monster)) => Self::Foe(monster.foe),
            Some(Occupant::Box(item)) => Self::Box(*item),
            Some(Occupant::Door(colour)) => Self::Door(*colour),
            None if game.terrain(cell) == Terrain::Trap => Self::Trap,
            None | Some(Occupant::Player | Occupant::Crate) => Self::Floor,
        }
    }

    #[inline]
    pub fn meet(&self, hero: &mut Hero) -> Met {
        match self {
            Self::Foe(foe) => {
                *hero = Forecast::new(hero, foe).hero;
                if foe.boss && !hero.is_dead() {
                    return Met::Won;
                }
            }
            Self::Box(item) => {
                hero.take(*item);
            }
            Self::Door(colour) => hero.unlock(*colour),
            Self::Trap => {
                hero.tread_on_trap(TRAP_DAMAGE);
            }
            Self::Floor => {}
        }
        if hero.apply_reincarnation() {
            Met::Revived
        } else if hero.is_dead() {
            Met::Dead
        } else {
            Met::Alive
        }
    }

    pub fn is_boss(&self) -> bool {
        matches!(self, Self::Foe(Foe { boss: true, .. }))
    }
}

/// What a beam weighs of a hero.
pub(super) struct Worth {
    /// All that they have gained, on this level and those before.
    pub exp: i64,
    /// Gear, gems and accessories, in points of attack or defence.
    pub gear: i64,
}

impl Worth {
    pub fn of(hero: &Hero) -> Self {
        let level = i64::from(hero.level);
        let exp_for_levels = level * (level - 1) * 5 / 2;
        let mut gear = i64::from(hero.weapon + hero.armor)
            + i64::from(hero.attack_gems)
            + i64::from(hero.defense_gems);
        for accessory in hero.worn.iter() {
            gear += if accessory == Accessory::Cursed {
                -1
            } else {
                2
            };
        }
        Self {
            exp: exp_for_levels + i64::from(hero.exp),
            gear,
        }
    }
}
