//! The coach in a game: what has been asked of it, how the position stands, and the search that
//! this calls for. The hint, the light, "Best HP" and "Show me" all read one [`Prospect`].

use bevy::prelude::*;

use super::{
    help::{Help, confirm_help},
    hint::Hint,
    search::Search,
    walking::Walker,
};
use crate::{
    app::{
        assets::Redraw,
        board::Overlay,
        game::{Blame, KnownWins, LookBack, Loss, Session, Subject},
        platform::{Failed, Job, Waker},
        settings::Settings,
        state::changed,
        ui::{IntoAction, IntoHandler, Ui, palette},
    },
    rules::{Cell, Dir},
    solver::{Cost, Deadlocks, Prospect, Standing, Verdict},
    turn::Outcome,
};

/// It lasts until it is answered, and "Best HP" until the position changes.
#[derive(Clone, Copy, PartialEq)]
pub enum Request {
    Hint,
    ShowMe,
    BestHp,
}

/// How the present position stands.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Outlook {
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
pub struct Coach {
    edition: u64,
    revision: u64,
    /// That of the known wins.
    wins_revision: u64,
    /// These two are about the present position, and None until they are needed.
    has_win: Option<bool>,
    pub prospect: Option<Prospect>,
    search: Option<Search>,
    /// The last search has failed. No other starts until the player asks or moves.
    has_failed: bool,
    pub loss: Option<Loss>,
    /// Looks for the turn that is to blame for `loss`.
    look_back: Option<Job<Loss>>,
    pub request: Option<Request>,
    pub outlook: Outlook,
    pub hint: Option<Hint>,
    /// Of the win that "Show me" last set out on.
    pub shown_score: Option<usize>,
    /// Crates that can never reach a goal.
    pub stuck: Vec<Cell>,
}

impl Coach {
    /// The turn after which the game, as it stands this moment, is proven lost.
    pub fn lost_at(&self, session: &Session) -> Option<usize> {
        let holds = |loss: &&Loss| {
            self.edition == session.edition()
                && session.timeline().played().starts_with(&loss.moves)
        };
        self.loss
            .as_ref()
            .filter(holds)
            .map(|loss| loss.moves.len())
    }

    /// Makes the checks that are cheap enough for every move, if there has been one.
    fn catch_up(&mut self, session: &Session, known: &mut KnownWins) {
        if self.edition != session.edition() {
            *self = Self {
                edition: session.edition(),
                ..default()
            };
            // A game that is taken over from a replay may have a win to redo.
            known.mention(session, session.timeline().moves());
        }
        if !changed(&mut self.revision, session.revision()) {
            return;
        }
        self.request = None;
        self.has_failed = false;
        self.forget_answers();
        let game = session.game();
        let played = session.timeline().played();
        if game.outcome() == Outcome::Won {
            known.mention(session, played);
        }
        if session.level().rules().has_goals() {
            self.stuck = Deadlocks::stuck_crates(game);
        }
        let is_lost = game.outcome() == Outcome::Dead || !self.stuck.is_empty();
        if is_lost && self.lost_at(session).is_none() {
            self.note_loss(played.to_vec());
        }
    }

    fn forget_answers(&mut self) {
        self.has_win = None;
        self.prospect = None;
    }

    fn note_loss(&mut self, moves: Vec<Dir>) {
        self.loss = Some(Loss::after(moves));
        self.look_back = None;
    }

    fn change_blame(&mut self, from: Blame, to: Blame) {
        if let Some(loss) = &mut self.loss
            && loss.blame == from
        {
            loss.blame = to;
        }
    }

    /// Takes in what the background has found.
    fn listen(&mut self, session: &Session, known: &mut KnownWins, now: f64) {
        if let Some(search) = &mut self.search
            && let Some(result) = search.listen(session, known, now)
        {
            let played = std::mem::take(&mut search.played);
            self.search = None;
            match result {
                Ok(Verdict::Unsolvable) => self.note_loss(played),
                Ok(verdict) => known.add_search(session, &played, &verdict),
                Err(Failed) => {
                    self.has_failed = true;
                    self.request = None;
                }
            }
        }
        match Job::finish(&mut self.look_back) {
            Some(Ok(loss)) => {
                if let Some(win) = &loss.last_win {
                    known.add(session, win);
                }
                self.loss = Some(loss);
            }
            Some(Err(Failed)) => self.change_blame(Blame::Open, Blame::Unsearched),
            None => {}
        }
        if changed(&mut self.wins_revision, known.revision()) {
            self.forget_answers();
        }
    }

    fn judge(&mut self, session: &Session, known: &mut KnownWins, has_light: bool) -> Outlook {
        if let Some((turn, loss)) = self.lost_at(session).zip(self.loss.as_ref()) {
            return Outlook::Lost {
                turn,
                blame: loss.blame,
            };
        }
        if session.game().is_over() {
            return Outlook::Winnable;
        }
        if self.request.is_none() && self.search.is_none() {
            if !has_light {
                return Outlook::Unasked;
            }
            if *self.has_win.get_or_insert_with(|| known.has_win(session)) {
                return Outlook::Winnable;
            }
        }
        let prospect = (self.prospect).get_or_insert_with(|| known.prospect(session));
        if prospect.win.is_some() {
            Outlook::Winnable
        } else if prospect.standing == Standing::Unsearched && !self.has_failed {
            Outlook::Thinking
        } else {
            Outlook::Unknown
        }
    }

