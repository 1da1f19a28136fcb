//! What a search is asked for, and what it answers.

#![warn(missing_docs)]

use std::{num::NonZeroUsize, time::Duration};

use rpg_extreme_engine::{
    level::{Objective, Rank, Rules, Tally},
    rules::Dir,
};
use serde::{Deserialize, Serialize};

/// How hard to search. Whichever limit comes first ends the search, which then answers with what it
/// has.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Options {
    /// Keep improving after the first win, until there is a proof.
    pub optimal: bool,
    /// What a Sokoban route is measured in. The other metric breaks ties.
    pub metric: Metric,
    /// A win from the position that is asked about, to start from. The answer is never worse.
    pub start: Option<Vec<Dir>>,
    /// A limit in time. The default is 10 seconds.
    pub time: Option<Duration>,
    /// A limit in units of work for each thread. With one thread and no limit in time, every run
    /// gives the same answer.
    pub steps: Option<u64>,
    /// How many threads may search. The default is 1.
    pub threads: usize,
    /// A limit on the searches' tables, in bytes. The default is 1 GiB.
    pub memory: usize,
    /// Whether the time that is left after a proof goes to improving the other metric. If not, that
    /// gets one short try.
    #[doc(hidden)]
    pub settles_ties: bool,
    /// Whether only a proof is of use, so that it gets most of the work however large the level is.
    #[doc(hidden)]
    pub needs_proof: bool,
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
            needs_proof: false,
        }
    }
}

/// One for each core, and only one in a browser.
#[doc(hidden)]
pub fn all_threads() -> usize {
    std::thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

/// The two ways to measure a Sokoban route. A dungeon route is always measured in turns, and a
/// classic one by the HP left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Metric {
    /// The moves that push a crate
    Pushes,
    /// All moves
    Moves,
}

impl Metric {
    #[doc(hidden)]
    pub fn objective(self, rules: Rules) -> Objective {
        match (rules.objective(), self) {
            (Objective::Pushes, Self::Moves) => Objective::Moves,
            (objective, _) => objective,
        }
    }

    /// The rank of a Sokoban route with these counts.
    pub(crate) fn rank(self, pushes: usize, moves: usize) -> Rank {
        let tally = Tally {
            turns: moves,
            pushes,
            hp: 0,
        };
        self.objective(Rules::Sokoban).rank(tally)
    }

    pub(crate) fn other(self) -> Self {
        match self {
            Self::Pushes => Self::Moves,
            Self::Moves => Self::Pushes,
        }
    }
}

/// A solver's answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// A win, checked by playing it.
    Solved(Route),
    /// A proof that no win exists.
    Unsolvable,
    /// Neither, within the limits. [`Progress::limit`](crate::Progress::limit) says which was
    /// reached.
    Unknown,
}

/// A way to win from the position that was asked about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Route {
    /// The moves still to make.
    pub moves: Vec<Dir>,
    /// The number of turns or, in Sokoban, of what [`Options::metric`] counts.
    pub length: usize,
    /// How many of the moves push a crate.
    pub pushes: usize,
    /// Under the classic rules, the HP left at the win.
    pub hp: Option<u32>,
    /// Whether it is proven that no route is shorter or, under the classic rules, leaves more HP.
    pub optimal: bool,
}

impl Route {
    /// Not yet proven the best.
    pub(crate) fn new(moves: Vec<Dir>, objective: Objective, tally: Tally) -> Self {
        let is_for_hp = objective == Objective::Hp;
        Self {
            moves,
            length: if is_for_hp {
                tally.turns
            } else {
                objective.score(tally)
            },
            pushes: tally.pushes,
            hp: is_for_hp.then_some(tally.hp as u32),
            optimal: false,
        }
    }

    #[doc(hidden)]
    pub fn tally(&self) -> Tally {
        Tally {
            turns: self.moves.len(),
            pushes: self.pushes,
            hp: self.hp.unwrap_or(0) as usize,
        }
    }

    /// The HP left under the classic rules, and otherwise the length.
    #[doc(hidden)]
    pub fn score(&self) -> usize {
        self.hp.map_or(self.length, |hp| hp as usize)
    }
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
