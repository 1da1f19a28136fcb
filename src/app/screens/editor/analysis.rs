//! After each change: what `check` would say, and what the solver finds.

use std::{
    collections::{BTreeSet, HashSet},
    time::Duration,
};

use bevy::prelude::*;

use super::{document::Document, history::History, tools::Editor};
use crate::{
    app::{
        platform::{Job, Waker},
        state::changed,
        ui::Ui,
    },
    check,
    level::{Draft, Fixtures, Level, Monster, Objective, Occupant, Problem, Rank},
    rules::{Cell, Dir},
    solver::{Control, Options, Verdict, solve},
    turn::{Game, Happening},
};

/// A quick answer first, and then a better one unless that was a proof.
const ROUNDS: [Duration; 2] = [Duration::from_millis(300), Duration::from_secs(12)];
/// Each further round that the designer asks for.
const LONGER: Duration = Duration::from_secs(60);
const MEMORY: usize = 512 << 20;

#[derive(Resource, Default)]
pub struct Analysis {
    revision: u64,
    /// None while the draft has errors.
    pub level: Option<Level>,
    pub problems: Vec<Problem>,
    /// Each kind of monster in the level.
    pub monsters: Vec<Monster>,
    pub fixtures: Fixtures,
    pub finding: Option<Finding>,
    job: Option<Job<Finding>>,
    rounds: usize,
    extra_rounds: usize,
}

pub enum Finding {
    Wins(RouteReport),
    CannotWin,
    NotKnown,
}

/// A winning route, and what happens along it.
pub struct RouteReport {
    pub moves: Vec<Dir>,
    pub score: usize,
    pub objective: Objective,
    rank: Rank,
    pub proven: bool,
    /// Where each move starts.
    pub cells: Vec<Cell>,
    /// The hero's HP at the start, as each fight ends and after each move.
    pub hp: Vec<u32>,
    /// The cell of each fight or trap, and the HP left after it.
    pub wounds: Vec<(Cell, u32)>,
    pub untouched: BTreeSet<Cell>,
}

impl RouteReport {
    pub fn store_in(&self, draft: &mut Draft) {
        let old_moves_win = draft.clone().validate().is_ok_and(|level| {
            Game::replay(&level, level.moves())
                .winning_score()
                .is_some()
        });
        if !old_moves_win && draft.info.par.is_none() {
            draft.info.set_moves_aside();
        }
        draft
            .info
            .store_route(self.moves.clone(), self.score as u32);
    }

    fn new(level: &Level, moves: &[Dir], proven: bool) -> Option<Self> {
        let mut game = Game::new(level);
        let mut cells = Vec::new();
        let mut wounds = Vec::new();
        let mut hp: Vec<u32> = game.hero().iter().map(|hero| hero.hp).collect();
        let mut untouched: BTreeSet<Cell> = level
            .draft()
            .cells_of(|thing| !matches!(thing, Occupant::Player | Occupant::Sign(_)))
            .collect();
        for &dir in moves {
            if game.is_over() {
                break;
            }
            cells.push(game.position());
            game.play(dir);
            let left = game.hero().map(|hero| hero.hp);
            for happening in game.happenings(game.turns()) {
                if let Happening::Fought { at, .. }
                | Happening::Looted { at, .. }
                | Happening::Unlocked { at, .. }
                | Happening::Bought { at, .. }
                | Happening::Pushed { from: at, .. } = happening
                {
                    untouched.remove(at);
                }
                match *happening {
                    Happening::Fought { at, fight, .. } => {
                        wounds.push((at, fight.hp_after));
                        hp.push(fight.hp_after);
                    }
                    Happening::Trapped { .. } | Happening::Stung { .. } => {
                        wounds.extend(left.map(|hp| (game.position(), hp)));
                    }
                    _ => {}
                }
            }
            hp.extend(left);
        }
        Some(Self {
            moves: moves[..cells.len()].to_vec(),
            score: game.winning_score()?,
            objective: level.objective(),
            rank: level.objective().rank(game.tally()),
            proven,
            cells,
            hp,
            wounds,
            untouched,
        })
    }
}

pub fn find_win(level: &Level, time: Duration, control: &Control) -> Finding {
    let start = Some(level.moves().to_vec());
    let options = Options {
        optimal: true,
        start,
        time: Some(time),
        memory: MEMORY,
        settles_ties: false,
        ..default()
    };
    let found = match solve(level, &[], &options, control) {
        Verdict::Solved(route) => RouteReport::new(level, &route.moves, route.optimal),
        Verdict::Unsolvable => return Finding::CannotWin,
        Verdict::Unknown => None,
    };
    found.map_or(Finding::NotKnown, Finding::Wins)
}

