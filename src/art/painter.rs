//! Paints a game into an image.

use std::sync::{Arc, LazyLock};

use image::{GenericImageView, Pixel, Rgba, RgbaImage, imageops};

use super::{
    fixture::Fixture,
    metrics::{BACKGROUND, TILE},
    sprites::{SHEET_COLUMNS, SpriteId},
    tiles::{theme_of, tile_of},
};
use crate::{
    level::{Floor, Level, Occupant, Theme},
    rules::{Cell, Dir, Grid, Terrain},
    turn::{Game, Outcome},
};

pub(super) static TERRAIN: LazyLock<RgbaImage> =
    LazyLock::new(|| sheet(include_bytes!("../../assets/sprites/terrain.png")));
pub(super) static SPRITES: LazyLock<RgbaImage> =
    LazyLock::new(|| sheet(include_bytes!("../../assets/sprites/sprites.png")));

fn sheet(png: &[u8]) -> RgbaImage {
    image::load_from_memory(png)
        .map(image::DynamicImage::into_rgba8)
        .unwrap_or_default()
}

fn tile(index: Option<u16>) -> RgbaImage {
    let tile = index.map(|index| {
        TERRAIN
            .view(0, u32::from(index) * TILE, TILE, TILE)
            .to_image()
    });
    tile.unwrap_or_else(|| RgbaImage::from_pixel(TILE, TILE, Rgba(BACKGROUND)))
}

/// One tile on its own.
pub(crate) fn swatch(theme: Theme, terrain: Terrain) -> RgbaImage {
    tile(tile_of(
        &Grid::from_fn(1, 1, |_| terrain),
        terrain,
        theme,
        Cell::default(),
    ))
}

/// A square of the backdrop, to be repeated.
#[cfg(feature = "window")]
pub(crate) fn backdrop(theme: Theme) -> RgbaImage {
    const SIDE: u32 = 8;
    let mut image = RgbaImage::new(SIDE * TILE, SIDE * TILE);
    for (row, col) in (0..SIDE * SIDE).map(|at| (at / SIDE, at % SIDE)) {
        let piece = tile(Some(super::tiles::backdrop_tile(
            theme, row as i32, col as i32,
        )));
        imageops::replace(&mut image, &piece, (col * TILE).into(), (row * TILE).into());
    }
    image
}

/// A cell's tile, the cells of the sprite sheet that lie over it, and a picture of the level's own
/// over those.
type Layers = (Option<u16>, [Option<usize>; 2], Option<Arc<str>>);

/// Paints the cells of one level at one size.
pub(crate) struct Painter<'a> {
    level: &'a Level,
    /// The side of a cell in pixels.
    pub side: u32,
    pub pictures: super::pictures::Pictures,
}

impl<'a> Painter<'a> {
    /// The largest whole scale, up to 4, at which `cells` in a row fit `pixels`. More cells shrink
    /// instead.
    pub fn fitting(level: &'a Level, cells: usize, pixels: u32) -> Self {
        let room = (pixels / cells as u32).max(1);
        Self {
            level,
            pictures: Default::default(),
            side: if room >= TILE {
                TILE * (room / TILE).min(4)
            } else {
                1 << room.ilog2()
            },
        }
    }

    /// The floor that the level starts on, before its first turn.
    pub fn start(&self) -> RgbaImage {
        let draft = self.level.draft();
        self.region(draft.floor(draft.floor_of(self.level.start())), |cell| {
            let thing = draft
                .occupants
                .get(&cell)
                .map(|thing| SpriteId::occupant(thing, draft, draft.terrain[cell]));
            self.layers(
                cell,
                draft.terrain[cell],
                Fixture::in_draft(draft, self.level.fixtures(), cell),
                thing,
            )
        })
    }

    /// The columns and rows of all the floors side by side, a cell apart.
    pub fn whole_size(level: &Level) -> (usize, usize) {
        let floors = || level.draft().all_floors();
        (
            floors().map(|floor| floor.cols + 1).sum::<usize>() - 1,
            floors().map(|floor| floor.rows).max().unwrap_or(0),
        )
    }

