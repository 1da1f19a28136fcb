//! What every reader shares: gathering problems, holding to the limits, and validating at the end.

use std::ops::RangeInclusive;

use crate::{
    level::{
        entry::{About, Entry, Places, RowPlace},
        limits,
        model::{
            draft::{Draft, Info, Save},
            rule_set::Rules,
        },
        moves,
        problem::{Cause, Problem, Spot, excerpt},
        source::{Source, Span},
    },
    rules::Terrain,
};

/// Past this many, more problems in one level would only hide the first.
const MOST_PROBLEMS: usize = 100;

/// Gets the file's own text so far, a level, and whether that is the last.
pub(in crate::level) type Visit<'a> = &'a mut dyn FnMut(&About, Entry, bool);

/// A file being read.
pub(in crate::level) struct File<'a> {
    pub source: &'a Source,
    /// What stands above the code fence that the levels are in, if they are in one.
    pub heading: &'a str,
    pub about: About,
    visit: Visit<'a>,
    /// The level read last, which is not handed over until it is known whether another follows.
    last: Option<Entry>,
    /// Cells and moves that the file may still expand to.
    room: Option<usize>,
}

/// One level being read.
pub(in crate::level) struct Reading<'f, 'a> {
    file: &'f mut File<'a>,
    pub rules: Option<Rules>,
    pub info: Info,
    pub places: Places,
    /// Set where a fault has left a hole in the draft, so that validation would report faults that
    /// are not there.
    pub has_holes: bool,
    problems: Vec<Problem>,
    unshown: usize,
}

impl<'a> File<'a> {
    pub fn new(source: &'a Source, heading: &'a str, visit: Visit<'a>) -> Self {
        Self {
            source,
            heading,
            about: About::default(),
            visit,
            last: None,
            room: Some(limits::FILE_BYTES),
        }
    }

    pub fn add(&mut self, entry: Entry) {
        if let Some(before) = self.last.replace(entry) {
            (self.visit)(&self.about, before, false);
        }
    }

    /// `ignored` is where text begins that was not read.
    pub fn finish(mut self, ignored: Option<&str>) -> About {
        let mut last = self
            .last
            .unwrap_or_else(|| Entry::faulty(Cause::NoLevel.at(0..0)));
        last.problems
            .extend(ignored.map(|ignored| Cause::IgnoredText.at(self.source.span(ignored))));
        (self.visit)(&self.about, last, true);
        std::mem::take(&mut self.about)
    }

    /// Whether the file has passed its limit, after which nothing more is read.
    pub fn is_full(&self) -> bool {
        self.room.is_none()
    }

    pub fn begin(&mut self, rules: Option<Rules>, head: &str) -> Reading<'_, 'a> {
        let places = Places {
            head: self.source.span(head),
            ..Places::default()
        };
        Reading {
            file: self,
            rules,
            info: Info::default(),
            places,
            has_holes: false,
            problems: Vec::new(),
            unshown: 0,
        }
    }
}

impl Reading<'_, '_> {
    pub fn span(&self, part: &str) -> Span {
        self.file.source.span(part)
    }

    /// Notes where the next row of the board is.
    pub fn add_row(&mut self, row: &str, is_literal: bool) {
        let span = self.span(row);
        self.places.rows.push(RowPlace { span, is_literal });
    }

    pub fn report(&mut self, cause: Cause, part: &str) {
        self.add(cause.at(self.span(part)));
    }

    /// Reports a fault that leaves the draft incomplete.
    pub fn hole(&mut self, cause: Cause, part: &str) {
        self.has_holes = true;
        self.report(cause, part);
    }

    pub fn add(&mut self, problem: Problem) {
        let shown = self.problems.len() < MOST_PROBLEMS;
        if shown || problem.is_error() && !self.has_errors() {
            self.problems.push(problem);
        } else {
            self.unshown += usize::from(problem.is_error());
        }
    }

