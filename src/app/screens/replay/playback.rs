//! Runs a replay: playing, pausing, seeking and its speed.

use bevy::prelude::*;

use super::marks::TimelineMarks;
use crate::{
    app::{
        assets::{Locale, Redraw},
        game::{
            LevelToOpen, Loss, Planning, ReviewReplay, Session, Speed, Subject, known_replays,
            open_level,
        },
        library::Progress,
        platform::{Job, Waker},
        state::{Line, Phase, Screen, take_entry},
        ui::{Dialogs, IntoHandler, Ui},
    },
    rules::Dir,
};

/// After a stall, the replay goes on from where it was and does not rush to catch up.
const LONGEST_FRAME: f64 = 0.5;
const PAUSE_BEFORE_THE_START: f64 = 0.6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Playback>().add_systems(
        OnEnter(Screen::Replay),
        take_entry::<ReplayEntry>.pipe(enter),
    );
    app.add_systems(OnExit(Screen::Replay), |mut playback: ResMut<Playback>| {
        playback.review = None;
    });
    app.add_systems(
        Update,
        (follow_reload, roll)
            .chain()
            .in_set(Phase::Advance)
            .run_if(in_state(Screen::Replay)),
    );
}

#[derive(Resource, Default)]
pub struct Playback {
    pub playing: bool,
    /// Where the replay was lost, once that is known.
    pub loss: Option<Loss>,
    review: Option<Job<Option<Loss>>>,
    pub marks: TimelineMarks,
    /// When the next turn is due.
    due: f64,
    /// The edition of the level that the marks are for.
    edition: u64,
    /// The moves are the level's own, so they change with its file.
    follows_file: bool,
}

impl Playback {
    fn survey(&mut self, session: &mut Session, images: &mut Assets<Image>, waker: &Waker) {
        self.marks = TimelineMarks::new(session, images);
        self.edition = session.edition();
        self.loss = None;
        let moves = &session.timeline().moves()[..self.marks.end];
        let task = ReviewReplay(Subject::new(session.level(), moves));
        self.review = (!self.marks.is_won).then(|| Job::start(waker, task));
    }
}

/// What the theatre is entered with.
#[derive(Clone)]
pub enum ReplayEntry {
    /// Another level. Without moves, the best that there are for it.
    Level {
        level: LevelToOpen,
        moves: Option<Vec<Dir>>,
        speed: Option<f32>,
    },
    /// A line on the editor's draft. It plays at once if it stands at its start.
    Draft { level: LevelToOpen, line: Line },
    /// A line on the open level.
    Line { line: Line, is_playing: bool },
}

fn enter(
    In(entry): In<ReplayEntry>,
    mut playback: ResMut<Playback>,
    mut usual_speed: ResMut<Speed>,
    mut ui: Ui,
) {
    match entry {
        ReplayEntry::Level {
            level,
            moves,
            speed,
        } => {
            playback.playing = true;
            playback.follows_file = moves.is_none();
            usual_speed.0 = speed.unwrap_or(usual_speed.0);
            ui.run(open_level.into_handler().with(level));
            ui.run(load_moves.into_handler().with(moves));
        }
        ReplayEntry::Draft { level, line } => {
            playback.playing = line.turn == 0;
            playback.follows_file = false;
            ui.run(open_level.into_handler().with(level));
            ui.run(move |mut session: ResMut<Session>| session.load(line.clone()));
        }
        ReplayEntry::Line { line, is_playing } => {
            playback.playing = is_playing;
            playback.follows_file = false;
            ui.run(move |mut session: ResMut<Session>| session.load(line.clone()));
        }
    }
    ui.run(prepare);
}

fn load_moves(
    In(moves): In<Option<Vec<Dir>>>,
    mut session: ResMut<Session>,
    progress: Res<Progress>,
    locale: Res<Locale>,
) {
    let moves = moves.or_else(|| best_moves(&session, &progress, &locale));
    session.load(Line {
        moves: moves.unwrap_or_default(),
        helped: true,
        ..default()
    });
}

fn best_moves(session: &Session, progress: &Progress, locale: &Locale) -> Option<Vec<Dir>> {
    let best = known_replays(session, progress, locale)
        .into_iter()
        .next()?;
    Some(best.moves)
}

fn prepare(
    mut playback: ResMut<Playback>,
    mut session: ResMut<Session>,
    mut images: ResMut<Assets<Image>>,
    waker: Res<Waker>,
    time: Res<Time<Real>>,
) {
    playback.survey(&mut session, &mut images, &waker);
    playback.due = time.elapsed_secs_f64() + PAUSE_BEFORE_THE_START;
}

fn follow_reload(
    mut playback: ResMut<Playback>,
    mut session: ResMut<Session>,
    mut images: ResMut<Assets<Image>>,
    waker: Res<Waker>,
    progress: Res<Progress>,
    locale: Res<Locale>,
) {
    if let Some(Ok(loss)) = Job::finish(&mut playback.review) {
        playback.loss = loss;
    }
    if playback.edition == session.edition() {
        return;
    }
    if playback.follows_file
        && let Some(moves) = best_moves(&session, &progress, &locale)
    {
        let turn = if session.game().turns() >= playback.marks.end {
            usize::MAX
        } else {
            session.game().turns()
        };
        session.jump(|timeline| timeline.load(moves, turn));
    }
    playback.survey(&mut session, &mut images, &waker);
}

fn roll(
    mut playback: ResMut<Playback>,
    mut session: ResMut<Session>,
    dialogs: Res<Dialogs>,
    planning: Res<Planning>,
    speed: Res<Speed>,
    time: Res<Time<Real>>,
    mut redraw: ResMut<Redraw>,
) {
    let now = time.elapsed_secs_f64();
    playback.playing &= !session.timeline().is_at_end() && planning.imagined.is_none();
    if !playback.playing || dialogs.top().is_some() {
        return playback.due = playback.due.max(now);
    }
    let speed = f64::from(speed.0);
    let due = playback.due.max(now - LONGEST_FRAME);
    let turns = ((now - due) * speed + 1.0).max(0.0) as usize;
    playback.due = due + turns as f64 / speed;
    redraw.request();
    if turns > 0 {
        session.advance(|timeline| timeline.seek(timeline.turn() + turns));
    }
}

pub fn seek(In(turn): In<usize>, mut playback: ResMut<Playback>, mut session: ResMut<Session>) {
    playback.playing = false;
    match session.game().turns() {
        now if now == turn => {}
        now if now + 1 == turn => session.advance(|timeline| timeline.seek(turn)),
        _ => session.jump(|timeline| timeline.seek(turn)),
    }
}

/// Left and right go by turns, and up and down change the speed.
pub fn step(In(dir): In<Dir>, mut speed: ResMut<Speed>, session: Res<Session>, mut ui: Ui) {
    let turn = session.game().turns();
    match dir {
        Dir::Left => ui.run(seek.into_handler().with(turn.saturating_sub(1))),
        Dir::Right => ui.run(seek.into_handler().with(turn + 1)),
        Dir::Up | Dir::Down => speed.change(dir == Dir::Up),
    }
}

pub fn play_or_pause(
    mut playback: ResMut<Playback>,
    mut session: ResMut<Session>,
    time: Res<Time<Real>>,
) {
    if session.timeline().is_at_end() {
        session.jump(|timeline| timeline.seek(0));
    }
    playback.playing = !playback.playing;
    playback.due = time.elapsed_secs_f64();
}
