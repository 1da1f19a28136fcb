//! `generate`: a new level from a seed.

use std::{path::PathBuf, time::Duration};

use indicatif::{ProgressBar, ProgressStyle};

use super::{
    contest::generate::{refuse_classic, write_many, write_one},
    diagnostics::note,
    failure::{Failure, Outcome},
    output::{Force, Output, format_of},
};
use crate::{
    level::{Level, Pack, Rules, RulesKind},
    solver::{
        Control,
        generate::{Difficulty, Recipe, Stage, fresh_seed},
    },
};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  rpg-extreme generate new.ron --seed 7\n  rpg-extreme generate tower.ron --floors 5\n  rpg-extreme generate classic.ron --rules classic --floors 8\n  rpg-extreme generate new.xsb --rules sokoban --size 10x9 --difficulty hard\n  rpg-extreme generate inputs --contest --cases 100"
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
    /// Make a tower of this many floors [default for the classic rules: 3]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=Recipe::MOST_FLOORS as i64))]
    floors: Option<u8>,
    /// Columns and rows, walls included [default: 19x13 for a dungeon, 17x13 for a floor, 13x13 for
    /// a classic floor, 9x9 for Sokoban]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<(usize, usize)>,
    /// How hard
    #[arg(long, default_value = "normal")]
    difficulty: Difficulty,
    /// Write a contest input, as `judge` tries them. OUT may be - for standard output
    #[arg(long, conflicts_with_all = ["floors", "size", "difficulty"])]
    contest: bool,
    /// Write this many contest inputs, each with its output, into the folder OUT
    #[arg(long, value_name = "N", requires = "contest")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    cases: Option<u32>,
    #[command(flatten)]
    force: Force,
}

fn size(text: &str) -> Result<(usize, usize), String> {
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(cols, rows)| cols.parse().ok().zip(rows.parse().ok()));
    sides.ok_or_else(|| "give columns and rows, as in 19x13".to_owned())
}

impl Generate {
    pub fn run(self) -> Outcome {
        let seed = self.seed.unwrap_or_else(fresh_seed);
        if self.contest {
            refuse_classic(self.rules)?;
        }
        if let Some(count) = self.cases {
            return write_many(&self.out, self.rules, seed, count as usize, self.force);
        }
        if self.contest {
            return write_one(&self.out, self.rules, seed, self.force);
        }
        let format = format_of(&self.out)?;
        let mut recipe = match (self.rules.kind(), self.floors) {
            (_, None) => Recipe::new(self.rules, self.difficulty, seed),
            (RulesKind::Dungeon, Some(floors)) => {
                Recipe::tower(floors.into(), self.difficulty, seed)
            }
            (RulesKind::Classic, Some(floors)) => {
                Recipe::classic(floors.into(), self.difficulty, seed)
            }
            (RulesKind::Sokoban, Some(_)) => {
                return Err(Failure::Usage("--floors is not for Sokoban".to_owned()));
            }
        };
        if let Some((cols, rows)) = self.size {
            recipe = Recipe {
                cols,
                rows,
                ..recipe
            };
        }
        let sides = Recipe::sides(self.rules);
        if !sides.contains(&recipe.cols) || !sides.contains(&recipe.rows) {
            return Err(Failure::Usage(format!(
                "--size must be {} to {} each way for these rules",
                sides.start(),
                sides.end()
            )));
        }
        let output = Output::open(&self.out, self.force)?;
        let Some(level) = generate_with_bar(&recipe) else {
            let message =
                "this seed gives no level of this difficulty and size; try another seed or size";
            return Err(Failure::Message(message.to_owned()));
        };
        output.write_levels(&Pack::of([level.draft().clone()]), format, None, &[])?;
        note(format_args!(
            "{}: seed {seed}, par {}",
            self.out.display(),
            level.par().unwrap_or(0)
        ));
        Ok(())
    }
}

/// With its progress, if standard error is a terminal.
fn generate_with_bar(recipe: &Recipe) -> Option<Level> {
    let bar = ProgressBar::new_spinner();
    if let Ok(style) = ProgressStyle::with_template("{spinner} {elapsed} {msg}") {
        bar.set_style(style);
    }
    bar.enable_steady_tick(Duration::from_millis(100));
    let show = |stage: Stage| {
        let work = match recipe.floors {
            Some(floors) if (1..floors).contains(&stage.floors_built) => {
                format!("building floor {} of {floors}", stage.floors_built + 1)
            }
            _ if stage.floors_built > 0 => "looking for its par".to_owned(),
            _ => "building and solving".to_owned(),
        };
        bar.set_message(format!("try {}: {work}", stage.attempt));
    };
    let level = recipe.generate(&Control::default(), &show);
    bar.finish_and_clear();
    level
}
