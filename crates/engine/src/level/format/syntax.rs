//! What a file format has to provide. Each has a folder of its own, which implements these two
//! traits.

use super::{
    reading::File,
    written::{Field, Written},
};
use crate::level::{
    entry::{About, Entry},
    model::draft::Draft,
    problem::Cause,
    source::{Source, Span},
};

pub(in crate::level) trait Syntax {
    /// The endings of its files, the usual one first.
    fn extensions(&self) -> &'static [&'static str];

    /// Why it cannot hold these levels at all, if that is so.
    fn refusal(&self, drafts: &[&Draft]) -> Option<Cause>;

    /// Whether it has a place for the field.
    fn holds(&self, field: Field) -> bool;

    /// Whether a level reads back cell for cell and name for name. Otherwise only what bears on
    /// play does.
    fn is_exact(&self) -> bool {
        false
    }

    /// Whether `text` has comments, which no level holds and which writing anew would therefore
    /// drop.
    fn has_comments(&self, _text: &str) -> bool {
        false
    }

    /// The text of a file that is no longer in the encoding that it may declare.
    fn as_unicode(&self, text: String) -> String {
        text
    }

    /// Adds the levels in `text`, which is a slice of the file's, to `file`.
    fn read(&self, file: &mut File, text: &str);

    /// Writes a whole file.
    fn write(&self, out: &mut Written, about: &About, drafts: &[&Draft]);

    fn patcher<'a>(&self, revision: &'a Revision) -> Box<dyn Patcher + 'a>;
}

/// A file as it was read, and what it is to hold now.
pub(in crate::level) struct Revision<'a> {
    pub source: &'a Source,
    pub entries: &'a [Entry],
    /// From the start of the first level to the end of the last.
    pub levels_span: Span,
    pub old_about: &'a About,
    pub new_about: &'a About,
    /// The new levels that can be read.
    pub drafts: Vec<&'a Draft>,
    /// Of all the new levels.
    pub count: usize,
}

/// One level of a [`Revision`] that the file has already.
pub(in crate::level) struct LevelChange<'a> {
    pub entry: &'a Entry,
    pub old: &'a Draft,
    pub new: &'a Draft,
    /// Its place among the new levels.
    pub index: usize,
}

/// A span of a text, and what is to stand in its place.
pub(in crate::level) struct Edit {
    pub span: Span,
    pub text: String,
}

impl Edit {
    pub fn replace(span: Span, text: impl Into<String>) -> Self {
        Self {
            span,
            text: text.into(),
        }
    }

    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Self::replace(at..at, text)
    }

    pub fn remove(span: Span) -> Self {
        Self::replace(span, "")
    }
}

/// Says how the text of one file has to change for a [`Revision`]. Each method notes in `out` what
/// is lost.
pub(in crate::level) trait Patcher {
    /// The edits before the first level and after the last.
    fn frame(&self, out: &mut Written) -> Vec<Edit>;

    /// What goes before a new level that is not the first.
    fn separator(&self) -> &'static str;

    /// What is kept of the text before a level, when that level becomes the first.
    fn before_first(&self, _between_levels: &str) -> String {
        String::new()
    }

    /// Whether the text of a level may have to change though the level has not.
    fn affects_every_level(&self) -> bool {
        false
    }

    fn new_level(&self, out: &mut Written, draft: &Draft, index: usize) -> String;

    /// The edits within the level's extent.
    fn changed_level(&self, out: &mut Written, change: &LevelChange) -> Vec<Edit>;

    /// The edited text of an old level as its new place in the file needs it. None if it can stay.
    fn moved_level(&self, _text: &str) -> Option<String> {
        None
    }
}
