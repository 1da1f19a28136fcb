//! The player's moves: a step, a walk to a cell, a dragged crate, or a gathering of what is free.

pub mod blockage;
mod haul;
mod keys;
mod pointing;
mod preview;
mod walker;

pub use keys::{gather_offers, step, walk_to_floor};
pub use pointing::{confirm, on_pointer};
pub use preview::{draw, preview};
pub use walker::{Walker, Walking, walk_on};
