//! What the solver's answer means for a level.

use std::time::Duration;

use super::lost::Sentence;
use crate::{
    level::{Cause, Level, Objective, Problem, Spot, english},
    solver::{
        Control, Verdict,
        balance::{Candidate, Diagnosis, MOST_MENDS, Mend, Prober},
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
        let problem = match verdict {
            Verdict::Solved(route) => beaten_par(level.objective(), level.par(), route.score()),
            Verdict::Unknown if own_score(level).is_some() => None,
            Verdict::Unknown => return Self::without_win(level, false),
            Verdict::Unsolvable => return Self::without_win(level, true),
        };
        Self {
            problem,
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
        let mut mends: Vec<Mend> = Candidate::all(level, &diagnosis)
            .iter()
            .filter_map(|candidate| candidate.confirm(level, is_lost, &prober))
            .take(MOST_MENDS)
            .collect();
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
