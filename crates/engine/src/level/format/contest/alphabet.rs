//! The tiles and names of the two contests.

use crate::{
    level::model::{draft::Occupant, rule_set::Rules},
    rules::Terrain,
};

pub(crate) const NAME_LETTERS: usize = 10;

pub fn is_contest_name(name: &str) -> bool {
    (1..=NAME_LETTERS).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_alphabetic())
}

/// The tiles of one contest.
#[derive(Clone, Copy)]
pub(crate) struct Alphabet(pub Rules);

impl Alphabet {
    pub(super) fn tiles(self) -> &'static str {
        match self.0 {
            Rules::Dungeon | Rules::Classic => ". # ^ B & M @",
            Rules::Sokoban => ". # + b B w W",
        }
    }

    /// What a tile holds. A monster or a box is bare floor until its line describes it.
    pub(super) fn read(self, tile: char) -> Option<(Terrain, Option<Occupant>)> {
        Some(match (self.0, tile) {
            (_, '#') => (Terrain::Wall, None),
            (_, '.') | (Rules::Dungeon, '&' | 'M' | 'B') => (Terrain::Floor, None),
            (Rules::Dungeon, '^') => (Terrain::SPIKES, None),
            (Rules::Dungeon, '@') | (Rules::Sokoban, 'w') => {
                (Terrain::Floor, Some(Occupant::Player))
            }
            (Rules::Sokoban, '+') => (Terrain::Goal, None),
            (Rules::Sokoban, 'W') => (Terrain::Goal, Some(Occupant::Player)),
            (Rules::Sokoban, 'b') => (Terrain::Floor, Some(Occupant::Crate)),
            (Rules::Sokoban, 'B') => (Terrain::Goal, Some(Occupant::Crate)),
            _ => return None,
        })
    }

    pub fn tile(self, terrain: Terrain, occupant: Option<&Occupant>) -> char {
        if self.0.has_fights() {
            return match occupant {
                Some(occupant) => occupant.facts().letter,
                None => terrain.facts().letter,
            };
        }
        let is_goal = terrain == Terrain::Goal;
        if occupant == Some(&Occupant::Player) {
            if is_goal { 'W' } else { 'w' }
        } else if occupant == Some(&Occupant::Crate) {
            if is_goal { 'B' } else { 'b' }
        } else if terrain == Terrain::Void {
            Terrain::Floor.facts().letter
        } else {
            terrain.facts().letter
        }
    }
}
