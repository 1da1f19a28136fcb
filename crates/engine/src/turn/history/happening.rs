//! What a turn reports. Later phases, animation, sound, the log and the trace all read these.

use serde::{Deserialize, Serialize};

use crate::{
    rules::{Cell, Colour, Dir, Fight, Item, Loot},
    turn::standing::Outcome,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Happening {
    Moved {
        from: Cell,
        to: Cell,
    },
    Bumped(Dir),
    Pushed {
        from: Cell,
        to: Cell,
        onto_goal: bool,
    },
    /// From the stairs that were stepped onto, to their other end.
    Climbed {
        from: Cell,
        to: Cell,
    },
    /// The crate just pushed onto a trap, which dealt `damage`.
    Jammed {
        at: Cell,
        damage: u32,
    },
    Unlocked {
        at: Cell,
        colour: Colour,
    },
    GatesMoved {
        colour: Colour,
        open: bool,
    },
    Trapped {
        damage: u32,
    },
    Looted {
        at: Cell,
        item: Item,
        loot: Loot,
    },
    Bought {
        at: Cell,
        item: Item,
        loot: Loot,
        price: u64,
    },
    /// The hero lacks the shop's price.
    Refused {
        at: Cell,
        price: u64,
    },
    /// A sign.
    Read {
        at: Cell,
    },
    /// The monster is one that the hero's blow would not hurt.
    Rebuffed {
        at: Cell,
    },
    /// By the aura of the monster on `from`.
    Stung {
        from: Cell,
        damage: u32,
    },
    /// `floor` is an index.
    Unsealed {
        floor: usize,
    },
    /// Gold.
    Earned(u32),
    /// `exp` is what the monster is worth before accessories.
    Fought {
        at: Cell,
        fight: Fight,
        exp: u32,
        gold: u32,
        boss: bool,
    },
    Healed(u32),
    Revived {
        at: Cell,
    },
    Gained(u32),
    Levelled(u32),
    Ended(Outcome),
}

impl Happening {
    /// The cell that lost its monster, box or door.
    pub fn cleared(&self) -> Option<Cell> {
        match *self {
            Self::Looted { at, .. } | Self::Unlocked { at, .. } => Some(at),
            Self::Fought { at, fight, .. } if fight.won() => Some(at),
            _ => None,
        }
    }
}
