//! What a review says. It names things by their cells, and the level says what stands there.

use rpg_extreme_engine::rules::{Cell, Dir};
use serde::{Deserialize, Serialize};

/// One small change to a win, and the game that it leads to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tip {
    pub change: Change,
    /// How often the subject is bought, or walked round. Otherwise 1.
    pub times: usize,
    /// What it is done just before, where the change does not say and it matters.
    pub when: Option<Cell>,
    /// What is done together with the subject, in order.
    pub along: Vec<Cell>,
    /// The player's own gems and the like that come before a subject which is put off. The gain
    /// counts on them.
    pub meanwhile: Vec<Cell>,
    /// The player's decisions that have to wait because of the change.
    pub delayed: Vec<Cell>,
    /// The player's other steps that are no longer made.
    pub given_up: Vec<Cell>,
    /// How much more HP the changed game wins with.
    pub gain: u32,
    /// The first turn, counted from 1, at which it differs from the player's.
    pub turn: usize,
    /// The changed game, from the start.
    pub moves: Vec<Dir>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change {
    pub kind: ChangeKind,
    pub subject: Cell,
    /// Each kind says what this is.
    pub other: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ChangeKind {
    /// Do the subject before the other.
    Earlier,
    /// Put the subject off until after the other.
    Later,
    LeaveOut,
    /// The subject was left. Go for it before the other.
    Fetch,
    /// Buy more at the subject, before the other.
    Buy,
    /// Buy at the subject, in place of a sale at the other.
    OtherShop,
    /// Open the subject with the key that the other took.
    OtherDoor,
    /// Go through the subject, and leave the other standing.
    OtherWay,
    /// The subject is a trap, or a monster with an aura.
    WalkRound,
}

impl Change {
    pub(super) fn new(kind: ChangeKind, subject: Cell, other: Cell) -> Self {
        Self {
            kind,
            subject,
            other: Some(other),
        }
    }

    pub(super) fn alone(kind: ChangeKind, subject: Cell) -> Self {
        Self {
            kind,
            subject,
            other: None,
        }
    }
}
