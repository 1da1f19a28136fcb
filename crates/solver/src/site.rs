//! What a hero can meet on a cell, for the dungeon's and the tower's searches.

use rpg_extreme_engine::{
    level::Occupant,
    rules::{Accessory, Cell, Colour, Foe, Forecast, Hero, Item, Shop, Terrain},
    turn::Game,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Site {
    Foe(Foe),
    Box(Item),
    /// Only a hero with its key meets it.
    Door(Colour),
    /// It is met from beside it, and is never cleared.
    Shop(Shop),
    Trap(u32),
    Floor,
}

/// How a meeting with a site ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Met {
    Alive,
    Revived,
    Dead,
    Won,
}

impl Met {
    /// For a turn that has not won.
    #[inline]
    pub fn at_end_of_turn(hero: &mut Hero) -> Self {
        if hero.apply_reincarnation() {
            Self::Revived
        } else if hero.is_dead() {
            Self::Dead
        } else {
            Self::Alive
        }
    }
}

impl Site {
    pub fn at(game: &Game, cell: Cell) -> Self {
        match game.occupant(cell) {
            Some(Occupant::Monster(monster)) => Self::Foe(monster.foe),
            Some(Occupant::Box(item)) => Self::Box(*item),
            Some(Occupant::Door(colour)) => Self::Door(*colour),
            Some(Occupant::Shop(shop)) => Self::Shop(*shop),
            Some(Occupant::Player | Occupant::Crate | Occupant::Sign(_)) => Self::Floor,
            None => match game.terrain(cell) {
                Terrain::Trap(damage) => Self::Trap(damage),
                _ => Self::Floor,
            },
        }
    }

    /// A whole turn that ends here, away from any aura.
    #[inline]
    pub fn meet(&self, hero: &mut Hero) -> Met {
        self.act_on(hero);
        if self.is_boss() && !hero.is_dead() {
            Met::Won
        } else {
            Met::at_end_of_turn(hero)
        }
    }

    /// What it does to a hero on its cell.
    #[inline]
    pub fn act_on(&self, hero: &mut Hero) {
        match self {
            Self::Foe(foe) => *hero = Forecast::new(hero, foe).hero,
            Self::Box(item) => {
                hero.take(*item);
            }
            Self::Door(colour) => hero.unlock(*colour),
            Self::Trap(damage) => {
                hero.tread_on_trap(*damage);
            }
            Self::Shop(_) | Self::Floor => {}
        }
    }

    /// Whether it is a monster, a box or a door, which can be cleared.
    pub fn is_object(&self) -> bool {
        matches!(self, Self::Foe(_) | Self::Box(_) | Self::Door(_))
    }

    pub fn is_trap(&self) -> bool {
        matches!(self, Self::Trap(_))
    }

    pub fn is_guard(&self) -> bool {
        matches!(self, Self::Foe(foe) if foe.traits.is_guard)
    }

    /// What a box holds or a shop sells.
    pub fn item(&self) -> Option<Item> {
        match *self {
            Self::Box(item) | Self::Shop(Shop { sells: item, .. }) => Some(item),
            _ => None,
        }
    }

    pub fn is_boss(&self) -> bool {
        matches!(self, Self::Foe(Foe { boss: true, .. }))
    }
}

/// A ward counts once in a fight, and a point of defence at each of a few blows.
const WARD_PER_POINT: u32 = 3;

/// What a beam weighs of a hero.
pub(crate) struct Worth {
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
            + i64::from(hero.defense_gems)
            + i64::from(hero.ward / WARD_PER_POINT);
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
