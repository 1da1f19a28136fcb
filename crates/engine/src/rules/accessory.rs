//! The seven accessories and their four slots. What they do is in `effects.rs`.

#![warn(missing_docs)]

use serde::{Deserialize, Serialize};

/// Something to wear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
    #[doc(hidden)]
    pub const ALL: [Self; 7] = [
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
        match self {
            Self::Regeneration => "HR",
            Self::Reincarnation => "RE",
            Self::Courage => "CO",
            Self::Experience => "EX",
            Self::Dexterity => "DX",
            Self::Hunter => "HU",
            Self::Cursed => "CU",
        }
    }

    #[inline]
    fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// The set of accessories being worn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Worn(u8);

impl Worn {
    #[doc(hidden)]
    pub const SLOTS: usize = 4;

    /// Whether `accessory` is worn.
    #[inline]
    pub fn has(self, accessory: Accessory) -> bool {
        self.0 & accessory.bit() != 0
    }

    /// What is worn, in a fixed order.
    pub fn iter(self) -> impl Iterator<Item = Accessory> {
        Accessory::ALL
            .into_iter()
            .filter(move |&accessory| self.has(accessory))
    }

    #[doc(hidden)]
    #[inline]
    pub fn is_full(self) -> bool {
        self.0.count_ones() as usize >= Self::SLOTS
    }

    /// Adds an accessory without asking for a free slot.
    #[doc(hidden)]
    #[inline]
    pub fn with(self, accessory: Accessory) -> Self {
        Self(self.0 | accessory.bit())
    }

    #[inline]
    pub(super) fn without(self, accessory: Accessory) -> Self {
        Self(self.0 & !accessory.bit())
    }
}