    /// Every floor, the first on the left.
    pub fn game(&self, game: &Game, facing: Dir) -> RgbaImage {
        let (cols, rows) = Self::whole_size(self.level);
        let mut left = 0;
        let mut image = self.blank(cols, rows);
        for floor in self.level.draft().all_floors() {
            imageops::replace(&mut image, &self.part(game, facing, floor), left, 0);
            left += (floor.cols as i64 + 1) * i64::from(self.side);
        }
        image
    }

    pub(super) fn blank(&self, cols: usize, rows: usize) -> RgbaImage {
        RgbaImage::from_pixel(
            cols as u32 * self.side,
            rows as u32 * self.side,
            Rgba(BACKGROUND),
        )
    }

    pub(super) fn part(&self, game: &Game, facing: Dir, cells: Floor) -> RgbaImage {
        self.region(cells, |cell| {
            let thing = match game.shown(cell) {
                Some(Occupant::Player) => Some(SpriteId::player(self.level.rules(), facing)),
                Some(thing) => Some(SpriteId::occupant(
                    thing,
                    self.level.draft(),
                    game.terrain(cell),
                )),
                None => (game.outcome() == Outcome::Dead && cell == game.position())
                    .then(|| "grave".into()),
            };
            self.layers(
                cell,
                game.terrain(cell),
                Fixture::in_game(game, cell),
                thing,
            )
        })
    }

    fn layers(
        &self,
        cell: Cell,
        ground: Terrain,
        fixture: Option<Fixture>,
        thing: Option<SpriteId>,
    ) -> Layers {
        let theme = theme_of(self.level.draft());
        let fixture =
            fixture.map(|fixture| SpriteId::fixture(theme, fixture).cell(0) + fixture.frame());
        let monster = self
            .level
            .monster(cell)
            .filter(|&monster| thing == Some(SpriteId::look(super::sprites::look_of(monster))));
        let own = monster
            .and_then(|monster| monster.picture())
            .filter(|path| self.pictures.contains_key(*path))
            .cloned();
        let thing = if own.is_some() {
            None
        } else {
            thing.map(|thing| thing.cell(0))
        };
        (
            tile_of(self.level.terrain(), ground, theme, cell),
            [fixture, thing],
            own,
        )
    }

    fn region(&self, cells: Floor, layers: impl Fn(Cell) -> Layers) -> RgbaImage {
        let mut image = self.blank(cells.cols, cells.rows);
        let mut stamps = std::collections::HashMap::new();
        for cell in cells.cells() {
            let stamp = stamps
                .entry(layers(cell))
                .or_insert_with_key(|layers| self.stamp(layers.clone()));
            let [left, top] = [cells.local(cell).col, cells.local(cell).row]
                .map(|cells| i64::from(cells) * i64::from(self.side));
            imageops::replace(&mut image, stamp, left, top);
        }
        image
    }

    fn stamp(&self, (ground, sprites, own): Layers) -> RgbaImage {
        let mut stamp = tile(ground);
        for index in sprites.into_iter().flatten().map(|index| index as u32) {
            let sprite = SPRITES.view(
                index % SHEET_COLUMNS * TILE,
                index / SHEET_COLUMNS * TILE,
                TILE,
                TILE,
            );
            for (x, y, pixel) in sprite.pixels() {
                stamp[(x, y)].blend(&pixel);
            }
        }
        let fitted = |image: &RgbaImage| {
            let filter = if self.side < image.width() {
                imageops::Triangle
            } else {
                imageops::Nearest
            };
            imageops::resize(image, self.side, self.side, filter)
        };
        let mut stamp = fitted(&stamp);
        if let Some(path) = own {
            imageops::overlay(&mut stamp, &fitted(&self.pictures[&path]), 0, 0);
        }
        for pixel in stamp.pixels_mut() {
            pixel[3] = u8::MAX;
        }
        stamp
    }
}
