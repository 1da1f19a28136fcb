//! The search for a level's best route, as a task for the background.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::route_report::RouteReport;
use crate::{
    app::platform::Task,
    level::{Level, level_as_draft},
    solver::{Control, Options, Precedent, Verdict, follow_precedents, solve},
};

const SEARCH_MEMORY: usize = 512 * 1024 * 1024;

/// A search that goes on from the best that the level's own moves, or the precedents, lead to.
#[derive(Serialize, Deserialize)]
pub struct FindRoute {
    #[serde(with = "level_as_draft")]
    pub level: Level,
    pub precedents: Vec<Precedent>,
    pub time: Duration,
}

impl Task for FindRoute {
    type Answer = Finding;

    fn run(self, control: &Control) -> Finding {
        let level = &self.level;
        let mut options = Options::default();
        options.optimal = true;
        options.start = follow_precedents(level, &self.precedents).map(|route| route.moves);
        options.time = Some(self.time);
        options.memory = SEARCH_MEMORY;
        options.settles_ties = false;

        let found = match solve(level, &[], &options, control) {
            Verdict::Solved(route) => RouteReport::new(level, &route.moves, route.optimal),
            Verdict::Unsolvable => return Finding::CannotWin,
            Verdict::Unknown => None,
        };
        found.map_or(Finding::NotKnown, Finding::Wins)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Finding {
    Wins(RouteReport),
    CannotWin,
    NotKnown,
}

impl Finding {
    pub fn route(&self) -> Option<&RouteReport> {
        match self {
            Self::Wins(route) => Some(route),
            Self::CannotWin | Self::NotKnown => None,
        }
    }

    /// Whether a longer search could not change it.
    pub fn is_proven(&self) -> bool {
        match self {
            Self::Wins(route) => route.proven,
            Self::CannotWin => true,
            Self::NotKnown => false,
        }
    }

    /// Whether it would lose a route that `known` has, or the proof of one.
    pub fn is_worse_than(&self, known: &Self) -> bool {
        let Some(old) = known.route() else {
            return false;
        };
        let Some(new) = self.route() else { return true };
        new.rank > old.rank || (old.proven && !new.proven)
    }
}
