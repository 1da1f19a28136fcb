//! The hero's numbers and how they grow.

use super::accessory::Worn;

/// Everything about the hero but where they stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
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
    /// What gems have added to the hero's own attack and defence.
    pub(crate) attack_gems: u32,
    pub(crate) defense_gems: u32,
    /// How many of each colour.
    pub(crate) keys: [u32; 4],
}

impl Default for Hero {
    fn default() -> Self {
        Self {
            level: 1,
            exp: 0,
            hp: 20,
            weapon: 0,
            armor: 0,
            worn: Worn::default(),
            attack_gems: 0,
            defense_gems: 0,
            keys: [0; 4],
        }
    }
}

impl Hero {
    /// The HP of a full heal.
    pub fn max_hp(&self) -> u32 {
        15 + 5 * self.level
    }

    /// Attack without the weapon.
    pub fn own_attack(&self) -> u32 {
        2 * self.level + self.attack_gems
    }

    /// Defence without the armour.
    pub fn own_defense(&self) -> u32 {
        2 * self.level + self.defense_gems
    }

    /// The experience at which the next level comes.
    pub fn exp_needed(&self) -> u32 {
        5 * self.level
    }

    pub(crate) fn attack(&self) -> u32 {
        self.own_attack() + self.weapon
    }

    pub(crate) fn defense(&self) -> u32 {
        self.own_defense() + self.armor
    }

    pub(crate) fn is_dead(&self) -> bool {
        self.hp == 0
    }

    /// Heals up to the maximum, and returns the HP healed.
    pub(crate) fn heal(&mut self, hp: u32) -> u32 {
        let healed = hp.min(self.max_hp() - self.hp);
        self.hp += healed;
        healed
    }

    /// Adds experience and says whether it brought a level. The surplus is lost.
    pub(crate) fn learn(&mut self, exp: u32) -> bool {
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
