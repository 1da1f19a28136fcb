//! Which turn lost a game. It takes several searches, so it is asked in the background.

use serde::{Deserialize, Serialize};

use crate::{
    level::Level,
    rules::Dir,
    solver::{Control, Cost, Verdict, any_win, cost_of_last_turn},
    turn::{Game, Happening},
};

/// Moves after which it is proven that no win exists.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Loss {
    pub moves: Vec<Dir>,
    pub blame: Blame,
    /// Where the last move is to blame: what happened in it, and what that is known to have cost.
    pub event: Option<Happening>,
    pub cost: Option<Cost>,
    /// The win that stays with these moves for longest, of those that were found.
    pub last_win: Option<Vec<Dir>>,
}

impl Loss {
    /// One whose turn has yet to be looked for.
    pub fn after(moves: Vec<Dir>) -> Self {
        Self {
            moves,
            blame: Blame::Open,
            event: None,
            cost: None,
            last_win: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Blame {
    /// No earlier turn has been looked at yet.
    Open,
    /// There was a win before the last of the moves.
    Exact,
    /// The solver could not tell before the last of the moves.
    AtLatest,
    /// The search of the earlier turns has failed.
    Unsearched,
}

/// Where a replay was lost, if it is proven that it was.
pub fn review_replay(level: &Level, moves: Vec<Dir>, control: &Control) -> Option<Loss> {
    let is_lost = any_win(Game::replay(level, &moves), &[], control) == Verdict::Unsolvable;
    is_lost.then(|| find_loss(level, moves, Vec::new(), control))
}

/// Finds the first turn after which the game is proven lost. A lost game stays lost, so it can
/// halve the turns. `known` are wins of the level.
pub fn find_loss(
    level: &Level,
    mut moves: Vec<Dir>,
    mut known: Vec<Vec<Dir>>,
    control: &Control,
) -> Loss {
    // The positions before turn `open` are not known to be lost, and the last of them is or is not
    // known to be won.
    let open_after = |win: &[Dir], moves: &[Dir]| shared_turns(win, moves) + 1;
    let opens = known.iter().map(|win| open_after(win, &moves));
    let mut open = opens.max().unwrap_or(0);
    let mut blame = Blame::Exact;
    let mut last_win = None;
    // Most dead ends are noticed at once.
    let mut probe = moves.len().saturating_sub(1);
    while open < moves.len() && !control.is_cancelled() {
        match any_win(Game::replay(level, &moves[..probe]), &known, control) {
            Verdict::Unsolvable => moves.truncate(probe),
            Verdict::Solved(route) => {
                let win = [&moves[..probe], &route.moves].concat();
                open = open_after(&win, &moves);
                blame = Blame::Exact;
                known.push(win.clone());
                last_win = Some(win);
            }
            Verdict::Unknown => {
                open = probe + 1;
                blame = Blame::AtLatest;
            }
        }
        probe = open.midpoint(moves.len());
    }
    let mut loss = Loss {
        blame,
        last_win,
        ..Loss::after(moves)
    };
    if blame == Blame::Exact {
        loss.event = last_event(&Game::replay(level, &loss.moves));
        loss.cost = cost_of_last_turn(level, &loss.moves, &known, control);
    }
    loss
}

fn shared_turns(line: &[Dir], other: &[Dir]) -> usize {
    let pairs = line.iter().zip(other);
    pairs.take_while(|(one, other)| one == other).count()
}

/// None for a turn that was only a step.
fn last_event(game: &Game) -> Option<Happening> {
    let is_event = |it: &Happening| !matches!(it, Happening::Moved { .. } | Happening::Bumped(_));
    game.happenings(game.turns()).iter().copied().find(is_event)
}
