//! The review of a win and the weighing of choices, as tasks for the background.

use serde::{Deserialize, Serialize};

use super::tasks::Subject;
use crate::{
    app::platform::Task,
    rules::Dir,
    solver::{Choices, Control, Tip, review, weigh_choices},
};

#[derive(Serialize, Deserialize)]
pub(crate) struct ReviewWin(pub Subject);

impl Task for ReviewWin {
    type Answer = Vec<Tip>;

    fn run(self, control: &Control) -> Vec<Tip> {
        review(&self.0.level, &self.0.moves, control)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct WeighChoices {
    pub game: Subject,
    pub known_wins: Vec<Vec<Dir>>,
}

impl Task for WeighChoices {
    type Answer = Choices;

    fn run(self, control: &Control) -> Choices {
        let Subject { level, moves } = &self.game;
        weigh_choices(level, moves, &self.known_wins, control)
    }
}
