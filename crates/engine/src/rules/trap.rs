//! What a spike trap does.

use super::hero::Hero;

impl Hero {
    /// Ends a turn on a trap. Armour does not help. Returns the damage taken.
    #[doc(hidden)]
    #[inline]
    pub fn tread_on_trap(&mut self, damage: u32) -> u32 {
        let damage = self.trap_damage_with_dexterity(damage);
        self.hp = self.hp.saturating_sub(damage);
        damage
    }
}
