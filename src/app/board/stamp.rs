//! Pieces of the sprite sheet laid on the board, and the numbers that are made of them.

use std::sync::LazyLock;

use bevy::{prelude::*, sprite::Anchor};

use super::viewport::on_whole_pixels;
use crate::{
    app::{
        assets::{Art, sheet_rect},
        ui::palette,
    },
    art::{SpriteId, TILE},
};

const NUMERALS: &str = "0123456789kMGT+-";
const NUMERAL: Vec2 = Vec2::new(3.0, 5.0);
static FIRST_NUMERAL: LazyLock<usize> = LazyLock::new(|| SpriteId::from("figure_0").cell(0));
/// A white pixel, to stretch into any rectangle.
static WHITE: LazyLock<Rect> =
    LazyLock::new(|| Rect::from_center_size(sheet_rect(SpriteId::from("dot").cell(0)).center(), Vec2::ONE));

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
pub struct Stamp {
    /// Its middle, in cells.
    pub at: Vec2,
    source: Rect,
    /// In the art's pixels.
    size: Vec2,
    colour: Color,
}

impl Stamp {
    pub fn sprite(at: Vec2, sprite: impl Into<SpriteId>, colour: Color) -> Self {
        Self { at, source: sheet_rect(sprite.into().cell(0)), size: Vec2::splat(TILE as f32), colour }
    }

    /// An icon at half size, in the top right corner of the cell whose middle is `at`.
    pub fn flag(at: Vec2, sprite: impl Into<SpriteId>) -> Self {
        Self {
            size: Vec2::splat(TILE as f32 / 2.0),
            ..Self::sprite(at + Vec2::new(0.3125, -0.3125), sprite, Color::WHITE)
        }
    }

    pub fn block(at: Vec2, size: Vec2, colour: Color) -> Self {
        Self { at, source: *WHITE, size, colour }
    }

    pub fn bundle(self, art: &Art, scale: f32, depth: f32) -> (Sprite, Anchor, Transform) {
        let corner = on_whole_pixels(self.at - self.size / TILE as f32 / 2.0, scale);
        let sprite = Sprite {
            image: art.sprites.clone(),
            color: self.colour,
            rect: Some(self.source),
            custom_size: Some(self.size),
            ..default()
        };
        (sprite, Anchor::TOP_LEFT, Transform::from_translation(corner.extend(depth)))
    }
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
        Self { sign, value: value.into(), ink, plate: palette::BACKGROUND }
    }

    /// The plate and then each figure, with `pixel` of the art's pixels to each of their own.
    pub fn stamps(self, at: Vec2, pixel: f32) -> Vec<Stamp> {
        let Self { sign, value, ink, plate } = self;
        let figures = match value.checked_ilog10().map_or(0, |digits| digits / 3) {
            0 => format!("{sign}{value}"),
            thousands => {
                format!("{sign}{}{}", value / 1000_u64.pow(thousands), &NUMERALS[9 + thousands.min(4) as usize..][..1])
            }
        };
        let (pitch, count) = ((NUMERAL.x + 1.0) * pixel, figures.len() as f32);
        let figure = |(place, index): (usize, usize)| {
            let corner = sheet_rect(*FIRST_NUMERAL + index).min;
            let at = at + Vec2::X * (place as f32 - (count - 1.0) / 2.0) * pitch / TILE as f32;
            Stamp { at, source: Rect::from_corners(corner, corner + NUMERAL), size: NUMERAL * pixel, colour: ink }
        };
        let plate = Stamp::block(at, Vec2::new(pitch * count + pixel, (NUMERAL.y + 2.0) * pixel), plate);
        [plate]
            .into_iter()
            .chain(figures.chars().filter_map(|figure| NUMERALS.find(figure)).enumerate().map(figure))
            .collect()
    }

    /// At the foot of the cell whose middle is `at`, as small as the screen can show it sharply.
    pub fn at_foot(self, at: Vec2, scale: f32) -> Vec<Stamp> {
        let pixel = (scale * 0.64).round().max(2.0) / scale;
        self.stamps(at + Vec2::Y * (0.5 - 2.0 * pixel / TILE as f32), pixel)
    }
}
