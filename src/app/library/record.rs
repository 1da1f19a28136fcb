//! What is stored of one level: its best solutions, and the attempt in progress.

use serde::{Deserialize, Serialize};

use crate::{app::platform::Stored, level::Level, rules::Dir, turn::Game};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// Each is best in some way: in score, in turns, or among the player's own. The best score comes first.
    pub solutions: Vec<Solution>,
    pub attempt: Attempt,
    /// The player has come to a win with the coach or from a replay.
    pub was_helped: bool,
}

/// The score and the moves of the best win by score, and of the best by moves.
pub type Bests = [(usize, usize); 2];

pub fn bests_of(wins: impl Iterator<Item = (usize, usize)> + Clone) -> Option<Bests> {
    Some([wins.clone().min()?, wins.min_by_key(|&(score, moves)| (moves, score))?])
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    pub moves: String,
    /// Turns in a dungeon, pushes in Sokoban.
    pub score: usize,
    /// False if it came with a file, from a replay or from the coach.
    pub own: bool,
}

/// The game in progress.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Attempt {
    pub moves: String,
    pub helped: bool,
    /// Moves that were taken back.
    pub redo: String,
    pub bookmarks: Vec<Bookmark>,
}

/// A position with a name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    pub name: String,
    pub moves: String,
    pub helped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Won,
    /// Within a fifth of par.
    Near,
    Par,
}

impl Medal {
    pub fn for_score(score: usize, par: Option<u32>) -> Self {
        match par.map(|par| par as usize) {
            Some(par) if score <= par => Self::Par,
            Some(par) if score <= par + par.div_ceil(5) => Self::Near,
            _ => Self::Won,
        }
    }

    pub fn sprite_name(self) -> &'static str {
        ["medal_won", "medal_near", "medal_par"][self as usize]
    }
}

/// Every move string that came with a level and wins it.
pub fn wins_in(level: &Level) -> Vec<Solution> {
    let strings = level.info().saves.iter().map(|save| &save.moves[..]).chain([level.moves()]);
    let win = |moves: &[Dir]| {
        let game = Game::replay(level, Some(moves).filter(|moves| !moves.is_empty())?);
        Some(Solution {
            score: game.winning_score()?,
            moves: crate::level::moves::letters(&moves[..game.turns()]),
            own: false,
        })
    };
    strings.filter_map(win).collect()
}

impl Stored for Record {
    const VERSION: u32 = 1;
}

impl Record {
    pub fn add(&mut self, new: Solution) {
        let beats = |one: &Solution, other: &Solution| {
            one.score <= other.score && one.moves.len() <= other.moves.len() && (one.own || !other.own)
        };
        if !self.solutions.iter().any(|old| beats(old, &new)) {
            self.solutions.retain(|old| !beats(&new, old));
            self.solutions.push(new);
            self.solutions.sort_by_key(|solution| (solution.score, solution.moves.len()));
        }
    }

    pub fn own_best(&self) -> Option<usize> {
        self.solutions.iter().find(|solution| solution.own).map(|solution| solution.score)
    }

    pub fn own_bests(&self) -> Option<Bests> {
        bests_of(self.solutions.iter().filter(|solution| solution.own).map(|it| (it.score, it.moves.len())))
    }

    pub fn medal(&self, par: Option<u32>) -> Option<Medal> {
        self.own_best().map(|score| Medal::for_score(score, par))
    }
}
