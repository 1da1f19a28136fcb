//! Walls and floors, as one tilemap that is drawn in one call.

use bevy::{
    prelude::*,
    sprite_render::{AlphaMode2d, TileData, TilemapChunk},
};

use super::viewport::in_world;
use crate::{
    app::assets::Art,
    art::{TILE, theme_of, tile_of},
    level::Draft,
    rules::Cell,
};

pub fn tilemap(art: &Art, bounds: Rect) -> impl Bundle {
    let (chunk_size, tile_display_size) = (bounds.size().as_uvec2(), UVec2::splat(TILE));
    let chunk =
        TilemapChunk { chunk_size, tile_display_size, tileset: art.terrain.clone(), alpha_mode: AlphaMode2d::Opaque };
    (
        Name::new("Terrain"),
        chunk,
        Transform::from_translation(in_world(bounds.center()).extend(0.0)),
        Visibility::Inherited,
    )
}

pub fn tiles_of(draft: &Draft, cells: URect) -> Vec<Option<TileData>> {
    // A tilemap's first row is its lowest.
    let rows = (cells.min.y..cells.max.y).rev();
    let cells = rows.flat_map(|row| (cells.min.x..cells.max.x).map(move |col| Cell::new(row as usize, col as usize)));
    cells.map(|cell| tile_of(&draft.terrain, theme_of(draft), cell).map(TileData::from_tileset_index)).collect()
}
