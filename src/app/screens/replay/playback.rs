//! Runs a replay: playing, pausing, seeking and its speed.

use bevy::prelude::*;

use super::{marks::TimelineMarks, takes::takes_of};
use crate::{
    app::{
        assets::{Locale, Redraw},
        game::{Line, Session},
        library::Progress,
        state::{Phase, Screen},
        ui::{Dialogs, IntoHandler, Ui},
    },
    rules::Dir,
};

/// In turns a second.
const SPEEDS: [f32; 10] = [1.0, 2.0, 4.0, 6.0, 10.0, 20.0, 50.0, 100.0, 300.0, 1000.0];
const USUAL_SPEED: f32 = 6.0;
/// After a stall, the replay goes on from where it was and does not rush to catch up.
const LONGEST_FRAME: f64 = 0.5;
const PAUSE_BEFORE_THE_START: f64 = 0.6;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Playback { speed: USUAL_SPEED, ..default() }).add_systems(OnEnter(Screen::Replay), prepare);
    app.add_systems(Update, (follow_reload, roll).chain().in_set(Phase::Advance).run_if(in_state(Screen::Replay)));
}

#[derive(Resource, Default)]
pub struct Playback {
    pub playing: bool,
    pub speed: f32,
    pub marks: TimelineMarks,
    /// When the next turn is due.
    due: f64,
    /// The edition of the level that the marks are for.
    edition: u64,
    /// The moves are the level's own, so they change with its file.
    follows_file: bool,
}

impl Playback {
    /// Before the theatre is entered with moves that are not the level's own.
    pub fn cue(&mut self, playing: bool) {
        (self.playing, self.follows_file) = (playing, false);
    }
}

/// Cues `moves`, or else the best that there is for the open level.
pub fn start(
    In((moves, speed)): In<(Option<Vec<Dir>>, Option<f32>)>,
    mut session: ResMut<Session>,
    mut playback: ResMut<Playback>,
    progress: Res<Progress>,
    locale: Res<Locale>,
) {
    (playback.playing, playback.follows_file, playback.speed) =
        (true, moves.is_none(), speed.unwrap_or(playback.speed));
    let moves = moves.or_else(|| takes_of(&session, &progress, &locale).into_iter().next().map(|take| take.moves));
    session.load(Line { moves: moves.unwrap_or_default(), turn: 0, helped: true });
}

fn prepare(
    mut playback: ResMut<Playback>,
    mut session: ResMut<Session>,
    mut images: ResMut<Assets<Image>>,
    time: Res<Time<Real>>,
) {
    (playback.marks, playback.edition) = (TimelineMarks::new(&mut session, &mut images), session.edition);
    playback.due = time.elapsed_secs_f64() + PAUSE_BEFORE_THE_START;
}

fn follow_reload(
    mut playback: ResMut<Playback>,
    mut session: ResMut<Session>,
    mut images: ResMut<Assets<Image>>,
    progress: Res<Progress>,
    locale: Res<Locale>,
) {
    if playback.edition == session.edition {
        return;
    }
    if let Some(take) = takes_of(&session, &progress, &locale).into_iter().next().filter(|_| playback.follows_file) {
        let turn = if session.game().turns() >= playback.marks.end { usize::MAX } else { session.game().turns() };
        session.jump(|timeline| timeline.load(take.moves, turn));
    }
    (playback.marks, playback.edition) = (TimelineMarks::new(&mut session, &mut images), session.edition);
}

fn roll(
    mut playback: ResMut<Playback>,
    mut session: ResMut<Session>,
    dialogs: Res<Dialogs>,
    time: Res<Time<Real>>,
    mut redraw: ResMut<Redraw>,
) {
    let now = time.elapsed_secs_f64();
    playback.playing &= !session.timeline().is_at_end();
    if !playback.playing || dialogs.top().is_some() {
        return playback.due = playback.due.max(now);
    }
    let (speed, due) = (f64::from(playback.speed), playback.due.max(now - LONGEST_FRAME));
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
pub fn step(In(dir): In<Dir>, mut playback: ResMut<Playback>, session: Res<Session>, mut ui: Ui) {
    let (turn, speed) = (session.game().turns(), playback.speed);
    match dir {
        Dir::Left => ui.run(seek.into_handler().with(turn.saturating_sub(1))),
        Dir::Right => ui.run(seek.into_handler().with(turn + 1)),
        Dir::Up => playback.speed = SPEEDS.into_iter().find(|&faster| faster > speed).unwrap_or(speed),
        Dir::Down => playback.speed = SPEEDS.into_iter().rfind(|&slower| slower < speed).unwrap_or(speed),
    }
}

pub fn play_or_pause(mut playback: ResMut<Playback>, mut session: ResMut<Session>, time: Res<Time<Real>>) {
    if session.timeline().is_at_end() {
        session.jump(|timeline| timeline.seek(0));
    }
    (playback.playing, playback.due) = (!playback.playing, time.elapsed_secs_f64());
}
