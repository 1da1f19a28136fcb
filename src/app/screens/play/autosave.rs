//! Records wins, and hands the player's own game to its owner as it is played.

use bevy::prelude::*;

use super::{ending::recording::record_wins, entering::TakenOver, review::is_looking_back};
use crate::app::{
    assets::Redraw,
    game::Session,
    library::{AttemptWriter, CurrentAttempt, ReverseAttempt},
    platform::IN_BROWSER,
    state::{Phase, Screen},
    ui::Dialogs,
};

/// A long game is not written out anew for every move. In a browser it is, since a tab that is hidden
/// or closed gets no further frame.
const SECONDS_BETWEEN_SAVES: f64 = if IN_BROWSER { 0.0 } else { 0.3 };

pub(super) fn plugin(app: &mut App) {
    let save = || {
        (
            note_saved,
            record_wins,
            keep_left_lines,
            store_game.run_if(not(resource_exists::<TakenOver>.or_else(is_looking_back))),
        )
            .chain()
    };
    let is_time = is_due.or_else(on_message::<AppExit>);
    app.init_resource::<Unsaved>();
    app.add_systems(
        Update,
        notice_moves
            .in_set(Phase::React)
            .run_if(in_state(Screen::Play)),
    );
    app.add_systems(
        PostUpdate,
        (
            save().run_if(is_time),
            tidy_lines.run_if(resource_exists::<CurrentAttempt>),
        )
            .chain()
            .in_set(Phase::Present)
            .run_if(in_state(Screen::Play)),
    );
    app.add_systems(OnExit(Screen::Play), save());
}

#[derive(Resource, Default)]
struct Unsaved {
    revision: u64,
    due: Option<f64>,
}

fn notice_moves(
    session: Res<Session>,
    mut unsaved: ResMut<Unsaved>,
    time: Res<Time<Real>>,
    mut redraw: ResMut<Redraw>,
) {
    let now = time.elapsed_secs_f64();
    if unsaved.revision != session.revision() {
        unsaved.revision = session.revision();
        if session.has_new_win() || session.game().is_over() {
            unsaved.due = Some(now);
        } else if unsaved.due.is_none() {
            unsaved.due = Some(now + SECONDS_BETWEEN_SAVES);
        }
    }
    if let Some(due) = unsaved.due {
        redraw.request_in(due - now);
    }
}

fn is_due(unsaved: Res<Unsaved>, time: Res<Time<Real>>) -> bool {
    unsaved
        .due
        .is_some_and(|due| due <= time.elapsed_secs_f64())
}

fn note_saved(mut unsaved: ResMut<Unsaved>) {
    unsaved.due = None;
}

/// A win is kept at once, and so is a game that is not stored as the one in progress.
pub fn keep_left_lines(
    mut session: ResMut<Session>,
    taken_over: Option<Res<TakenOver>>,
    mut attempt: AttemptWriter,
) {
    if session.solution().is_some() || taken_over.is_some() {
        session.leave_line();
    }
    for line in session.take_left_lines() {
        attempt.keep(line);
    }
}

/// Hundreds of long lines are played through over many frames, and faster while a dialog may be
/// waiting for them.
fn tidy_lines(mut attempt: AttemptWriter, dialogs: Res<Dialogs>, mut redraw: ResMut<Redraw>) {
    const TURNS_IN_A_FRAME: usize = 5_000;
    const TURNS_UNDER_A_DIALOG: usize = 50_000;
    if attempt.is_tidy() {
        return;
    }
    attempt.tidy(if dialogs.top().is_some() {
        TURNS_UNDER_A_DIALOG
    } else {
        TURNS_IN_A_FRAME
    });
    redraw.request();
}

pub fn store_game(session: Res<Session>, mut attempt: AttemptWriter) {
    let line = session.line();
    match line.as_snapshot(session.real_level()) {
        Some(_) if line.moves.is_empty() => attempt.set_reverse(None),
        Some(moves) => attempt.set_reverse(Some(ReverseAttempt {
            moves,
            helped: line.helped,
        })),
        None => attempt.set_game(line, session.game().outcome()),
    }
}
