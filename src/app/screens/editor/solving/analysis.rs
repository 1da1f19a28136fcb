//! After each change: what `check` would say, and what the solver finds.

use std::{collections::HashSet, time::Duration};

use bevy::prelude::*;

use super::{
    route_report::RouteReport,
    search::{FindRoute, Finding},
};
use crate::{
    app::{
        platform::{Failed, Job, Waker},
        screens::editor::document::{Document, history::History},
        state::changed,
    },
    check,
    level::{Draft, Fixtures, Level, Monster, Occupant, Problem},
    rules::Dir,
    solver::Precedent,
};

/// A quick answer first, and then a better one unless that was a proof.
const USUAL_ROUNDS: [Duration; 2] = [Duration::from_millis(300), Duration::from_secs(12)];
/// The first further round that the designer asks for. Each later one is twice as long.
const FIRST_EXTRA_ROUND: Duration = Duration::from_secs(60);
const MOST_DOUBLINGS: usize = 6;

#[derive(Resource, Default)]
pub struct Analysis {
    /// That of the history when this last caught up.
    revision: u64,
    /// None while the draft has errors.
    pub level: Option<Level>,
    pub problems: Vec<Problem>,
    /// Each kind of monster in the level.
    pub monsters: Vec<Monster>,
    pub fixtures: Fixtures,
    pub finding: Option<Finding>,
    /// The level's own moves and the last route that was found, each as of a board that it won.
    /// They outlast edits, after which they are followed before any search.
    stored_route: Option<Precedent>,
    found_route: Option<Precedent>,
    job: Option<Job<Finding>>,
    rounds_started: usize,
    /// How many rounds the designer has asked for beyond the usual ones.
    extra_rounds: usize,
    /// The last round has failed. It is run again when the designer asks, or changes the board.
    pub has_failed: bool,
}

impl Analysis {
    pub fn route(&self) -> Option<&RouteReport> {
        self.finding.as_ref()?.route()
    }

    pub fn is_searching(&self) -> bool {
        self.job.is_some()
    }

    pub fn is_proven(&self) -> bool {
        self.finding.as_ref().is_some_and(Finding::is_proven)
    }

    pub fn is_proven_lost(&self) -> bool {
        matches!(self.finding, Some(Finding::CannotWin))
    }

    /// Whether the usual rounds are over with neither a win nor a proof.
    pub fn has_given_up(&self) -> bool {
        let rounds_ended = self.rounds_started - usize::from(self.is_searching());
        rounds_ended >= USUAL_ROUNDS.len() && matches!(self.finding, Some(Finding::NotKnown))
    }

    /// Gives the solver another round, unless one is still to come.
    pub fn search_longer(&mut self) {
        self.has_failed = false;
        let needed = (self.rounds_started + 1).saturating_sub(USUAL_ROUNDS.len());
        self.extra_rounds = self.extra_rounds.max(needed);
    }

    /// Takes `moves` for its route, if they win and are the best so far.
    pub fn consider(&mut self, moves: &[Dir]) {
        let level = self.level.as_ref();
        if let Some(route) = level.and_then(|level| RouteReport::new(level, moves, false)) {
            self.learn(Finding::Wins(route));
        }
    }

    /// Keeps the better of this and what it knew.
    pub fn learn(&mut self, found: Finding) {
        let is_worse = self
            .finding
            .as_ref()
            .is_some_and(|known| found.is_worse_than(known));
        if !is_worse {
            if let Some((level, route)) = self.level.as_ref().zip(found.route()) {
                self.found_route = Precedent::new(level, &route.moves);
            }
            self.finding = Some(found);
        }
        if self.is_proven() {
            self.job = None;
        }
    }

    /// Checks the draft if it has changed. The search goes on if the board is the same.
    pub fn catch_up(&mut self, history: &History) {
        if !changed(&mut self.revision, history.revision) {
            return;
        }
        let draft = history.committed();
        let (level, problems) = match draft.clone().validate() {
            Ok(level) => (Some(level.clone()), check::warnings(&level)),
            Err(invalid) => (None, invalid.problems),
        };
        if !is_same_board(self.level.as_ref(), level.as_ref()) {
            self.forget_search();
        }
        if let Some(level) = &level {
            self.note_stored_route(level);
        }
        self.level = level;
        self.problems = problems;
        self.fixtures = Fixtures::of(draft);
        self.monsters = kinds_of_monster(draft);
    }

    fn note_stored_route(&mut self, level: &Level) {
        if let Some(route) = Precedent::new(level, level.moves()) {
            self.stored_route = Some(route);
        }
    }

    fn forget_search(&mut self) {
        self.finding = None;
        self.job = None;
        self.rounds_started = 0;
        self.extra_rounds = 0;
        self.has_failed = false;
    }

    /// None if there is to be no further round.
    fn time_for_next_round(&self) -> Option<Duration> {
        let extra = (0..self.extra_rounds)
            .map(|round| FIRST_EXTRA_ROUND * (1 << round.min(MOST_DOUBLINGS)));
        USUAL_ROUNDS
            .into_iter()
            .chain(extra)
            .nth(self.rounds_started)
    }

    fn start_next_round(&mut self, waker: &Waker) {
        let Some(time) = self.time_for_next_round() else {
            return;
        };
        let Some(level) = self.level.clone() else {
            return;
        };
        let precedents = self.stored_route.iter().chain(&self.found_route);
        let task = FindRoute {
            level,
            precedents: precedents.cloned().collect(),
            time,
        };
        self.job = Some(Job::start(waker, task));
        self.rounds_started += 1;
    }
}

pub fn review(mut analysis: ResMut<Analysis>, document: Res<Document>, waker: Res<Waker>) {
    analysis.catch_up(&document.history);
    match Job::finish(&mut analysis.job) {
        Some(Ok(found)) => analysis.learn(found),
        Some(Err(Failed)) => {
            analysis.has_failed = true;
            analysis.rounds_started -= 1;
        }
        None => {}
    }
    if !analysis.is_proven() && !analysis.is_searching() && !analysis.has_failed {
        analysis.start_next_round(&waker);
    }
}

/// Whether both levels are valid, and what was found of one holds for the other.
pub fn is_same_board(old: Option<&Level>, new: Option<&Level>) -> bool {
    let (Some(old), Some(new)) = (old, new) else {
        return false;
    };
    // Clones of a level share their draft, which spares a comparison in each frame.
    std::ptr::eq(old.draft(), new.draft()) || old.draft().has_board_of(new.draft())
}

/// In the order in which they first stand on the board.
fn kinds_of_monster(draft: &Draft) -> Vec<Monster> {
    let mut seen = HashSet::new();
    let mut kinds = Vec::new();
    for monster in draft.occupants.values().filter_map(Occupant::monster) {
        if seen.insert(monster) {
            kinds.push(monster.clone());
        }
    }
    kinds
}
