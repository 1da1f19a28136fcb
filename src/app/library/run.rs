//! The Endless run, whose levels get harder with each win, and the level of the day.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::records::level_key::LevelKey;
use crate::{
    app::platform::{Stored, StoredResource},
    level::Rules,
    solver::generate::{Difficulty, Recipe},
};

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct EndlessRun {
    /// The levels won in a row without help.
    pub streak: u32,
    pub best_streak: u32,
    /// Of the run's level. It changes with each win and each new start.
    pub seed: u64,
    /// The key of that level once it is made, and of the one won before it.
    pub current: Option<String>,
    pub previous: Option<String>,
    /// The day of the daily level that was last opened, and its key.
    pub daily: Option<(u64, String)>,
}

impl Stored for EndlessRun {
    const VERSION: u32 = 1;
}

impl StoredResource for EndlessRun {
    const FILE: &str = "endless.ron";
}

impl EndlessRun {
    pub fn recipe(&self) -> Recipe {
        let stage = self.streak as usize;
        let difficulty =
            [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard][stage.div_ceil(3).min(2)];
        let usual = Recipe::new(Rules::Dungeon, difficulty, self.seed);
        // Dungeons and towers take turns, and both grow.
        match stage {
            0 => Recipe {
                cols: 13,
                rows: 9,
                ..usual
            },
            _ if stage.is_multiple_of(2) => {
                Recipe::tower((1 + stage / 2).min(10), difficulty, self.seed)
            }
            _ => Recipe {
                cols: (usual.cols + stage / 5 * 2).min(27),
                rows: (usual.rows + stage / 9 * 4).min(17),
                ..usual
            },
        }
    }

    /// Whether this is the level that the run has to win next.
    pub fn is_at(&self, key: &LevelKey) -> bool {
        self.current.as_ref() == Some(&key.0)
    }

    pub fn includes(&self, key: &LevelKey) -> bool {
        [&self.current, &self.previous]
            .into_iter()
            .flatten()
            .any(|own| *own == key.0)
    }

    /// Counts a win of the run's level, unless another running copy has gone on from it already.
    pub fn count_win(&mut self, key: &LevelKey, is_own: bool) {
        if self.is_at(key) {
            self.advance(is_own);
        }
    }

    /// Starts anew, if the run is still at the level of this seed.
    pub fn give_up(&mut self, seed: u64) {
        if self.seed == seed {
            self.advance(false);
        }
    }

    /// Goes on to the next level, after a win of the player's own or else from the start.
    fn advance(&mut self, has_won: bool) {
        self.streak = if has_won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        self.seed = self.seed.wrapping_add(1);
        self.previous = self.current.take();
    }
}

/// The same for everyone on one day, counted in UTC from 1970.
pub fn daily_recipe(day: u64) -> Recipe {
    match day % 4 {
        0 => Recipe::new(Rules::Dungeon, Difficulty::Hard, day),
        1 => Recipe::tower(3, Difficulty::Normal, day),
        2 => Recipe::classic(3, Difficulty::Normal, day),
        _ => Recipe::new(Rules::Sokoban, Difficulty::Normal, day),
    }
}
