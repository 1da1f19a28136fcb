//! The levels there are, and what the player has done with them.

mod campaign;
mod fault;
mod level_ref;
mod locator;
mod progress;
mod recent;
mod thumbnails;

use bevy::prelude::*;
pub use campaign::Campaign;
pub use fault::Fault;
pub use level_ref::LevelRef;
pub use locator::Locator;
pub use progress::{Attempt, LevelKey, Medal, Progress, Record, Solution};
pub use recent::{LastPlayed, Recent, open_file};
pub use thumbnails::Thumbnails;

use crate::app::{assets::BuiltInLevels, platform::StoredResource, state::Phase};

pub fn plugin(app: &mut App) {
    Recent::load(app);
    app.insert_resource(Progress::load(app.world().resource())).init_resource::<LastPlayed>();
    app.add_systems(Update, campaign::gather.run_if(resource_added::<BuiltInLevels>).before(Phase::Navigate));
}
