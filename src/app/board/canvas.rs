//! The sprites of one frame, later ones on top. Only what is in view is stamped, so a large board costs no more.

use std::sync::LazyLock;

use bevy::prelude::*;

use super::{Viewport, middle, viewport::in_world};
use crate::{
    app::{
        assets::{Art, sheet_rect},
        pace::Pace,
        ui::palette,
    },
    art::{Sprite as Figure, TILE},
    rules::Cell,
};

const NUMERALS: &str = "0123456789kMGT+-";
const NUMERAL: Vec2 = Vec2::new(3.0, 5.0);
static FIRST_NUMERAL: LazyLock<usize> = LazyLock::new(|| Figure::from("figure_0").cell(0));
/// A white pixel, to stretch into any rectangle.
static WHITE: LazyLock<Rect> =
    LazyLock::new(|| Rect::from_center_size(sheet_rect(Figure::from("dot").cell(0)).center(), Vec2::ONE));

#[derive(Clone, Copy, PartialEq)]
struct Stamp {
    at: Vec2,
    source: Rect,
    /// In the art's pixels.
    size: Vec2,
    colour: Color,
}

#[derive(Resource, Default)]
pub(in crate::app) struct Canvas {
    stamps: Vec<Stamp>,
    pool: Vec<(Entity, Option<Stamp>)>,
}

impl Canvas {
    /// A cell of the sprite sheet, centred on `at`.
    pub fn sprite(&mut self, at: Vec2, sheet_cell: usize, colour: Color) {
        self.stamps.push(Stamp { at, source: sheet_rect(sheet_cell), size: Vec2::splat(TILE as f32), colour });
    }

    pub fn mark(&mut self, cell: Cell, name: &str, colour: Color) {
        self.sprite(middle(cell), Figure::from(name).cell(0), colour);
    }

    /// An icon at half size, in the cell's top right corner.
    pub fn flag(&mut self, cell: Cell, name: &str) {
        let (at, source) = (middle(cell) + Vec2::new(0.3125, -0.3125), sheet_rect(Figure::from(name).cell(0)));
        self.stamps.push(Stamp { at, source, size: Vec2::splat(TILE as f32 / 2.0), colour: Color::WHITE });
    }

    pub fn block(&mut self, at: Vec2, size: Vec2, colour: Color) {
        self.stamps.push(Stamp { at, source: *WHITE, size, colour });
    }

    pub fn wash(&mut self, cell: Cell, colour: Color) {
        self.block(middle(cell), Vec2::splat(TILE as f32), colour);
    }

    /// A line one pixel wide just inside a rectangle of the board.
    pub fn outline(&mut self, rect: Rect, colour: Color) {
        let (inset, size) = (rect.half_size() - 0.5 / TILE as f32, rect.size() * TILE as f32);
        for side in [-1.0, 1.0] {
            self.block(rect.center() + side * inset * Vec2::X, Vec2::new(1.0, size.y), colour);
            self.block(rect.center() + side * inset * Vec2::Y, Vec2::new(size.x, 1.0), colour);
        }
    }

    /// A number on a dark plate, `pixel` of the art's pixels to each of its own.
    pub fn number(&mut self, at: Vec2, sign: &str, number: u64, pixel: f32, ink: Color, plate: Color) {
        let figures = match number {
            0..1_000 => format!("{sign}{number}"),
            _ => format!(
                "{sign}{}{}",
                number / 1000_u64.pow(number.ilog10() / 3),
                &NUMERALS[9 + (number.ilog10() as usize / 3).min(4)..][..1]
            ),
        };
        let (pitch, count) = ((NUMERAL.x + 1.0) * pixel, figures.len() as f32);
        self.block(at, Vec2::new(pitch * count + pixel, (NUMERAL.y + 2.0) * pixel), plate);
        for (place, index) in figures.chars().filter_map(|figure| NUMERALS.find(figure)).enumerate() {
            let corner = sheet_rect(*FIRST_NUMERAL + index).min;
            let at = at + Vec2::X * (place as f32 - (count - 1.0) / 2.0) * pitch / TILE as f32;
            self.stamps.push(Stamp {
                at,
                source: Rect::from_corners(corner, corner + NUMERAL),
                size: NUMERAL * pixel,
                colour: ink,
            });
        }
    }

    /// A number at the foot of a cell, as small as the screen can show it sharply.
    pub fn badge(
        &mut self,
        viewport: &Viewport,
        cell: Cell,
        sign: &str,
        number: u64,
        ink: Color,
        plate: Option<Color>,
    ) {
        let scale = viewport.scale();
        if scale >= 2.0 {
            let pixel = (scale * 0.64).round().max(2.0) / scale;
            let foot = middle(cell) + Vec2::Y * (0.5 - 2.0 * pixel / TILE as f32);
            self.number(foot, sign, number, pixel, ink, plate.unwrap_or(palette::BACKGROUND));
        }
    }
}

pub(super) fn present(
    canvas: ResMut<Canvas>,
    viewport: Res<Viewport>,
    art: Res<Art>,
    mut pace: ResMut<Pace>,
    mut sprites: Query<(&mut Sprite, &mut Transform, &mut Visibility)>,
    mut commands: Commands,
) {
    const SPARE: usize = 256;
    let (Canvas { stamps, pool }, scale) = (canvas.into_inner(), viewport.scale());
    let dress = |index: usize, stamp: Stamp| {
        let corner = ((in_world(stamp.at) - stamp.size / 2.0) * scale + 0.01).round() / scale;
        let (rect, custom_size) = (Some(stamp.source), Some(stamp.size));
        let sprite = Sprite { image: art.sprites.clone(), color: stamp.colour, rect, custom_size, ..default() };
        (sprite, Transform::from_translation((corner + stamp.size / 2.0).extend(1.0 + index as f32 * 0.002)))
    };
    pool.drain((stamps.len() + SPARE).min(pool.len())..).for_each(|(entity, _)| commands.entity(entity).despawn());
    for (index, (entity, shown)) in pool.iter_mut().enumerate() {
        let stamp = stamps.get(index).copied();
        let Some((mut sprite, mut transform, mut visibility)) =
            (*shown != stamp).then(|| sprites.get_mut(*entity).ok()).flatten()
        else {
            continue;
        };
        if visibility.set_if_neq(if stamp.is_some() { Visibility::Inherited } else { Visibility::Hidden }) {
            pace.stir();
        }
        if let Some(stamp) = stamp {
            (*sprite, *transform) = dress(index, stamp);
        }
        *shown = stamp;
    }
    for (index, stamp) in stamps.drain(..).enumerate().skip(pool.len()) {
        pool.push((commands.spawn(dress(index, stamp)).id(), Some(stamp)));
        pace.stir();
    }
}
