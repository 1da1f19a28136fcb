//! Opening the editor, standing before a decision, and changing the line.

use std::ops::Range;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    list::Scroll,
    state::{Editing, Report, Route},
};
use crate::{
    app::{
        board::Pointing,
        game::{Planning, Session},
        screens::play::{
            review::Spotlight,
            walking::{Walker, Walking},
        },
        state::Line,
        ui::{IntoHandler, Ui},
    },
    solver::{Decision, Outline, PlanStep, Revised, Revision},
};

const DOUBLE_CLICK_SECONDS: f64 = 0.5;
/// A step earlier or later goes past at most so many decisions that it changes nothing to pass.
const MOST_PASSED: usize = 10;

/// Keeps the route in step with the game. In the editor, moves on the board are put into it.
pub fn follow_game(
    mut session: ResMut<Session>,
    route: Option<Res<Route>>,
    editing: Option<Res<Editing>>,
    walking: Res<Walking>,
    mut ui: Ui,
) {
    if route.is_some_and(|route| route.line_id == session.line_id()) {
        return;
    }
    if editing.is_some() && walking.is_under_way() {
        return;
    }
    if let Some(fork) = session.take_fork()
        && editing.is_some()
    {
        return ui.run(move |mut editor: Editor| editor.put_in(fork));
    }
    ui.run(close_editor_at_once);
    let outline = session.outline();
    let is_broken = !outline.is_whole();
    ui.commands.insert_resource(Route::new(&session, outline));
    // A move outside the editor would leave the rest of it behind.
    if is_broken {
        ui.run(open_editor.into_handler().with(None));
    }
}

/// Ends a walk, and puts it into the route, before the actions that are run after this.
pub fn catch_up(ui: &mut Ui) {
    ui.run(|mut walker: Walker| _ = walker.end_walk());
    ui.run(follow_game);
}

/// `row` is one that was clicked. Without it, the editor opens where the game stands.
pub(super) fn open_editor(In(row): In<Option<usize>>, time: Res<Time<Real>>, mut ui: Ui) {
    let now = time.elapsed_secs_f64();
    catch_up(&mut ui);
    ui.run(
        move |route: Res<Route>,
              session: Res<Session>,
              mut planning: ResMut<Planning>,
              mut commands: Commands| {
            planning.imagined = None;
            commands.insert_resource(Editing {
                selected: route.row_at(session.game().turns()),
                last_whole: route.outline.is_whole().then_some(route.outline.tally),
                deaf_until: row.map_or(0.0, |_| now + DOUBLE_CLICK_SECONDS),
                ..default()
            });
        },
    );
    if let Some(row) = row {
        ui.run(select.into_handler().with(row));
    }
}

pub fn close_editor(mut ui: Ui) {
    catch_up(&mut ui);
    ui.run(close_editor_at_once);
}

fn close_editor_at_once(
    _open: If<Res<Editing>>,
    mut session: ResMut<Session>,
    mut pointing: ResMut<Pointing>,
    mut commands: Commands,
) {
    session.set_draft(false);
    // The board goes back to the hero's floor.
    session.jump(|_| {});
    pointing.by_keys = false;
    commands.remove_resource::<Editing>();
}

pub(super) fn select(In(row): In<usize>, mut editor: Editor) {
    editor.select(row);
}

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
        if let Some(report) = &mut self.editing.report {
            report.now_free = has_become_free.then_some(step);
        }
        let row = self.route.row_of(index);
        let is_group = decisions.len() > 1 && row > 0 && self.route.decisions_of(row - 1).len() > 1;
        self.select(if is_group { row - 1 } else { row });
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
    fn put_in(&mut self, fork: usize) {
        let session = &self.spotlight.session;
        let played = session.timeline().played();
        let revised = self.route.outline.resume(session.level(), played, fork);
        self.load(session.line(), revised);
        self.editing.has_played = true;
        self.follow_turn();
    }

    /// Selects what comes next where the game stands.
    pub fn follow_turn(&mut self) {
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
        let before = Line {
            turn: self.turn_of_selection(),
            ..self.route.line.clone()
        };
        self.editing.undo.push(before);
        self.editing.redo.clear();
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

    fn turn_of_selection(&self) -> usize {
        let first = self.selected_decisions().start;
        let decision = self.route.outline.decisions.get(first);
        decision.map_or(self.route.line.moves.len(), |decision| decision.before)
    }

    fn report(&mut self, revised: &Revised) {
        self.editing.report = Some(Report {
            against: self.editing.last_whole,
            put_off: revised.put_off,
            now_free: None,
        });
    }

    fn show(&mut self, line: Line, outline: Outline) {
        if outline.is_whole() {
            self.editing.last_whole = Some(outline.tally);
        }
        self.editing.carry = None;
        self.spotlight.session.load_edit(line, &outline);
        *self.route = Route::new(&self.spotlight.session, outline);
    }

    /// Takes the latest edit back, or makes it again. Says whether there was one.
    pub fn go_through_history(&mut self, is_redo: bool) -> bool {
        let present = Line {
            turn: self.turn_of_selection(),
            ..self.route.line.clone()
        };
        let editing = &mut *self.editing;
        let (from, to) = if is_redo {
            (&mut editing.redo, &mut editing.undo)
        } else {
            (&mut editing.undo, &mut editing.redo)
        };
        let Some(line) = from.pop() else {
            return false;
        };
        to.push(present);
        editing.report = Some(Report {
            against: editing.last_whole,
            ..default()
        });
        self.leave_line();
        let outline = line.outline(self.spotlight.session.real_level());
        self.show(line, outline);
        self.follow_turn();
        true
    }

    pub fn session(&mut self) -> &mut Session {
        &mut self.spotlight.session
    }
}
