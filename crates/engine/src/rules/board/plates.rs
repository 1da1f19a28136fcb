//! Plates, and the gates that they hold open.

use super::{colour::Colour, grid::Cell, terrain::Terrain};

/// For each colour, how many plates have no crate on them. It is kept up move by move, as plates
/// can be thousands.
#[derive(Clone, Copy, Debug, Default)]
pub struct BarePlates([u32; 4]);

impl BarePlates {
    /// Before any crate is counted.
    pub fn all(plates: &[Vec<Cell>; 4]) -> Self {
        Self(plates.each_ref().map(|plates| plates.len() as u32))
    }

    #[inline]
    pub fn of(&self, colour: Colour) -> u32 {
        self.0[colour as usize]
    }

    /// A gate is open while every plate of its colour is held, by a crate or by the hero.
    #[inline]
    pub fn opens(&self, colour: Colour, under_hero: Terrain) -> bool {
        let held_by_hero = u32::from(under_hero == Terrain::Plate(colour));
        self.of(colour) <= held_by_hero
    }

    /// A crate goes from the one ground to the other.
    #[inline]
    pub fn follow_push(&mut self, from: Terrain, to: Terrain) {
        if let Terrain::Plate(colour) = from {
            self.0[colour as usize] += 1;
        }
        if let Terrain::Plate(colour) = to {
            self.0[colour as usize] -= 1;
        }
    }
}
