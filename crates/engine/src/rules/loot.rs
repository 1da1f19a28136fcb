//! What a box holds and what taking it changes.

use serde::{Deserialize, Serialize};

use super::{
    accessory::Accessory,
    board::colour::Colour,
    hero::{Hero, MOST},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Item {
    Weapon(u32),
    #[serde(alias = "Armour")]
    Armor(u32),
    Accessory(Accessory),
    Key(Colour),
    Potion(u32),
    AttackGem(u32),
    #[serde(alias = "DefenceGem")]
    DefenseGem(u32),
    WardGem(u32),
}

#[derive(Clone, Copy, Debug)]
pub struct ItemFacts {
    /// The id of its sentences, and the name of its sprite.
    pub name: &'static str,
    /// The version of the RON format that brought it.
    pub since: u32,
    pub colour: Option<Colour>,
    /// Whether it takes the place of the hero's own, where other numbers add up.
    pub is_gear: bool,
    /// Whether its number is attack, defence or ward.
    pub is_for_fights: bool,
}

impl Item {
    /// One of each kind, as the editor's palette offers it and in that order.
    pub const KINDS: &[Self] = &[
        Self::Weapon(2),
        Self::Armor(2),
        Self::Accessory(Accessory::Courage),
        Self::Potion(10),
        Self::AttackGem(1),
        Self::DefenseGem(1),
        Self::WardGem(5),
        Self::Key(Colour::Red),
    ];

    #[inline(always)]
    pub fn facts(self) -> ItemFacts {
        let item = |name, since| ItemFacts {
            name,
            since,
            colour: None,
            is_gear: false,
            is_for_fights: false,
        };
        let gem = |name, since| ItemFacts {
            is_for_fights: true,
            ..item(name, since)
        };
        let gear = |name| ItemFacts {
            is_gear: true,
            ..gem(name, 1)
        };
        match self {
            Self::Weapon(_) => gear("weapon"),
            Self::Armor(_) => gear("armor"),
            Self::Accessory(_) => item("accessory", 1),
            Self::Key(colour) => ItemFacts {
                colour: Some(colour),
                ..item("key", 2)
            },
            Self::Potion(_) => item("potion", 2),
            Self::AttackGem(_) => gem("attack-gem", 2),
            Self::DefenseGem(_) => gem("defense-gem", 2),
            Self::WardGem(_) => gem("ward-gem", 3),
        }
    }

    /// The same kind in another colour, if it has one.
    pub fn in_colour(self, colour: Colour) -> Self {
        match self {
            Self::Key(_) => Self::Key(colour),
            Self::Weapon(_)
            | Self::Armor(_)
            | Self::Accessory(_)
            | Self::Potion(_)
            | Self::AttackGem(_)
            | Self::DefenseGem(_)
            | Self::WardGem(_) => self,
        }
    }

    /// Its number, if it has one.
    pub fn value(mut self) -> Option<u32> {
        self.value_mut().copied()
    }

    /// As good as `count` of it. Gear does not add up, and a key has no number to add to.
    pub fn times(mut self, count: u32) -> Self {
        if !self.facts().is_gear
            && let Some(value) = self.value_mut()
        {
            *value = value.saturating_mul(count).min(MOST);
        }
        self
    }

    pub fn value_mut(&mut self) -> Option<&mut u32> {
        match self {
            Self::Weapon(value)
            | Self::Armor(value)
            | Self::Potion(value)
            | Self::AttackGem(value)
            | Self::DefenseGem(value)
            | Self::WardGem(value) => Some(value),
            Self::Accessory(_) | Self::Key(_) => None,
        }
    }
}

/// What became of an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Loot {
    /// In a dungeon gear always replaces the old, even a better one.
    Replaced {
        old: u32,
        new: u32,
    },
    /// Under the classic rules, gear that is weaker than what is held.
    Unused,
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
    /// A downgrade, or an item that is lost.
    pub fn is_loss(self) -> bool {
        match self {
            Self::Replaced { old, new } => new < old,
            Self::Worn | Self::Kept | Self::Drunk { .. } => false,
            Self::Unused | Self::AlreadyWorn | Self::NoFreeSlot => true,
        }
    }
}

impl Hero {
    #[doc(hidden)]
    #[inline]
    pub fn take(&mut self, item: Item) -> Loot {
        let add = |total: &mut u32, more: u32| {
            *total = (*total + more).min(MOST);
            Loot::Kept
        };
        match item {
            Item::Weapon(new) if self.is_classic && new < self.weapon => Loot::Unused,
            Item::Armor(new) if self.is_classic && new < self.armor => Loot::Unused,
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
            Item::WardGem(value) => add(&mut self.ward, value),
        }
    }
}
