//! Walls and floors, as one tilemap that is drawn in one call.

use bevy::{
    prelude::*,
    sprite_render::{AlphaMode2d, TileData, TilemapChunk},
};

use super::viewport::in_world;
use crate::{
    app::assets::Art,
    art::{Fixture, TILE, theme_of, tile_of},
    level::{Draft, Floor},
    rules::{Cell, Terrain},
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

/// `fixture` tells which traps are jammed.
pub fn tile_data(draft: &Draft, cell: Cell, fixture: &impl Fn(Cell) -> Option<Fixture>) -> Option<TileData> {
    let ground = match draft.terrain[cell] {
        Terrain::Trap if fixture(cell) == Some(Fixture::Jammed) => Terrain::Floor,
        ground => ground,
    };
    tile_of(&draft.terrain, ground, theme_of(draft), cell).map(TileData::from_tileset_index)
}

/// Where a cell is in its floor's tilemap, whose first row is its lowest.
pub fn tile_index(floor: Floor, cell: Cell) -> usize {
    let local = floor.local(cell);
    (floor.rows - 1 - usize::from(local.row)) * floor.cols + usize::from(local.col)
}

pub fn tiles_of(draft: &Draft, floor: Floor, fixture: &impl Fn(Cell) -> Option<Fixture>) -> Vec<Option<TileData>> {
    let mut tiles = vec![None; floor.rows * floor.cols];
    floor.cells().for_each(|cell| tiles[tile_index(floor, cell)] = tile_data(draft, cell, fixture));
    tiles
}
