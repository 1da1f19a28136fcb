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
pub use board::colour::Colour;
pub use board::grid::{Cell, Dir};
pub use board::plates::BarePlates;
pub(crate) use board::pull::ReverseStep;
pub use board::pull::Stride;
pub use board::step::{Obstacle, Step, Surroundings};
pub use board::terrain::{FoundIn, Passage};
pub use board::{
    grid::Grid,
    terrain::{SPIKE_DAMAGE, Terrain},
};
pub use fight::{Blow, Round};
pub use fight::{Fight, Foe};
pub use forecast::Forecast;
pub use hero::Hero;
pub use hero::{MOST, StartingHero};
pub use loot::{Item, Loot};
pub use shop::Shop;
pub use traits::{Trait, Traits};