impl Analysis {
    pub fn is_searching(&self) -> bool {
        self.job.is_some()
    }

    pub fn is_proven(&self) -> bool {
        matches!(
            self.finding,
            Some(Finding::CannotWin | Finding::Wins(RouteReport { proven: true, .. }))
        )
    }

    /// Gives the solver another round, twice as long as the last that was asked for.
    pub fn go_on(&mut self) {
        self.extra_rounds = self
            .extra_rounds
            .max((self.rounds + 1).saturating_sub(ROUNDS.len()));
    }

    pub fn route(&self) -> Option<&RouteReport> {
        if let Some(Finding::Wins(route)) = &self.finding {
            Some(route)
        } else {
            None
        }
    }

    fn catch_up(&mut self, history: &History) {
        if !changed(&mut self.revision, history.revision) {
            return;
        }
        let draft = history.committed();
        let (level, problems) = match draft.clone().validate() {
            Ok(level) => (Some(level.clone()), check::warnings(&level)),
            Err(invalid) => (None, invalid.problems),
        };
        let is_same_board = |(old, new): (&Level, &Level)| old.draft().has_board_of(new.draft());
        if !self
            .level
            .as_ref()
            .zip(level.as_ref())
            .is_some_and(is_same_board)
        {
            self.finding = None;
            self.job = None;
            self.rounds = 0;
            self.extra_rounds = 0;
        }
        self.fixtures = Fixtures::of(draft);
        let mut seen = HashSet::new();
        let monsters = draft
            .occupants
            .values()
            .filter_map(Occupant::monster)
            .filter(|&monster| seen.insert(monster));
        self.level = level;
        self.problems = problems;
        self.monsters = monsters.cloned().collect();
    }

    fn time_for_next_round(&self) -> Option<Duration> {
        const MOST_DOUBLINGS: usize = 6;
        let extra = (0..self.extra_rounds).map(|round| LONGER * (1 << round.min(MOST_DOUBLINGS)));
        ROUNDS.into_iter().chain(extra).nth(self.rounds)
    }

    fn learn(&mut self, found: Finding) {
        let is_worse = match (self.route(), &found) {
            (Some(old), Finding::Wins(new)) => new.rank > old.rank,
            (old, _) => old.is_some(),
        };
        if !is_worse {
            self.finding = Some(found);
        }
    }
}

pub fn review(analysis: ResMut<Analysis>, document: Res<Document>, waker: Res<Waker>) {
    let analysis = analysis.into_inner();
    analysis.catch_up(&document.history);
    if let Some(found) = Job::finish(&mut analysis.job) {
        analysis.learn(found);
    }
    if analysis.is_proven() || analysis.is_searching() {
        return;
    }
    let Some(time) = analysis.time_for_next_round() else {
        return;
    };
    let Some(mut level) = analysis.level.clone() else {
        return;
    };
    // It goes on from the best route so far.
    if let Some(route) = analysis.route() {
        level = level.with_info(|info| info.moves.clone_from(&route.moves));
    }
    analysis.job = Some(Job::start(&waker, move |control| {
        find_win(&level, time, control)
    }));
    analysis.rounds += 1;
}

pub fn store_route(mut analysis: ResMut<Analysis>, mut editor: Editor, mut ui: Ui) {
    analysis.catch_up(&editor.document.history);
    match &analysis.finding {
        Some(Finding::Wins(route)) => {
            editor.edit(|draft| route.store_in(draft));
            ui.tell(say!(
                ui,
                if route.proven {
                    "route-stored"
                } else {
                    "route-stored-unproven"
                },
                par = route.score
            ));
        }
        Some(Finding::CannotWin) => ui.refuse(say!(ui, "no-route-ever")),
        Some(Finding::NotKnown) | None => ui.refuse(say!(ui, "no-route-yet")),
    }
}

/// Stores the win of a playtest.
pub fn store_moves(In(moves): In<Vec<Dir>>, mut editor: Editor, mut ui: Ui) {
    let Some(route) = editor
        .document
        .level(&ui)
        .ok()
        .and_then(|level| RouteReport::new(&level, &moves, false))
    else {
        return;
    };
    editor.edit(|draft| route.store_in(draft));
    ui.tell(say!(ui, "route-stored-unproven", par = route.score));
}
