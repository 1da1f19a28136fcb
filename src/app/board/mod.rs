//! The board as it is drawn: a camera, one tilemap, an entity for each thing in view, and marks
//! over and under them.

mod animation;
mod badges;
mod fixtures;
mod geometry;
mod hazards;
mod minimap;
mod overlay;
mod pieces;
mod pointing;
mod scene;
mod sheets;
mod stamp;
mod terrain;
mod viewport;

pub use animation::{Bump, Effect, Flash, Lunge, Movement, Slide, Tween};
pub use badges::{BADGE_SCALE, Badge};
use bevy::prelude::*;
#[cfg(test)]
pub use fixtures::FixturePiece;
pub use geometry::{bounds_of, heading_of, middle};
pub use hazards::mark_hazards;
pub use minimap::minimap_view;
pub use overlay::Overlay;
#[cfg(test)]
pub use pieces::MonsterPiece;
#[cfg(test)]
pub use pieces::PlayerPiece;
pub use pieces::{BoxPiece, CratePiece, Figure, Idle, OnCell, Piece, Position, spawn_piece};
pub use pointing::{BoardCursor, Pointing};
pub use scene::{
    BoardScene, BoardView, board_area, floor_arrows, floor_label, floor_offers, zoom_offers,
    zoom_tools,
};
pub use stamp::{Layer, Number, Stamp};
pub use viewport::Viewport;

use crate::app::{assets::Art, state::Phase};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        viewport::plugin,
        sheets::plugin,
        pointing::plugin,
        pieces::plugin,
        fixtures::plugin,
        animation::plugin,
        badges::plugin,
        overlay::plugin,
        minimap::plugin,
    ));
    app.configure_sets(PostUpdate, Phase::Present.run_if(resource_exists::<Art>));
}
