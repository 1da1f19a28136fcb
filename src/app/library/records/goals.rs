//! What a win gains on the player's record, and what there is to aim for after it. Nothing of this
//! is stored.

use super::record::{Bests, Record, Solution};
use crate::level::{Level, Objective};

/// The marks on the way to par, in percent of it. They lie closer where each is harder won. The
/// medal for coming near par has the gap among them.
const SHARES_OF_HP: [usize; 11] = [10, 20, 30, 40, 50, 60, 70, 85, 90, 95, 98];
const SHARES_OF_LENGTH: [usize; 9] = [1000, 500, 300, 200, 175, 150, 135, 110, 105];

/// By how much a win is a new record.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gain {
    Score(usize),
    /// The same score in so many fewer moves.
    TieBreak(usize),
    /// Sokoban's second record.
    Moves(usize),
    Both {
        score: usize,
        moves: usize,
    },
}

impl Gain {
    /// None for a helped win, and for the first, which has no record to beat.
    pub fn of(win: &Solution, record: &Record, objective: Objective) -> Option<Self> {
        let old = own_bests(record, objective).filter(|_| win.own)?;
        let length = win.moves.len();
        let score = (objective.cost(old.by_score.score)).saturating_sub(objective.cost(win.score));
        let moves = if objective == Objective::Pushes {
            old.by_moves.moves.saturating_sub(length)
        } else {
            0
        };
        let is_tie = win.score == old.by_score.score;
        if score > 0 && moves > 0 {
            Some(Self::Both { score, moves })
        } else if score > 0 {
            Some(Self::Score(score))
        } else if moves > 0 {
            Some(Self::Moves(moves))
        } else if is_tie && length < old.by_score.moves {
            Some(Self::TieBreak(old.by_score.moves - length))
        } else {
            None
        }
    }
}

fn own_bests(record: &Record, objective: Objective) -> Option<Bests> {
    Bests::of(objective, record.solutions.iter().filter(|win| win.own))
}

/// A score to aim for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub objective: Objective,
    pub score: usize,
    pub kind: MarkKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MarkKind {
    /// In percent, as is the share of the target.
    ShareOfPar(usize),
    NearPar,
    Par,
    ShareOfTarget(usize),
    /// The best win that came with the level.
    Target,
    /// No win is known to reach it.
    Unknown,
}

impl Mark {
    /// The nearest that the player's record has not reached. None without a record, or if no
    /// better score is likely.
    pub fn next(record: &Record, level: &Level, target: Option<Bests>) -> Option<Self> {
        let objective = level.objective();
        let own = own_bests(record, objective)?;
        let best = own.by_score.score;
        let par = level.par().map(|par| par as usize);
        let target_score = target.map(|target| target.by_score.score);
        let known = par
            .and_then(|par| towards_par(objective, best, par))
            .or_else(|| towards_target(objective, best, target_score?));
        if known.is_some() {
            return known;
        }
        if par.is_none() && target.is_none() {
            return unknown(objective, best, round_step(best));
        }
        match objective {
            Objective::Hp => unknown(objective, best, 1),
            // With the pushes as few as are known, the moves are left.
            Objective::Pushes => {
                towards_target(Objective::Moves, own.by_moves.moves, target?.by_moves.moves)
            }
            // The shortest win that is known is nearly always the shortest that there is.
            Objective::Turns | Objective::Moves => None,
        }
    }
}

fn towards_par(objective: Objective, best: usize, par: usize) -> Option<Mark> {
    let medals = [
        (par, MarkKind::Par),
        (objective.worst_near(par), MarkKind::NearPar),
    ];
    let shares = shares_of(objective, par, MarkKind::ShareOfPar);
    nearest(objective, best, medals.into_iter().chain(shares))
}

fn towards_target(objective: Objective, best: usize, target: usize) -> Option<Mark> {
    let near = if objective == Objective::Hp { 80 } else { 120 };
    let ends = [
        (target, MarkKind::Target),
        (objective.worst_near(target), MarkKind::ShareOfTarget(near)),
    ];
    let shares = shares_of(objective, target, MarkKind::ShareOfTarget);
    nearest(objective, best, ends.into_iter().chain(shares))
}

/// Each is rounded towards the whole, so that a win which reaches it has that share.
fn shares_of(
    objective: Objective,
    whole: usize,
    kind: fn(usize) -> MarkKind,
) -> impl Iterator<Item = (usize, MarkKind)> {
    let counts_hp = objective == Objective::Hp;
    let shares = if counts_hp {
        &SHARES_OF_HP[..]
    } else {
        &SHARES_OF_LENGTH[..]
    };
    shares.iter().map(move |&share| {
        let hundredths = whole as u64 * share as u64;
        let score = if counts_hp {
            hundredths.div_ceil(100)
        } else {
            hundredths / 100
        };
        (score as usize, kind(share))
    })
}

/// Of marks with the same score, the first.
fn nearest(
    objective: Objective,
    best: usize,
    marks: impl Iterator<Item = (usize, MarkKind)>,
) -> Option<Mark> {
    let ahead = marks.filter(|&(score, _)| objective.is_better(score, best));
    let (score, kind) = ahead.min_by_key(|&(score, _)| score.abs_diff(best))?;
    Some(Mark {
        objective,
        score,
        kind,
    })
}

/// The next multiple of `step` that is better than `best`.
fn unknown(objective: Objective, best: usize, step: usize) -> Option<Mark> {
    let score = if objective == Objective::Hp {
        (best / step + 1) * step
    } else {
        best.saturating_sub(1) / step * step
    };
    (score > 0).then_some(Mark {
        objective,
        score,
        kind: MarkKind::Unknown,
    })
}

/// One in the second figure: 100 for 4503.
fn round_step(score: usize) -> usize {
    10_usize.pow(score.max(10).ilog10() - 1)
}
