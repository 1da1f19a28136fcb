//! Paints a game into an image.

use std::sync::LazyLock;

use image::{GenericImageView, Pixel, Rgba, RgbaImage, imageops};

use super::{BACKGROUND, SHEET_COLUMNS, SpriteId, TILE, theme_of, tile_of};
use crate::{
    level::{Level, Occupant, Theme},
    rules::{Cell, Dir, Grid, Terrain},
    turn::{Game, Outcome},
};

static TERRAIN: LazyLock<RgbaImage> = LazyLock::new(|| sheet(include_bytes!("../../assets/sprites/terrain.png")));
static SPRITES: LazyLock<RgbaImage> = LazyLock::new(|| sheet(include_bytes!("../../assets/sprites/sprites.png")));

fn sheet(png: &[u8]) -> RgbaImage {
    image::load_from_memory(png).map(image::DynamicImage::into_rgba8).unwrap_or_default()
}

fn tile(index: Option<u16>) -> RgbaImage {
    let tile = index.map(|index| TERRAIN.view(0, u32::from(index) * TILE, TILE, TILE).to_image());
    tile.unwrap_or_else(|| RgbaImage::from_pixel(TILE, TILE, Rgba(BACKGROUND)))
}

/// One tile on its own.
pub(crate) fn swatch(theme: Theme, terrain: Terrain) -> RgbaImage {
    tile(tile_of(&Grid::from_fn(1, 1, |_| terrain), theme, Cell::default()))
}

/// Paints the cells of one level at one size.
pub(crate) struct Painter<'a> {
    level: &'a Level,
    /// The side of a cell in pixels.
    pub side: u32,
}

impl<'a> Painter<'a> {
    /// The largest whole scale, up to 4, at which the longer side fits `pixels`. A larger board shrinks instead.
    pub fn fitting(level: &'a Level, pixels: u32) -> Self {
        let room = (pixels / level.terrain().rows().max(level.terrain().cols()) as u32).max(1);
        Self { level, side: if room >= TILE { TILE * (room / TILE).min(4) } else { 1 << room.ilog2() } }
    }

    /// The level before its first turn.
    pub fn start(&self) -> RgbaImage {
        let draft = self.level.draft();
        self.board(|cell| {
            draft.occupants.get(&cell).map(|occupant| SpriteId::occupant(occupant, draft.rules, draft.terrain[cell]))
        })
    }

    pub fn game(&self, game: &Game, facing: Dir) -> RgbaImage {
        self.board(|cell| self.shown(game, facing, cell))
    }

    pub(super) fn shown(&self, game: &Game, facing: Dir, cell: Cell) -> Option<SpriteId> {
        match game.shown(cell) {
            Some(Occupant::Player) => Some(SpriteId::player(self.level.rules(), facing)),
            Some(occupant) => Some(SpriteId::occupant(occupant, self.level.rules(), self.level.terrain()[cell])),
            None => (game.outcome() == Outcome::Dead && cell == game.position()).then(|| "grave".into()),
        }
    }

    fn board(&self, sprite: impl Fn(Cell) -> Option<SpriteId>) -> RgbaImage {
        let terrain = self.level.terrain();
        self.region(Cell::default(), Cell::new(terrain.rows() - 1, terrain.cols() - 1), sprite)
    }

    /// The cells from `first` to `last`, both included.
    pub(super) fn region(&self, first: Cell, last: Cell, sprite: impl Fn(Cell) -> Option<SpriteId>) -> RgbaImage {
        let (rows, cols) = (u32::from(last.row - first.row) + 1, u32::from(last.col - first.col) + 1);
        let mut image = RgbaImage::new(cols * self.side, rows * self.side);
        let mut stamps = std::collections::HashMap::new();
        for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
            let cell = first.shifted(row as i32, col as i32);
            let layers = (
                tile_of(self.level.terrain(), theme_of(self.level.draft()), cell),
                sprite(cell).map(|sprite| sprite.cell(0)),
            );
            let stamp = stamps.entry(layers).or_insert_with(|| self.stamp(layers.0, layers.1));
            imageops::replace(&mut image, stamp, (col * self.side).into(), (row * self.side).into());
        }
        image
    }

    fn stamp(&self, ground: Option<u16>, sprite: Option<usize>) -> RgbaImage {
        let mut stamp = tile(ground);
        if let Some(index) = sprite.map(|index| index as u32) {
            let sprite = SPRITES.view(index % SHEET_COLUMNS * TILE, index / SHEET_COLUMNS * TILE, TILE, TILE);
            for (x, y, pixel) in sprite.pixels() {
                stamp[(x, y)].blend(&pixel);
                stamp[(x, y)][3] = u8::MAX;
            }
        }
        let filter = if self.side < TILE { imageops::Triangle } else { imageops::Nearest };
        imageops::resize(&stamp, self.side, self.side, filter)
    }
}
