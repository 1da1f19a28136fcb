//! A file of levels, each either valid or with its problems.

#![warn(missing_docs)]

use std::{
    path::Path,
    sync::{Arc, LazyLock},
};

use super::{
    entry::{About, Entry, EntryView},
    format::{self, Format},
    limits,
    model::draft::Draft,
    problem::{Cause, Problem},
    source::Source,
    storage::{
        archive::{has_format, name_of},
        decode::decode,
        files,
        unpack::{InnerFile, Unpacked, unpack},
    },
    valid::Level,
};

/// The levels of one file. A faulty level keeps its number and does not stop the rest.
#[derive(Clone, Debug, Default)]
pub struct Collection {
    #[doc(hidden)]
    pub source: Source,
    /// The bytes that were read, where they are not simply the text.
    pub(crate) raw: Option<Arc<[u8]>>,
    #[doc(hidden)]
    pub format: Option<Format>,
    #[doc(hidden)]
    pub about: About,
    /// Never empty: a file that cannot be read at all is one faulty entry.
    #[doc(hidden)]
    pub entries: Vec<Entry>,
    /// The files of a zip file or the links of a text, if there are several. `source` then only
    /// tells one version of the whole from another.
    #[doc(hidden)]
    pub parts: Vec<Part>,
}

/// One of the files that a collection is joined from.
#[derive(Clone, Debug)]
pub struct Part {
    /// Its path in a zip file. A link has none.
    pub name: String,
    pub file: Arc<Collection>,
    /// The index of its first level in the whole.
    pub first: usize,
}

impl Collection {
    /// A text that holds no level, so that a problem can be shown in it.
    #[doc(hidden)]
    pub fn of_plain_text(text: String) -> Self {
        Self {
            source: Source::new(text),
            entries: vec![Default::default()],
            ..Self::default()
        }
    }

    /// Reads any format, told by content, in any common encoding, and also from a zip file or from
    /// links.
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
    /// # use rpg_extreme_engine as rpg_extreme;
    /// let file = rpg_extreme::level::Collection::read(b"1 3\n@?M\n1 3 Boss 1 1 1 1\n");
    /// let problem = &file.problems(0)[0];
    /// assert_eq!(problem.to_string(), "unknown tile `?`");
    /// assert_eq!(file.line_and_column(0, problem), (2, 2));
    /// ```
    pub fn line_and_column(&self, index: usize, problem: &Problem) -> (usize, usize) {
        let place = self.view(index).place(problem);
        (place.line, place.column)
    }

    #[doc(hidden)]
    pub fn from_bytes(bytes: Result<Vec<u8>, Cause>) -> Self {
        Self::gather(bytes.as_deref().map_err(Clone::clone))
    }

    fn gather(bytes: Result<&[u8], Cause>) -> Self {
        match bytes.and_then(unpack) {
            Ok(Unpacked::One { bytes, text }) => Self::of_text(&bytes, text),
            Ok(Unpacked::Several(files)) => Self::joined(files),
            Err(cause) => Self::unreadable(cause),
        }
    }

    fn of_text(bytes: &[u8], text: String) -> Self {
        let source = Source::new(text);
        let mut entries = Vec::new();
        let (format, about) = format::read(&source, &mut |_, entry, _| entries.push(entry));
        Self {
            raw: (bytes != source.text.as_bytes()).then(|| bytes.into()),
            source,
            format: Some(format),
            about,
            entries,
            parts: Vec::new(),
        }
    }

    fn unreadable(cause: Cause) -> Self {
        Self {
            entries: vec![Entry::faulty(cause.at(0..0))],
            ..Self::default()
        }
    }

    #[doc(hidden)]
    pub fn joined(files: Vec<InnerFile>) -> Self {
        let mut whole = Self::default();
        let mut size = 0;
        for InnerFile { name, bytes } in files {
            let file = bytes
                .and_then(|bytes| Ok(Self::of_text(&bytes, decode(&bytes)?)))
                .unwrap_or_else(Self::unreadable);
            size += file.entries.iter().map(Entry::size).sum::<usize>();
            if size > limits::FILE_BYTES {
                return Self::unreadable(Cause::FILE_TOO_LARGE);
            }
            whole.add_part(name, file);
        }
        whole
    }

