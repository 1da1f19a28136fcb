//! What a hero can meet on a cell, for the dungeon's and the tower's searches.

use crate::{
    level::Occupant,
    rules::{Accessory, Cell, Colour, Foe, Forecast, Hero, Item, Terrain},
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
            Self::Box(item) => drop(hero.take(*item)),
            Self::Door(colour) => hero.unlock(*colour),
            Self::Trap => drop(hero.tread_on_trap()),
            Self::Floor => {}
        }
        match hero.reincarnate() {
            true => Met::Revived,
            false if hero.is_dead() => Met::Dead,
            false => Met::Alive,
        }
    }

    pub fn is_boss(&self) -> bool {
        matches!(self, Self::Foe(Foe { boss: true, .. }))
    }
}

/// A hero's experience in all, and their gear and gems in points of attack or defence: what a beam weighs.
pub(super) fn worth_of(hero: &Hero) -> (i64, i64) {
    let exp = i64::from(hero.level) * i64::from(hero.level - 1) * 5 / 2 + i64::from(hero.exp);
    let useful = hero.worn.iter().map(|accessory| if accessory == Accessory::Cursed { -1 } else { 2 }).sum::<i64>();
    let gear = [hero.weapon, hero.armor, hero.attack_gems, hero.defense_gems].map(i64::from);
    (exp, gear.iter().sum::<i64>() + useful)
}
