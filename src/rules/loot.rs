//! What a box holds and what taking it changes.

use serde::Deserialize;

use super::{accessory::Accessory, colour::Colour, hero::Hero};

/// Gems add no more than this, which is far past mattering to any fight and keeps a tripled blow in
/// range.
const MOST_FROM_GEMS: u32 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub(crate) enum Item {
    Weapon(u32),
    #[serde(alias = "Armour")]
    Armor(u32),
    Accessory(Accessory),
    Key(Colour),
    Potion(u32),
    AttackGem(u32),
    #[serde(alias = "DefenceGem")]
    DefenseGem(u32),
}

impl Item {
    /// Its number, if it has one.
    pub fn value(mut self) -> Option<u32> {
        self.value_mut().copied()
    }

    pub fn value_mut(&mut self) -> Option<&mut u32> {
        match self {
            Self::Weapon(value)
            | Self::Armor(value)
            | Self::Potion(value)
            | Self::AttackGem(value)
            | Self::DefenseGem(value) => Some(value),
            Self::Accessory(_) | Self::Key(_) => None,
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
    /// A key or a gem.
    Kept,
    Drunk {
        healed: u32,
    },
}

impl Loot {
    /// A downgrade or a lost accessory.
    pub fn is_loss(self) -> bool {
        match self {
            Self::Replaced { old, new } => new < old,
            Self::Worn | Self::Kept | Self::Drunk { .. } => false,
            Self::AlreadyWorn | Self::NoFreeSlot => true,
        }
    }
}

impl Hero {
    pub(crate) fn take(&mut self, item: Item) -> Loot {
        let add = |total: &mut u32, more: u32| {
            *total = (*total + more).min(MOST_FROM_GEMS);
            Loot::Kept
        };
        match item {
            Item::Weapon(new) => Loot::Replaced {
                old: std::mem::replace(&mut self.weapon, new),
                new,
            },
            Item::Armor(new) => Loot::Replaced {
                old: std::mem::replace(&mut self.armor, new),
                new,
            },
            Item::Accessory(accessory) if self.worn.has(accessory) => Loot::AlreadyWorn,
            Item::Accessory(_) if self.worn.is_full() => Loot::NoFreeSlot,
            Item::Accessory(accessory) => {
                self.worn = self.worn.with(accessory);
                Loot::Worn
            }
            Item::Potion(hp) => Loot::Drunk {
                healed: self.heal(hp),
            },
            Item::Key(colour) => add(&mut self.keys[colour as usize], 1),
            Item::AttackGem(value) => add(&mut self.attack_gems, value),
            Item::DefenseGem(value) => add(&mut self.defense_gems, value),
        }
    }
}
