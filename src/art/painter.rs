//! Paints a game into an image.

use std::sync::{Arc, LazyLock};

use image::{GenericImageView, Rgba, RgbaImage, imageops};

use super::{
    fixture::Fixture,
    metrics::{BACKGROUND, TILE},
    sprites::{SHEET_COLUMNS, SpriteId},
    tiles::{theme_at, tile_of},
    tint::apply_tint,
};
use crate::{
    level::{Floor, Level, Occupant, Theme, Tint},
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

/// All that a cell's picture is made of. Sprites go by their cells in the sheet.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Layers {
    tile: Option<u16>,
    /// A fixture, and the mark of an aura.
    under: [Option<usize>; 2],
    thing: Option<usize>,
    /// The level's own picture, in place of `thing`.
    own: Option<Arc<str>>,
    tint: Option<Tint>,
    /// What a shop sells.
    ware: Option<usize>,
    traits: Vec<usize>,
}

fn sprite(cell: usize) -> RgbaImage {
    let left = cell as u32 % SHEET_COLUMNS * TILE;
    let top = cell as u32 / SHEET_COLUMNS * TILE;
    SPRITES.view(left, top, TILE, TILE).to_image()
}

fn resized(image: &RgbaImage, side: u32) -> RgbaImage {
    let filter = if side < image.width() {
        imageops::Triangle
    } else {
        imageops::Nearest
    };
    imageops::resize(image, side.max(1), side.max(1), filter)
}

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

    pub(super) fn with_side(&self, side: u32) -> Self {
        Self {
            level: self.level,
            side,
            pictures: self.pictures.clone(),
        }
    }

    /// The floor that the level starts on, before its first turn.
    pub fn start(&self) -> RgbaImage {
        let draft = self.level.draft();
        self.region(draft.floor(draft.floor_of(self.level.start())), |cell| {
            let fixture = Fixture::in_draft(draft, self.level.fixtures(), cell);
            self.layers(
                cell,
                draft.terrain[cell],
                fixture,
                draft.occupants.get(&cell),
            )
        })
    }

    /// One floor of a game, with `side` pixels to a cell. In small cells, keys and doors are drawn
    /// larger than life, so that their colours show.
    #[cfg(feature = "window")]
    pub fn floor(game: &'a Game, floor: Floor, side: u32) -> RgbaImage {
        use crate::rules::Item;
        const LEAST_LOCK: u32 = 10;
        let painter = Self {
            level: game.level(),
            side,
            pictures: Default::default(),
        };
        let mut image = painter.part(game, Dir::Down, floor);
        if !(3..LEAST_LOCK).contains(&side) {
            return image;
        }
        let lock_side = LEAST_LOCK.min(side + 4);
        for cell in floor.cells() {
            if let Some(lock @ (Occupant::Door(_) | Occupant::Box(Item::Key(_)))) =
                game.occupant(cell)
            {
                let lock = SpriteId::occupant(lock, game.level().draft(), cell);
                let local = floor.local(cell);
                let [left, top] = [local.col, local.row].map(|cells| {
                    i64::from(u32::from(cells) * side) - i64::from((lock_side - side) / 2)
                });
                imageops::overlay(
                    &mut image,
                    &resized(&sprite(lock.cell(0)), lock_side),
                    left,
                    top,
                );
            }
        }
        image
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
            let thing = game.shown(cell);
            let mut layers = self.layers(
                cell,
                game.terrain(cell),
                Fixture::in_game(game, cell),
                thing,
            );
            if thing == Some(&Occupant::Player) {
                layers.thing = Some(SpriteId::player(self.level.rules(), facing).cell(0));
            } else if thing.is_none() && game.outcome() == Outcome::Dead && cell == game.position()
            {
                layers.thing = Some(SpriteId::from("grave").cell(0));
            }
            if game.terrain(cell).is_open() && game.aura(cell) > 0 {
                layers.under[1] = Some(SpriteId::from("aura").cell(0));
            }
            layers
        })
    }

    fn layers(
        &self,
        cell: Cell,
        ground: Terrain,
        fixture: Option<Fixture>,
        thing: Option<&Occupant>,
    ) -> Layers {
        let draft = self.level.draft();
        let theme = theme_at(draft, cell);
        let fixture =
            fixture.map(|fixture| SpriteId::fixture(theme, fixture).cell(0) + fixture.frame());
        let mut layers = Layers {
            tile: tile_of(self.level.terrain(), ground, theme, cell),
            under: [fixture, None],
            thing: thing.map(|thing| SpriteId::occupant(thing, draft, cell).cell(0)),
            ..Layers::default()
        };
        match thing {
            Some(Occupant::Monster(monster)) => {
                layers.own = monster
                    .picture()
                    .filter(|path| self.pictures.contains_key(*path))
                    .cloned();
                layers.tint = monster.tint;
                let traits = monster.foe.traits.iter();
                layers.traits = traits
                    .map(|kind| SpriteId::of_trait(kind).cell(0))
                    .collect();
            }
            Some(Occupant::Shop(shop)) => layers.ware = Some(SpriteId::item(shop.sells).cell(0)),
            Some(
                Occupant::Player
                | Occupant::Box(_)
                | Occupant::Crate
                | Occupant::Door(_)
                | Occupant::Sign(_),
            )
            | None => {}
        }
        layers
    }

    fn region(&self, cells: Floor, layers: impl Fn(Cell) -> Layers) -> RgbaImage {
        let mut image = self.blank(cells.cols, cells.rows);
        let mut stamps = std::collections::HashMap::new();
        for cell in cells.cells() {
            let stamp = stamps
                .entry(layers(cell))
                .or_insert_with_key(|layers| self.stamp(layers));
            let [left, top] = [cells.local(cell).col, cells.local(cell).row]
                .map(|cells| i64::from(cells) * i64::from(self.side));
            imageops::replace(&mut image, stamp, left, top);
        }
        image
    }

    fn stamp(&self, layers: &Layers) -> RgbaImage {
        let mut stamp = tile(layers.tile);
        for &cell in layers.under.iter().flatten() {
            imageops::overlay(&mut stamp, &sprite(cell), 0, 0);
        }
        if let (Some(cell), None) = (layers.thing, &layers.own) {
            let mut thing = sprite(cell);
            if let Some(tint) = layers.tint {
                apply_tint(&mut thing, tint);
            }
            imageops::overlay(&mut stamp, &thing, 0, 0);
        }
        let mut stamp = resized(&stamp, self.side);
        if let Some(path) = &layers.own {
            imageops::overlay(&mut stamp, &resized(&self.pictures[path], self.side), 0, 0);
        }
        let half = self.side / 2;
        if let Some(cell) = layers.ware {
            let margin = i64::from(half / 2);
            imageops::overlay(&mut stamp, &resized(&sprite(cell), half), margin, margin);
        }
        // Along the top, and overlapping where they are more than fit.
        let small = self.side * 3 / 8;
        let pitch =
            small.min((self.side - small) / layers.traits.len().saturating_sub(1).max(1) as u32);
        for (&cell, place) in layers.traits.iter().zip(0..) {
            imageops::overlay(
                &mut stamp,
                &resized(&sprite(cell), small),
                (place * pitch).into(),
                0,
            );
        }
        for pixel in stamp.pixels_mut() {
            pixel[3] = u8::MAX;
        }
        stamp
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The window keeps each tile in a layer of one texture.
    #[test]
    fn the_tiles_are_no_more_than_every_gpu_has_layers() {
        const MOST_LAYERS: u32 = 256;
        assert!(TERRAIN.height() / TILE <= MOST_LAYERS);
    }
}
