//! The figures of a game that belong to no one entity.

#![warn(missing_docs)]

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::{BarePlates, Dir};

/// How a game stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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

#[derive(Resource, Clone, Copy, Default)]
pub(super) struct Standing {
    pub outcome: Outcome,
    pub pushes: usize,
    /// Crates that are not on a goal.
    pub loose_crates: usize,
    /// In reverse, the way to the crate that the worker holds.
    pub grip: Option<Dir>,
    pub bare_plates: BarePlates,
    /// By colour, as last told of. None where the level has no such gate.
    pub open_gates: [Option<bool>; 4],
}

/// By floor, how many sales its shops have made.
#[derive(Resource)]
pub(super) struct Sales(pub Vec<u32>);
