//! The seven accessories, their four slots, and the effects that follow a fight.

use serde::Deserialize;

use super::Hero;

/// Something to wear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[non_exhaustive]
pub enum Accessory {
    /// Heals 3 after every won fight.
    #[serde(alias = "HR")]
    Regeneration,
    /// Used up on death to return to the start at full HP.
    #[serde(alias = "RE")]
    Reincarnation,
    /// Doubles the attack of the first blow.
    #[serde(alias = "CO")]
    Courage,
    /// A fifth more experience.
    #[serde(alias = "EX")]
    Experience,
    /// Traps deal 1, and Courage triples.
    #[serde(alias = "DX")]
    Dexterity,
    /// A full heal before the boss, whose first blow deals nothing.
    #[serde(alias = "HU")]
    Hunter,
    /// Fills a slot.
    #[serde(alias = "CU")]
    Cursed,
}

impl Accessory {
    pub(crate) const ALL: [Self; 7] = [
        Self::Regeneration,
        Self::Reincarnation,
        Self::Courage,
        Self::Experience,
        Self::Dexterity,
        Self::Hunter,
        Self::Cursed,
    ];

    /// The two letters that contest text uses.
    pub fn code(self) -> &'static str {
        ["HR", "RE", "CO", "EX", "DX", "HU", "CU"][self as usize]
    }
}

/// The set of accessories being worn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Worn(u8);

impl Worn {
    pub(crate) const SLOTS: usize = 4;

    /// Whether `accessory` is worn.
    pub fn has(self, accessory: Accessory) -> bool {
        self.0 >> accessory as u8 & 1 == 1
    }

    /// What is worn, in a fixed order.
    pub fn iter(self) -> impl Iterator<Item = Accessory> {
        Accessory::ALL.into_iter().filter(move |&accessory| self.has(accessory))
    }

    pub(crate) fn is_full(self) -> bool {
        self.0.count_ones() as usize >= Self::SLOTS
    }

    /// Adds an accessory without asking for a free slot.
    pub(crate) fn with(self, accessory: Accessory) -> Self {
        Self(self.0 | 1 << accessory as u8)
    }
}

impl Hero {
    /// Regeneration after a won fight. Returns the HP healed.
    pub(crate) fn regenerate(&mut self) -> u32 {
        self.heal(if self.worn.has(Accessory::Regeneration) { 3 } else { 0 })
    }

    /// Spends Reincarnation if the hero is dead and wears it. The caller moves the hero to the start.
    pub(crate) fn reincarnate(&mut self) -> bool {
        let revives = self.is_dead() && self.worn.has(Accessory::Reincarnation);
        if revives {
            self.worn.0 &= !(1 << Accessory::Reincarnation as u8);
            self.hp = self.max_hp();
        }
        revives
    }

    /// What a kill worth `exp` gives this hero.
    pub(crate) fn exp_from(&self, exp: u32) -> u32 {
        if self.worn.has(Accessory::Experience) { exp * 6 / 5 } else { exp }
    }
}
