//! `convert`: levels from one format to another.

use std::path::PathBuf;

use super::{
    Failure, Outcome,
    diagnostics::note,
    input::{Input, LevelFlag},
    output::{Force, is_standard_output},
};
use crate::level::{About, Info, decode, files, format::Format};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  rpg-extreme convert sample.in sample.ron\n  rpg-extreme convert pack.slc - --to xsb --level 3\n  rpg-extreme convert one.xsb two.ron three.slc joined.sok"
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
        let unnamed = || {
            Failure::Usage(format!(
                "{}: the format cannot be told from this name; say which with --to",
                self.out.display()
            ))
        };
        let format = self.to.or(Format::of_path(&self.out)).ok_or_else(unnamed)?;
        let inputs = self.inputs.iter().map(|path| Input::open(path, self.level)).collect::<Result<Vec<_>, _>>()?;
        let is_whole = |input: &Input| input.chosen.len() == input.file.count();
        let keeps_about = inputs.len() == 1 && is_whole(&inputs[0]);
        let (mut levels, mut outcome) = (Vec::new(), Ok(()));
        for input in &inputs {
            let read = input.each(|index, level| {
                let (about, is_only) = (&input.file.about, input.file.count() == 1);
                // What the file said of its levels goes with them.
                let inherit = |info: &mut Info| {
                    info.author = [&info.author, &about.author][usize::from(info.author.is_empty())].clone();
                    if is_only && info.title.is_empty() && !about.title.is_empty() {
                        info.title = input.file.title(index);
                    }
                };
                levels.push(if keeps_about { level.clone() } else { level.with_info(inherit) });
                Ok(())
            });
            // By what OUT holds, since the input may have come from it through a pipe or a link.
            let holds_input = || {
                files::read(&self.out).and_then(|bytes| decode(&bytes)).is_ok_and(|text| text == input.file.source.text)
            };
            let is_partial = read.is_err() || !is_whole(input);
            if is_partial && self.out.is_file() && !is_standard_output(&self.out) && holds_input() {
                read?;
                return Err(Failure::Message(
                    "this would drop the file's other levels; write to another file".to_owned(),
                ));
            }
            outcome = outcome.and(read);
        }
        if levels.is_empty() {
            return outcome;
        }
        let about = if keeps_about { inputs[0].file.about.clone() } else { About::default() };
        self.force.write_levels(&self.out, format, &about, &levels)?;
        let out = self.out.display();
        if let Some(loss) = inputs.iter().find_map(|input| input.file.format?.lost_comments(&input.file.source.text)) {
            note(format_args!("{out}: warning: {loss}"));
        }
        let is_lost = |input: &Input| {
            let About { title, notes, .. } = &input.file.about;
            let is_inherited = input.file.count() == 1 && input.file.level(0).is_some_and(|it| it.title().is_empty());
            !notes.is_empty() || !title.is_empty() && !is_inherited
        };
        if inputs.len() > 1 && inputs.iter().any(is_lost) {
            note(format_args!("{out}: warning: the titles and notes of the collections are not joined"));
        }
        if outcome.is_err() {
            let chosen: usize = inputs.iter().map(|input| input.chosen.len()).sum();
            note(format_args!("{out}: wrote {} of {chosen} levels, without the faulty ones", levels.len()));
        }
        outcome
    }
}
