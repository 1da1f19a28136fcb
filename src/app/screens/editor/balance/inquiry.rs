//! The questions that the critique puts to the solver, as tasks for the background.

use std::{collections::BTreeSet, time::Duration};

use serde::{Deserialize, Serialize};

use crate::{
    app::platform::Task,
    level::{Level, Monster, level_as_draft},
    rules::{Cell, Dir},
    solver::{
        Control,
        balance::{Candidate, Diagnosis, Player, Prober, Remedy, Slack, Stat, Trial, spare_cells},
    },
};

/// For the random player.
const PLAYER_TIME: Duration = Duration::from_secs(2);
/// For each mend, and for each number that may rise.
const PROBING_TIME: Duration = Duration::from_secs(5);

/// A question, and the level that it is about.
#[derive(Serialize, Deserialize)]
pub struct Inquiry {
    #[serde(with = "level_as_draft")]
    pub level: Level,
    pub question: Question,
}

/// `is_lost` says that the level is proven to have no win. `win` is the best route that is known.
#[derive(Clone, Serialize, Deserialize)]
pub enum Question {
    /// What stops the player?
    Diagnose { is_lost: bool },
    /// Does this change make the level winnable?
    Mend { candidate: Candidate, is_lost: bool },
    /// How does this thoughtless player do?
    Play(Player),
    /// What does the route not need?
    Spare { win: Vec<Dir> },
    /// How far can this number of a monster rise?
    Slack {
        win: Vec<Dir>,
        kind: Monster,
        stat: Stat,
    },
}

impl Question {
    pub fn is_about_loss(&self) -> bool {
        matches!(self, Self::Diagnose { .. } | Self::Mend { .. })
    }
}

/// The answer to each kind of [`Question`].
#[derive(Serialize, Deserialize)]
pub enum Report {
    Diagnosis(Option<Diagnosis>),
    Mend(Option<Remedy>),
    Trial(Trial),
    Spare(BTreeSet<Cell>),
    Slack {
        kind: Monster,
        stat: Stat,
        slack: Slack,
    },
}

impl Report {
    /// Moves that may do better in the level as it is than the search has so far.
    pub fn moves_to_try(&self) -> Option<&[Dir]> {
        match self {
            Self::Trial(Trial { moves, .. }) | Self::Mend(Some(Remedy::NotNeeded(moves))) => {
                Some(moves)
            }
            Self::Diagnosis(_) | Self::Mend(_) | Self::Spare(_) | Self::Slack { .. } => None,
        }
    }
}

impl Task for Inquiry {
    type Answer = Report;

    fn run(self, control: &Control) -> Report {
        let level = &self.level;
        let prober = Prober::new(control);
        match self.question {
            Question::Diagnose { is_lost } => {
                Report::Diagnosis(Diagnosis::of(level, is_lost, control))
            }
            Question::Mend { candidate, is_lost } => {
                Report::Mend(candidate.confirm(level, is_lost, &prober.within(PROBING_TIME)))
            }
            Question::Play(player) => {
                let prober = prober.within(PLAYER_TIME);
                Report::Trial(player.play(level, || prober.is_stopped()))
            }
            Question::Spare { win } => Report::Spare(spare_cells(level, &win, &prober)),
            Question::Slack { win, kind, stat } => {
                let slack = Slack::of(level, &win, &kind, stat, &prober.within(PROBING_TIME));
                Report::Slack { kind, stat, slack }
            }
        }
    }
}
