//! The input formats of Baekjoon 17081 (dungeon) and 4577 (Sokoban).

mod alphabet;
mod read;
mod records;
mod write;

pub(crate) use alphabet::Alphabet;
pub use alphabet::is_contest_name;
pub(super) use read::starts_within;

use super::{
    reading::File,
    syntax::{Edit, LevelChange, Patcher, Revision, Syntax},
    written::{Field, Written},
};
use crate::level::{entry::About, model::draft::Draft, problem::Cause};

pub(super) struct ContestText;

impl Syntax for ContestText {
    fn extensions(&self) -> &'static [&'static str] {
        &["txt", "in"]
    }

    fn refusal(&self, drafts: &[&Draft]) -> Option<Cause> {
        let is_mixed = drafts.windows(2).any(|pair| pair[0].rules != pair[1].rules);
        let tower = drafts.iter().copied().find_map(Cause::of_tower);
        tower.or(is_mixed.then_some(Cause::MixedRules))
    }

    fn holds(&self, field: Field) -> bool {
        field == Field::Moves
    }

    fn read(&self, file: &mut File, text: &str) {
        read::read(file, text);
    }

    fn write(&self, out: &mut Written, about: &About, drafts: &[&Draft]) {
        write::write(out, about, drafts);
    }

    fn patcher<'a>(&self, revision: &'a Revision) -> Box<dyn Patcher + 'a> {
        Box::new(ContestPatcher(revision))
    }
}

/// A game has nothing in its text that is worth keeping, so a changed one is written whole.
struct ContestPatcher<'a>(&'a Revision<'a>);

impl Patcher for ContestPatcher<'_> {
    fn frame(&self, out: &mut Written) -> Vec<Edit> {
        write::lose_about(out, self.0.new_about);
        Vec::new()
    }

    fn separator(&self) -> &'static str {
        "\n"
    }

    fn new_level(&self, out: &mut Written, draft: &Draft, _index: usize) -> String {
        out.lines_aside(|out| write::write_level(out, draft, ""))
    }

    fn changed_level(&self, out: &mut Written, change: &LevelChange) -> Vec<Edit> {
        let text = out.lines_aside(|out| write::write_level(out, change.new, &change.entry.title));
        vec![Edit::replace(change.entry.places.extent.clone(), text)]
    }
}
