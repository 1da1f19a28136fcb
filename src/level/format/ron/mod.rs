//! Our own format: a map that is a picture, and a legend that gives its letters their meaning.

mod map;
mod read;
mod syntax;
mod write;

pub(super) use read::read;
pub(super) use syntax::has_comments;
pub(crate) use write::draft_to_ron;
pub(super) use write::{rewrite_level, write};

use crate::{level::Occupant, rules::Terrain};

const VERSION: u32 = 1;

/// Marks a monster that `places` describes.
const MONSTER: char = '&';
/// Marks a box that `places` describes.
const BOX: char = '?';

/// The characters with a fixed meaning, apart from the two marks.
const ALPHABET: [(char, Terrain, Option<Occupant>); 9] = [
    ('#', Terrain::Wall, None),
    ('.', Terrain::Floor, None),
    (' ', Terrain::Void, None),
    ('^', Terrain::Trap, None),
    ('+', Terrain::Goal, None),
    ('@', Terrain::Floor, Some(Occupant::Player)),
    ('!', Terrain::Goal, Some(Occupant::Player)),
    ('$', Terrain::Floor, Some(Occupant::Crate)),
    ('*', Terrain::Goal, Some(Occupant::Crate)),
];

fn mark_of(occupant: &Occupant) -> char {
    if occupant.monster().is_some() { MONSTER } else { BOX }
}
