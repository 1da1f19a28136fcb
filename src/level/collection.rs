//! A file of levels, each either valid or with its problems.

use std::{
    borrow::Cow,
    path::Path,
    sync::{Arc, LazyLock},
};

use super::{
    archive,
    decode::decode,
    draft::Draft,
    entry::{About, Entry, EntryView},
    files,
    format::{self, Format},
    link::Link,
    problem::{Cause, Problem},
    source::Source,
    valid::Level,
};

/// The levels of one file. A faulty level keeps its number and does not stop the rest.
#[derive(Clone, Debug, Default)]
pub struct Collection {
    pub(crate) source: Source,
    /// The bytes that were read, where they are not simply the text.
    pub(crate) raw: Option<Arc<[u8]>>,
    pub(crate) format: Option<Format>,
    pub(crate) about: About,
    /// Never empty: a file that cannot be read at all is one faulty entry.
    pub(crate) entries: Vec<Entry>,
}

impl Collection {
    /// Reads any format, told by content, in any common encoding, and also from a zip file or a link.
    pub fn read(bytes: &[u8]) -> Self {
        Self::gather(Ok(bytes))
    }

    /// Reads the file at `path`.
    pub fn open(path: impl AsRef<Path>) -> Self {
        Self::from_bytes(files::read(path.as_ref()))
    }

    /// How many levels there are, faulty ones included. A file that cannot be read counts as one
    /// faulty level.
    pub fn count(&self) -> usize {
        self.entries.len()
    }

    /// The level at `index`, counted from 0, if it is valid.
    pub fn level(&self, index: usize) -> Option<&Level> {
        self.entries.get(index)?.level.as_ref()
    }

    /// The errors and warnings from reading the level at `index`.
    pub fn problems(&self, index: usize) -> &[Problem] {
        self.entries.get(index).map_or(&[], |entry| &entry.problems)
    }

    /// The line and column, from 1, of a problem of the level at `index`.
    ///
    /// ```
    /// let file = rpg_extreme::level::Collection::read(b"1 3\n@?M\n1 3 Boss 1 1 1 1\n");
    /// let problem = &file.problems(0)[0];
    /// assert_eq!(problem.to_string(), "unknown tile `?`");
    /// assert_eq!(file.line_and_column(0, problem), (2, 2));
    /// ```
    pub fn line_and_column(&self, index: usize, problem: &Problem) -> (usize, usize) {
        let place = self.view(index).place(problem);
        (place.line, place.column)
    }

    pub(crate) fn from_bytes(bytes: Result<Vec<u8>, Cause>) -> Self {
        Self::gather(bytes.as_deref().map_err(Clone::clone))
    }

    fn gather(bytes: Result<&[u8], Cause>) -> Self {
        let inner = bytes.and_then(unpacked);
        let bytes = inner.as_deref().map_err(Clone::clone);
        let mut entries = Vec::new();
        let mut file = Self::read_each(bytes.clone(), |_, _, entry, _| entries.push(entry));
        file.entries = entries;
        if let Ok(bytes) = bytes
            && file.format.is_some()
            && bytes != file.source.text.as_bytes()
        {
            file.raw = Some(bytes.into());
        }
        file
    }

    /// The warning for writing its levels anew, if comments would be left behind.
    pub(crate) fn lost_comments(&self) -> Option<Cause> {
        self.format?
            .syntax()
            .has_comments(&self.source.text)
            .then_some(Cause::LOST_COMMENTS)
    }

    /// Shows each level in turn and keeps none, so that a file of millions takes little memory.
    pub(crate) fn scan(bytes: Result<&[u8], Cause>, mut visit: impl FnMut(EntryView)) {
        let inner = bytes.and_then(unpacked);
        let bytes = inner.as_deref().map_err(Clone::clone);
        let mut index = 0;
        Self::read_each(bytes, |source, about, entry, is_last| {
            visit(EntryView {
                source,
                about,
                entry: &entry,
                index,
                is_only: is_last && index == 0,
            });
            index += 1;
        });
    }

    /// Returns all of the file but its entries.
    fn read_each(
        bytes: Result<&[u8], Cause>,
        mut visit: impl FnMut(&Source, &About, Entry, bool),
    ) -> Self {
        match bytes.and_then(decode).map(Source::new) {
            Ok(source) => {
                let (format, about) = format::read(&source, &mut |about, entry, is_last| {
                    visit(&source, about, entry, is_last);
                });
                Self {
                    source,
                    format: Some(format),
                    about,
                    ..Self::default()
                }
            }
            Err(cause) => {
                visit(
                    &Source::default(),
                    &About::default(),
                    Entry::faulty(cause.at(0..0)),
                    true,
                );
                Self::default()
            }
        }
    }

    /// The levels that can be played, each with its index.
    pub(crate) fn levels(&self) -> impl Iterator<Item = (usize, &Level)> + Clone {
        (0..self.count()).filter_map(|index| Some((index, self.level(index)?)))
    }

    pub(crate) fn view(&self, index: usize) -> EntryView<'_> {
        static NONE: LazyLock<Entry> = LazyLock::new(Entry::default);
        let entry = self.entries.get(index).unwrap_or(&NONE);
        EntryView {
            source: &self.source,
            about: &self.about,
            entry,
            index,
            is_only: self.count() == 1,
        }
    }

    /// The level at `index` for the editor: valid, or read whole and then found wanting.
    pub(crate) fn draft(&self, index: usize) -> Option<&Draft> {
        self.entries.get(index)?.draft()
    }

    /// The text of the level at `index`.
    pub(crate) fn text_of(&self, index: usize) -> &str {
        self.source
            .text
            .get(self.view(index).entry.places.extent.clone())
            .unwrap_or_default()
    }

    pub(crate) fn title(&self, index: usize) -> String {
        self.view(index).title()
    }
}

/// The file of levels in a link or a zip file, and any other file as it is.
fn unpacked(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Cause> {
    match str::from_utf8(bytes).ok().and_then(Link::parse) {
        Some(link) => link.unpack().map(Cow::from),
        None => archive::levels_in(bytes),
    }
}
