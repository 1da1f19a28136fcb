//! Stores the game as it is played, and takes it up again.

use bevy::prelude::*;

use crate::{
    app::{
        assets::Redraw,
        game::{Line, Session},
        library::{Attempt, EndlessRun, Progress, Recent, Record, wins_in},
        platform::{Persistent, Store},
        settings::{Command, Settings},
        state::{Phase, Screen},
        ui::{InputDevice, Ui},
    },
    level::moves,
    turn::Outcome,
};

/// A long game is not written out anew for every move.
const SECONDS_BETWEEN_SAVES: f64 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Play), note_level).add_systems(OnExit(Screen::Play), save);
    app.add_systems(PostUpdate, save.run_if(in_state(Screen::Play).and_then(is_due.or_else(on_message::<AppExit>))));
    app.init_resource::<Unsaved>()
        .add_systems(Update, notice_moves.in_set(Phase::React).run_if(in_state(Screen::Play)));
}

#[derive(Resource, Default)]
struct Unsaved {
    revision: u64,
    due: Option<f64>,
}

/// Takes the open level up where it was left, if it was.
pub fn resume(
    mut session: ResMut<Session>,
    progress: Res<Progress>,
    settings: Res<Settings>,
    device: Res<InputDevice>,
    mut ui: Ui,
) {
    let Some(Record { attempt, .. }) = progress.of(&session.key) else { return };
    let [played, redo] = [&attempt.moves, &attempt.redo].map(|letters| moves::parse(letters).unwrap_or_default());
    session.load(Line { turn: played.len(), moves: [played, redo].concat(), helped: attempt.helped });
    session.bookmarks.clone_from(&attempt.bookmarks);
    if let turn @ 1.. = session.game().turns() {
        ui.tell(say!(
            ui,
            "continued",
            turn = turn,
            key = device.key_name(&settings, Command::Restart).unwrap_or_default()
        ));
    }
}

/// Keeps the wins that came with the open level's file.
pub fn import_solutions(session: Res<Session>, mut progress: ResMut<Progress>, store: Res<Store>) {
    if session.source.as_ref().is_some_and(|source| source.path().is_some()) {
        progress.change(&store, &session.key, |record| {
            wins_in(session.level()).into_iter().for_each(|win| record.add(win))
        });
    }
}

fn note_level(session: Res<Session>, mut recent: Persistent<Recent>) {
    session.source.iter().for_each(|source| recent.note_level(source));
}

fn notice_moves(
    session: Res<Session>,
    mut unsaved: ResMut<Unsaved>,
    time: Res<Time<Real>>,
    mut redraw: ResMut<Redraw>,
) {
    let now = time.elapsed_secs_f64();
    if std::mem::replace(&mut unsaved.revision, session.revision) != session.revision {
        let is_urgent = session.win.is_some() || session.game().is_over();
        unsaved.due = Some(if is_urgent { now } else { unsaved.due.unwrap_or(now + SECONDS_BETWEEN_SAVES) });
    }
    unsaved.due.into_iter().for_each(|due| redraw.request_in(due - now));
}

fn is_due(unsaved: Res<Unsaved>, time: Res<Time<Real>>) -> bool {
    unsaved.due.is_some_and(|due| due <= time.elapsed_secs_f64())
}

fn save(
    mut session: ResMut<Session>,
    mut unsaved: ResMut<Unsaved>,
    mut progress: ResMut<Progress>,
    mut run: Persistent<EndlessRun>,
    store: Res<Store>,
) {
    unsaved.due = None;
    let wins = [session.win.take(), session.solution()];
    let (all, turn) = (session.timeline().moves(), session.timeline().turn());
    let (played, redo) = match session.game().outcome() {
        Outcome::Unfinished => all.split_at(turn),
        Outcome::Dead => all.split_at(turn - 1),
        Outcome::Won => (&[][..], &[][..]),
    };
    let (helped, bookmarks) = (session.helped && played.len() + redo.len() > 0, session.bookmarks.clone());
    let attempt = Attempt { moves: moves::letters(played), helped, redo: moves::letters(redo), bookmarks };
    if session.source.is_none() {
        return;
    }
    if let Some(has_won) =
        wins.iter().flatten().map(|win| win.own).max().filter(|_| run.current.as_ref() == Some(&session.key.0))
    {
        run.change(move |run| run.advance(has_won));
    }
    progress.change(&store, &session.key, |record| {
        record.was_helped |= wins.iter().flatten().any(|win| !win.own);
        wins.into_iter().flatten().for_each(|win| record.add(win));
        record.attempt = attempt;
    });
}
