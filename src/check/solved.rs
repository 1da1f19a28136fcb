//! What the solver's answer means for a level.

use std::time::Duration;

use super::lost::Sentence;
use crate::{
    level::{Cause, Level, Objective, Problem, Spot, english},
    solver::{
        Control, Verdict,
        balance::{Candidate, Diagnosis, MOST_MENDS, Mend, Prober, Remedy},
    },
    turn::Game,
};

/// For all the mends of one level.
const MENDING_TIME: Duration = Duration::from_secs(10);

#[derive(Default)]
pub(crate) struct Findings {
    pub problem: Option<Problem>,
    pub diagnosis: Option<Diagnosis>,
    /// The smallest first.
    pub mends: Vec<Mend>,
}

impl Findings {
    pub fn of(level: &Level, verdict: &Verdict) -> Self {
        match verdict {
            Verdict::Solved(route) => Self::with_win(level, route.score()),
            Verdict::Unknown if own_score(level).is_some() => Self::default(),
            Verdict::Unknown => Self::without_win(level, false),
            Verdict::Unsolvable => Self::without_win(level, true),
        }
    }

    fn with_win(level: &Level, score: usize) -> Self {
        Self {
            problem: beaten_par(level.objective(), level.par(), score),
            ..Self::default()
        }
    }

    fn without_win(level: &Level, is_lost: bool) -> Self {
        let control = Control::default();
        let Some(diagnosis) = Diagnosis::of(level, is_lost, &control) else {
            return Self {
                problem: Some(Cause::NotSolved.at(Spot::Level)),
                ..Self::default()
            };
        };
        let is_lost = is_lost || diagnosis.is_proven;
        let prober = Prober::new(&control).within(MENDING_TIME);
        let mut mends = Vec::new();
        for candidate in Candidate::all(level, &diagnosis) {
            match candidate.confirm(level, is_lost, &prober) {
                Some(Remedy::Mend(mend)) => mends.push(mend),
                Some(Remedy::NotNeeded(win)) => {
                    return Self::with_win(level, Game::replay(level, &win).score());
                }
                None => {}
            }
            if mends.len() == MOST_MENDS {
                break;
            }
        }
        mends.sort_by(|one, other| one.size.total_cmp(&other.size));

        let reason = diagnosis.sentence(level.draft(), english());
        let cause = if is_lost {
            Cause::Unwinnable { reason }
        } else {
            Cause::SeemsUnwinnable { reason }
        };
        Self {
            problem: Some(cause.at(diagnosis.at.map_or(Spot::Level, Spot::Cell))),
            diagnosis: Some(diagnosis),
            mends,
        }
    }
}

/// For the benchmark: what stops the player in a level that is proven lost.
pub fn reason_for_loss(level: &Level) -> Option<String> {
    let diagnosis = Diagnosis::of(level, true, &Control::default())?;
    Some(diagnosis.sentence(level.draft(), english()))
}

/// The warning for a win whose score, `best`, is better than par.
pub(crate) fn beaten_par(objective: Objective, par: Option<u32>, best: usize) -> Option<Problem> {
    let par = par.filter(|&par| objective.is_better(best, par as usize))?;
    let cause = Cause::ParBeaten {
        par,
        best,
        objective: objective.name(),
    };
    Some(cause.at(Spot::Par))
}

/// The score of the level's own moves, if they win.
pub(super) fn own_score(level: &Level) -> Option<usize> {
    Game::replay(level, level.moves()).winning_score()
}
