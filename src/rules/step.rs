//! Where a move leads: a bump, a step or a push.

use super::{Cell, Dir};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Blocked,
    Enter(Cell),
    /// The crate at `from` goes to `to`, and the worker follows it.
    Push {
        from: Cell,
        to: Cell,
    },
}

impl Step {
    pub fn take(here: Cell, dir: Dir, is_open: impl Fn(Cell) -> bool, has_crate: impl Fn(Cell) -> bool) -> Self {
        let (ahead, beyond) = (here.toward(dir), here.toward(dir).toward(dir));
        if !is_open(ahead) {
            Self::Blocked
        } else if !has_crate(ahead) {
            Self::Enter(ahead)
        } else if is_open(beyond) && !has_crate(beyond) {
            Self::Push { from: ahead, to: beyond }
        } else {
            Self::Blocked
        }
    }
}
