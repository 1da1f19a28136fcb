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
        ui::Ui,
    },
    check,
    level::{Fixtures, Level, Monster, Occupant, Problem},
    rules::{Cell, Dir},
    solver::{Control, Options, Verdict, solve},
    turn::{Game, Happening},
};

/// A quick answer first, and then a better one unless that was a proof.
const ROUNDS: [Duration; 2] = [Duration::from_millis(300), Duration::from_secs(12)];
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
    fn new(level: &Level, moves: &[Dir], proven: bool) -> Option<Self> {
        let (mut game, mut cells, mut wounds) = (Game::new(level), Vec::new(), Vec::new());
        let mut hp: Vec<u32> = game.hero().iter().map(|hero| hero.hp).collect();
        let mut untouched: BTreeSet<Cell> = level.draft().cells_of(|thing| *thing != Occupant::Player).collect();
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
                | Happening::Pushed { from: at, .. } = happening
                {
                    untouched.remove(at);
                }
                match *happening {
                    Happening::Fought { at, fight, .. } => {
                        wounds.push((at, fight.hp_after));
                        hp.push(fight.hp_after);
                    }
                    Happening::Trapped { .. } => wounds.extend(left.map(|hp| (game.position(), hp))),
                    _ => {}
                }
            }
            hp.extend(left);
        }
        Some(Self {
            moves: moves[..cells.len()].to_vec(),
            score: game.winning_score()?,
            proven,
            cells,
            hp,
            wounds,
            untouched,
        })
    }
}

fn search(level: &Level, time: Duration, control: &Control) -> Finding {
    let found =
        match solve(level, &[], &Options { optimal: true, time: Some(time), memory: MEMORY, ..default() }, control) {
            Verdict::Solved(route) => RouteReport::new(level, &route.moves, route.optimal),
            Verdict::Unsolvable => return Finding::CannotWin,
            Verdict::Unknown => None,
        };
    let own = (!control.is_cancelled()).then(|| RouteReport::new(level, level.moves(), false)).flatten();
    found.into_iter().chain(own).min_by_key(|route| route.score).map_or(Finding::NotKnown, Finding::Wins)
}

impl Analysis {
    pub fn is_searching(&self) -> bool {
        self.job.is_some()
    }

    pub fn route(&self) -> Option<&RouteReport> {
        if let Some(Finding::Wins(route)) = &self.finding { Some(route) } else { None }
    }

    fn catch_up(&mut self, history: &History) {
        if std::mem::replace(&mut self.revision, history.revision) == history.revision {
            return;
        }
        let draft = history.committed();
        let (level, problems) = match draft.clone().validate() {
            Ok(level) => (Some(level.clone()), check::warnings(&level)),
            Err(invalid) => (None, invalid.problems),
        };
        let is_same_board = |(old, new): (&Level, &Level)| {
            old.terrain() == new.terrain() && old.draft().occupants == new.draft().occupants
        };
        if !self.level.as_ref().zip(level.as_ref()).is_some_and(is_same_board) {
            (self.finding, self.job, self.rounds) = (None, None, 0);
        }
        self.fixtures = Fixtures::of(draft);
        let mut seen = HashSet::new();
        let monsters = draft.occupants.values().filter_map(Occupant::monster).filter(|&monster| seen.insert(monster));
        (self.level, self.problems, self.monsters) = (level, problems, monsters.cloned().collect());
    }

    fn learn(&mut self, found: Finding) {
        let is_worse = match (self.route(), &found) {
            (Some(old), Finding::Wins(new)) => new.score > old.score,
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
    let is_proof =
        matches!(analysis.finding, Some(Finding::CannotWin | Finding::Wins(RouteReport { proven: true, .. })));
    if let Some((level, &time)) =
        analysis.level.clone().zip(ROUNDS.get(analysis.rounds)).filter(|_| !is_proof && analysis.job.is_none())
    {
        analysis.job = Some(Job::start(&waker, move |control| search(&level, time, control)));
        analysis.rounds += 1;
    }
}

pub fn store_route(mut analysis: ResMut<Analysis>, mut editor: Editor, mut ui: Ui) {
    analysis.catch_up(&editor.document.history);
    let Some(route) = analysis.route() else { return ui.refuse(say!(ui, "no-route-yet")) };
    editor.edit(|draft| (draft.info.moves, draft.info.par) = (route.moves.clone(), Some(route.score as u32)));
    ui.tell(say!(ui, "route-stored", par = route.score));
}
