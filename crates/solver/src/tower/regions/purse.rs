//! What a hero spends, and what a route that overspends owes.

use std::ops::{Add, Sub};

use rpg_extreme_engine::rules::{Hero, Item};

/// HP, gold and keys. HP and keys may fall below 0, so that a search can tell a route that nearly
/// wins from one that is far off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Purse {
    /// All but the last point, which the hero needs to live.
    pub spare_hp: i64,
    pub gold: i64,
    pub keys: [i32; 4],
}

impl Purse {
    pub const EMPTY: Self = Self {
        spare_hp: 0,
        gold: 0,
        keys: [0; 4],
    };

    pub fn of(hero: &Hero) -> Self {
        Self {
            spare_hp: i64::from(hero.hp) - 1,
            gold: hero.gold.into(),
            keys: hero.keys.map(|count| count as i32),
        }
    }

    pub fn hp(&self) -> i64 {
        self.spare_hp + 1
    }

    /// Adds an item and says so, if it is one that is spent.
    pub fn put(&mut self, item: Item) -> bool {
        match item {
            Item::Potion(hp) => self.spare_hp += i64::from(hp),
            Item::Key(colour) => self.keys[colour as usize] += 1,
            Item::Weapon(_)
            | Item::Armor(_)
            | Item::Accessory(_)
            | Item::AttackGem(_)
            | Item::DefenseGem(_)
            | Item::WardGem(_) => return false,
        }
        true
    }

    /// The less of each thing.
    #[inline]
    pub fn min(self, other: Self) -> Self {
        Self {
            spare_hp: self.spare_hp.min(other.spare_hp),
            gold: self.gold.min(other.gold),
            keys: each_colour(self.keys, other.keys, i32::min),
        }
    }
}

impl Add for Purse {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self {
            spare_hp: self.spare_hp + other.spare_hp,
            gold: self.gold + other.gold,
            keys: each_colour(self.keys, other.keys, i32::add),
        }
    }
}

impl Sub for Purse {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self {
            spare_hp: self.spare_hp - other.spare_hp,
            gold: self.gold - other.gold,
            keys: each_colour(self.keys, other.keys, i32::sub),
        }
    }
}

/// What a route was short of, summed over its fights and doors. A hero who is 5 HP short after one
/// fight and 12 after the next has 17 HP of arrears.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Arrears {
    pub hp: i64,
    /// The points that were lacking to hurt a monster.
    pub attack: i64,
    pub keys: [i32; 4],
}

impl Arrears {
    pub const NONE: Self = Self {
        hp: 0,
        attack: 0,
        keys: [0; 4],
    };

    pub fn is_none(&self) -> bool {
        *self == Self::NONE
    }
}

impl Add for Arrears {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self {
            hp: self.hp + other.hp,
            attack: self.attack + other.attack,
            keys: each_colour(self.keys, other.keys, i32::add),
        }
    }
}

/// What a fight that leaves this adds to the arrears. The limit keeps their sum in range.
#[inline]
pub(super) fn hp_owed(spare_hp: i64) -> i64 {
    (-spare_hp).clamp(0, u32::MAX.into())
}

/// The same for a door.
#[inline]
pub(super) fn keys_owed(keys: i32) -> i32 {
    (-keys).clamp(0, 1000)
}

#[inline]
fn each_colour(one: [i32; 4], other: [i32; 4], join: impl Fn(i32, i32) -> i32) -> [i32; 4] {
    std::array::from_fn(|colour| join(one[colour], other[colour]))
}
