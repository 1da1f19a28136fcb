//! `convert`: levels from one format to another.

use std::path::PathBuf;

use super::{
    Failure, Outcome,
    diagnostics::note,
    input::{Input, LevelFlag},
    output::{Force, format_of},
};
use crate::level::{About, format::Format};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  rpg-extreme convert sample.in sample.ron\n  rpg-extreme convert pack.slc - --to xsb --level 3"
)]
pub(super) struct Convert {
    /// The file to read, or - for standard input
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write, whose ending picks the format; or - for standard output
    out: PathBuf,
    #[command(flatten)]
    level: LevelFlag,
    /// The format to write, whatever OUT ends in
    #[arg(long)]
    to: Option<Format>,
    #[command(flatten)]
    force: Force,
}

impl Convert {
    /// Writes the levels that are valid. Faulty ones fail the command, and are never written over.
    pub fn run(self) -> Outcome {
        let format = self.to.map_or_else(|| format_of(&self.out), Ok)?;
        let input = Input::open(&self.input, self.level)?;
        let (file, mut levels) = (&input.file, Vec::new());
        let whole = input.chosen.len() == file.count();
        let read = input.each(|_, level| {
            let credit = !whole && level.info().author.is_empty();
            levels.push(if credit {
                level.with_info(|info| info.author.clone_from(&file.about.author))
            } else {
                level.clone()
            });
            Ok(())
        });
        let in_place = std::fs::canonicalize(&self.out)
            .is_ok_and(|out| std::fs::canonicalize(&self.input).is_ok_and(|input| input == out));
        if read.is_err() && (levels.is_empty() || in_place) {
            return read;
        } else if in_place && !whole {
            return Err(Failure::Message("this would drop the file's other levels; write to another file".to_owned()));
        }
        self.force.write_levels(
            &self.out,
            format,
            &if whole { file.about.clone() } else { About::default() },
            &levels,
        )?;
        if let Some(loss) = file.format.and_then(|format| format.lost_comments(&file.source.text)) {
            note(format_args!("{}: warning: {loss}", self.out.display()));
        }
        if read.is_err() {
            note(format_args!(
                "{}: wrote {} of {} levels, without the faulty ones",
                self.out.display(),
                levels.len(),
                input.chosen.len()
            ));
        }
        read
    }
}
