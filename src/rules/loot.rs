//! What a box holds and what taking it changes.

use serde::Deserialize;

use super::{Accessory, Hero};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub(crate) enum Item {
    Weapon(u32),
    #[serde(alias = "Armour")]
    Armor(u32),
    Accessory(Accessory),
}

impl Item {
    /// Its number, if it has one.
    pub fn value(mut self) -> Option<u32> {
        self.value_mut().copied()
    }

    pub fn value_mut(&mut self) -> Option<&mut u32> {
        match self {
            Self::Weapon(value) | Self::Armor(value) => Some(value),
            Self::Accessory(_) => None,
        }
    }
}

/// What became of an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Loot {
    /// Gear always replaces the old, even a better one.
    Replaced {
        old: u32,
        new: u32,
    },
    Worn,
    AlreadyWorn,
    NoFreeSlot,
}

impl Loot {
    /// A downgrade or a lost accessory.
    pub fn is_loss(self) -> bool {
        match self {
            Self::Replaced { old, new } => new < old,
            Self::Worn => false,
            Self::AlreadyWorn | Self::NoFreeSlot => true,
        }
    }
}

impl Hero {
    pub(crate) fn take(&mut self, item: Item) -> Loot {
        match item {
            Item::Weapon(new) => Loot::Replaced { old: std::mem::replace(&mut self.weapon, new), new },
            Item::Armor(new) => Loot::Replaced { old: std::mem::replace(&mut self.armor, new), new },
            Item::Accessory(accessory) if self.worn.has(accessory) => Loot::AlreadyWorn,
            Item::Accessory(_) if self.worn.is_full() => Loot::NoFreeSlot,
            Item::Accessory(accessory) => {
                self.worn = self.worn.with(accessory);
                Loot::Worn
            }
        }
    }
}
