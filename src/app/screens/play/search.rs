//! The coach's search for the best win from a position, while it runs in the background.

use crate::{
    app::{
        game::{BestWin, KnownWins, Session, Subject},
        platform::{Failed, Job, Waker},
    },
    rules::Dir,
    solver::{Prospect, Route, Situation, Verdict},
};

pub struct Search {
    pub played: Vec<Dir>,
    pub situation: Situation,
    job: Option<Job<Verdict>>,
    /// The route that was last handed to the known wins.
    heard: Option<Route>,
    next_look: f64,
}

impl Search {
    /// Each route that is taken in is played through, so not every one is.
    pub const SECONDS_BETWEEN_LOOKS: f64 = 0.25;

    /// From the present position, of which `prospect` is known.
    pub fn start(
        session: &Session,
        prospect: &Prospect,
        known: &mut KnownWins,
        waker: &Waker,
    ) -> Self {
        let played = session.timeline().played();
        let task = BestWin {
            game: Subject::new(session.level(), played),
            known: match &prospect.win {
                Some(win) => vec![win.clone()],
                None => known.best(session),
            },
        };
        Self {
            played: played.to_vec(),
            situation: prospect.situation,
            job: Some(Job::start(waker, task)),
            heard: None,
            next_look: 0.0,
        }
    }

    /// The verdict, if it has ended. Until then its best route goes to the known wins, so that a
    /// figure which was shown holds even if the search is dropped.
    pub fn listen(
        &mut self,
        session: &Session,
        known: &mut KnownWins,
        now: f64,
    ) -> Option<Result<Verdict, Failed>> {
        let verdict = Job::finish(&mut self.job);
        if verdict.is_some() || now < self.next_look {
            return verdict;
        }
        let best = self.job.as_ref().and_then(Job::best);
        if let Some(route) = &best
            && best != self.heard
        {
            known.add_route(session, &self.played, &route.moves);
            self.heard = best;
            self.next_look = now + Self::SECONDS_BETWEEN_LOOKS;
        }
        None
    }
}
