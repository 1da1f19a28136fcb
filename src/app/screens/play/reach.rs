//! On request under the classic rules: the most HP that a win from here is known to leave.

use bevy::prelude::*;

use super::{coach::Coach, walking::Walker};
use crate::{
    app::{
        assets::Redraw,
        game::{Advice, Loss, Session, most_hp},
        platform::{Job, Waker},
    },
    solver::Verdict,
};

const SECONDS_BETWEEN_LOOKS: f64 = 0.25;

/// It lasts until the position changes.
#[derive(Resource)]
pub struct Reach {
    revision: u64,
    job: Option<Job<Verdict>>,
    hp: Option<usize>,
    is_proven: bool,
}

impl Reach {
    pub fn sentence(&self, world: &World) -> String {
        let so_far = self
            .job
            .as_ref()
            .and_then(|job| job.control.progress().best);
        let is_searching = self.job.is_some();
        match self.hp.or(so_far) {
            Some(hp) if is_searching => say!(world, "reach-searching", hp = hp),
            Some(hp) if self.is_proven => say!(world, "reach-proven", hp = hp),
            Some(hp) => say!(world, "reach-known", hp = hp),
            None if is_searching => say!(world, "coach-thinking"),
            None => say!(world, "coach-unknown"),
        }
    }
}

pub fn ask(mut walker: Walker, coach: Res<Coach>, waker: Res<Waker>, mut commands: Commands) {
    walker.end_walk();
    let level = walker.session.level().clone();
    let played = walker.session.timeline().played().to_vec();
    let known = coach.known_win();
    let job = Job::start(&waker, move |control| {
        most_hp(&level, &played, known.as_deref(), control)
    });
    commands.insert_resource(Reach {
        revision: walker.session.revision(),
        job: Some(job),
        hp: None,
        is_proven: false,
    });
}

/// The coach learns the route too, so that a hint leads along it.
pub fn follow(
    mut reach: ResMut<Reach>,
    mut coach: ResMut<Coach>,
    session: Res<Session>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    if reach.revision != session.revision() || coach.request.is_some() {
        commands.remove_resource::<Reach>();
        return;
    }
    let played = session.timeline().played();
    match Job::finish(&mut reach.job) {
        Some(Verdict::Solved(route)) => {
            reach.hp = Some(route.score());
            reach.is_proven = route.optimal;
            coach.hint = None;
            coach.learn(Advice::Wins([played, &route.moves].concat()));
        }
        Some(Verdict::Unsolvable) => coach.learn(Advice::Lost(Loss::after(played.to_vec()))),
        Some(Verdict::Unknown) | None => {}
    }
    if reach.job.is_some() {
        redraw.request_in(SECONDS_BETWEEN_LOOKS);
    }
}
