//! Our own format: a map that is a picture, and a legend that gives its letters their meaning.

mod fields;
mod hero;
mod legend;
mod lettering;
mod map;
mod misuse;
mod nesting;
mod parse;
mod patch;
mod punctuation;
mod read;
mod scan;
mod shapes;
mod thing;
mod tiles;
mod tokens;
mod tree_diff;
mod write;

pub use write::{draft_to_ron, pack_to_ron};

use super::{
    reading::File,
    syntax::{Patcher, Revision, Syntax},
    written::{Field, Written},
};
use crate::level::{entry::About, model::draft::Draft, problem::Cause};

/// Whether `text` opens as this format does. Sokoban notes can open with a bracket too, as in
/// `(c) 2001`.
pub(super) fn opens(text: &str) -> bool {
    let code = scan::without_leading_comments(text);
    let Some(inside) = code
        .strip_prefix("Level")
        .unwrap_or(code)
        .trim_start()
        .strip_prefix('(')
    else {
        return code.starts_with("#![") || opens_with_version(code) && code.contains("map:");
    };
    let is_bracket_alone = inside
        .lines()
        .next()
        .is_none_or(|line| line.trim().is_empty());
    let has_levels = inside.contains('"')
        && ["map:", "floors:", "levels:"]
            .iter()
            .any(|key| inside.contains(key));
    let is_aside = inside
        .split_once(')')
        .is_some_and(|(words, _)| !words.contains([':', '\n']));
    is_bracket_alone
        || inside.starts_with('(')
        || has_levels && !is_aside
        || opens_with_version(scan::without_leading_comments(inside))
}

fn opens_with_version(code: &str) -> bool {
    code.strip_prefix("version")
        .is_some_and(|rest| rest.trim_start().starts_with(':'))
}

/// Whether any line of `text` starts a map.
pub(super) fn has_map(text: &str) -> bool {
    text.lines()
        .map(str::trim_start)
        .any(|line| line.starts_with("map: [") || line.starts_with("floors: ["))
}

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
        scan::has_comments(text)
    }

    fn read(&self, file: &mut File, text: &str) {
        read::read(file, text);
    }

    fn write(&self, out: &mut Written, about: &About, drafts: &[&Draft]) {
        out.text = write::pack_to_ron(about, drafts);
    }

    fn patcher<'a>(&self, revision: &'a Revision) -> Box<dyn Patcher + 'a> {
        Box::new(patch::RonPatcher::new(revision))
    }
}
