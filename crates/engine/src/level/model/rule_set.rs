//! The rule sets, and the questions that tell them apart.
//!
//! Each question is an exhaustive match, so that a new rule set has to answer them all.

#![warn(missing_docs)]

use serde::{Deserialize, Serialize};

use super::objective::Objective;
use crate::rules::FoundIn;

/// The games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all(serialize = "lowercase"))]
#[non_exhaustive]
pub enum Rules {
    /// Monsters, traps, item boxes and a boss.
    Dungeon,
    /// Crates to push onto goals.
    Sokoban,
    /// A dungeon without levels or accessories, whose score is the HP left at the win.
    Classic,
}

/// [`Rules`] for the game's own crates. It is exhaustive, so that the compiler names every `match`
/// that a new rule set must join.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesKind {
    Dungeon,
    Sokoban,
    Classic,
}

impl Rules {
    #[doc(hidden)]
    pub fn kind(self) -> RulesKind {
        match self {
            Self::Dungeon => RulesKind::Dungeon,
            Self::Sokoban => RulesKind::Sokoban,
            Self::Classic => RulesKind::Classic,
        }
    }

    /// Whether a level may have a kind of thing.
    #[doc(hidden)]
    pub fn has(self, found_in: FoundIn) -> bool {
        match found_in {
            FoundIn::Both => true,
            FoundIn::Dungeons => self.has_fights(),
            FoundIn::Sokoban => self.has_goals(),
        }
    }

    /// Whether the player is a hero with HP, among monsters, boxes and traps.
    #[doc(hidden)]
    pub fn has_fights(self) -> bool {
        match self {
            Self::Dungeon | Self::Classic => true,
            Self::Sokoban => false,
        }
    }

    /// Whether the hero has levels, a maximum of HP, and accessories.
    #[doc(hidden)]
    pub fn has_levels(self) -> bool {
        match self {
            Self::Dungeon => true,
            Self::Sokoban | Self::Classic => false,
        }
    }

    /// What par, medals and records count.
    #[doc(hidden)]
    pub fn objective(self) -> Objective {
        match self {
            Self::Dungeon => Objective::Turns,
            Self::Sokoban => Objective::Pushes,
            Self::Classic => Objective::Hp,
        }
    }

    /// Whether the game is won by pushing every crate onto a goal.
    #[doc(hidden)]
    pub fn has_goals(self) -> bool {
        match self {
            Self::Dungeon | Self::Classic => false,
            Self::Sokoban => true,
        }
    }

    /// Whether a level may have floors, stairs, plates, gates and doors.
    #[doc(hidden)]
    pub fn has_towers(self) -> bool {
        match self {
            Self::Dungeon | Self::Classic => true,
            Self::Sokoban => false,
        }
    }

    /// Whether the floor beyond a level's walls counts as nothing, so that a format need not tell
    /// the two apart.
    pub(crate) fn has_outside(self) -> bool {
        match self {
            Self::Dungeon | Self::Classic => false,
            Self::Sokoban => true,
        }
    }
}
