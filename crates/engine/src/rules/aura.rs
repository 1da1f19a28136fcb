//! What an aura does.

use super::hero::Hero;

impl Hero {
    /// Ends a turn beside living monsters whose auras add up to `damage`. Neither armour nor the
    /// ward helps.
    #[doc(hidden)]
    #[inline]
    pub fn suffer_aura(&mut self, damage: u32) {
        self.hp = self.hp.saturating_sub(damage);
    }
}
