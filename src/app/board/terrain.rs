//! Walls, floors and the backdrop round them, as one tilemap that is drawn in one call.

use bevy::{
    prelude::*,
    sprite_render::{AlphaMode2d, TileData, TilemapChunk},
};

use super::viewport::{bounds_of, in_world};
use crate::{
    art::{Fixture, TILE, backdrop_tile, theme_at, tile_of},
    level::{Draft, Floor},
    rules::{Cell, Terrain},
};

/// A floor, with some cells of backdrop on each side.
#[derive(Clone, Copy, PartialEq)]
pub struct Tiling {
    pub floor: Floor,
    pub margin: UVec2,
}

impl Tiling {
    fn size(self) -> UVec2 {
        UVec2::new(self.floor.cols as u32, self.floor.rows as u32) + 2 * self.margin
    }

    pub fn tilemap(self, tileset: Handle<Image>) -> impl Bundle {
        let chunk_size = self.size();
        let tile_display_size = UVec2::splat(TILE);
        let chunk = TilemapChunk {
            chunk_size,
            tile_display_size,
            tileset,
            alpha_mode: AlphaMode2d::Opaque,
        };
        let place =
            Transform::from_translation(in_world(bounds_of(self.floor).center()).extend(0.0));
        (Name::new("Terrain"), chunk, place, Visibility::Inherited)
    }

    /// A tilemap's first row is its lowest.
    pub fn index(self, cell: Cell) -> usize {
        let local = self.floor.local(cell);
        let size = self.size();
        ((size.y - 1 - self.margin.y - u32::from(local.row)) * size.x
            + self.margin.x
            + u32::from(local.col)) as usize
    }

    pub fn tiles(
        self,
        draft: &Draft,
        fixture: &impl Fn(Cell) -> Option<Fixture>,
    ) -> Vec<Option<TileData>> {
        let size = self.size().as_ivec2();
        let margin = self.margin.as_ivec2();
        let theme = theme_at(draft, self.floor.corner);
        let backdrop = |at: i32| {
            backdrop_tile(
                theme,
                size.y - 1 - margin.y - at / size.x,
                at % size.x - margin.x,
            )
        };
        let mut tiles: Vec<_> = (0..size.x * size.y)
            .map(|at| Some(TileData::from_tileset_index(backdrop(at))))
            .collect();
        for cell in self.floor.cells() {
            tiles[self.index(cell)] = tile_data(draft, cell, fixture).or(tiles[self.index(cell)]);
        }
        tiles
    }
}

/// `fixture` tells which traps are jammed.
pub fn tile_data(
    draft: &Draft,
    cell: Cell,
    fixture: &impl Fn(Cell) -> Option<Fixture>,
) -> Option<TileData> {
    let mut ground = draft.terrain[cell];
    if ground.is_trap() && fixture(cell) == Some(Fixture::Jammed) {
        ground = Terrain::Floor;
    }
    tile_of(&draft.terrain, ground, theme_at(draft, cell), cell).map(TileData::from_tileset_index)
}
