//! All that decides which level is generated.

use std::ops::RangeInclusive;

use rpg_extreme_engine::level::{Rules, RulesKind, transit::RulesByName};
use serde::{Deserialize, Serialize};
use web_time::SystemTime;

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
    SystemTime::UNIX_EPOCH
        .elapsed()
        .map_or(0, |time| time.as_micros() as u64 % 1_000_000)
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
