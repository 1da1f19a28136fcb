//! What makes one win better than another. Par, records, medals, the solver and the coach all ask
//! here.

use serde::{Deserialize, Serialize};

use crate::rules::MOST;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Objective {
    /// The fewest turns.
    Turns,
    /// The fewest pushes, and then the fewest moves.
    Pushes,
    /// The fewest moves, and then the fewest pushes.
    Moves,
    /// The most HP left, and then the fewest turns.
    Hp,
}

/// The figures of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub turns: usize,
    pub pushes: usize,
    /// 0 in Sokoban.
    pub hp: usize,
}

/// Orders wins: the lesser is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rank {
    /// The score, turned round where more is better.
    pub cost: usize,
    pub tie_break: usize,
}

impl Objective {
    pub fn score(self, tally: Tally) -> usize {
        match self {
            Self::Turns | Self::Moves => tally.turns,
            Self::Pushes => tally.pushes,
            Self::Hp => tally.hp,
        }
    }

    /// A score as something to have less of.
    pub fn cost(self, score: usize) -> usize {
        match self {
            Self::Turns | Self::Moves | Self::Pushes => score,
            Self::Hp => (MOST as usize).saturating_sub(score),
        }
    }

    pub fn rank(self, tally: Tally) -> Rank {
        Rank {
            cost: self.cost(self.score(tally)),
            tie_break: match self {
                Self::Turns => 0,
                Self::Pushes | Self::Hp => tally.turns,
                Self::Moves => tally.pushes,
            },
        }
    }

    pub fn is_better(self, score: usize, other: usize) -> bool {
        self.cost(score) < self.cost(other)
    }

    /// Within a fifth of par, or better.
    pub fn is_near(self, score: usize, par: usize) -> bool {
        match self {
            Self::Turns | Self::Moves | Self::Pushes => score <= self.worst_near(par),
            Self::Hp => score >= self.worst_near(par),
        }
    }

    /// The worst score that is within a fifth of par.
    pub fn worst_near(self, par: usize) -> usize {
        match self {
            Self::Turns | Self::Moves | Self::Pushes => par + par.div_ceil(5),
            Self::Hp => par - par / 5,
        }
    }

    /// As the sentences select it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Turns => "turns",
            Self::Pushes => "pushes",
            Self::Moves => "moves",
            Self::Hp => "hp",
        }
    }
}
