//! The questions of `advice`, as tasks for the background.

use serde::{Deserialize, Serialize};

use super::advice::{Advice, Loss, look_ahead, look_back, most_hp, review_replay};
use crate::{
    app::platform::Task,
    level::{Level, level_as_draft},
    rules::Dir,
    solver::{Control, Options, Verdict, solve},
};

/// A game, as it is sent.
#[derive(Serialize, Deserialize)]
pub struct Subject {
    #[serde(with = "level_as_draft")]
    pub level: Level,
    pub moves: Vec<Dir>,
}

impl Subject {
    pub fn new(level: &Level, moves: &[Dir]) -> Self {
        Self {
            level: level.clone(),
            moves: moves.to_vec(),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct LookAhead(pub Subject);

impl Task for LookAhead {
    type Answer = Advice;

    fn run(self, control: &Control) -> Advice {
        look_ahead(&self.0.level, self.0.moves, control)
    }
}

#[derive(Serialize, Deserialize)]
pub struct LookBack(pub Subject);

impl Task for LookBack {
    type Answer = Advice;

    fn run(self, control: &Control) -> Advice {
        look_back(&self.0.level, self.0.moves, control)
    }
}

#[derive(Serialize, Deserialize)]
pub struct ReviewReplay(pub Subject);

impl Task for ReviewReplay {
    type Answer = Option<Loss>;

    fn run(self, control: &Control) -> Option<Loss> {
        review_replay(&self.0.level, self.0.moves, control)
    }
}

#[derive(Serialize, Deserialize)]
pub struct MostHp {
    pub game: Subject,
    pub known_win: Option<Vec<Dir>>,
}

impl Task for MostHp {
    type Answer = Verdict;
    const REPORTS_ROUTES: bool = true;

    fn run(self, control: &Control) -> Verdict {
        let Subject { level, moves } = &self.game;
        most_hp(level, moves, self.known_win.as_deref(), control)
    }
}

/// A search from the start of the level.
#[derive(Serialize, Deserialize)]
pub struct Improve {
    #[serde(with = "level_as_draft")]
    pub level: Level,
    pub options: Options,
}

impl Task for Improve {
    type Answer = Verdict;
    const REPORTS_ROUTES: bool = true;

    fn run(self, control: &Control) -> Verdict {
        solve(&self.level, &[], &self.options, control)
    }
}
