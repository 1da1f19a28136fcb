//! Pieces of the sprite sheet laid on the board, and the numbers that are made of them.

use std::sync::LazyLock;

use bevy::{prelude::*, sprite::Anchor};

use super::{geometry::Orientation, sheets::BoardSheets, viewport::on_whole_pixels};
use crate::{
    app::{
        assets::{Art, sheet_rect},
        ui::palette,
    },
    art::{SpriteId, TILE, number_in},
};

const NUMERALS: &str = "0123456789kMGT+-";
const NUMERAL: Vec2 = Vec2::new(3.0, 5.0);
const MOST_FIGURES: usize = 4;
/// The screen's pixels to each of a numeral's: the fewest that can be read, and how many there are
/// for each of the art's.
const LEAST_PIXEL: f32 = 2.0;
const PIXEL_SHARE: f32 = 0.75;
static FIRST_NUMERAL: LazyLock<usize> = LazyLock::new(|| SpriteId::from("figure_0").cell(0));
/// A white pixel, to stretch into any rectangle.
static WHITE: LazyLock<Rect> = LazyLock::new(|| {
    Rect::from_center_size(
        sheet_rect(SpriteId::from("dot").cell(0)).center(),
        Vec2::ONE,
    )
});

/// What is drawn over what.
#[derive(Clone, Copy, PartialEq)]
pub enum Layer {
    Fixtures,
    Under,
    Pieces,
    Player,
    Over,
    Effects,
}

impl Layer {
    pub fn depth(self) -> f32 {
        100.0 * f32::from(self as u8 + 1)
    }

