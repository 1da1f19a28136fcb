//! The kinds of tile. [`Terrain::facts`] describes each of them once, for the rules, the files, the
//! solvers and the window.

use serde::{Deserialize, Serialize};

use super::{
    colour::Colour,
    grid::{Cell, Grid},
};

/// Of the contest's trap.
pub const SPIKE_DAMAGE: u32 = 5;

/// The layer that never changes, but for a trap that is jammed and a seal that opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Terrain {
    Void,
    Wall,
    Floor,
    /// With its damage.
    Trap(u32),
    Goal,
    Plate(Colour),
    Gate(Colour),
    /// The two ends of a flight have the same letter.
    Stairs(char),
    /// A wall while a guard lives on its floor.
    Seal,
}

/// Whether a tile can be stepped on. The solvers' proofs rest on this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passage {
    Never,
    /// From any side, in any position, and at no cost.
    Always,
    /// For this much HP at each step.
    Paid(u32),
    /// `Step::take` has the condition. A solver that does not know it must ask at each step.
    Conditional,
    /// A step onto it ends on another cell.
    Jump,
}

/// The games that have a kind of thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FoundIn {
    Both,
    /// Under the dungeon's rules and the classic ones.
    Dungeons,
    Sokoban,
}

#[derive(Clone, Copy, Debug)]
pub struct TileFacts {
    /// The id of its sentences.
    pub name: &'static str,
    /// The version of the RON format that brought it.
    pub since: u32,
    /// In the board that `run` prints. Progress is stored by it too, so it must never change.
    pub letter: char,
    pub passage: Passage,
    pub found_in: FoundIn,
    pub colour: Option<Colour>,
    /// What it becomes when the board is turned a quarter clockwise.
    pub rotated: Terrain,
    /// What it becomes when left and right are swapped.
    pub mirrored: Terrain,
}

impl Terrain {
    /// The trap that a map spells `^`.
    pub const SPIKES: Self = Self::Trap(SPIKE_DAMAGE);

    /// One of each kind, in the order of the editor's palette.
    pub const KINDS: &[Self] = &[
        Self::Wall,
        Self::Floor,
        Self::SPIKES,
        Self::Goal,
        Self::Void,
        Self::Seal,
        Self::Stairs('1'),
        Self::Plate(Colour::Red),
        Self::Gate(Colour::Red),
    ];

    /// Always inlined, so that a search which asks for one fact computes no other.
    #[inline(always)]
    pub fn facts(self) -> TileFacts {
        let tile = |name, since, letter, passage| TileFacts {
            name,
            since,
            letter,
            passage,
            found_in: FoundIn::Dungeons,
            colour: None,
            rotated: self,
            mirrored: self,
        };
        match self {
            Self::Void => TileFacts {
                found_in: FoundIn::Both,
                ..tile("void", 1, '#', Passage::Never)
            },
            Self::Wall => TileFacts {
                found_in: FoundIn::Both,
                ..tile("wall", 1, '#', Passage::Never)
            },
            Self::Floor => TileFacts {
                found_in: FoundIn::Both,
                ..tile("floor", 1, '.', Passage::Always)
            },
            Self::Goal => TileFacts {
                found_in: FoundIn::Sokoban,
                ..tile("goal", 1, '+', Passage::Always)
            },
            Self::SPIKES => tile("trap", 1, '^', Passage::Paid(SPIKE_DAMAGE)),
            Self::Trap(damage) => tile("trap", 3, '^', Passage::Paid(damage)),
            Self::Plate(colour) => TileFacts {
                colour: Some(colour),
                ..tile("plate", 2, '_', Passage::Always)
            },
            Self::Gate(colour) => TileFacts {
                colour: Some(colour),
                ..tile("gate", 2, '=', Passage::Conditional)
            },
            Self::Stairs(_) => tile("stairs", 2, '>', Passage::Jump),
            Self::Seal => tile("seal", 3, '%', Passage::Conditional),
        }
    }

    /// The same kind in another colour, if it has one.
    pub fn in_colour(self, colour: Colour) -> Self {
        match self {
            Self::Plate(_) => Self::Plate(colour),
            Self::Gate(_) => Self::Gate(colour),
            Self::Void
            | Self::Wall
            | Self::Floor
            | Self::Trap(_)
            | Self::Goal
            | Self::Stairs(_)
            | Self::Seal => self,
        }
    }

    #[inline]
    pub fn passage(self) -> Passage {
        self.facts().passage
    }

    /// The HP that a turn which ends on it takes.
    #[inline]
    pub fn damage(self) -> Option<u32> {
        match self.passage() {
            Passage::Paid(damage) => Some(damage),
            Passage::Never | Passage::Always | Passage::Conditional | Passage::Jump => None,
        }
    }

    #[inline]
    pub fn is_trap(self) -> bool {
        self.damage().is_some()
    }

    /// Whether it can ever be stood on.
    #[inline]
    pub fn is_open(self) -> bool {
        self.passage() != Passage::Never
    }
}

impl Grid<Terrain> {
    /// The edge of the board blocks like a wall.
    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.get(cell).is_some_and(|terrain| terrain.is_open())
    }
}
