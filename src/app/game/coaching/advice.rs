//! The coach's questions to the solver. They take seconds, so they are asked in the background.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{
    level::Level,
    rules::Dir,
    solver::{Control, Cost, Options, Verdict, solve},
    turn::{Game, Happening},
};

const FOR_A_SHORT_ROUTE: Duration = Duration::from_millis(700);
const FOR_ANY_ROUTE: Duration = Duration::from_secs(10);
const FOR_A_PROBE: Duration = Duration::from_secs(2);
const FOR_THE_MOST_HP: Duration = Duration::from_secs(4);
const MEMORY: usize = 512 << 20;

/// Each names the moves from the start that it is about, so it cannot be taken for news of another
/// position.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Advice {
    Wins(Vec<Dir>),
    Lost(Loss),
    Unknown(Vec<Dir>),
}

/// Moves after which it is proven that no win exists.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Loss {
    pub moves: Vec<Dir>,
    pub blame: Blame,
    /// Where the last move is to blame: what happened in it, and what that is known to have cost.
    pub event: Option<Happening>,
    pub cost: Option<Cost>,
}

impl Loss {
    /// One whose turn has yet to be looked for.
    pub fn after(moves: Vec<Dir>) -> Self {
        Self {
            moves,
            blame: Blame::Open,
            event: None,
            cost: None,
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
}

fn limits(time: Duration) -> Options {
    let mut options = Options::default();
    options.time = Some(time);
    options.memory = MEMORY;
    options
}

fn ask(level: &Level, played: &[Dir], time: Duration, optimal: bool, control: &Control) -> Verdict {
    let mut options = limits(time);
    options.optimal = optimal;
    options.settles_ties = false;
    solve(level, played, &options, control)
}

/// Where a replay was lost, if it is proven that it was.
pub fn review_replay(level: &Level, moves: Vec<Dir>, control: &Control) -> Option<Loss> {
    (ask(level, &moves, FOR_A_PROBE, false, control) == Verdict::Unsolvable)
        .then(|| find_loss(level, moves, control))
}

fn own_win(level: &Level) -> Option<&[Dir]> {
    let game = Game::replay(level, level.moves());
    game.winning_score().map(|_| &level.moves()[..game.turns()])
}

pub fn look_ahead(level: &Level, played: Vec<Dir>, control: &Control) -> Advice {
    let own = own_win(level).filter(|own| own.starts_with(&played));
    if level.par().is_some()
        && let Some(own) = own
    {
        return Advice::Wins(own.to_vec());
    }
    let verdict = match ask(level, &played, FOR_A_SHORT_ROUTE, true, control) {
        Verdict::Unknown if own.is_none() => ask(level, &played, FOR_ANY_ROUTE, false, control),
        verdict => verdict,
    };
    match verdict {
        Verdict::Solved(route) => Advice::Wins([played, route.moves].concat()),
        Verdict::Unsolvable => Advice::Lost(Loss::after(played)),
        Verdict::Unknown => own.map_or(Advice::Unknown(played), |own| Advice::Wins(own.to_vec())),
    }
}

/// The best win after `played`. It is no worse than `known`, or than the level's own moves if they
/// go that way.
pub fn most_hp(level: &Level, played: &[Dir], known: Option<&[Dir]>, control: &Control) -> Verdict {
    let lines = known.into_iter().chain(own_win(level));
    let best = lines
        .filter(|line| line.starts_with(played))
        .max_by_key(|line| Game::replay(level, line).winning_score());
    let mut options = limits(FOR_THE_MOST_HP);
    options.optimal = true;
    options.start = best.map(|line| line[played.len()..].to_vec());

    solve(level, played, &options, control)
}

pub fn look_back(level: &Level, moves: Vec<Dir>, control: &Control) -> Advice {
    Advice::Lost(find_loss(level, moves, control))
}

/// Finds the first turn after which the game is proven lost. A lost game stays lost, so it can
/// halve the turns.
fn find_loss(level: &Level, mut moves: Vec<Dir>, control: &Control) -> Loss {
    let shared = |line: &[Dir], moves: &[Dir]| {
        line.iter()
            .zip(moves)
            .take_while(|(one, other)| one == other)
            .count()
    };
    // The positions before turn `open` are not known to be lost, and the last of them is or is not
    // known to be won.
    let mut open = own_win(level).map_or(0, |own| shared(own, &moves) + 1);
    let mut blame = Blame::Exact;
    // Most dead ends are noticed at once.
    let mut probe = moves.len().saturating_sub(1);
    while open < moves.len() && !control.is_cancelled() {
        match ask(level, &moves[..probe], FOR_A_PROBE, false, control) {
            Verdict::Unsolvable => moves.truncate(probe),
            Verdict::Solved(route) => {
                open = probe + shared(&route.moves, &moves[probe..]) + 1;
                blame = Blame::Exact;
            }
            Verdict::Unknown => {
                open = probe + 1;
                blame = Blame::AtLatest;
            }
        }
        probe = open.midpoint(moves.len());
    }
    let game = Game::replay(level, &moves);
    let is_exact = blame == Blame::Exact;
    let is_event =
        |it: &&Happening| is_exact && !matches!(it, Happening::Moved { .. } | Happening::Bumped(_));
    let event = game.happenings(game.turns()).iter().find(is_event).copied();
    let cost = is_exact
        .then(|| crate::solver::cost_of_last_turn(level, &moves, &limits(FOR_A_PROBE), control))
        .flatten();
    Loss {
        moves,
        blame,
        event,
        cost,
    }
}
