//! The present line's decisions, and what the editor is doing with them.

use std::{ops::Range, sync::Arc};

use bevy::prelude::*;

use crate::{
    app::{game::Session, state::Line},
    level::Tally,
    solver::{Outline, PlanStep, PutOff, Revised},
};

/// Exists from the first frame of a game.
#[derive(Resource)]
pub struct Route {
    pub(super) line_id: u64,
    pub(super) line: Line,
    pub outline: Arc<Outline>,
    pub(super) rows: Vec<Row>,
    /// They outlast the editor, for as long as the line changes in no other way.
    pub(super) edits: Edits,
}

/// The lines before each edit, and those after each edit that was taken back.
#[derive(Default)]
pub(super) struct Edits {
    pub undo: Vec<Line>,
    pub redo: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Row {
    /// Over the decisions that are made in a row on one floor.
    Floor {
        floor: usize,
        decisions: Range<usize>,
    },
    Decision(usize),
    End,
}

impl Route {
    pub(super) fn new(session: &Session, outline: Outline) -> Self {
        let draft = session.level().draft();
        let floor_of = |index: usize| draft.floor_of(outline.decisions[index].step.cell);
        let indices: Vec<usize> = (0..outline.decisions.len()).collect();
        let mut rows = Vec::new();
        for group in indices.chunk_by(|&one, &next| floor_of(one) == floor_of(next)) {
            if draft.floor_count() > 1 {
                rows.push(Row::Floor {
                    floor: floor_of(group[0]),
                    decisions: group[0]..group[0] + group.len(),
                });
            }
            rows.extend(group.iter().copied().map(Row::Decision));
        }
        rows.push(Row::End);
        Self {
            line_id: session.line_id(),
            line: session.line(),
            outline: Arc::new(outline),
            rows,
            edits: Edits::default(),
        }
    }

    /// The last row has none.
    pub(super) fn decisions_of(&self, row: usize) -> Range<usize> {
        let count = self.outline.decisions.len();
        match self.rows.get(row) {
            Some(Row::Floor { decisions, .. }) => decisions.clone(),
            Some(&Row::Decision(index)) => index..index + 1,
            Some(Row::End) | None => count..count,
        }
    }

    /// The last row, for a number past the last decision.
    pub(super) fn row_of(&self, decision: usize) -> usize {
        let own = Row::Decision(decision);
        let row = self.rows.iter().position(|row| *row == own);
        row.unwrap_or(self.rows.len() - 1)
    }

    /// That of the decision which comes next at `turn`.
    pub(super) fn row_at(&self, turn: usize) -> usize {
        self.row_of(self.outline.next_at(turn))
    }

    /// The nearest row that starts a floor, before or after `row`.
    pub(super) fn next_floor(&self, row: usize, is_later: bool) -> usize {
        let is_floor = |&row: &usize| matches!(self.rows[row], Row::Floor { .. });
        let last = self.rows.len() - 1;
        if is_later {
            (row + 1..last).find(is_floor).unwrap_or(last)
        } else {
            (0..row).rfind(is_floor).unwrap_or(0)
        }
    }
}

/// Exists while the editor is open.
#[derive(Resource, Default)]
pub struct Editing {
    /// A row of the route.
    pub(super) selected: usize,
    /// The row under the pointer.
    pub(super) pointed: Option<usize>,
    /// The arrow keys move the hero, and not the selection.
    pub(super) is_on_board: bool,
    /// The line has moves that were made on the board since it was last kept.
    pub(super) has_played: bool,
    /// The latest win or, before any, the latest end that nothing was in the way of.
    pub(super) last_whole: Option<End>,
    /// None before the first edit.
    pub(super) report: Option<Report>,
    pub(super) carry: Option<Carry>,
    /// Where the pointer went down on a row, in physical pixels.
    pub(super) pressed_at: Option<Vec2>,
    /// A second click on the row that opened the editor would land on another.
    pub(super) deaf_until: f64,
}

impl Editing {
    pub(super) fn report_on(&self, revised: &Revised) -> Report {
        Report {
            against: self.last_whole,
            put_off: revised.put_off,
            now_free: None,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct End {
    pub tally: Tally,
    pub is_won: bool,
}

impl End {
    pub fn of(outline: &Outline) -> Self {
        Self {
            tally: outline.tally,
            is_won: outline.is_won(),
        }
    }
}

/// What there is to say of the latest edit, beside how the line ends now.
#[derive(Clone, Copy, Default)]
pub(super) struct Report {
    pub against: Option<End>,
    pub put_off: Option<PutOff>,
    /// A fight that was moved, costs nothing there, and so has no row of its own any more.
    pub now_free: Option<PlanStep>,
}

/// Decisions that have been picked up.
pub(super) struct Carry {
    pub decisions: Range<usize>,
    /// The decision before which they would be put down.
    pub to: usize,
    /// None while that is where they are.
    pub preview: Option<Revised>,
    /// How many rows the pointer is below the top of the list. None when keys carry them.
    pub pointer: Option<f32>,
    pub next_scroll: f64,
}
