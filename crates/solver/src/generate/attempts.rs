//! Generate and test: levels are drawn until one is good enough.

use rpg_extreme_engine::{
    level::{Level, RulesKind},
    turn::Game,
};

use super::{classic, dungeon, recipe::Recipe, sokoban, tower};
use crate::{dice::Dice, search::control::Control};

const ATTEMPTS: usize = 2000;
/// No attempt is begun after this much searching, which takes about a minute.
const MOST_STEPS: u64 = 6_000_000_000;

/// How far the making of a level has come.
#[derive(Clone, Copy)]
pub struct Stage {
    /// Counted from 1.
    pub attempt: usize,
    /// Of a tower under the dungeon's rules, and otherwise 0.
    pub floors_built: usize,
}

impl Recipe {
    /// A level whose moves are a win that the game has confirmed. None if cancelled, or if no
    /// attempt was good enough.
    pub fn generate(&self, control: &Control, on_stage: &dyn Fn(Stage)) -> Option<Level> {
        // Each of the three difficulties draws other numbers from the same seed.
        let first_seed = self.seed.wrapping_mul(3);
        let mut dice = Dice::new(first_seed.wrapping_add(self.difficulty as u64));
        let until = control.progress().steps + MOST_STEPS;
        for attempt in 1..=ATTEMPTS {
            let on_floor = |floors_built| {
                on_stage(Stage {
                    attempt,
                    floors_built,
                });
            };
            on_floor(0);
            let level = self.attempt(&mut dice, control, &on_floor);
            // A search that was cut short may have given another level than the seed's own.
            if control.is_cancelled() {
                return None;
            }
            if level.is_some() || control.progress().steps > until {
                return level;
            }
        }
        None
    }

    fn attempt(
        &self,
        dice: &mut Dice,
        control: &Control,
        on_floor: &dyn Fn(usize),
    ) -> Option<Level> {
        let level = match (self.rules.kind(), self.floors) {
            (RulesKind::Dungeon, None) => dungeon::attempt(self, dice, control)?,
            (RulesKind::Dungeon, Some(floors)) => {
                tower::attempt(self, floors, dice, control, on_floor)?
            }
            (RulesKind::Classic, floors) => {
                classic::attempt(self, floors.unwrap_or(1), dice, control)?
            }
            (RulesKind::Sokoban, _) => sokoban::attempt(self, dice, control)?,
        };
        let par = Game::replay(&level, level.moves()).winning_score()?;
        Some(level.with_info(|info| {
            info.title = self.title();
            info.par = Some(par as u32);
        }))
    }
}
