//! The solver's answer for a level, and what happens along its route.

use std::{collections::BTreeSet, time::Duration};

use serde::{Deserialize, Serialize};

use crate::{
    app::platform::Task,
    level::{Draft, Level, Objective, Occupant, Rank, level_as_draft},
    rules::{Cell, Dir},
    solver::{Control, Options, Verdict, solve},
    turn::{Game, Happening},
};

const MEMORY: usize = 512 << 20;

#[derive(Clone, Serialize, Deserialize)]
pub enum Finding {
    Wins(RouteReport),
    CannotWin,
    NotKnown,
}

/// A search that goes on from the level's own moves.
#[derive(Serialize, Deserialize)]
pub struct FindRoute {
    #[serde(with = "level_as_draft")]
    pub level: Level,
    pub time: Duration,
}

impl Task for FindRoute {
    type Answer = Finding;

    fn run(self, control: &Control) -> Finding {
        let level = &self.level;
        let mut options = Options::default();
        options.optimal = true;
        options.start = Some(level.moves().to_vec());
        options.time = Some(self.time);
        options.memory = MEMORY;
        options.settles_ties = false;

        let found = match solve(level, &[], &options, control) {
            Verdict::Solved(route) => RouteReport::new(level, &route.moves, route.optimal),
            Verdict::Unsolvable => return Finding::CannotWin,
            Verdict::Unknown => None,
        };
        found.map_or(Finding::NotKnown, Finding::Wins)
    }
}

impl Finding {
    pub fn route(&self) -> Option<&RouteReport> {
        if let Self::Wins(route) = self {
            Some(route)
        } else {
            None
        }
    }
}

/// A winning route, and what happens along it.
#[derive(Clone, Serialize, Deserialize)]
pub struct RouteReport {
    pub moves: Vec<Dir>,
    pub score: usize,
    pub objective: Objective,
    pub rank: Rank,
    pub proven: bool,
    /// Where each move starts.
    pub cells: Vec<Cell>,
    /// The hero's HP at the start, and then the least in each turn.
    pub hp: Vec<u32>,
    /// The cell of each fight or trap, and the HP left after it.
    pub wounds: Vec<(Cell, u32)>,
    /// The cell of each fight, and what it cost.
    pub costs: Vec<(Cell, u64)>,
    pub untouched: BTreeSet<Cell>,
}

impl RouteReport {
    /// None unless `moves` win.
    pub fn new(level: &Level, moves: &[Dir], proven: bool) -> Option<Self> {
        let mut game = Game::new(level);
        let mut cells = Vec::new();
        let mut wounds = Vec::new();
        let mut costs = Vec::new();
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
            let mut least = left;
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
                        costs.push((at, fight.cost()));
                        least = least.min(Some(fight.hp_after));
                    }
                    Happening::Trapped { .. } | Happening::Stung { .. } => {
                        wounds.extend(left.map(|hp| (game.position(), hp)));
                    }
                    _ => {}
                }
            }
            hp.extend(least);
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
            costs,
            untouched,
        })
    }

    /// Makes it the level's own moves and par, unless those moves win as well or better. Returns the
    /// par.
    pub fn store_in(&self, draft: &mut Draft) -> usize {
        let level = draft.clone().validate().ok();
        let own = level.and_then(|level| Self::new(&level, level.moves(), false));
        match own {
            Some(own) if own.rank <= self.rank => {
                draft.info.par = Some(own.score as u32);
                return own.score;
            }
            None if draft.info.par.is_none() => draft.info.set_moves_aside(),
            _ => {}
        }
        draft
            .info
            .store_route(self.moves.clone(), self.score as u32);
        self.score
    }
}
