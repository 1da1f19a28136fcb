//! Walls, floors and the backdrop round them, as one tilemap that is drawn in one call.

use std::borrow::Cow;

use bevy::{
    prelude::*,
    sprite_render::{AlphaMode2d, TileData, TilemapChunk},
};

use super::{
    geometry::{Orientation, bounds_of, size_of_grid},
    viewport::in_world,
};
use crate::{
    art::{Fixture, TILE, backdrop_tile, theme_at, tile_of},
    level::{Draft, Floor},
    rules::{Cell, Grid, Terrain},
};

/// A floor as it is seen, with some cells of backdrop on each side.
#[derive(Clone, Copy, PartialEq)]
pub struct Tiling {
    pub floor: Floor,
    pub margin: UVec2,
    pub orientation: Orientation,
}

impl Tiling {
    fn size(self) -> UVec2 {
        let seen = self.orientation.size(bounds_of(self.floor).size());
        seen.as_uvec2() + 2 * self.margin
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
        let centre = self.orientation.place(bounds_of(self.floor).center());
        let place = Transform::from_translation(in_world(centre).extend(0.0));
        (Name::new("Terrain"), chunk, place, Visibility::Inherited)
    }

    /// A tilemap's first row is its lowest.
    pub fn index(self, cell: Cell) -> usize {
        let floor_size = bounds_of(self.floor).size();
        let local = self
            .orientation
            .cell_within(self.floor.local(cell), floor_size);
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
        let ground = Ground::new(draft, self.orientation);
        for cell in self.floor.cells() {
            tiles[self.index(cell)] = ground.tile(cell, fixture).or(tiles[self.index(cell)]);
        }
        tiles
    }
}

/// A level's terrain as it is seen, so that walls show their fronts and cast their shadows the usual
/// way.
pub struct Ground<'a> {
    draft: &'a Draft,
    orientation: Orientation,
    seen: Cow<'a, Grid<Terrain>>,
}

impl<'a> Ground<'a> {
    pub fn new(draft: &'a Draft, orientation: Orientation) -> Self {
        let mut seen = Cow::Borrowed(&draft.terrain);
        if orientation != Orientation::default() {
            seen = Cow::Owned(orientation.grid(&draft.terrain));
        }
        Self {
            draft,
            orientation,
            seen,
        }
    }

    /// `fixture` tells which traps are jammed.
    pub fn tile(&self, cell: Cell, fixture: &impl Fn(Cell) -> Option<Fixture>) -> Option<TileData> {
        let mut ground = self.draft.terrain[cell];
        if ground.is_trap() && fixture(cell) == Some(Fixture::Jammed) {
            ground = Terrain::Floor;
        }
        let seen_cell = self
            .orientation
            .cell_within(cell, size_of_grid(&self.draft.terrain));
        let tile = tile_of(&self.seen, ground, theme_at(self.draft, cell), seen_cell)?;
        Some(TileData::from_tileset_index(tile))
    }
}
