//! `review`: advice on a game under the classic rules, and the best win that is known.

mod row;

use std::{io::Write, path::PathBuf};

use row::Row;

use super::{
    diagnostics,
    failure::{Failure, Outcome},
    input::{Input, LevelFlag, MovesFlag},
    output::json_line,
};
use crate::level::Objective;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  rpg-extreme review tower.ron --moves @mine.txt\n  rpg-extreme review pack.ron --level 2 --moves RRUU --json"
)]
pub(super) struct Review {
    /// The level file, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    level: LevelFlag,
    #[command(flatten)]
    moves: MovesFlag,
    /// Print one JSON object a line, for each level
    #[arg(long)]
    json: bool,
}

impl Review {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let moves = self.moves.read()?;
        let input = Input::open(&self.file, self.level)?;
        let mut outcome = Ok(());
        input.each(|index, level| {
            let heading = input.heading(index);
            if level.objective() != Objective::Hp {
                diagnostics::note(format_args!(
                    "error: {}: level {} does not have the classic rules, which `review` is for; \
                     `solve --moves` improves any win",
                    input.name, heading.level
                ));
                outcome = Err(Failure::Reported);
                return Ok(());
            }
            let row = Row::of(heading, level, moves.as_deref().unwrap_or(level.moves()));
            if self.json {
                json_line(out, &row)?;
            } else {
                row.print(out)?;
            }
            Ok(out.flush()?)
        })?;
        outcome
    }
}
