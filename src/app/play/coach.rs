//! What the coach knows, and what it is finding out. All of it is about move strings, so none of it can go stale.

use bevy::prelude::*;

use super::{
    advice::{self, Advice, Blame, Loss},
    hint::Hint,
    walking,
};
use crate::{
    app::{game::Session, job::Job, settings::Settings},
    level::Rules,
    rules::{Cell, Dir},
    solver::Deadlocks,
    turn::Outcome,
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Request {
    Hint,
    ShowMe,
}

/// How the present position stands.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Outlook {
    #[default]
    Unasked,
    Thinking,
    Winnable,
    Lost {
        turn: usize,
        blame: Blame,
    },
    Unknown,
}

#[derive(Resource, Default)]
pub(super) struct Coach {
    edition: u64,
    revision: u64,
    win: Option<Vec<Dir>>,
    loss: Option<Loss>,
    beyond_us: Option<Vec<Dir>>,
    job: Option<Job<Advice>>,
    /// The moves that the job is about, and whether it looks back.
    question: (Vec<Dir>, bool),
    pub request: Option<Request>,
    pub outlook: Outlook,
    pub hint: Option<Hint>,
    /// Crates that can never reach a goal.
    pub stuck: Vec<Cell>,
}

impl Coach {
    /// The turn after which the game, as it stands this moment, is proven lost.
    pub fn lost_at(&self, session: &Session) -> Option<usize> {
        let holds =
            |loss: &&Loss| self.edition == session.edition && session.timeline().played().starts_with(&loss.moves);
        self.loss.as_ref().filter(holds).map(|loss| loss.moves.len())
    }

    fn learn(&mut self, advice: Advice) {
        match advice {
            Advice::Wins(line) => self.win = Some(line),
            Advice::Lost(loss) => self.loss = Some(loss),
            Advice::Unknown(moves) => self.beyond_us = Some(moves),
        }
    }

    /// The checks that are cheap enough for every move.
    fn glance(&mut self, session: &Session) {
        let game = session.game();
        if session.level().rules() == Rules::Sokoban {
            self.stuck = Deadlocks::stuck_crates(game);
        }
        if (game.outcome() == Outcome::Dead || !self.stuck.is_empty()) && self.lost_at(session).is_none() {
            self.loss = Some(Loss { moves: session.timeline().played().to_vec(), blame: Blame::Open });
        }
    }

    fn judge(&self, session: &Session, wanted: bool) -> Outlook {
        let played = session.timeline().played();
        if let Some((turn, loss)) = self.lost_at(session).zip(self.loss.as_ref()) {
            Outlook::Lost { turn, blame: loss.blame }
        } else if session.game().is_over() || self.win.as_ref().is_some_and(|win| win.starts_with(played)) {
            Outlook::Winnable
        } else if self.beyond_us.as_deref() == Some(played) {
            Outlook::Unknown
        } else if wanted {
            Outlook::Thinking
        } else {
            Outlook::Unasked
        }
    }

    /// Starts the job that the outlook calls for, unless it is running, and drops any other.
    fn inquire(&mut self, world: &World, session: &Session) {
        let (moves, back) = match self.outlook {
            Outlook::Thinking => (session.timeline().played(), false),
            Outlook::Lost { turn, blame: Blame::Open } => (&session.timeline().played()[..turn], true),
            _ => return self.job = None,
        };
        if self.job.is_none() || (&*self.question.0, self.question.1) != (moves, back) {
            let (level, moves) = (session.level().clone(), moves.to_vec());
            self.question = (moves.clone(), back);
            let look = if back { advice::look_back } else { advice::look_ahead };
            self.job = Some(Job::start(world, move |control| look(&level, moves, control)));
        }
    }
}

pub(super) fn ask(world: &mut World, request: Request) {
    walking::cut_short(world);
    advise(world);
    world.resource_mut::<Coach>().request = Some(request);
}

pub(super) fn advise(world: &mut World) {
    world.resource_scope(|world, coach: Mut<Coach>| {
        let (coach, session) = (coach.into_inner(), world.resource::<Session>());
        if coach.edition != session.edition {
            *coach = Coach { edition: session.edition, ..default() };
        }
        let moved = std::mem::replace(&mut coach.revision, session.revision) != session.revision;
        if moved {
            coach.request = None;
            coach.glance(session);
        }
        if let Some(advice) = Job::finish(&mut coach.job) {
            coach.learn(advice);
        }
        coach.outlook = coach.judge(session, world.resource::<Settings>().light || coach.request.is_some());
        coach.inquire(world, session);
        let (turn, on_course) =
            (session.game().turns(), coach.outlook == Outlook::Winnable && !session.game().is_over());
        coach.hint.take_if(|hint| !on_course || !hint.is_ahead(session.timeline().played()));
        let Some(rest) = coach.win.as_ref().filter(|_| on_course).map(|win| &win[turn..]) else { return };
        match coach.request.take() {
            Some(Request::Hint) => coach.hint = Hint::new(&mut world.resource_mut::<Session>(), rest),
            Some(Request::ShowMe) => {
                coach.hint = None;
                walking::set_out(world, rest.to_vec(), true);
            }
            None => {}
        }
    });
}
