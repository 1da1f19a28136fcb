//! A door takes a key of its colour.

use super::{board::colour::Colour, hero::Hero};

impl Hero {
    #[doc(hidden)]
    #[inline]
    pub fn keys_of(&self, colour: Colour) -> u32 {
        self.keys[colour as usize]
    }

    /// One entry for each key.
    #[doc(hidden)]
    pub fn key_list(&self) -> Vec<Colour> {
        Colour::ALL
            .into_iter()
            .flat_map(|colour| std::iter::repeat_n(colour, self.keys_of(colour) as usize))
            .collect()
    }

    /// Spends the key for a door that has been stepped into.
    #[doc(hidden)]
    #[inline]
    pub fn unlock(&mut self, colour: Colour) {
        self.keys[colour as usize] -= 1;
    }
}
