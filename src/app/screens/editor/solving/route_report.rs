//! A winning route, and what happens along it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{
    level::{Draft, Level, Objective, Occupant, Rank},
    rules::{Cell, Dir},
    turn::{Game, Happening},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct RouteReport {
    pub moves: Vec<Dir>,
    pub score: usize,
    pub objective: Objective,
    /// The lower, the better.
    pub rank: Rank,
    /// No route is better.
    pub proven: bool,
    /// Where each move starts.
    pub cells: Vec<Cell>,
    /// The hero's HP at the start, and then the least in each turn.
    pub hp: Vec<u32>,
    pub wounds: Vec<Wound>,
    pub costs: Vec<FightCost>,
    /// The things that it never fights, opens, buys from or pushes.
    pub untouched: BTreeSet<Cell>,
}

/// A fight, a trap or an aura.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Wound {
    pub cell: Cell,
    pub hp_left: u32,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct FightCost {
    pub cell: Cell,
    pub hp: u64,
}

impl RouteReport {
    /// None unless `moves` win. Any after the win are dropped.
    pub fn new(level: &Level, moves: &[Dir], proven: bool) -> Option<Self> {
        let mut game = Game::new(level);
        let mut trail = Trail::at_start(level, &game);
        for &dir in moves {
            if game.is_over() {
                break;
            }
            trail.cells.push(game.position());
            game.play(dir);
            trail.note_turn(&game);
        }
        Some(Self {
            moves: moves[..trail.cells.len()].to_vec(),
            score: game.winning_score()?,
            objective: level.objective(),
            rank: level.objective().rank(game.tally()),
            proven,
            cells: trail.cells,
            hp: trail.hp,
            wounds: trail.wounds,
            costs: trail.costs,
            untouched: trail.untouched,
        })
    }

    /// The report of the draft's own moves, if they win.
    fn stored_in(draft: &Draft) -> Option<Self> {
        let level = draft.clone().validate().ok()?;
        Self::new(&level, level.moves(), false)
    }

    /// Makes it the level's own moves and par, unless those moves win as well or better. Returns the
    /// par.
    pub fn store_in(&self, draft: &mut Draft) -> usize {
        let own = Self::stored_in(draft);
        if let Some(own) = &own
            && own.rank <= self.rank
        {
            draft.info.par = Some(own.score as u32);
            return own.score;
        }
        // Moves that neither win nor have a par are the author's own, so they become a stored game.
        if own.is_none() && draft.info.par.is_none() {
            draft.info.set_moves_aside();
        }
        draft
            .info
            .store_route(self.moves.clone(), self.score as u32);
        self.score
    }
}

/// The parts of a report that are gathered turn by turn.
struct Trail {
    cells: Vec<Cell>,
    hp: Vec<u32>,
    wounds: Vec<Wound>,
    costs: Vec<FightCost>,
    untouched: BTreeSet<Cell>,
}

impl Trail {
    fn at_start(level: &Level, game: &Game) -> Self {
        let can_be_touched =
            |thing: &Occupant| !matches!(thing, Occupant::Player | Occupant::Sign(_));
        Self {
            cells: Vec::new(),
            hp: game.hero().iter().map(|hero| hero.hp).collect(),
            wounds: Vec::new(),
            costs: Vec::new(),
            untouched: level.draft().cells_of(can_be_touched).collect(),
        }
    }

    /// Notes what happened in the game's latest turn.
    fn note_turn(&mut self, game: &Game) {
        let hp_left = game.hero().map(|hero| hero.hp);
        let mut least_hp = hp_left;
        for happening in game.happenings(game.turns()) {
            if let Some(cell) = touched_cell(happening) {
                self.untouched.remove(&cell);
            }
            match *happening {
                Happening::Fought {
                    at: cell, fight, ..
                } => {
                    self.wounds.push(Wound {
                        cell,
                        hp_left: fight.hp_after,
                    });
                    self.costs.push(FightCost {
                        cell,
                        hp: fight.cost(),
                    });
                    least_hp = least_hp.min(Some(fight.hp_after));
                }
                Happening::Trapped { .. } | Happening::Stung { .. } => {
                    let cell = game.position();
                    self.wounds
                        .extend(hp_left.map(|hp_left| Wound { cell, hp_left }));
                }
                _ => {}
            }
        }
        self.hp.extend(least_hp);
    }
}

fn touched_cell(happening: &Happening) -> Option<Cell> {
    match *happening {
        Happening::Fought { at, .. }
        | Happening::Looted { at, .. }
        | Happening::Unlocked { at, .. }
        | Happening::Bought { at, .. }
        | Happening::Pushed { from: at, .. } => Some(at),
        _ => None,
    }
}
