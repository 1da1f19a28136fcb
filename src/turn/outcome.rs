//! The game ends when the boss dies, the hero dies, or a push leaves every crate on a goal.

use bevy::ecs::prelude::*;
use serde::Serialize;

use super::{Happening, board::Stats, journal::Journal};
use crate::rules::{BarePlates, Cell};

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
    pub bare_plates: BarePlates,
    /// By colour, as last told of.
    pub open_gates: [bool; 4],
}

pub(super) fn end_dungeon(hero: Single<&Stats>, mut standing: ResMut<Standing>, mut journal: ResMut<Journal>) {
    if hero.is_dead() || journal.kill().is_some_and(|(_, boss)| boss) {
        standing.outcome = if hero.is_dead() { Outcome::Dead } else { Outcome::Won };
        journal.note(Happening::Ended(standing.outcome));
    }
}

pub(super) fn end_sokoban(mut standing: ResMut<Standing>, mut journal: ResMut<Journal>) {
    if journal.push().is_some() && standing.loose_crates == 0 {
        standing.outcome = Outcome::Won;
        journal.note(Happening::Ended(Outcome::Won));
    }
}
