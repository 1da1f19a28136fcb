//! The game ends when the boss dies, the hero dies, or a push leaves every crate on a goal.

use bevy::ecs::prelude::*;
use serde::Serialize;

use super::{Happening, board::Stats, journal::Journal};
use crate::rules::Cell;

/// How a game stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// It goes on.
    #[default]
    Unfinished,
    /// The boss is dead, or every crate is on a goal.
    Won,
    /// The hero is dead.
    Dead,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Killer {
    Trap,
    Monster(Cell),
}

#[derive(Resource, Clone, Copy, Default)]
pub(super) struct Standing {
    pub outcome: Outcome,
    pub pushes: usize,
    /// Crates that are not on a goal.
    pub loose_crates: usize,
}

pub(super) fn decide(heroes: Query<&Stats>, mut standing: ResMut<Standing>, mut journal: ResMut<Journal>) {
    let pushed = journal.this_turn().iter().any(|happening| matches!(happening, Happening::Pushed { .. }));
    if heroes.iter().any(|hero| hero.is_dead()) {
        standing.outcome = Outcome::Dead;
    } else if journal.kill().is_some_and(|(_, boss)| boss) || pushed && standing.loose_crates == 0 {
        standing.outcome = Outcome::Won;
    } else {
        return;
    }
    journal.note(Happening::Ended(standing.outcome));
}
