//! The coach's questions, as tasks for the background.

use serde::{Deserialize, Serialize};

use super::hindsight::{Loss, find_loss, review_replay};
use crate::{
    app::platform::Task,
    level::{Level, level_as_draft},
    rules::Dir,
    solver::{Control, Options, Verdict, all_threads, best_win, solve},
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

/// The best win after a game's moves. `known` are wins from the start.
#[derive(Serialize, Deserialize)]
pub struct BestWin {
    pub game: Subject,
    pub known: Vec<Vec<Dir>>,
}

impl Task for BestWin {
    type Answer = Verdict;
    const REPORTS_ROUTES: bool = true;

    fn run(self, control: &Control) -> Verdict {
        best_win(&self.game.level, &self.game.moves, &self.known, control)
    }
}

/// Which move lost a game.
#[derive(Serialize, Deserialize)]
pub struct LookBack {
    pub game: Subject,
    pub known: Vec<Vec<Dir>>,
}

impl Task for LookBack {
    type Answer = Loss;

    fn run(self, control: &Control) -> Loss {
        find_loss(&self.game.level, self.game.moves, self.known, control)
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

/// A search from the start of the level, on every core.
#[derive(Serialize, Deserialize)]
pub struct Improve {
    #[serde(with = "level_as_draft")]
    pub level: Level,
    pub options: Options,
}

impl Task for Improve {
    type Answer = Verdict;
    const REPORTS_ROUTES: bool = true;

    fn run(mut self, control: &Control) -> Verdict {
        self.options.threads = all_threads();
        solve(&self.level, &[], &self.options, control)
    }
}
