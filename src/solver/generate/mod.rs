//! Levels from a seed. All work is counted in steps, never in seconds, so a seed means the same on every machine.

mod dungeon;
mod naive;
mod rooms;
mod sokoban;
mod tower;

use std::{ops::RangeInclusive, time::SystemTime};

use super::{Control, dice::Dice};
use crate::{
    level::{Level, Rules},
    turn::Game,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Difficulty {
    Easy,
    Normal,
    Hard,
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
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_micros() as u64 % 1_000_000)
}

impl Recipe {
    pub fn new(rules: Rules, difficulty: Difficulty, seed: u64) -> Self {
        let (cols, rows) = if rules == Rules::Dungeon { (19, 13) } else { (9, 9) };
        Self { rules, difficulty, seed, cols, rows, floors: None }
    }

    pub const MOST_FLOORS: usize = 20;

    pub fn tower(floors: usize, difficulty: Difficulty, seed: u64) -> Self {
        Self { cols: 17, rows: 13, floors: Some(floors), ..Self::new(Rules::Dungeon, difficulty, seed) }
    }

    pub fn sides(rules: Rules) -> RangeInclusive<usize> {
        if rules == Rules::Dungeon { 9..=64 } else { 6..=32 }
    }

    /// A level whose moves are a win that the game has confirmed. None if cancelled, or if no attempt was good enough.
    pub fn generate(&self, control: &Control) -> Option<Level> {
        const ATTEMPTS: usize = 2000;
        let mut dice = Dice::new(self.seed.wrapping_mul(3).wrapping_add(self.difficulty as u64));
        let attempt = |_| {
            let level = match (self.rules, self.floors) {
                (Rules::Dungeon, None) => dungeon::attempt(self, &mut dice, control),
                (Rules::Dungeon, Some(floors)) => tower::attempt(self, floors, &mut dice, control),
                (Rules::Sokoban, _) => sokoban::attempt(self, &mut dice, control),
            }?;
            let par = Game::replay(&level, level.moves()).winning_score()?;
            let kind = self.floors.map_or(format!("{:?}", self.rules), |_| "Tower".to_owned());
            let title = format!("{:?} {kind} {}", self.difficulty, self.seed);
            Some(level.with_info(|info| (info.title, info.par) = (title, Some(par as u32))))
        };
        (0..ATTEMPTS).take_while(|_| !control.is_cancelled()).find_map(attempt).filter(|_| !control.is_cancelled())
    }
}
