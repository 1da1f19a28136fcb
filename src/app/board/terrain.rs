//! Walls and floors, as one tilemap that is drawn in one call.

use bevy::{
    prelude::*,
    sprite_render::{AlphaMode2d, TileData, TilemapChunk, TilemapChunkTileData},
};

use super::viewport::in_world;
use crate::{
    app::assets::Art,
    art::{TILE, theme_of, tile_of},
    level::Draft,
    rules::Cell,
};

#[derive(Resource, Default)]
pub(super) struct Tiles {
    version: u64,
    /// Whether a screen asked for terrain in this frame.
    wanted: bool,
    fresh: Option<(UVec2, Vec<Option<TileData>>)>,
}

impl Tiles {
    /// Says whether the tiles are new.
    pub fn show(&mut self, version: u64, draft: &Draft) -> bool {
        self.wanted = true;
        if std::mem::replace(&mut self.version, version) != version {
            let (rows, cols, theme) = (draft.terrain.rows(), draft.terrain.cols(), theme_of(draft));
            // A tilemap's first row is its lowest.
            let cells = (0..rows).rev().flat_map(|row| (0..cols).map(move |col| Cell::new(row, col)));
            let tiles = cells.map(|cell| tile_of(&draft.terrain, theme, cell).map(TileData::from_tileset_index));
            self.fresh = Some((UVec2::new(cols as u32, rows as u32), tiles.collect()));
        }
        self.fresh.is_some()
    }
}

pub(super) fn present(
    mut tiles: ResMut<Tiles>,
    art: Res<Art>,
    mut chunks: Query<(Entity, &TilemapChunk, &mut TilemapChunkTileData, &mut Visibility)>,
    mut commands: Commands,
) {
    let wanted = std::mem::take(&mut tiles.wanted);
    for (entity, chunk, mut data, mut visibility) in &mut chunks {
        visibility.set_if_neq(if wanted { Visibility::Inherited } else { Visibility::Hidden });
        match tiles.fresh.take_if(|(size, _)| *size == chunk.chunk_size) {
            Some((_, fresh)) => data.0 = fresh,
            None if tiles.fresh.is_some() => commands.entity(entity).despawn(),
            None => {}
        }
    }
    if let Some((chunk_size, fresh)) = tiles.fresh.take() {
        let (tile_display_size, tileset) = (UVec2::splat(TILE), art.terrain.clone());
        let chunk = TilemapChunk { chunk_size, tile_display_size, tileset, alpha_mode: AlphaMode2d::Opaque };
        let centre = Transform::from_translation(in_world(chunk_size.as_vec2() / 2.0).extend(0.0));
        commands.spawn((chunk, TilemapChunkTileData(fresh), centre, Visibility::Inherited));
    }
}
