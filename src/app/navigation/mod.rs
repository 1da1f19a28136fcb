//! Going from one screen to another.

mod back;
mod travel;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((travel::plugin, back::plugin));
}
