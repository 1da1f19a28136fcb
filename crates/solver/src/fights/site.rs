//! What a hero can meet on a cell.

use rpg_extreme_engine::{
    level::Occupant,
    rules::{Accessory, Cell, Colour, Foe, Forecast, Hero, Item, Shop},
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
            None => game.terrain(cell).damage().map_or(Self::Floor, Self::Trap),
        }
    }

    /// A whole turn that ends here, away from any aura.
    #[inline(always)]
    pub fn meet(&self, hero: &mut Hero) -> Met {
        self.act_on(hero);
        if self.is_boss() && !hero.is_dead() {
            Met::Won
        } else {
            Met::at_end_of_turn(hero)
        }
    }

    /// What it does to a hero on its cell.
    #[inline(always)]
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

    pub fn foe(&self) -> Option<&Foe> {
        match self {
            Self::Foe(foe) => Some(foe),
            Self::Box(_) | Self::Door(_) | Self::Shop(_) | Self::Trap(_) | Self::Floor => None,
        }
    }

    /// The HP that it takes from a hero who ends a turn beside it.
    pub fn aura(&self) -> u32 {
        self.foe().map_or(0, |foe| foe.traits.aura)
    }

    /// The HP that it takes from `hero`, if it is a trap.
    pub fn trap_damage(&self, hero: &Hero) -> u32 {
        let Self::Trap(damage) = *self else { return 0 };
        hero.trap_damage_with_dexterity(damage)
    }

    pub fn is_guard(&self) -> bool {
        matches!(self, Self::Foe(foe) if foe.traits.is_guard)
    }

    /// What a box holds or a shop sells.
    pub fn item(&self) -> Option<Item> {
        match *self {
            Self::Box(item) | Self::Shop(Shop { sells: item, .. }) => Some(item),
            Self::Foe(_) | Self::Door(_) | Self::Trap(_) | Self::Floor => None,
        }
    }

    /// Whether Reincarnation is to be had here.
    pub fn has_revival(&self) -> bool {
        self.item() == Some(Item::Accessory(Accessory::Reincarnation))
    }

    pub fn is_boss(&self) -> bool {
        matches!(self, Self::Foe(Foe { boss: true, .. }))
    }
}
