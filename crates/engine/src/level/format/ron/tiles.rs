//! The characters of a map that need no legend.

use crate::{
    level::model::draft::{Content, Occupant},
    rules::Terrain,
};

/// Marks a monster that `places` describes.
pub const MONSTER: char = '&';
/// Marks a box that `places` describes.
pub const BOX: char = '?';

/// The characters with a fixed meaning, apart from the two marks.
const ALPHABET: [(char, Terrain, Option<Occupant>); 9] = [
    ('#', Terrain::Wall, None),
    ('.', Terrain::Floor, None),
    (' ', Terrain::Void, None),
    ('^', Terrain::SPIKES, None),
    ('+', Terrain::Goal, None),
    ('@', Terrain::Floor, Some(Occupant::Player)),
    ('!', Terrain::Goal, Some(Occupant::Player)),
    ('$', Terrain::Floor, Some(Occupant::Crate)),
    ('*', Terrain::Goal, Some(Occupant::Crate)),
];

/// None for what only the legend can describe.
pub fn mark_of(occupant: &Occupant) -> Option<char> {
    match occupant {
        Occupant::Monster(_) => Some(MONSTER),
        Occupant::Box(_) => Some(BOX),
        Occupant::Player
        | Occupant::Crate
        | Occupant::Door(_)
        | Occupant::Shop(_)
        | Occupant::Sign(_) => None,
    }
}

/// What a tile means, if that is fixed.
pub fn fixed_content(tile: char) -> Option<Content> {
    let (_, terrain, occupant) = ALPHABET.iter().find(|(known, ..)| *known == tile)?;
    Some((*terrain, occupant.clone()))
}

pub fn fixed_tile(content: &Content) -> Option<char> {
    let (tile, ..) = ALPHABET
        .iter()
        .find(|(_, terrain, occupant)| *terrain == content.0 && *occupant == content.1)?;
    Some(*tile)
}

pub fn is_mark(tile: char) -> bool {
    tile == MONSTER || tile == BOX
}
