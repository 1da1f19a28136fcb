//! What reading a file gives for each level: the level or its problems, and where its parts are in
//! the text.

use super::{
    model::{
        draft::{Content, Draft},
        floor::Floor,
        rule_set::Rules,
    },
    problem::{Cause, Problem, Spot},
    source::{Place, Source, Span},
    valid::Level,
};
use crate::rules::Cell;

/// What a file says of itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct About {
    pub title: String,
    pub author: String,
    pub notes: String,
    /// The letters that all its levels may use. Only RON has them.
    pub legend: Vec<(char, Content)>,
}

impl About {
    /// Whether it has any that its levels do not inherit.
    pub fn has_words(&self) -> bool {
        !self.title.is_empty() || !self.notes.is_empty()
    }
}

/// One level of a file.
#[derive(Clone, Debug, Default)]
pub struct Entry {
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
pub struct Places {
    /// All of the level, which a save replaces.
    pub extent: Span,
    /// The line that stands for the level as a whole.
    pub head: Span,
    /// Where each floor is in the grid, if there are several.
    pub floors: Vec<Floor>,
    /// Each row, floor by floor.
    pub rows: Vec<RowPlace>,
    /// Where monsters and boxes are described apart from the map, in the order of their cells.
    pub descriptions: Vec<(Cell, Span)>,
    pub moves: Option<Span>,
    pub par: Option<Span>,
    pub hero: Option<Span>,
}

#[derive(Clone, Debug)]
pub struct RowPlace {
    pub span: Span,
    /// Whether its characters are its cells one for one. Counts and escapes make it otherwise.
    pub is_literal: bool,
}

impl Entry {
    pub fn faulty(problem: Problem) -> Self {
        Self {
            problems: vec![problem],
            ..Self::default()
        }
    }

    /// The level for the editor: valid, or read whole and then found wanting.
    pub fn draft(&self) -> Option<&Draft> {
        self.level
            .as_ref()
            .map(Level::draft)
            .or(self.invalid.as_deref())
    }

    /// Gives the level this author, unless it has its own.
    pub fn inherit_author(&mut self, author: &str) {
        let draft = self.draft();
        let has_own = draft.is_some_and(|draft| !draft.info.author.is_empty());
        if has_own || author.is_empty() {
            return;
        }
        if let Some(level) = &mut self.level {
            *level = level.with_info(|info| author.clone_into(&mut info.author));
        }
        if let Some(invalid) = &mut self.invalid {
            author.clone_into(&mut invalid.info.author);
        }
    }

    /// Its cells and moves, which count against the limit of a file.
    pub fn size(&self) -> usize {
        let Some(draft) = self.draft() else {
            return 0;
        };
        let saves = draft.info.saves.iter();
        let saved: usize = saves.map(|save| save.moves.len() + save.redo.len()).sum();
        draft.terrain.rows() * draft.terrain.cols() + draft.info.moves.len() + saved
    }
}

/// One level with the file round it.
#[derive(Clone, Copy)]
pub struct EntryView<'a> {
    pub source: &'a Source,
    pub about: &'a About,
    /// The path of its file in a zip file of several, and otherwise empty.
    pub member: &'a str,
    pub entry: &'a Entry,
    pub index: usize,
    pub is_only: bool,
}

impl EntryView<'_> {
    /// The level's title, or else something to call it by.
    pub fn title(&self) -> String {
        if !self.entry.title.is_empty() {
            self.entry.title.clone()
        } else if self.is_only && !self.about.title.is_empty() {
            self.about.title.clone()
        } else {
            (self.index + 1).to_string()
        }
    }

    /// What to call the file that its lines are counted in. `name` is that of the whole.
    pub fn file_name(&self, name: &str) -> String {
        if self.member.is_empty() {
            name.to_owned()
        } else {
            format!("{name}/{}", self.member)
        }
    }

    pub fn place(&self, problem: &Problem) -> Place {
        self.source.place(&self.span(problem))
    }

    pub fn span(&self, problem: &Problem) -> Span {
        let places = &self.entry.places;
        let is_about_values = matches!(
            problem.cause,
            Cause::StrictValue { .. }
                | Cause::StrictName { .. }
                | Cause::ExpInClassic
                | Cause::AccessoryInClassic
        );
        let found = match problem.spot {
            Spot::Text(ref span) => Some(span.clone()),
            Spot::Level => None,
            Spot::Moves => places.moves.clone(),
            Spot::Par => places.par.clone(),
            Spot::Hero => places.hero.clone(),
            Spot::Cell(cell) if is_about_values => {
                self.description_span(cell).or_else(|| self.tile_span(cell))
            }
            Spot::Cell(cell) => self.tile_span(cell),
        };
        found.unwrap_or_else(|| places.head.clone())
    }

    fn description_span(&self, cell: Cell) -> Option<Span> {
        let descriptions = &self.entry.places.descriptions;
        let index = descriptions
            .binary_search_by_key(&cell, |(at, _)| *at)
            .ok()?;
        Some(descriptions[index].1.clone())
    }

    /// The cell's character, or its whole row where that cannot be told.
    fn tile_span(&self, mut cell: Cell) -> Option<Span> {
        let places = &self.entry.places;
        let mut rows_before = 0;
        if let Some(floor) = places.floors.iter().position(|floor| floor.contains(cell)) {
            rows_before = places.floors[..floor].iter().map(|floor| floor.rows).sum();
            cell = places.floors[floor].local(cell);
        }
        let row = places.rows.get(rows_before + usize::from(cell.row))?;
        match self
            .source
            .text
            .get(row.span.clone())?
            .char_indices()
            .nth(cell.col.into())
        {
            Some((at, tile)) if row.is_literal => {
                let start = row.span.start + at;
                Some(start..start + tile.len_utf8())
            }
            _ => Some(row.span.clone()),
        }
    }
}
