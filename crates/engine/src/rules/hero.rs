//! The hero's numbers and how they grow.

use serde::{Deserialize, Serialize};

use super::accessory::Worn;

/// The most HP, gold, ward or gems that a hero can have. It is far past mattering to any fight, and
/// keeps a tripled blow in range.
pub const MOST: u32 = 1_000_000_000;

const HP_PER_LEVEL: u32 = 5;
const STRENGTH_PER_LEVEL: u32 = 2;

/// What a level gives its hero to begin with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct StartingHero {
    pub hp: u32,
    pub attack: u32,
    pub defense: u32,
    pub ward: u32,
    pub gold: u32,
    /// How many of each colour.
    pub keys: [u32; 4],
}

impl Default for StartingHero {
    fn default() -> Self {
        Self {
            hp: 20,
            attack: 2,
            defense: 2,
            ward: 0,
            gold: 0,
            keys: [0; 4],
        }
    }
}

impl StartingHero {
    pub fn in_dungeon(self) -> Hero {
        Hero {
            level: 1,
            exp: 0,
            hp: self.hp,
            weapon: 0,
            armor: 0,
            worn: Worn::default(),
            ward: self.ward,
            gold: self.gold,
            attack_gems: 0,
            defense_gems: 0,
            keys: self.keys,
            first_hp: self.hp,
            first_attack: self.attack,
            first_defense: self.defense,
            is_classic: false,
        }
    }

    pub fn in_classic_tower(self) -> Hero {
        Hero {
            is_classic: true,
            ..self.in_dungeon()
        }
    }
}

/// Everything about the hero but where they stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[warn(missing_docs)]
pub struct Hero {
    /// From 1.
    pub level: u32,
    /// Experience gathered on this level.
    pub exp: u32,
    /// 0 when dead.
    pub hp: u32,
    /// What the weapon adds to attack.
    pub weapon: u32,
    /// What the armour adds to defence.
    pub armor: u32,
    /// The accessories in the four slots.
    pub worn: Worn,
    /// How much of each fight's damage is turned aside.
    pub ward: u32,
    /// What monsters have left, less what shops have taken.
    pub gold: u32,
    /// What gems have added to the hero's own attack and defence.
    #[doc(hidden)]
    pub attack_gems: u32,
    #[doc(hidden)]
    pub defense_gems: u32,
    /// How many of each colour.
    #[doc(hidden)]
    pub keys: [u32; 4],
    /// As the level began.
    #[doc(hidden)]
    pub first_hp: u32,
    #[doc(hidden)]
    pub first_attack: u32,
    #[doc(hidden)]
    pub first_defense: u32,
    /// Whether the classic rules hold: no levels, no maximum of HP, and blows that may deal
    /// nothing.
    #[doc(hidden)]
    pub is_classic: bool,
}

impl Default for Hero {
    fn default() -> Self {
        StartingHero::default().in_dungeon()
    }
}

#[warn(missing_docs)]
impl Hero {
    /// The HP of a full heal. Under the classic rules it is only the limit of 1,000,000,000.
    #[inline]
    pub fn max_hp(&self) -> u32 {
        if self.is_classic {
            MOST
        } else {
            self.first_hp + HP_PER_LEVEL * self.levels_gained()
        }
    }

    /// Attack without the weapon.
    #[inline]
    pub fn own_attack(&self) -> u32 {
        self.first_attack + STRENGTH_PER_LEVEL * self.levels_gained() + self.attack_gems
    }

    /// Defence without the armour.
    #[inline]
    pub fn own_defense(&self) -> u32 {
        self.first_defense + STRENGTH_PER_LEVEL * self.levels_gained() + self.defense_gems
    }

    /// The experience at which the next level comes.
    #[inline]
    pub fn exp_needed(&self) -> u32 {
        5 * self.level
    }

    #[inline]
    fn levels_gained(&self) -> u32 {
        self.level.saturating_sub(1)
    }

    #[doc(hidden)]
    #[inline]
    pub fn attack(&self) -> u32 {
        self.own_attack() + self.weapon
    }

    #[doc(hidden)]
    #[inline]
    pub fn defense(&self) -> u32 {
        self.own_defense() + self.armor
    }

    #[doc(hidden)]
    #[inline]
    pub fn is_dead(&self) -> bool {
        self.hp == 0
    }

    /// Heals up to the maximum, and returns the HP healed.
    #[doc(hidden)]
    #[inline]
    pub fn heal(&mut self, hp: u32) -> u32 {
        let healed = hp.min(self.max_hp() - self.hp);
        self.hp += healed;
        healed
    }

    #[doc(hidden)]
    #[inline]
    pub fn earn(&mut self, gold: u32) {
        self.gold = (self.gold + gold).min(MOST);
    }

    /// Adds experience and says whether it brought a level. The surplus is lost.
    #[doc(hidden)]
    #[inline]
    pub fn learn(&mut self, exp: u32) -> bool {
        if self.is_classic {
            return false;
        }
        self.exp += exp;
        let levelled = self.exp >= self.exp_needed();
        if levelled {
            self.level += 1;
            self.exp = 0;
            self.hp = self.max_hp();
        }
        levelled
    }
}