    fn add_part(&mut self, name: String, file: Self) {
        self.source.text += &format!("{name}\n{}\n", file.source.text);
        self.format = match (self.format, file.format) {
            (Some(one), Some(other)) if one != other => Some(Format::Ron),
            (one, other) => one.or(other),
        };
        let first = self.count();
        for (index, entry) in file.entries.iter().enumerate() {
            let mut entry = entry.clone();
            entry.title = file.title_in_part(index, &name);
            // So that the credit goes with a level that leaves its file.
            entry.inherit_author(&file.about.author);
            self.entries.push(entry);
        }
        let file = Arc::new(file);
        self.parts.push(Part { name, file, first });
    }

    /// An untitled level goes by the title of its file, or else by that file's `name`.
    fn title_in_part(&self, index: usize, name: &str) -> String {
        let own = &self.entries[index].title;
        if !own.is_empty() {
            return own.clone();
        }
        let file_title = if self.about.title.is_empty() {
            let name = name_of(name);
            let stem = name.rsplit_once('.').filter(|_| has_format(name));
            stem.map_or(name, |(stem, _)| stem)
        } else {
            &self.about.title
        };
        if self.count() == 1 {
            file_title.to_owned()
        } else {
            format!("{file_title} {}", index + 1)
        }
    }

    /// The index of the part that has the level at `index`. None in a plain file.
    pub(crate) fn part_at(&self, index: usize) -> Option<usize> {
        let begun = self.parts.partition_point(|part| part.first <= index);
        begun.checked_sub(1)
    }

    /// The warning for writing its levels anew, if comments would be left behind.
    #[doc(hidden)]
    pub fn lost_comments(&self) -> Option<Cause> {
        if !self.parts.is_empty() {
            return self.parts.iter().find_map(|part| part.file.lost_comments());
        }
        self.format?
            .syntax()
            .has_comments(&self.source.text)
            .then_some(Cause::LOST_COMMENTS)
    }

    /// Shows each level in turn. Of a plain file it keeps none, so that millions take little memory.
    #[doc(hidden)]
    pub fn scan(bytes: Result<&[u8], Cause>, mut visit: impl FnMut(EntryView)) {
        let whole = match bytes.and_then(unpack) {
            Ok(Unpacked::One { text, .. }) => return scan_text(text, visit),
            Ok(Unpacked::Several(files)) => Self::joined(files),
            Err(cause) => Self::unreadable(cause),
        };
        for index in 0..whole.count() {
            visit(whole.view(index));
        }
    }

    /// The levels that can be played, each with its index.
    #[doc(hidden)]
    pub fn levels(&self) -> impl Iterator<Item = (usize, &Level)> + Clone {
        (0..self.count()).filter_map(|index| Some((index, self.level(index)?)))
    }

    #[doc(hidden)]
    pub fn view(&self, index: usize) -> EntryView<'_> {
        static NONE: LazyLock<Entry> = LazyLock::new(Entry::default);
        let entry = self.entries.get(index).unwrap_or(&NONE);
        let part = self.part_at(index).map(|part| &self.parts[part]);
        let file = part.map_or(self, |part| &part.file);
        EntryView {
            source: &file.source,
            about: &file.about,
            member: part.map_or("", |part| &part.name),
            entry,
            index,
            is_only: self.count() == 1,
        }
    }

    /// The level at `index` for the editor: valid, or read whole and then found wanting.
    #[doc(hidden)]
    pub fn draft(&self, index: usize) -> Option<&Draft> {
        self.entries.get(index)?.draft()
    }

    /// The text of the level at `index`.
    #[doc(hidden)]
    pub fn text_of(&self, index: usize) -> &str {
        let view = self.view(index);
        let extent = view.entry.places.extent.clone();
        view.source.text.get(extent).unwrap_or_default()
    }

    #[doc(hidden)]
    pub fn title(&self, index: usize) -> String {
        self.view(index).title()
    }
}

fn scan_text(text: String, mut visit: impl FnMut(EntryView)) {
    let source = Source::new(text);
    let mut index = 0;
    format::read(&source, &mut |about, entry, is_last| {
        visit(EntryView {
            source: &source,
            about,
            member: "",
            entry: &entry,
            index,
            is_only: is_last && index == 0,
        });
        index += 1;
    });
}
