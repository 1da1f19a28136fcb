//! The review of a win, as a task for the background.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::tasks::Subject;
use crate::{
    app::platform::Task,
    solver::{Control, Options, Review, review},
};

/// A review makes a few dozen searches.
const FOR_A_DECISION: Duration = Duration::from_millis(500);
const MEMORY: usize = 512 << 20;

#[derive(Serialize, Deserialize)]
pub(crate) struct ReviewWin(pub Subject);

impl Task for ReviewWin {
    type Answer = Option<Review>;

    fn run(self, control: &Control) -> Option<Review> {
        let mut options = Options::default();
        options.time = Some(FOR_A_DECISION);
        options.memory = MEMORY;
        review(&self.0.level, &self.0.moves, &options, control)
    }
}
