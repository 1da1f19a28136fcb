//! The sprite sheets, and pictures painted while the game runs.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use bevy_asset_loader::prelude::*;
use image::RgbaImage;

use crate::art::{SHEET_COLUMNS, TILE};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, stack_terrain.run_if(resource_added::<Art>));
}

#[derive(AssetCollection, Resource)]
pub struct Art {
    #[asset(path = "sprites/sprites.png")]
    pub sprites: Handle<Image>,
    #[asset(path = "sprites/terrain.png")]
    pub terrain: Handle<Image>,
    #[asset(path = "sprites/logo.png")]
    pub logo: Handle<Image>,
}

/// A tilemap wants each tile as a layer of its own.
fn stack_terrain(art: Res<Art>, mut images: ResMut<Assets<Image>>) -> Result {
    let mut terrain = images.get_mut(&art.terrain).ok_or("the terrain is loaded by now")?;
    let layers = terrain.height() / TILE;
    Ok(terrain.reinterpret_stacked_2d_as_array(layers)?)
}

/// Where a cell of the sprite sheet is.
pub fn sheet_rect(cell: usize) -> Rect {
    let corner = (UVec2::new(cell as u32 % SHEET_COLUMNS, cell as u32 / SHEET_COLUMNS) * TILE).as_vec2();
    Rect::from_corners(corner, corner + TILE as f32)
}

pub fn texture(picture: RgbaImage) -> Image {
    let size = Extent3d { width: picture.width(), height: picture.height(), depth_or_array_layers: 1 };
    let format = TextureFormat::Rgba8UnormSrgb;
    Image::new(size, TextureDimension::D2, picture.into_raw(), format, RenderAssetUsages::default())
}
