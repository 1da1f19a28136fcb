//! Sokoban collections as the community keeps them: XSB, SOK, TXT and Boxoban share one grammar.

mod board;
mod boards;
mod headings;
mod lines;
mod notes;
mod numbering;
mod patch;
mod patch_board;
mod read;
mod rows;
mod write;

pub(super) use board::{board_rows, read_board};
pub(super) use boards::before_notes;
pub(super) use rows::{Row, is_board_row};
pub use write::{ReverseBlock, reverse_blocks};

use super::{
    reading::File,
    syntax::{Patcher, Revision, Syntax},
    written::{Field, Written},
};
use crate::level::{entry::About, model::draft::Draft, problem::Cause};

/// Why a format for Sokoban cannot hold these levels, if that is so.
pub(super) fn sokoban_only(drafts: &[&Draft]) -> Option<Cause> {
    let has_dungeon = drafts.iter().any(|draft| !draft.rules.has_goals());
    let tower = drafts.iter().copied().find_map(Cause::of_tower);
    tower.or(has_dungeon.then_some(Cause::SokobanOnly))
}

pub(super) struct Xsb;

impl Syntax for Xsb {
    fn extensions(&self) -> &'static [&'static str] {
        &["xsb", "sok"]
    }

    fn refusal(&self, drafts: &[&Draft]) -> Option<Cause> {
        sokoban_only(drafts)
    }

    fn holds(&self, field: Field) -> bool {
        !matches!(field, Field::Look | Field::FloorNames)
    }

    fn read(&self, file: &mut File, text: &str) {
        read::read(file, text);
    }

    fn write(&self, out: &mut Written, about: &About, drafts: &[&Draft]) {
        write::write(out, about, drafts);
    }

    fn patcher<'a>(&self, revision: &'a Revision) -> Box<dyn Patcher + 'a> {
        Box::new(patch::XsbPatcher::new(revision))
    }
}
