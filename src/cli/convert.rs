//! `convert`: levels from one format to another.

use std::path::PathBuf;

use super::{
    Failure, Outcome,
    diagnostics::note,
    input::{Input, LevelFlag},
    output::{Force, is_standard_output},
};
use crate::level::{About, decode, files, format::Format};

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
        let unnamed = || {
            Failure::Usage(format!(
                "{}: the format cannot be told from this name; say which with --to",
                self.out.display()
            ))
        };
        let format = self.to.or(Format::of_path(&self.out)).ok_or_else(unnamed)?;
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
        // By what OUT holds, since the input may have come from it through a pipe or a link.
        let holds_input =
            || files::read(&self.out).and_then(|bytes| decode(&bytes)).is_ok_and(|text| text == file.source.text);
        let in_place =
            (read.is_err() || !whole) && self.out.is_file() && !is_standard_output(&self.out) && holds_input();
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
