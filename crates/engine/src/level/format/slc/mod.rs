//! SLC: Sokoban collections as XML.

mod read;
mod write;

use super::{
    reading::File,
    syntax::{Edit, LevelChange, Patcher, Revision, Syntax},
    written::{Field, Written},
    xsb::sokoban_only,
};
use crate::level::{entry::About, model::draft::Draft, problem::Cause};

const OPENINGS: [&str; 5] = [
    "<?xml",
    "<!DOCTYPE",
    "<SokobanLevels",
    "<LevelCollection",
    "<Level ",
];

/// Whether `text` opens as this format does.
pub(super) fn opens(text: &str) -> bool {
    let text = text.trim_start();
    OPENINGS.iter().any(|tag| text.starts_with(tag))
        || text.starts_with("<!--") && text.contains("<SokobanLevels")
}

pub(super) struct Slc;

impl Syntax for Slc {
    fn extensions(&self) -> &'static [&'static str] {
        &["slc"]
    }

    fn refusal(&self, drafts: &[&Draft]) -> Option<Cause> {
        sokoban_only(drafts)
    }

    fn holds(&self, field: Field) -> bool {
        write::HELD.contains(&field)
    }

    fn has_comments(&self, text: &str) -> bool {
        text.contains("<!--")
    }

    fn as_unicode(&self, mut text: String) -> String {
        if let Some(start) = text.find("<?xml")
            && let Some(length) = text[start..].find("?>")
        {
            text.replace_range(start..start + length + "?>".len(), write::DECLARATION);
        }
        text
    }

    fn read(&self, file: &mut File, text: &str) {
        read::read(file, text);
    }

    fn write(&self, out: &mut Written, about: &About, drafts: &[&Draft]) {
        write::write(out, about, drafts);
    }

    fn patcher<'a>(&self, revision: &'a Revision) -> Box<dyn Patcher + 'a> {
        Box::new(SlcPatcher(revision))
    }
}

/// A changed level's element is written whole, and so is a changed header.
struct SlcPatcher<'a>(&'a Revision<'a>);

impl SlcPatcher<'_> {
    fn replace(&self, out: &mut Written, edit: Edit) -> Vec<Edit> {
        if Slc.has_comments(&self.0.source.text[edit.span.clone()]) {
            out.lose(Cause::LOST_COMMENTS);
        }
        vec![edit]
    }
}

impl Patcher for SlcPatcher<'_> {
    fn frame(&self, out: &mut Written) -> Vec<Edit> {
        let revision = self.0;
        if revision.new_about == revision.old_about {
            return Vec::new();
        }
        let header =
            out.aside(|out| write::write_header(out, revision.new_about, &revision.drafts));
        self.replace(out, Edit::replace(0..revision.levels_span.start, header))
    }

    fn separator(&self) -> &'static str {
        "\n    "
    }

    fn new_level(&self, out: &mut Written, draft: &Draft, index: usize) -> String {
        out.lines_aside(|out| write::write_level(out, draft, index))
    }

    fn changed_level(&self, out: &mut Written, change: &LevelChange) -> Vec<Edit> {
        let text = self.new_level(out, change.new, change.index);
        self.replace(out, Edit::replace(change.entry.places.extent.clone(), text))
    }
}
