//! The review of the latest win: its tips and, once their list is opened, the best route known.

use bevy::prelude::*;

use super::marks::Spotlight;
use crate::{
    app::{
        game::{KnownWins, ReviewWin, Session, Subject},
        platform::{Failed, Job, Waker},
        screens::play::search::Search,
    },
    level::Objective,
    rules::Dir,
    solver::{Prospect, Standing, Tip},
    turn::Outcome,
};

/// It lasts while the win is still on the timeline, so the player can go back and open it again.
#[derive(Resource)]
pub struct WinReview {
    edition: u64,
    win: Vec<Dir>,
    pub hp: usize,
    tip_job: Option<Job<Vec<Tip>>>,
    /// Either is tried again when the list is next opened.
    have_tips_failed: bool,
    has_search_failed: bool,
    pub tips: Vec<Tip>,
    search: Option<Search>,
    /// What the coach knows of the start. None until that has been searched.
    pub best: Option<Prospect>,
    pub selected: Row,
    /// While the list is open: the turn that closing it goes back to.
    pub return_to: Option<usize>,
    /// The board has yet to show the selected row.
    is_board_stale: bool,
    /// A replay is being watched, and the player will come back to the list.
    pub is_watching: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Row {
    /// The line above the tips, about the best route.
    Summary,
    Tip(usize),
}

impl Row {
    /// Counted from the top, where the summary is 0.
    pub fn place(self) -> usize {
        match self {
            Self::Summary => 0,
            Self::Tip(index) => index + 1,
        }
    }

    pub fn at(place: usize) -> Self {
        place.checked_sub(1).map_or(Self::Summary, Self::Tip)
    }
}

impl WinReview {
    fn start(session: &Session, waker: &Waker, is_open: bool) -> Self {
        let win = session.timeline().played().to_vec();
        Self {
            edition: session.edition(),
            hp: session.game().score(),
            tip_job: Some(look_for_tips(session, &win, waker)),
            have_tips_failed: false,
            has_search_failed: false,
            tips: Vec::new(),
            search: None,
            best: None,
            selected: Row::Summary,
            return_to: is_open.then_some(win.len()),
            is_board_stale: false,
            is_watching: false,
            win,
        }
    }

    pub fn if_open(world: &World) -> Option<&Self> {
        world
            .get_resource::<Self>()
            .filter(|review| review.is_open())
    }

    pub fn is_open(&self) -> bool {
        self.return_to.is_some()
    }

    pub fn is_about(&self, session: &Session) -> bool {
        self.edition == session.edition() && session.timeline().moves().starts_with(&self.win)
    }

    pub fn is_looking_for_tips(&self) -> bool {
        self.tip_job.is_some()
    }

    pub fn tip(&self) -> Option<&Tip> {
        match self.selected {
            Row::Summary => None,
            Row::Tip(index) => self.tips.get(index),
        }
    }

    /// None if the player's own is as good.
    pub fn better_route(&self) -> Option<&[Dir]> {
        let best = self.best.as_ref()?;
        best.win.as_deref().filter(|_| best.score > Some(self.hp))
    }

    /// `turn` is where the game stands.
    pub fn open(&mut self, turn: usize) {
        self.return_to = Some(turn);
        // The coach may have learned more since the list was last open.
        self.best = None;
        self.has_search_failed = false;
        self.is_board_stale = true;
    }

    pub fn select(&mut self, row: Row) {
        self.selected = row;
        self.is_board_stale = true;
    }

    fn select_first(&mut self) {
        self.select(if self.tips.is_empty() {
            Row::Summary
        } else {
            Row::Tip(0)
        });
    }

    fn collect_answers(&mut self, session: &Session, known: &mut KnownWins, now: f64) {
        match Job::finish(&mut self.tip_job) {
            Some(Ok(tips)) => {
                known.mention(session, &self.win);
                for tip in &tips {
                    known.add(session, &tip.moves);
                }
                self.tips = tips;
                self.select_first();
            }
            Some(Err(Failed)) => self.have_tips_failed = true,
            None => {}
        }
        if let Some(search) = &mut self.search
            && let Some(result) = search.listen(session, known, now)
        {
            match result {
                Ok(verdict) => known.add_search(session, &[], &verdict),
                Err(Failed) => self.has_search_failed = true,
            }
            self.search = None;
        }
    }

    /// Puts to the coach the question that "Best HP" would at the start, so that the two agree.
    fn ask_for_best(&mut self, session: &mut Session, known: &mut KnownWins, waker: &Waker) {
        let turn = session.game().turns();
        let floor = session.shown_floor();
        session.jump(|timeline| timeline.seek(0));
        let prospect = known.prospect(session);
        if prospect.standing == Standing::Unsearched && !self.has_search_failed {
            self.search = Some(Search::start(session, &prospect, known, waker));
        } else {
            self.best = Some(prospect);
        }
        session.jump(|timeline| timeline.seek(turn));
        session.view_floor(floor);
    }

    fn needs_best(&self) -> bool {
        self.is_open() && self.tip_job.is_none() && self.search.is_none() && self.best.is_none()
    }

    /// The position in which the selected tip parts from the player's game, or else the win.
    fn show_selected(&self, spotlight: &mut Spotlight) {
        let turn = self.tip().map_or(self.win.len(), |tip| tip.turn - 1);
        spotlight.session.jump(|timeline| timeline.seek(turn));
        if let Some(tip) = self.tip() {
            spotlight.show(tip.change.subject);
        }
    }
}

fn look_for_tips(session: &Session, win: &[Dir], waker: &Waker) -> Job<Vec<Tip>> {
    Job::start(waker, ReviewWin(Subject::new(session.level(), win)))
}

/// Starts a review at each win, and drops it when the game takes another course.
pub fn follow(
    review: Option<ResMut<WinReview>>,
    mut spotlight: Spotlight,
    mut known: KnownWins,
    waker: Res<Waker>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let session = &spotlight.session;
    let was_open = review.as_ref().is_some_and(|review| review.is_open());
    let is_won = session.game().outcome() == Outcome::Won;
    if let Some(mut review) = review.filter(|review| review.is_about(session)) {
        if review.is_open() && review.have_tips_failed {
            review.have_tips_failed = false;
            review.tip_job = Some(look_for_tips(session, &review.win, &waker));
        }
        review.collect_answers(session, &mut known, time.elapsed_secs_f64());
        // An empty list would say that there is nothing to improve.
        if review.have_tips_failed
            && let Some(turn) = review.return_to.take()
        {
            spotlight.end_at(turn);
        }
        if review.needs_best() {
            review.ask_for_best(&mut spotlight.session, &mut known, &waker);
        }
        if review.is_open() && review.is_board_stale {
            review.is_board_stale = false;
            review.show_selected(&mut spotlight);
        }
    } else if is_won && session.level().objective() == Objective::Hp {
        commands.insert_resource(WinReview::start(session, &waker, was_open));
    } else {
        commands.remove_resource::<WinReview>();
    }
}

pub fn leave(review: Option<ResMut<WinReview>>, mut commands: Commands) {
    if let Some(mut review) = review.filter(|review| review.is_watching) {
        review.is_watching = false;
        review.is_board_stale = true;
    } else {
        commands.remove_resource::<WinReview>();
    }
}
