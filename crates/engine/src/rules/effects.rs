//! What each accessory does, under its name. Cursed does nothing but fill a slot.

use super::{accessory::Accessory, hero::Hero};

const REGENERATION_HP: u32 = 3;
const DEXTERITY_TRAP_DAMAGE: u32 = 1;

impl Hero {
    /// Regeneration, after a won fight. Returns the HP healed.
    #[inline]
    pub(crate) fn apply_regeneration(&mut self) -> u32 {
        if self.worn.has(Accessory::Regeneration) {
            self.heal(REGENERATION_HP)
        } else {
            0
        }
    }

    /// Reincarnation is spent on a dead hero. Says whether it was, and the caller then moves the
    /// hero to the start.
    #[doc(hidden)]
    #[inline]
    pub fn apply_reincarnation(&mut self) -> bool {
        let revives = self.is_dead() && self.worn.has(Accessory::Reincarnation);
        if revives {
            self.worn = self.worn.without(Accessory::Reincarnation);
            self.hp = self.max_hp();
        }
        revives
    }

    /// Courage doubles the attack of the first blow, and with Dexterity triples it.
    #[inline]
    pub(super) fn courage_multiplier(&self) -> u32 {
        if !self.worn.has(Accessory::Courage) {
            1
        } else if self.worn.has(Accessory::Dexterity) {
            3
        } else {
            2
        }
    }

    /// Experience adds a fifth to what a kill is worth.
    #[doc(hidden)]
    #[inline]
    pub fn with_experience_bonus(&self, exp: u32) -> u32 {
        if self.worn.has(Accessory::Experience) {
            exp * 6 / 5
        } else {
            exp
        }
    }

    /// Dexterity takes the edge off a trap.
    #[doc(hidden)]
    #[inline]
    pub fn trap_damage_with_dexterity(&self, damage: u32) -> u32 {
        if self.worn.has(Accessory::Dexterity) {
            DEXTERITY_TRAP_DAMAGE
        } else {
            damage
        }
    }

    /// Hunter heals the hero fully before the boss, and turns its first blow aside.
    #[inline]
    pub(super) fn is_hunter_active(&self, against_boss: bool) -> bool {
        against_boss && self.worn.has(Accessory::Hunter)
    }
}
