//! All that decides which level is generated.

use std::{ops::RangeInclusive, time::Duration};

use rpg_extreme_engine::level::{Rules, RulesKind, transit::RulesByName};
use serde::{Deserialize, Serialize};
use web_time::SystemTime;

use crate::dice::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
}

impl Difficulty {
    /// The one of three values that is for this difficulty.
    pub(super) fn pick<T>(self, easy: T, normal: T, hard: T) -> T {
        match self {
            Self::Easy => easy,
            Self::Normal => normal,
            Self::Hard => hard,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    #[serde(with = "RulesByName")]
    pub rules: Rules,
    pub difficulty: Difficulty,
    pub seed: u64,
    pub cols: usize,
    pub rows: usize,
    /// For a tower.
    pub floors: Option<usize>,
}

/// A seed short enough to tell someone.
pub fn fresh_seed() -> u64 {
    seed_at(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())
}

/// The time is stirred, since a browser's clock counts whole milliseconds.
fn seed_at(time: Duration) -> u64 {
    Dice::new(time.as_nanos() as u64).between(1, 999_999) as u64
}

impl Recipe {
    pub const MOST_FLOORS: usize = 20;

    pub fn new(rules: Rules, difficulty: Difficulty, seed: u64) -> Self {
        let (cols, rows, floors) = match rules.kind() {
            RulesKind::Dungeon => (19, 13, None),
            RulesKind::Classic => (13, 13, Some(3)),
            RulesKind::Sokoban => (9, 9, None),
        };
        Self {
            rules,
            difficulty,
            seed,
            cols,
            rows,
            floors,
        }
    }

    pub fn classic(floors: usize, difficulty: Difficulty, seed: u64) -> Self {
        Self {
            floors: Some(floors),
            ..Self::new(Rules::Classic, difficulty, seed)
        }
    }

    pub fn tower(floors: usize, difficulty: Difficulty, seed: u64) -> Self {
        Self {
            cols: 17,
            rows: 13,
            floors: Some(floors),
            ..Self::new(Rules::Dungeon, difficulty, seed)
        }
    }

    pub fn sides(rules: Rules) -> RangeInclusive<usize> {
        match rules.kind() {
            RulesKind::Dungeon => 9..=64,
            RulesKind::Classic => 9..=25,
            RulesKind::Sokoban => 6..=32,
        }
    }

    /// How many times the usual work a search of one floor gets.
    pub(super) fn floor_scale(&self) -> u64 {
        const USUAL_CELLS: usize = 250;
        (self.rows * self.cols / USUAL_CELLS).max(1) as u64
    }

    pub(super) fn title(&self) -> String {
        let kind = match (self.rules.kind(), self.floors) {
            (RulesKind::Dungeon, None) => "Dungeon",
            (RulesKind::Dungeon, Some(_)) => "Tower",
            (RulesKind::Classic, _) => "Classic Tower",
            (RulesKind::Sokoban, _) => "Sokoban",
        };
        format!("{:?} {kind} {}", self.difficulty, self.seed)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn a_clock_of_whole_milliseconds_gives_seeds_with_any_last_digits() {
        let times = (0..1000).map(|millis| Duration::from_millis(1_800_000_000_000 + millis));
        let endings: HashSet<u64> = times.map(|time| seed_at(time) % 100).collect();
        assert_eq!(endings.len(), 100);
    }
}
