//! All that decides which level is generated.

use std::{ops::RangeInclusive, time::SystemTime};

use crate::level::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Difficulty {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub rules: Rules,
    pub difficulty: Difficulty,
    pub seed: u64,
    pub cols: usize,
    pub rows: usize,
    /// For a tower.
    pub floors: Option<usize>,
}

/// A seed short enough to tell someone.
pub(crate) fn fresh_seed() -> u64 {
    SystemTime::UNIX_EPOCH
        .elapsed()
        .map_or(0, |time| time.as_micros() as u64 % 1_000_000)
}

impl Recipe {
    pub const MOST_FLOORS: usize = 20;

    pub fn new(rules: Rules, difficulty: Difficulty, seed: u64) -> Self {
        match rules {
            Rules::Dungeon => Self {
                rules,
                difficulty,
                seed,
                cols: 19,
                rows: 13,
                floors: None,
            },
            Rules::Sokoban => Self {
                rules,
                difficulty,
                seed,
                cols: 9,
                rows: 9,
                floors: None,
            },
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
        match rules {
            Rules::Dungeon => 9..=64,
            Rules::Sokoban => 6..=32,
        }
    }

    pub(super) fn title(&self) -> String {
        let kind = if self.floors.is_some() {
            "Tower".to_owned()
        } else {
            format!("{:?}", self.rules)
        };
        format!("{:?} {kind} {}", self.difficulty, self.seed)
    }
}
