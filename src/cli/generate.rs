//! `generate`: a new level from a seed.

use std::path::PathBuf;

use super::{
    Failure, Outcome,
    diagnostics::note,
    output::{Force, format_of},
};
use crate::{
    level::{About, Rules},
    solver::{
        Control,
        generate::{Difficulty, Recipe, fresh_seed},
    },
};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  rpg-extreme generate new.ron --seed 7\n  rpg-extreme generate tower.ron --floors 5\n  rpg-extreme generate new.xsb --rules sokoban --size 10x9 --difficulty hard"
)]
pub(super) struct Generate {
    /// The file to write, whose ending picks the format
    out: PathBuf,
    /// Which game
    #[arg(long, default_value = "dungeon")]
    rules: Rules,
    /// The same seed gives the same level on every machine [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Make a tower of this many floors, with keys, doors, crates and gates
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=Recipe::MOST_FLOORS as i64))]
    floors: Option<u8>,
    /// Columns and rows, walls included [default: 19x13 for a dungeon, 17x13 for a floor, 9x9 for Sokoban]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<(usize, usize)>,
    /// How hard
    #[arg(long, default_value = "normal")]
    difficulty: Difficulty,
    #[command(flatten)]
    force: Force,
}

fn size(text: &str) -> Result<(usize, usize), String> {
    let sides = text.split_once(['x', 'X', '×']).and_then(|(cols, rows)| cols.parse().ok().zip(rows.parse().ok()));
    sides.ok_or_else(|| "give columns and rows, as in 19x13".to_owned())
}

impl Generate {
    pub fn run(self) -> Outcome {
        let (format, seed) = (format_of(&self.out)?, self.seed.unwrap_or_else(fresh_seed));
        let mut recipe = match (self.rules, self.floors) {
            (_, None) => Recipe::new(self.rules, self.difficulty, seed),
            (Rules::Dungeon, Some(floors)) => Recipe::tower(floors.into(), self.difficulty, seed),
            (Rules::Sokoban, Some(_)) => return Err(Failure::Usage("--floors is for dungeons only".to_owned())),
        };
        (recipe.cols, recipe.rows) = self.size.unwrap_or((recipe.cols, recipe.rows));
        let sides = Recipe::sides(self.rules);
        if !sides.contains(&recipe.cols) || !sides.contains(&recipe.rows) {
            return Err(Failure::Usage(format!(
                "--size must be {} to {} each way for these rules",
                sides.start(),
                sides.end()
            )));
        }
        let unlucky = || {
            Failure::Message(
                "this seed gives no level of this difficulty and size; try another seed or size".to_owned(),
            )
        };
        let level = recipe.generate(&Control::default()).ok_or_else(unlucky)?;
        self.force.write_levels(&self.out, format, &About::default(), std::slice::from_ref(&level))?;
        note(format_args!("{}: seed {seed}, par {}", self.out.display(), level.par().unwrap_or(0)));
        Ok(())
    }
}
