//! Standing before a decision, and changing the line.

use std::ops::Range;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    list::Scroll,
    state::{Editing, Edits, End, Report, Route},
};
use crate::{
    app::{screens::play::review::Spotlight, state::Line},
    solver::{Decision, Outline, PlanStep, Revised, Revision},
    turn::Timeline,
};

/// A step earlier or later goes past at most so many decisions that it changes nothing to pass.
const MOST_PASSED: usize = 10;

#[derive(SystemParam)]
pub(super) struct Editor<'w> {
    spotlight: Spotlight<'w>,
    pub route: ResMut<'w, Route>,
    pub editing: ResMut<'w, Editing>,
    pub scroll: ResMut<'w, Scroll>,
}

impl Editor<'_> {
    /// The game then stands before the row's first decision.
    pub fn select(&mut self, row: usize) {
        let row = row.min(self.route.rows.len() - 1);
        self.editing.selected = row;
        self.editing.is_on_board = false;
        self.editing.pointed = None;
        // That remark is about the marked row.
        if let Some(report) = &mut self.editing.report {
            report.now_free = None;
        }
        self.scroll.reveal = Some(row);
        let first = self.route.decisions_of(row).start;
        match self.route.outline.decisions.get(first) {
            Some(decision) => {
                self.spotlight.end_at(decision.before);
                self.spotlight.show(decision.step.cell);
            }
            None => self.spotlight.end_at(self.route.line.moves.len()),
        }
    }

    pub fn selected_decisions(&self) -> Range<usize> {
        self.route.decisions_of(self.editing.selected)
    }

    pub fn try_move(&self, decisions: Range<usize>, to: usize) -> Revised {
        self.try_out(&Revision::Move { decisions, to })
    }

    fn try_out(&self, revision: &Revision) -> Revised {
        let level = self.spotlight.session.level();
        (self.route.outline).revise(level, &self.route.line.moves, revision)
    }

    pub fn delete(&mut self) {
        let decisions = self.selected_decisions();
        let revised = self.try_out(&Revision::Delete(decisions.clone()));
        self.commit(revised);
        self.select(self.route.row_of(decisions.start));
    }

    pub fn shorten_walks(&mut self) {
        let revised = self.try_out(&Revision::Rewalk);
        let selected = self.editing.selected;
        self.commit(revised);
        self.select(selected);
    }

    /// Moves the selected decisions by the least that makes a difference.
    pub fn shift(&mut self, is_later: bool) {
        let decisions = self.selected_decisions();
        let places: Vec<usize> = if is_later {
            (decisions.end + 1..=self.route.outline.decisions.len()).collect()
        } else {
            (0..decisions.start).rev().collect()
        };
        let mut nearest = None;
        for to in places.into_iter().take(MOST_PASSED) {
            let revised = self.try_move(decisions.clone(), to);
            if self.is_changed_by(&revised) {
                return self.put_down(decisions, to, revised);
            }
            nearest.get_or_insert(revised);
        }
        if let Some(revised) = nearest {
            self.report(&revised);
        }
    }

    /// `revised` is the line with `decisions` moved to before `to`.
    pub fn put_down(&mut self, decisions: Range<usize>, to: usize, revised: Revised) {
        if !self.is_changed_by(&revised) {
            self.scroll.reveal = Some(self.editing.selected);
            return self.report(&revised);
        }
        let step = self.route.outline.decisions[decisions.start].step;
        let aim = if to > decisions.start {
            to - decisions.len()
        } else {
            to
        };
        self.commit(revised);
        let index = self.decision_with(step, aim);
        let has_become_free = self.route.outline.free_cells.contains(&step.cell);
        let row = self.route.row_of(index);
        let is_group = decisions.len() > 1 && row > 0 && self.route.decisions_of(row - 1).len() > 1;
        self.select(if is_group { row - 1 } else { row });
        if let Some(report) = &mut self.editing.report {
            report.now_free = has_become_free.then_some(step);
        }
    }

    /// The one nearest to `aim` that has the step, since a shop sells the same many times.
    fn decision_with(&self, step: PlanStep, aim: usize) -> usize {
        let Outline {
            steps, decisions, ..
        } = &*self.route.outline;
        let has_it = |&index: &usize| {
            let Decision { own, free, .. } = &decisions[index];
            steps[own.start..free.end]
                .iter()
                .any(|it| it.is_same_deed(&step))
        };
        let indices = (0..decisions.len()).filter(has_it);
        indices
            .min_by_key(|index| index.abs_diff(aim))
            .unwrap_or(aim)
    }

    fn is_changed_by(&self, revised: &Revised) -> bool {
        let old = &self.route.outline;
        let new = &revised.outline;
        old.choices_shared_with(new) < old.choices.len().max(new.choices.len())
            || old.tally.hp != new.tally.hp
    }

    /// Follows the rest of the line, after the moves that were made on the board from `fork` on.
    pub fn put_in(&mut self, fork: usize) {
        let session = &self.spotlight.session;
        let played = session.timeline().played();
        let revised = self.route.outline.resume(session.level(), played, fork);
        self.load(session.line(), revised);
        self.editing.has_played = true;
        self.follow_turn();
    }

    /// Selects what comes next where the game stands.
    fn follow_turn(&mut self) {
        let row = self.route.row_at(self.spotlight.session.game().turns());
        self.editing.selected = row;
        self.scroll.reveal = Some(row);
    }

    /// An unfinished line that only the list has changed is a draft, and is not kept.
    fn leave_line(&mut self) {
        if std::mem::take(&mut self.editing.has_played) {
            self.spotlight.session.set_draft(false);
        }
        self.spotlight.session.leave_line();
    }

    fn commit(&mut self, revised: Revised) {
        self.leave_line();
        let kept = Line {
            turn: revised.kept_turns,
            ..self.route.line.clone()
        };
        self.load(kept, revised);
    }

    /// `start` has the moves that the revision kept, and stands at their end.
    fn load(&mut self, start: Line, revised: Revised) {
        self.report(&revised);
        let before = self.line_at_selection();
        self.route.edits.undo.push(before);
        self.route.edits.redo.clear();
        let mut line = Line {
            moves: revised.moves,
            // What is followed has as much help in it as it had.
            helped: start.helped || self.route.line.helped,
            blocked: revised.outline.blocked.clone(),
            ..start
        };
        line.join_walks(&revised.outline, revised.kept_turns);
        self.show(line, revised.outline);
    }

    fn line_at_selection(&self) -> Line {
        let first = self.selected_decisions().start;
        let decision = self.route.outline.decisions.get(first);
        Line {
            turn: decision.map_or(self.route.line.moves.len(), |decision| decision.before),
            ..self.route.line.clone()
        }
    }

    fn report(&mut self, revised: &Revised) {
        self.editing.report = Some(self.editing.report_on(revised));
    }

    fn show(&mut self, line: Line, outline: Outline) {
        let was_won = self.editing.last_whole.is_some_and(|end| end.is_won);
        if outline.is_won() || (outline.is_whole() && !was_won) {
            self.editing.last_whole = Some(End::of(&outline));
        }
        self.editing.carry = None;
        self.spotlight.session.load_edit(line, &outline);
        *self.route = Route {
            edits: std::mem::take(&mut self.route.edits),
            ..Route::new(&self.spotlight.session, outline)
        };
    }

    /// Takes back the latest edit or, with none, the latest move. Or else it makes that again.
    pub fn undo(&mut self, is_redo: bool) {
        if !self.undo_edit(is_redo) {
            let step = if is_redo {
                Timeline::redo
            } else {
                Timeline::undo
            };
            self.spotlight.session.jump(step);
        }
        self.follow_turn();
    }

    /// Says whether there was one.
    fn undo_edit(&mut self, is_redo: bool) -> bool {
        let present = self.line_at_selection();
        let Edits { undo, redo } = &mut self.route.edits;
        let (from, to) = if is_redo { (redo, undo) } else { (undo, redo) };
        let Some(line) = from.pop() else {
            return false;
        };
        to.push(present);
        self.editing.report = Some(Report {
            against: self.editing.last_whole,
            ..default()
        });
        self.leave_line();
        let outline = line.outline(self.spotlight.session.real_level());
        self.show(line, outline);
        true
    }

    /// Gives the arrow keys and the view to the hero.
    pub fn go_to_board(&mut self) {
        self.editing.is_on_board = true;
        self.spotlight.end_at(self.spotlight.session.game().turns());
    }
}
