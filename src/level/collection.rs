//! A file of levels, each either valid or with its problems.

use std::path::Path;

use super::{
    Cause, Draft, Level, Problem, Rules, Source, Span, Spot,
    decode::decode,
    files,
    format::{self, Format},
};
use crate::rules::Cell;

/// The levels of one file. A faulty level keeps its number and does not stop the rest.
#[derive(Clone, Debug, Default)]
pub struct Collection {
    pub(crate) source: Source,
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
    /// Each row, and whether its characters are its cells one for one.
    pub rows: Vec<(Span, bool)>,
    /// Where monsters and boxes are described apart from the map.
    pub descriptions: Vec<(Cell, Span)>,
    pub moves: Option<Span>,
    pub par: Option<Span>,
}

impl Collection {
    /// Reads any format, told by content, in any common encoding.
    pub fn read(bytes: &[u8]) -> Self {
        decode(bytes).map_or_else(Self::refused, |text| format::read(Source::new(text)))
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
        let place = self.source.place(&self.span(index, problem));
        (place.line, place.column)
    }

    pub(crate) fn from_bytes(bytes: Result<Vec<u8>, Cause>) -> Self {
        bytes.map_or_else(Self::refused, |bytes| Self::read(&bytes))
    }

    fn refused(cause: Cause) -> Self {
        Self { entries: vec![Entry::faulty(cause.at(0..0))], ..Self::default() }
    }

    /// The level at `index` for the editor: valid, or read whole and then found wanting.
    pub(crate) fn draft(&self, index: usize) -> Option<&Draft> {
        let entry = self.entries.get(index)?;
        entry.level.as_ref().map(Level::draft).or(entry.invalid.as_deref())
    }

    /// The level's title, or else something to call it by.
    pub(crate) fn title(&self, index: usize) -> String {
        let own = self.entries.get(index).map(|entry| &entry.title);
        let shared = (self.count() == 1).then_some(&self.about.title);
        own.into_iter().chain(shared).find(|title| !title.is_empty()).cloned().unwrap_or((index + 1).to_string())
    }

    pub(crate) fn span(&self, index: usize, problem: &Problem) -> Span {
        let Some(Entry { places, .. }) = self.entries.get(index) else { return 0..0 };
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
        let (row, exact) = places.rows.get(usize::from(cell.row))?;
        let tile = self.source.text.get(row.clone())?.char_indices().nth(cell.col.into()).filter(|_| *exact);
        Some(tile.map_or(row.clone(), |(at, c)| row.start + at..row.start + at + c.len_utf8()))
    }
}

impl Entry {
    pub fn faulty(problem: Problem) -> Self {
        Self { problems: vec![problem], ..Self::default() }
    }
}