    /// A search goes on through harmless steps, so that they neither waste it nor start another.
    fn direct_search(
        &mut self,
        session: &Session,
        known: &mut KnownWins,
        waker: &Waker,
        has_light: bool,
    ) {
        let is_open = matches!(self.outlook, Outlook::Winnable | Outlook::Thinking);
        let unsearched = (self.prospect.as_ref())
            .filter(|prospect| is_open && prospect.standing == Standing::Unsearched);
        let Some(prospect) = unsearched else {
            self.search = None;
            return;
        };
        self.search
            .take_if(|search| search.situation != prospect.situation);
        let is_wanted = self.request.is_some() || (has_light && prospect.win.is_none());
        if is_wanted && self.search.is_none() {
            self.search = Some(Search::start(session, prospect, known, waker));
        }
    }

    fn direct_look_back(&mut self, session: &Session, known: &mut KnownWins, waker: &Waker) {
        let Outlook::Lost {
            turn,
            blame: Blame::Open,
        } = self.outlook
        else {
            self.look_back = None;
            return;
        };
        if self.look_back.is_none() {
            let moves = &session.timeline().played()[..turn];
            let task = LookBack {
                game: Subject::new(session.level(), moves),
                known: known.near(session, moves),
            };
            self.look_back = Some(Job::start(waker, task));
        }
    }

    /// Gives the hint or plays the win that was asked for, once no search could still change it.
    fn answer(&mut self, walker: &mut Walker) {
        let Some(Prospect {
            win: Some(win),
            score,
            standing: Standing::Searched | Standing::Proven,
            ..
        }) = &self.prospect
        else {
            return;
        };
        let rest = &win[walker.session.game().turns()..];
        match self.request {
            Some(Request::Hint) => {
                let is_second = self.hint.is_some();
                self.hint = Hint::new(&mut walker.session, rest, is_second);
            }
            Some(Request::ShowMe) => {
                self.hint = None;
                self.shown_score = *score;
                walker.set_out(rest.to_vec(), true);
            }
            Some(Request::BestHp) | None => return,
        }
        self.request = None;
    }
}

pub fn ask(
    In(request): In<Request>,
    mut walker: Walker,
    mut coach: ResMut<Coach>,
    mut known: KnownWins,
    mut ui: Ui,
) {
    walker.end_walk();
    coach.catch_up(&walker.session, &mut known);
    coach.has_failed = false;
    coach.change_blame(Blame::Unsearched, Blame::Open);
    let is_lost = coach.lost_at(&walker.session).is_some();
    match request {
        Request::BestHp => {
            coach.hint = None;
            coach.request = Some(request);
        }
        Request::Hint | Request::ShowMe if is_lost => ui.refuse(say!(ui, "hint-lost")),
        Request::Hint => coach.request = Some(request),
        Request::ShowMe => {
            let grant = move |mut coach: ResMut<Coach>| coach.request = Some(request);
            ui.run(confirm_help.into_handler().with(Help {
                label: "do-show-me",
                action: grant.into_action(),
            }));
        }
    }
}

pub fn advise(
    coach: ResMut<Coach>,
    mut walker: Walker,
    mut known: KnownWins,
    settings: Res<Settings>,
    waker: Res<Waker>,
    time: Res<Time<Real>>,
    mut redraw: ResMut<Redraw>,
) {
    let coach = coach.into_inner();
    let session = &*walker.session;
    coach.catch_up(session, &mut known);
    coach.listen(session, &mut known, time.elapsed_secs_f64());
    coach.outlook = coach.judge(session, &mut known, settings.light);
    coach.direct_search(session, &mut known, &waker, settings.light);
    coach.direct_look_back(session, &mut known, &waker);
    if coach.search.is_some() {
        redraw.request_in(Search::SECONDS_BETWEEN_LOOKS);
    }
    let played = session.timeline().played();
    coach.hint.take_if(|hint| !hint.is_being_followed(played));
    coach.answer(&mut walker);
}

pub fn draw(coach: Res<Coach>, session: Res<Session>, mut overlay: ResMut<Overlay>) {
    let cost = coach
        .lost_at(&session)
        .and(coach.loss.as_ref())
        .and_then(|loss| loss.cost);
    let blamed = if let Some(Cost::StuckCrate(cell)) = cost {
        Some(cell)
    } else {
        None
    };
    let blamed = blamed
        .filter(|&cell| session.game().occupant(cell).is_some() && !coach.stuck.contains(&cell));
    for &cell in coach.stuck.iter().take(500).chain(&blamed) {
        overlay.over.wash(cell, palette::RED.with_alpha(0.3));
        overlay.over.flag(cell, "warning");
    }
    if let Some(hint) = &coach.hint {
        hint.draw(session.game(), &mut overlay);
    }
}
