//! What a spike trap does.

use super::{Accessory, Hero};

impl Hero {
    /// Ends a turn on a trap. Armour does not help. Returns the damage.
    pub(crate) fn tread_on_trap(&mut self) -> u32 {
        let damage = if self.worn.has(Accessory::Dexterity) { 1 } else { 5 };
        self.hp = self.hp.saturating_sub(damage);
        damage
    }
}
