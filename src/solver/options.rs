//! What a search is asked for, and what it answers.

use std::time::Duration;

use crate::{level::Rules, rules::Dir};

/// How hard to search. Whichever limit comes first ends the search, which then answers with what it
/// has.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// Keep shortening after the first win, until there is a proof.
    pub optimal: bool,
    /// What a Sokoban route is measured in. Of two that are equal in it, the shorter in the other
    /// is better.
    pub metric: Metric,
    /// A win from the position that is asked about, to start from. The answer is never worse.
    pub start: Option<Vec<Dir>>,
    /// A limit in time. The default is 10 seconds.
    pub time: Option<Duration>,
    /// A limit in units of work for each thread. Alone and on one thread it gives the same answer
    /// on every run.
    pub steps: Option<u64>,
    /// How many threads may search. The default is 1.
    pub threads: usize,
    /// A limit on the searches' tables, in bytes. The default is 1 GiB.
    pub memory: usize,
    /// Whether the time that is left after a proof goes to the other metric. Without it, a tie gets
    /// one short try.
    pub(crate) settles_ties: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            optimal: false,
            metric: Metric::Pushes,
            start: None,
            time: Some(Duration::from_secs(10)),
            steps: None,
            threads: 1,
            memory: 1 << 30,
            settles_ties: true,
        }
    }
}

/// The two lengths of a Sokoban route. A dungeon's has only its turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum Metric {
    /// The moves that push a crate
    Pushes,
    /// All moves
    Moves,
}

/// Orders routes: the lesser is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank {
    pub length: usize,
    pub tie_break: usize,
}

impl Metric {
    pub(crate) fn rank(self, rules: Rules, pushes: usize, moves: usize) -> Rank {
        match (rules, self) {
            (Rules::Dungeon, _) => Rank {
                length: moves,
                tie_break: 0,
            },
            (Rules::Sokoban, Self::Pushes) => Rank {
                length: pushes,
                tie_break: moves,
            },
            (Rules::Sokoban, Self::Moves) => Rank {
                length: moves,
                tie_break: pushes,
            },
        }
    }

    pub(super) fn other(self) -> Self {
        match self {
            Self::Pushes => Self::Moves,
            Self::Moves => Self::Pushes,
        }
    }
}

/// A solver's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A win, checked by playing it.
    Solved(Route),
    /// A proof that no win exists.
    Unsolvable,
    /// Neither, within the limits. [`Progress::limit`](super::Progress::limit) says which was
    /// reached.
    Unknown,
}

/// A way to win from the position that was asked about.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    /// The moves still to make.
    pub moves: Vec<Dir>,
    /// Their turns in a dungeon, and in Sokoban what [`Options::metric`] counts.
    pub length: usize,
    /// How many of them move a crate.
    pub pushes: usize,
    /// Whether it is proven that no route is shorter.
    pub optimal: bool,
}

impl Verdict {
    /// The route, if there is one.
    pub fn route(&self) -> Option<&Route> {
        match self {
            Self::Solved(route) => Some(route),
            Self::Unsolvable | Self::Unknown => None,
        }
    }
}
