//! What a winnable level has to spare: things that its route does not need, and how much stronger
//! its monsters could be.

use std::collections::BTreeSet;

use rpg_extreme_engine::{
    level::{Level, Monster, Occupant, limits},
    rules::{Cell, Dir},
    turn::{Game, Happening},
};
use serde::{Deserialize, Serialize};

use super::{
    change::{Change, Stat},
    probe::{Boundary, Prober},
};

/// How far one number of a monster can rise, while all else stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slack {
    /// The level is won at the highest value that there is.
    Unlimited,
    /// It is won at `value`. With `is_proven`, it is lost at the next.
    UpTo { value: u32, is_proven: bool },
}

impl Slack {
    /// `win` is a route through the level as it is.
    pub fn of(level: &Level, win: &[Dir], kind: &Monster, stat: Stat, prober: &Prober) -> Self {
        let change_to = |value| Change::Monster {
            kind: kind.clone(),
            stat,
            value,
        };
        let won = Boundary {
            value: stat.of(kind.foe),
            moves: win.to_vec(),
            is_proven: false,
        };
        match prober.boundary(level, change_to, won, limits::VALUE + 1) {
            most if most.value == limits::VALUE => Self::Unlimited,
            most => Self::UpTo {
                value: most.value,
                is_proven: most.is_proven,
            },
        }
    }
}

/// The things that `win` never touches, and each box without which it does as well. In Sokoban, also
/// the floor that neither the worker nor a crate comes to.
pub fn spare_cells(level: &Level, win: &[Dir], prober: &Prober) -> BTreeSet<Cell> {
    let draft = level.draft();
    let game = Game::replay(level, win);
    let mut spare: BTreeSet<Cell> = if level.rules().has_fights() {
        draft
            .cells_of(|thing| !matches!(thing, Occupant::Sign(_)))
            .collect()
    } else {
        level.cells_in_play().collect()
    };
    spare.remove(&level.start());
    let mut opened = Vec::new();
    for happening in (1..=game.turns()).flat_map(|turn| game.happenings(turn)) {
        match *happening {
            Happening::Looted { at, .. } => opened.push(at),
            Happening::Moved { to: at, .. }
            | Happening::Fought { at, .. }
            | Happening::Bought { at, .. } => _ = spare.remove(&at),
            Happening::Pushed { to, .. } if !level.rules().has_fights() => _ = spare.remove(&to),
            _ => {}
        }
    }
    for cell in opened {
        if prober.is_stopped() {
            break;
        }
        let without = Change::Clear(cell).applied_to(level);
        let score = without.and_then(|level| Game::replay(&level, win).winning_score());
        if score.is_some_and(|score| !level.objective().is_better(game.score(), score)) {
            spare.insert(cell);
        }
    }
    spare
}
