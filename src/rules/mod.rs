//! The arithmetic of both games as pure functions on small `Copy` types.
//!
//! The turn systems, the forecasts and the solvers all call these, so each rule is written once.

mod accessory;
mod colour;
mod door;
mod fight;
mod forecast;
mod grid;
mod hero;
mod loot;
mod step;
mod trap;

pub use accessory::{Accessory, Worn};
pub(crate) use colour::Colour;
pub use fight::{Fight, Foe};
pub(crate) use forecast::Forecast;
pub use grid::{Cell, Dir};
pub(crate) use grid::{Grid, Terrain};
pub use hero::Hero;
pub(crate) use loot::{Item, Loot};
pub(crate) use step::{BarePlates, Obstacle, Step, Surroundings};
