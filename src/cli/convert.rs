//! `convert`: levels from one format to another.

use std::path::PathBuf;

use super::{
    diagnostics::note,
    failure::{Failure, Outcome},
    input::{Input, LevelFlag},
    output::{Force, Output, warn},
};
use crate::level::{About, Level, Pack, format::Format};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  rpg-extreme convert sample.in sample.ron\n  rpg-extreme convert pack.slc - --to xsb --level 3\n  rpg-extreme convert pack.ron pack.zip\n  rpg-extreme convert one.xsb two.ron three.slc joined.sok"
)]
pub(super) struct Convert {
    /// The files to read, whose levels are joined; or - for standard input
    #[arg(value_name = "IN", required = true, num_args = 1..)]
    inputs: Vec<PathBuf>,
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
        let Some(format) = self.to.or(Format::of_path(&self.out)) else {
            let name = self.out.display();
            return Err(Failure::Usage(format!(
                "{name}: the format cannot be told from this name; say which with --to"
            )));
        };
        let inputs = self
            .inputs
            .iter()
            .map(|path| Input::open(path, self.level))
            .collect::<Result<Vec<_>, _>>()?;
        let keeps_about = inputs.len() == 1 && inputs[0].is_whole();
        let mut levels = Vec::new();
        let mut outcome = Ok(());
        for input in &inputs {
            let read = input.each(|index, level| {
                levels.push(if keeps_about {
                    level.clone()
                } else {
                    with_inherited_words(input, index, level)
                });
                Ok(())
            });
            outcome = outcome.and(read);
        }
        if levels.is_empty() {
            return outcome;
        }

        let output = Output::open(&self.out, self.force)?;
        if would_drop_levels(&output, &inputs) {
            outcome?;
            return Err(Failure::Message(
                "this would drop the file's other levels; write to another file".to_owned(),
            ));
        }
        let about = if keeps_about {
            inputs[0].file.about.clone()
        } else {
            About::default()
        };
        let folders: Vec<PathBuf> = inputs.iter().map(|input| input.folder.clone()).collect();
        self.warn_of_texts_left_behind(&inputs);
        output.write_levels(&Pack::of_levels(about, &levels), format, None, &folders)?;
        if outcome.is_err() {
            let chosen: usize = inputs.iter().map(|input| input.chosen.len()).sum();
            note(format_args!(
                "{}: wrote {} of {chosen} levels, without the faulty ones",
                self.out.display(),
                levels.len()
            ));
        }
        outcome
    }

    fn warn_of_texts_left_behind(&self, inputs: &[Input]) {
        if let Some(loss) = inputs.iter().find_map(|input| input.file.lost_comments()) {
            warn(&self.out, loss);
        }
        if inputs.len() > 1 && inputs.iter().any(has_words_of_its_own) {
            warn(
                &self.out,
                "the titles and notes of the collections are not joined",
            );
        }
    }
}

/// What the file said of its levels goes with one that leaves it.
fn with_inherited_words(input: &Input, index: usize, level: &Level) -> Level {
    let about = &input.file.about;
    level.with_info(|info| {
        if info.author.is_empty() {
            info.author.clone_from(&about.author);
        }
        if input.file.count() == 1 && !about.title.is_empty() {
            info.title = input.file.title(index);
        }
    })
}

/// Whether the collection has a title or notes that none of its levels inherits.
fn has_words_of_its_own(input: &Input) -> bool {
    let About { title, notes, .. } = &input.file.about;
    let passes_title_on = input.file.count() == 1
        && input
            .file
            .level(0)
            .is_some_and(|only| only.title().is_empty());
    !notes.is_empty() || !title.is_empty() && !passes_title_on
}

/// Whether the output is an input of which only a part is being written. That is told by what it
/// holds, since the input may have come from it through a pipe or a link.
fn would_drop_levels(output: &Output, inputs: &[Input]) -> bool {
    let Output::File(destination) = output else {
        return false;
    };
    let Some(old) = destination.levels() else {
        return false;
    };
    inputs.iter().any(|input| {
        let has_faulty_levels = input.file.levels().count() < input.file.count();
        let is_partly_written = !input.is_whole() || has_faulty_levels;
        is_partly_written && old.source.text == input.file.source.text
    })
}
