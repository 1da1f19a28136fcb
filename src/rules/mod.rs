//! The arithmetic of both games as pure functions on small `Copy` types.
//!
//! The turn systems, the forecasts and the solvers all call these, so each rule is written once.

mod accessory;
mod colour;
mod door;
mod effects;
mod fight;
mod forecast;
mod grid;
mod hero;
mod loot;
mod plates;
mod step;
mod trap;

pub use accessory::{Accessory, Worn};
pub(crate) use colour::Colour;
#[cfg(feature = "window")]
pub(crate) use fight::Blow;
pub(crate) use fight::Round;
pub use fight::{Fight, Foe};
pub(crate) use forecast::Forecast;
pub use grid::{Cell, Dir};
pub(crate) use grid::{Grid, Terrain};
pub use hero::Hero;
pub(crate) use loot::{Item, Loot};
pub(crate) use plates::BarePlates;
pub(crate) use step::{Obstacle, Step, Surroundings};
pub(crate) use trap::TRAP_DAMAGE;
