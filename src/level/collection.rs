//! A file of levels, each either valid or with its problems.

use std::{
    path::Path,
    sync::{Arc, LazyLock},
};

use super::{
    Cause, Content, Draft, Floor, Level, Problem, Rules, Source, Span, Spot,
    decode::decode,
    files,
    format::{self, Format},
    source::Place,
};
use crate::rules::Cell;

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

/// What a file says of itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct About {
    pub title: String,
    pub author: String,
    pub notes: String,
    /// The letters that all its levels may use. Only RON has them.
    pub legend: Vec<(char, Content)>,
}

/// One level of a file.
#[derive(Clone, Debug, Default)]
pub(crate) struct Entry {
    pub title: String,
    pub rules: Option<Rules>,
    pub level: Option<Level>,
    /// What was read of a level that then failed validation, for the editor to mend.
    pub invalid: Option<Box<Draft>>,
    pub problems: Vec<Problem>,
    pub places: Places,
}

/// Where the parts of a level are in the text.
#[derive(Clone, Debug, Default)]
pub(crate) struct Places {
    /// All of the level, which a save replaces.
    pub extent: Span,
    /// The line that stands for the level as a whole.
    pub head: Span,
    /// Where each floor is in the grid, if there are several.
    pub floors: Vec<Floor>,
    /// Each row, floor by floor, and whether its characters are its cells one for one.
    pub rows: Vec<(Span, bool)>,
    /// Where monsters and boxes are described apart from the map.
    pub descriptions: Vec<(Cell, Span)>,
    pub moves: Option<Span>,
    pub par: Option<Span>,
}

impl Collection {
    /// Reads any format, told by content, in any common encoding.
    pub fn read(bytes: &[u8]) -> Self {
        Self::gather(Ok(bytes))
    }

    /// Reads the file at `path`.
    pub fn open(path: impl AsRef<Path>) -> Self {
        Self::from_bytes(files::read(path.as_ref()))
    }

    /// How many levels there are, faulty ones included. A file that cannot be read counts as one faulty level.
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
        let mut entries = Vec::new();
        let file = Self::read_each(bytes.clone(), |_, _, entry, _| entries.push(entry));
        let raw =
            bytes.ok().filter(|&bytes| file.format.is_some() && bytes != file.source.text.as_bytes()).map(Arc::from);
        Self { entries, raw, ..file }
    }

    /// Shows each level in turn and keeps none, so that a file of millions takes little memory.
    pub(crate) fn scan(bytes: Result<&[u8], Cause>, mut visit: impl FnMut(EntryView)) {
        let mut index = 0;
        Self::read_each(bytes, |source, about, entry, is_last| {
            visit(EntryView { source, about, entry: &entry, index, is_only: is_last && index == 0 });
            index += 1;
        });
    }

    /// Returns all of the file but its entries.
    fn read_each(bytes: Result<&[u8], Cause>, mut visit: impl FnMut(&Source, &About, Entry, bool)) -> Self {
        match bytes.and_then(decode).map(Source::new) {
            Ok(source) => {
                let (format, about) =
                    format::read(&source, &mut |about, entry, is_last| visit(&source, about, entry, is_last));
                Self { source, format: Some(format), about, ..Self::default() }
            }
            Err(cause) => {
                visit(&Source::default(), &About::default(), Entry::faulty(cause.at(0..0)), true);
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
        EntryView { source: &self.source, about: &self.about, entry, index, is_only: self.count() == 1 }
    }

    /// The level at `index` for the editor: valid, or read whole and then found wanting.
    pub(crate) fn draft(&self, index: usize) -> Option<&Draft> {
        let entry = self.entries.get(index)?;
        entry.level.as_ref().map(Level::draft).or(entry.invalid.as_deref())
    }

    /// The text of the level at `index`.
    pub(crate) fn text_of(&self, index: usize) -> &str {
        self.source.text.get(self.view(index).entry.places.extent.clone()).unwrap_or_default()
    }

    pub(crate) fn title(&self, index: usize) -> String {
        self.view(index).title()
    }
}

/// One level with the file round it.
#[derive(Clone, Copy)]
pub(crate) struct EntryView<'a> {
    pub source: &'a Source,
    pub about: &'a About,
    pub entry: &'a Entry,
    pub index: usize,
    pub is_only: bool,
}

impl EntryView<'_> {
    /// The level's title, or else something to call it by.
    pub fn title(&self) -> String {
        let mut titles = [&self.entry.title].into_iter().chain(self.is_only.then_some(&self.about.title));
        titles.find(|title| !title.is_empty()).cloned().unwrap_or_else(|| (self.index + 1).to_string())
    }

    pub fn place(&self, problem: &Problem) -> Place {
        self.source.place(&self.span(problem))
    }

    pub fn span(&self, problem: &Problem) -> Span {
        let places = &self.entry.places;
        let found = match &problem.spot {
            Spot::Text(span) => Some(span.clone()),
            Spot::Level => None,
            Spot::Moves => places.moves.clone(),
            Spot::Par => places.par.clone(),
            Spot::Cell(cell) => {
                let of_values = matches!(problem.cause, Cause::StrictValue { .. } | Cause::StrictName { .. });
                let described =
                    places.descriptions.binary_search_by_key(cell, |(at, _)| *at).ok().filter(|_| of_values);
                described.map(|found| places.descriptions[found].1.clone()).or_else(|| self.cell_span(places, *cell))
            }
        };
        found.unwrap_or_else(|| places.head.clone())
    }

    fn cell_span(&self, places: &Places, cell: Cell) -> Option<Span> {
        let floor = places.floors.iter().position(|floor| floor.contains(cell));
        let rows_before: usize = places.floors[..floor.unwrap_or(0)].iter().map(|floor| floor.rows).sum();
        let cell = floor.map_or(cell, |floor| places.floors[floor].local(cell));
        let (row, exact) = places.rows.get(rows_before + usize::from(cell.row))?;
        let tile = self.source.text.get(row.clone())?.char_indices().nth(cell.col.into()).filter(|_| *exact);
        Some(tile.map_or(row.clone(), |(at, c)| row.start + at..row.start + at + c.len_utf8()))
    }
}

impl Entry {
    pub fn faulty(problem: Problem) -> Self {
        Self { problems: vec![problem], ..Self::default() }
    }
}
