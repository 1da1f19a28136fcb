//! Turns that have been played become movement. It only ever trails the game, and a new turn cuts it short.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{Session, effects::Effect};
use crate::{
    app::{board::middle, settings::Settings},
    rules::{Cell, Dir},
    turn::{Game, Happening, Outcome},
};

const STEP_SECONDS: f64 = 0.09;
const FIGHT_SECONDS: f64 = 0.26;
const ENDING_SECONDS: f64 = 0.55;
const BANNER_SECONDS: f64 = 1.4;
/// Of many turns in one frame, only the last few are shown.
const MOST_AT_ONCE: usize = 3;

/// A turn, counted from 1, to be shown and sounded.
#[derive(Message)]
pub(in crate::app) struct Played(pub usize);

#[derive(Resource, Default)]
pub(in crate::app) struct Motion {
    revision: u64,
    /// When the last turn began to be shown, and how long it takes.
    began: f64,
    seconds: f64,
    /// When an ending has had its moment.
    pub settled: f64,
    pub(super) effects: Vec<Effect>,
    /// A level-up or a revival, and when it stops being news.
    pub(super) banner: Option<(Happening, f64)>,
}

pub(super) fn announce(
    mut session: ResMut<Session>,
    mut motion: ResMut<Motion>,
    mut played: MessageWriter<Played>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    let now = time.elapsed_secs_f64();
    motion.banner.take_if(|(_, until)| *until < now);
    if motion.revision == session.revision {
        return;
    }
    let (fresh, last) = (std::mem::take(&mut session.unannounced).min(MOST_AT_ONCE), session.game().turns());
    if fresh == 0 {
        return *motion = Motion { revision: session.revision, ..default() };
    }
    for turn in last + 1 - fresh..=last {
        played.write(Played(turn));
        let happenings = session.game().happenings(turn);
        Effect::add_all(&mut motion.effects, session.game(), happenings, now, &settings);
        let news = happenings.iter().find(|it| matches!(it, Happening::Levelled(_) | Happening::Revived { .. }));
        motion.banner = news.map(|&news| (news, now + BANNER_SECONDS)).or(motion.banner);
    }
    let fought = session.game().happenings(last).iter().any(|it| matches!(it, Happening::Fought { .. }));
    let pace = if settings.reduced_motion { 0.0 } else { 1.0 / settings.haste() };
    let seconds = if fresh > 1 { 0.0 } else { pace * if fought { FIGHT_SECONDS } else { STEP_SECONDS } };
    (motion.revision, motion.began, motion.seconds, motion.settled) =
        (session.revision, now, seconds, now + ENDING_SECONDS * pace);
}

impl Motion {
    /// How far the last turn has been shown, from 0 to 1.
    pub fn progress(&self, now: f64) -> f32 {
        // It starts a little way in, so that the frame of the key press already shows movement.
        if self.seconds > 0.0 { ((now - self.began) / self.seconds + 0.15).min(1.0) as f32 } else { 1.0 }
    }

    pub fn player(&self, game: &Game, now: f64) -> Vec2 {
        let (part, mut at) = (self.progress(now), middle(game.position()));
        let mut came_from = at;
        for happening in game.happenings(game.turns()) {
            match *happening {
                Happening::Moved { from, to } => (came_from, at) = (middle(from), middle(from).lerp(middle(to), part)),
                Happening::Bumped(dir) => {
                    at += Vec2::new(dir.offset().1 as f32, dir.offset().0 as f32) * 0.16 * (PI * part).sin()
                }
                Happening::Fought { at: foe, fight, .. } => {
                    // A lunge, and then on into the cell or back out of it.
                    let lunge = 0.5 * (PI * (part / 0.7).min(1.0)).sin();
                    let onward = if fight.won() { ((part - 0.5) / 0.5).max(0.0) } else { 0.0 };
                    at = came_from.lerp(middle(foe), lunge.max(onward));
                }
                Happening::Revived { at: start } if part >= 1.0 => at = middle(start),
                _ => {}
            }
        }
        at
    }

    /// The crate that is on its way to a cell, and where it has got to.
    pub(super) fn sliding_crate(&self, game: &Game, now: f64) -> Option<(Cell, Vec2)> {
        game.happenings(game.turns()).iter().find_map(|happening| match *happening {
            Happening::Pushed { from, to, .. } => Some((to, middle(from).lerp(middle(to), self.progress(now)))),
            _ => None,
        })
    }

    /// Whether the game has ended and that has been shown.
    pub fn has_ended(&self, game: &Game, now: f64) -> bool {
        game.outcome() != Outcome::Unfinished && now >= self.settled
    }
}

pub(super) fn facing(session: &Session) -> Dir {
    session.timeline().played().last().copied().unwrap_or(Dir::Down)
}