    pub fn transform(self) -> Transform {
        Transform::from_xyz(0.0, 0.0, self.depth())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    /// A sprite that is as large as a cell.
    Cell(usize),
    /// One that is as large as `icon_size` says.
    Icon(usize),
    Part(Rect),
    /// A plain rectangle of the board, which turns with it.
    Block,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Stamp {
    /// The place on the board that it belongs to.
    pub at: Vec2,
    /// From there to its middle, in cells, whichever way up the board is seen.
    offset: Vec2,
    source: Source,
    /// In the art's pixels.
    size: Vec2,
    colour: Color,
}

impl Stamp {
    pub fn sprite(at: Vec2, sprite: impl Into<SpriteId>, colour: Color) -> Self {
        Self {
            at,
            offset: Vec2::ZERO,
            source: Source::Cell(sprite.into().cell(0)),
            size: Vec2::splat(TILE as f32),
            colour,
        }
    }

    pub fn icon(at: Vec2, sprite: impl Into<SpriteId>) -> Self {
        Self {
            at,
            offset: Vec2::ZERO,
            source: Source::Icon(sprite.into().cell(0)),
            size: Vec2::ZERO,
            colour: Color::WHITE,
        }
    }

    /// An icon on the top right corner of the cell whose middle is `at`.
    pub fn flag(at: Vec2, sprite: impl Into<SpriteId>) -> Self {
        Self {
            offset: Vec2::new(0.375, -0.375),
            ..Self::icon(at, sprite)
        }
    }

    /// A sprite with sides of `side` of the art's pixels.
    pub fn shrunk(at: Vec2, sprite: SpriteId, side: f32) -> Self {
        Self {
            at,
            offset: Vec2::ZERO,
            source: Source::Part(sheet_rect(sprite.cell(0))),
            size: Vec2::splat(side),
            colour: Color::WHITE,
        }
    }

    pub fn block(at: Vec2, size: Vec2, colour: Color) -> Self {
        Self {
            at,
            offset: Vec2::ZERO,
            source: Source::Block,
            size,
            colour,
        }
    }

    /// Sprites and numbers stay upright.
    pub(super) fn seen(mut self, orientation: Orientation) -> Self {
        self.at = orientation.place(self.at);
        if self.source == Source::Block {
            self.size = orientation.size(self.size);
        }
        self
    }

    pub fn bundle(
        self,
        (art, sheets): (&Art, &BoardSheets),
        scale: f32,
        depth: f32,
    ) -> (Sprite, Anchor, Transform) {
        let whole = (self.size * scale).round().max(Vec2::ONE) / scale;
        let (image, rect, size) = match self.source {
            Source::Cell(cell) => (sheets.sprites.clone(), sheets.rect(cell), whole),
            Source::Icon(cell) => (
                art.sprites.clone(),
                sheet_rect(cell),
                Vec2::splat(icon_size(scale)),
            ),
            Source::Part(rect) => (art.sprites.clone(), rect, whole),
            Source::Block => (art.sprites.clone(), *WHITE, whole),
        };
        let corner = on_whole_pixels(self.at + self.offset - size / TILE as f32 / 2.0, scale);
        let sprite = Sprite {
            image,
            color: self.colour,
            rect: Some(rect),
            custom_size: Some(size),
            ..default()
        };
        (
            sprite,
            Anchor::TOP_LEFT,
            Transform::from_translation(corner.extend(depth)),
        )
    }
}

/// Under half a cell, with a whole number of the screen's pixels to each of the icon's.
fn icon_size(scale: f32) -> f32 {
    TILE as f32 * (0.4 * scale).round().max(1.0) / scale
}

/// A number on a plate.
#[derive(Clone, Copy, PartialEq)]
pub struct Number {
    pub sign: &'static str,
    pub value: u64,
    pub ink: Color,
    pub plate: Color,
}

impl Number {
    pub fn new(sign: &'static str, value: impl Into<u64>, ink: Color) -> Self {
        Self {
            sign,
            value: value.into(),
            ink,
            plate: palette::BACKGROUND,
        }
    }

    /// The plate and then each figure, with `pixel` of the art's pixels to each of their own.
    pub fn stamps(self, at: Vec2, pixel: f32) -> Vec<Stamp> {
        let figures = self.figures();
        let pitch = (NUMERAL.x + 1.0) * pixel;
        let count = figures.len() as f32;
        let plate_size = Vec2::new(pitch * count + pixel, (NUMERAL.y + 2.0) * pixel);
        let mut stamps = vec![Stamp {
            source: Source::Part(*WHITE),
            ..Stamp::block(at, plate_size, self.plate)
        }];
        for (place, index) in figures
            .chars()
            .filter_map(|figure| NUMERALS.find(figure))
            .enumerate()
        {
            let corner = sheet_rect(*FIRST_NUMERAL + index).min;
            let from_middle = place as f32 - (count - 1.0) / 2.0;
            stamps.push(Stamp {
                at,
                offset: Vec2::X * from_middle * pitch / TILE as f32,
                source: Source::Part(Rect::from_corners(corner, corner + NUMERAL)),
                size: NUMERAL * pixel,
                colour: self.ink,
            });
        }
        stamps
    }

    /// As in `+120` or `45k`. The sign goes first when there is no room.
    fn figures(self) -> String {
        let figures = number_in(MOST_FIGURES, self.value);
        if figures.len() < MOST_FIGURES {
            format!("{}{figures}", self.sign)
        } else {
            figures
        }
    }

    /// Astride the top edge of that cell, for a second number on it.
    pub fn at_head(self, at: Vec2, scale: f32) -> Vec<Stamp> {
        let mut stamps = self.at_foot(at, scale);
        let rise = stamps[0].offset.y + 0.5;
        for stamp in &mut stamps {
            stamp.offset.y -= rise;
        }
        stamps
    }

    /// Inside the cell whose middle is `at`, along its lower edge, and as large as fits there.
    pub fn at_foot(self, at: Vec2, scale: f32) -> Vec<Stamp> {
        let side = TILE as f32;
        let width = self.figures().len() as f32 * (NUMERAL.x + 1.0) - 1.0;
        let fitting = (side * scale / width).floor();
        let pixel = (scale * PIXEL_SHARE).ceil().min(fitting).max(LEAST_PIXEL) / scale;
        let height = (NUMERAL.y + 2.0) * pixel;
        let mut stamps = self.stamps(at, pixel);
        for stamp in &mut stamps {
            stamp.offset.y += 0.5 - height / 2.0 / side;
        }
        let plate = &mut stamps[0].size.x;
        *plate = plate.min(side).max(width * pixel);
        stamps
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_lies_inside_its_cell_and_grows_with_it() {
        for value in [0_u64, 42, 999, 1200, 9999, 45_000, 1_234_567, 3_000_000_000] {
            let mut heights = Vec::new();
            for scale in [2.0, 2.6, 4.0, 8.0] {
                let stamps = Number::new("+", value, Color::WHITE).at_foot(Vec2::ZERO, scale);
                for stamp in &stamps {
                    let reach = stamp.offset.abs() + stamp.size / TILE as f32 / 2.0;
                    assert!(reach.max_element() < 0.501, "{value} at {scale}");
                }
                heights.push(stamps[1].size.y * scale);
            }
            assert!(heights[0] >= 10.0 && heights[3] >= 3.0 * heights[0]);
        }
    }
}
