//! Sokoban in reverse. The worker takes hold of a crate by walking into it, and pulls it by backing
//! away. Walking into it again, or any other way, lets go.

use super::{
    grid::{Cell, Dir},
    step::Surroundings,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReverseStep {
    /// The worker stays, and now holds the crate that lies this way, or none.
    Stay(Option<Dir>),
    Walk,
    /// The crate on this cell follows the worker.
    Pull(Cell),
}

impl ReverseStep {
    /// `grip` is the way to the crate that the worker holds.
    pub fn take(around: &impl Surroundings, here: Cell, grip: Option<Dir>, dir: Dir) -> Self {
        let ahead = here.toward(dir);
        if around.obstacle(ahead).is_some() {
            Self::Stay(if grip == Some(dir) { None } else { Some(dir) })
        } else if !around.terrain(ahead).is_open() {
            Self::Stay(grip)
        } else if grip == Some(dir.opposite()) {
            Self::Pull(here.toward(dir.opposite()))
        } else {
            Self::Walk
        }
    }
}

/// A step of the worker in reverse, apart from the moves that take hold and let go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stride {
    pub dir: Dir,
    pub pulls: bool,
}

impl Stride {
    pub fn walking(dir: Dir) -> Self {
        Self { dir, pulls: false }
    }

    /// The moves that make these strides, for a worker who starts with `grip`.
    pub fn moves(strides: impl IntoIterator<Item = Self>, mut grip: Option<Dir>) -> Vec<Dir> {
        let mut moves = Vec::new();
        for Self { dir, pulls } in strides {
            let behind = dir.opposite();
            if pulls != (grip == Some(behind)) {
                moves.push(behind);
            }
            moves.push(dir);
            grip = pulls.then_some(behind);
        }
        moves
    }
}
