//! `convert`: levels from one format to another.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    diagnostics::note,
    failure::{Failure, Outcome},
    input::{Input, LevelFlag},
    output::{Force, Output, warn},
};
use crate::level::{About, Base, Collection, Level, Pack, format::Format};

#[derive(clap::Args)]
#[command(
    override_usage = "rpg-extreme convert [OPTIONS] <IN>... <OUT>",
    after_help = "Examples:\n  rpg-extreme convert sample.in sample.ron\n  rpg-extreme convert pack.slc - --to xsb --level 3\n  rpg-extreme convert pack.ron pack.zip\n  rpg-extreme convert one.xsb two.ron three.slc joined.sok"
)]
pub(super) struct Convert {
    /// The files to read, whose levels are joined, and last the file to write, whose ending picks
    /// the format. A - is standard input or output
    // One list, since clap would allow no flag between a list and a value after it.
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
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
        let Some((out, paths @ [_, ..])) = self.files.split_last() else {
            let advice = "give a file to read, and then a file to write";
            return Err(Failure::Usage(advice.to_owned()));
        };
        let Some(named_format) = self.to.or(Format::of_path(out)) else {
            let name = out.display();
            return Err(Failure::Usage(format!(
                "{name}: the format cannot be told from this name; say which with --to"
            )));
        };
        let inputs = paths
            .iter()
            .map(|path| Input::open(path, self.level))
            .collect::<Result<Vec<_>, _>>()?;
        let keeps_about =
            inputs.len() == 1 && inputs[0].is_whole() && inputs[0].file.parts.is_empty();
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

        let output = Output::open(out, self.force)?;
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
        let pack = Pack::of_levels(about, &levels);
        self.write(output, &pack, named_format, &inputs)?;
        if outcome.is_err() {
            let chosen: usize = inputs.iter().map(|input| input.chosen.len()).sum();
            note(format_args!(
                "{}: wrote {} of {chosen} levels, without the faulty ones",
                out.display(),
                levels.len()
            ));
        }
        outcome
    }

    /// `pack` has the levels of `inputs`. A zip file that is one of them keeps its own format.
    fn write(&self, output: Output, pack: &Pack, named: Format, inputs: &[Input]) -> Outcome {
        let folders: Vec<PathBuf> = inputs.iter().map(|input| input.folder.clone()).collect();
        let own_zip = output.zipped_source(&folders).filter(|_| self.to.is_none());
        let own_format = own_zip.as_ref().and_then(|zip| zip.format);
        let fits = |format: &Format| format.can_hold(&pack.drafts()).is_ok();
        let format = own_format.filter(fits).unwrap_or(named);

        let is_first_input = |zip: &Collection| zip.source.text == inputs[0].file.source.text;
        let Some(zip) = own_zip.filter(|zip| !zip.parts.is_empty() && is_first_input(zip)) else {
            warn_of_texts_left_behind(output.path(), inputs, inputs.len() > 1);
            return output.write_levels(pack, format, None, &folders);
        };
        // Its files stay as they are, and the other inputs' levels follow them.
        let base = Base::of(Arc::new(zip));
        let mut whole = base.pack.clone();
        let added = pack.slots.iter().skip(base.file.count());
        whole.slots.extend(added.cloned());
        warn_of_texts_left_behind(output.path(), &inputs[1..], true);
        output.write_levels(&whole, format, Some(&base), &folders)
    }
}

fn warn_of_texts_left_behind(out: &Path, inputs: &[Input], are_joined: bool) {
    if let Some(loss) = inputs.iter().find_map(|input| input.file.lost_comments()) {
        warn(out, loss);
    }
    let loses_words = |input: &Input| {
        let mut parts = input.file.parts.iter();
        parts.any(|part| has_words_of_its_own(&part.file))
            || are_joined && has_words_of_its_own(&input.file)
    };
    if inputs.iter().any(loses_words) {
        warn(
            out,
            "the titles and notes of the collections are not joined",
        );
    }
}

/// What the file said of its levels goes with one that leaves it.
fn with_inherited_words(input: &Input, index: usize, level: &Level) -> Level {
    let view = input.file.view(index);
    level.with_info(|info| {
        if info.author.is_empty() {
            info.author.clone_from(&view.about.author);
        }
        let has_file_title = view.is_only && !view.about.title.is_empty();
        if has_file_title || !view.member.is_empty() {
            info.title = view.title();
        }
    })
}

/// Whether the collection has a title or notes that none of its levels inherits.
fn has_words_of_its_own(file: &Collection) -> bool {
    let About { title, notes, .. } = &file.about;
    let passes_title_on =
        file.count() == 1 && file.level(0).is_some_and(|only| only.title().is_empty());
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