    pub fn has_errors(&self) -> bool {
        self.problems.iter().any(Problem::is_error)
    }

    /// Counts `amount` cells or moves against the file's limit.
    pub fn take_room(&mut self, amount: usize) -> bool {
        let had_room = !self.file.is_full();
        self.file.room = self.file.room.and_then(|room| room.checked_sub(amount));
        if had_room && self.file.is_full() {
            self.add(Cause::FILE_TOO_LARGE.at(Spot::Level));
        }
        !self.file.is_full()
    }

    /// An empty draft, if its size is within the limits.
    pub fn board(
        &mut self,
        rules: Rules,
        rows: usize,
        cols: usize,
        fill: Terrain,
    ) -> Option<Draft> {
        self.fits(&[(rows, cols)])
            .then(|| Draft::filled(rules, rows, cols, fill))
    }

    /// Whether floors of these rows and columns are within the limits.
    pub fn fits(&mut self, sizes: &[(usize, usize)]) -> bool {
        if let Some(cause) = Cause::of_sizes(sizes) {
            self.add(cause.at(Spot::Level));
            return false;
        }
        self.take_room(sizes.iter().map(|(rows, cols)| rows * cols).sum())
    }

    /// A level's own moves have no list to redo, so whatever followed its mark would be dropped.
    pub fn refuse_redo(&mut self, text: &str) {
        if let Some(at) = text.find('*') {
            self.report(
                Cause::UnknownMove {
                    letter: "*".to_owned(),
                },
                &text[at..=at],
            );
        }
    }

    /// Reads a move string that starts `offset` bytes into the file.
    pub fn moves_at(&mut self, text: &str, offset: usize) -> Save {
        if self.file.is_full() {
            return Save::default();
        }
        let save = moves::parse_at(text, offset).unwrap_or_else(|problem| {
            if problem.cause == Cause::TOO_MANY_MOVES {
                self.take_room(limits::MOVES);
            }
            self.add(problem);
            Save::default()
        });
        self.take_room(save.moves.len() + save.redo.len());
        save
    }

    /// Validates the draft, if there is one, and adds the level to the file.
    pub fn finish(mut self, draft: Option<Draft>) {
        let mut entry = Entry {
            title: self.info.title.clone(),
            rules: self.rules,
            ..Entry::default()
        };
        if let Some(mut draft) = draft
            && !self.has_holes
        {
            draft.info = std::mem::take(&mut self.info);
            self.validate(draft, &mut entry);
        }
        if self.unshown > 0 {
            self.problems.push(
                Cause::TooManyProblems {
                    count: self.unshown,
                }
                .at(Spot::Level),
            );
        }
        self.places.descriptions.sort_by_key(|(cell, _)| *cell);
        self.file.add(Entry {
            problems: self.problems,
            places: self.places,
            ..entry
        });
    }

    /// A draft that was read with errors is not kept, since saving it would lose what could not be
    /// read.
    fn validate(&mut self, draft: Draft, entry: &mut Entry) {
        let was_read_whole = !self.has_errors();
        match draft.validate() {
            Ok(level) if was_read_whole => {
                entry.title = level.title().to_owned();
                entry.level = Some(level);
            }
            Ok(_) => {}
            Err(invalid) => {
                if was_read_whole {
                    entry.invalid = Some(invalid.draft);
                }
                for problem in invalid.problems {
                    self.add(problem);
                }
            }
        }
    }
}

/// Reads a number for a field with a range.
#[inline]
pub fn number(word: &str, field: &(&'static str, RangeInclusive<u32>)) -> Result<u32, Cause> {
    match word.parse() {
        Ok(value) if field.1.contains(&value) => Ok(value),
        _ if is_digits(word.strip_prefix('-').unwrap_or(word)) => {
            Err(Cause::out_of_range(word, field))
        }
        _ => Err(Cause::NotANumber {
            word: excerpt(word),
        }),
    }
}

pub(super) fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}
