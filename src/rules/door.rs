//! A door takes a key of its colour.

use super::{colour::Colour, hero::Hero};

impl Hero {
    pub(crate) fn keys_of(&self, colour: Colour) -> u32 {
        self.keys[colour as usize]
    }

    /// Spends the key for a door that has been stepped into.
    pub(crate) fn unlock(&mut self, colour: Colour) {
        self.keys[colour as usize] -= 1;
    }
}
