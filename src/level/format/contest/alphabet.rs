//! The tiles and names of the two contests.

use crate::{
    level::{draft::Occupant, rule_set::Rules},
    rules::Terrain,
};

pub(crate) const NAME_LETTERS: usize = 10;

pub(crate) fn is_contest_name(name: &str) -> bool {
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
        let dungeon = self.0.has_fights();
        match (occupant, terrain) {
            (Some(Occupant::Player), _) if dungeon => '@',
            (Some(Occupant::Player), Terrain::Goal) => 'W',
            (Some(Occupant::Player), _) => 'w',
            (Some(Occupant::Crate), Terrain::Goal) | (Some(Occupant::Box(_)), _) => 'B',
            (Some(Occupant::Crate), _) if dungeon => '$',
            (Some(Occupant::Crate), _) => 'b',
            (Some(Occupant::Door(_)), _) => 'D',
            (Some(Occupant::Shop(_)), _) => 'S',
            (Some(Occupant::Sign(_)), _) => '?',
            (Some(Occupant::Monster(monster)), _) if monster.foe.boss => 'M',
            (Some(Occupant::Monster(_)), _) => '&',
            (None, Terrain::Wall) => '#',
            (None, Terrain::Void) if dungeon => '#',
            (None, Terrain::Floor | Terrain::Void) => '.',
            (None, Terrain::Trap(_)) => '^',
            (None, Terrain::Seal) => '%',
            (None, Terrain::Goal) => '+',
            (None, Terrain::Plate(_)) => '_',
            (None, Terrain::Gate(_)) => '=',
            (None, Terrain::Stairs(_)) => '>',
        }
    }
}
