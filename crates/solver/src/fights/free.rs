//! What is free: it takes nothing away, and nothing is gained by putting it off.

use rpg_extreme_engine::rules::{Fight, Hero, Item};

use super::site::Site;

/// Whether taking an item can never be a mistake.
pub(crate) fn is_harmless(item: Item, is_classic: bool) -> bool {
    match item {
        Item::Key(_) | Item::AttackGem(_) | Item::DefenseGem(_) | Item::WardGem(_) => true,
        // In a dungeon a potion can be wasted, gear can be worse, and slots run out.
        Item::Potion(_) | Item::Weapon(_) | Item::Armor(_) | Item::Accessory(_) => is_classic,
    }
}

impl Site {
    /// Whether meeting it now cannot lower the score. Where that is turns, nothing is free.
    pub fn is_free(&self, hero: &Hero) -> bool {
        if !hero.is_classic {
            return false;
        }
        match self {
            Self::Box(item) => is_harmless(*item, hero.is_classic),
            Self::Foe(foe) => !foe.boss && hero.can_hurt(foe) && Fight::new(hero, foe).cost() == 0,
            Self::Door(_) | Self::Shop(_) | Self::Trap(_) | Self::Floor => false,
        }
    }
}
