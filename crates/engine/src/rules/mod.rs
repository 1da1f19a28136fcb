//! The arithmetic of both games as pure functions on small `Copy` types.
//!
//! The turn systems, the forecasts and the solvers all call these, so each rule is written once.

mod accessory;
mod aura;
mod board;
mod door;
mod effects;
mod fight;
mod forecast;
mod hero;
mod loot;
mod shop;
mod traits;
mod trap;

pub use accessory::{Accessory, Worn};
pub(crate) use board::pull::ReverseStep;
pub use board::{
    colour::Colour,
    grid::{Cell, Dir, Grid},
    plates::BarePlates,
    pull::Stride,
    step::{Obstacle, Step, Surroundings},
    terrain::{FoundIn, Passage, SPIKE_DAMAGE, Terrain},
};
pub use fight::{Blow, Fight, Foe, Round};
pub use forecast::Forecast;
pub use hero::{Hero, MOST, StartingHero};
pub use loot::{Item, Loot};
pub use shop::Shop;
pub use traits::{Trait, Traits};
