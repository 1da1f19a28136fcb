//! Stores the game as it is played, and takes it up again.

use bevy::prelude::*;

use crate::{
    app::{
        assets::Redraw,
        game::{Line, Session},
        library::{Attempt, Progress, Recent, Record, Solution},
        platform::{Persistent, Store},
        settings::{Command, Settings},
        state::{Phase, Screen},
        ui::{InputDevice, Ui},
    },
    level::moves,
    turn::{Game, Outcome},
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
    session.load(Line {
        moves: moves::parse(&attempt.moves).unwrap_or_default(),
        turn: usize::MAX,
        helped: attempt.helped,
    });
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
        let (level, mut game) = (session.level(), Game::new(session.level()));
        let strings = level.info().saves.iter().map(|save| &save.moves[..]).chain([level.moves()]);
        let wins = strings.filter_map(|string| {
            game.rewind(0);
            game.play_all(string);
            Some(Solution { score: game.winning_score()?, moves: moves::letters(&string[..game.turns()]), own: false })
        });
        progress.change(&store, &session.key, |record| wins.for_each(|win| record.add(win)));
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

fn save(mut session: ResMut<Session>, mut unsaved: ResMut<Unsaved>, mut progress: ResMut<Progress>, store: Res<Store>) {
    unsaved.due = None;
    let wins = [session.win.take(), session.solution()];
    let played = session.timeline().played();
    let moves = moves::letters(match session.game().outcome() {
        Outcome::Unfinished => played,
        Outcome::Dead => &played[..played.len() - 1],
        Outcome::Won => &[],
    });
    if session.source.is_some() {
        progress.change(&store, &session.key, |record| {
            wins.into_iter().flatten().for_each(|win| record.add(win));
            record.attempt = Attempt { helped: session.helped && !moves.is_empty(), moves };
        });
    }
}
