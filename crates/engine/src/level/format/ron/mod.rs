//! Our own format: a map that is a picture, and a legend that gives its letters their meaning.

mod detect;
mod hero;
mod legend;
mod mistakes;
mod parse;
mod patcher;
mod reader;
mod text;
mod thing;
mod tiles;
mod writer;

pub(super) use detect::{has_map, opens};
pub use writer::file::{draft_to_ron, pack_to_ron};

use super::{
    reading::File,
    syntax::{Patcher, Revision, Syntax},
    written::{Field, Written},
};
use crate::level::{entry::About, model::draft::Draft, problem::Cause};

pub(super) struct Ron;

impl Syntax for Ron {
    fn extensions(&self) -> &'static [&'static str] {
        &["ron"]
    }

    fn refusal(&self, _drafts: &[&Draft]) -> Option<Cause> {
        None
    }

    fn holds(&self, _field: Field) -> bool {
        true
    }

    fn is_exact(&self) -> bool {
        true
    }

    fn has_comments(&self, text: &str) -> bool {
        text::lexer::has_comments(text)
    }

    fn read(&self, file: &mut File, text: &str) {
        reader::file::read(file, text);
    }

    fn write(&self, out: &mut Written, about: &About, drafts: &[&Draft]) {
        out.text = pack_to_ron(about, drafts);
    }

    fn patcher<'a>(&self, revision: &'a Revision) -> Box<dyn Patcher + 'a> {
        Box::new(patcher::file::RonPatcher::new(revision))
    }
}
