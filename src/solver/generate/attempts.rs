//! Generate and test: levels are drawn until one is good enough.

use super::{classic, dungeon, recipe::Recipe, sokoban, tower};
use crate::{
    level::{Level, Rules},
    solver::{control::Control, dice::Dice},
    turn::Game,
};

const ATTEMPTS: usize = 2000;

impl Recipe {
    /// A level whose moves are a win that the game has confirmed. None if cancelled, or if no
    /// attempt was good enough.
    pub fn generate(&self, control: &Control) -> Option<Level> {
        let mut dice = Dice::new(
            self.seed
                .wrapping_mul(3)
                .wrapping_add(self.difficulty as u64),
        );
        for _ in 0..ATTEMPTS {
            let level = self.attempt(&mut dice, control);
            // A search that was cut short may have given another level than the seed's own.
            if control.is_cancelled() {
                return None;
            }
            if level.is_some() {
                return level;
            }
        }
        None
    }

    fn attempt(&self, dice: &mut Dice, control: &Control) -> Option<Level> {
        let level = match (self.rules, self.floors) {
            (Rules::Dungeon, None) => dungeon::attempt(self, dice, control)?,
            (Rules::Dungeon, Some(floors)) => tower::attempt(self, floors, dice, control)?,
            (Rules::Classic, floors) => classic::attempt(self, floors.unwrap_or(1), dice, control)?,
            (Rules::Sokoban, _) => sokoban::attempt(self, dice, control)?,
        };
        let par = Game::replay(&level, level.moves()).winning_score()?;
        Some(level.with_info(|info| {
            info.title = self.title();
            info.par = Some(par as u32);
        }))
    }
}
