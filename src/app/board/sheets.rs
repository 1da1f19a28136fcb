//! The sheets at the size that the board is shown in. Each is resampled once, so that any scale is crisp and even and
//! drawing it costs no more than a whole one.

use bevy::prelude::*;
use image::RgbaImage;

use crate::{
    app::assets::{Art, sheet_rect, texture},
    art::TILE,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BoardSheets>();
}

#[derive(Resource, Default)]
pub struct BoardSheets {
    pub sprites: Handle<Image>,
    /// With each tile as a layer.
    pub terrain: Handle<Image>,
    /// The side of a cell in these, and the revision of the art.
    pub version: (u32, u64),
}

impl BoardSheets {
    pub fn rect(&self, cell: usize) -> Rect {
        let rect = sheet_rect(cell);
        let times = self.version.0 as f32 / TILE as f32;
        Rect::from_corners(rect.min * times, rect.max * times)
    }

    /// Returns whether anything changed.
    pub fn fit(&mut self, scale: f32, revision: u64, art: &Art, images: &mut Assets<Image>) -> bool {
        let side = if scale.fract() == 0.0 || scale < 1.0 { TILE } else { (scale * TILE as f32).round() as u32 };
        if self.version == (side, revision) {
            return false;
        }
        let resampled = |sheet: &Handle<Image>| {
            let sheet = images.get(sheet)?;
            Some(texture(enlarged(&RgbaImage::from_raw(sheet.width(), sheet.height(), sheet.data.clone()?)?, side)))
        };
        let Some((sprites, mut terrain)) = resampled(&art.sprites).zip(resampled(&art.terrain)) else { return false };
        let is_stacked = terrain.reinterpret_stacked_2d_as_array(terrain.height() / side).is_ok();
        *self = Self { sprites: images.add(sprites), terrain: images.add(terrain), version: (side, revision) };
        is_stacked
    }
}

/// Each pixel is the average of what it covers, so only those on an edge between two of the art are blends.
fn enlarged(sheet: &RgbaImage, side: u32) -> RgbaImage {
    // The pixel of the art that one starts in, and how many sixteenths of it lie in the next.
    let source = |at: u32| (at * TILE / side, (at * TILE % side + TILE).saturating_sub(side));
    let blend = |one: [u8; 4], other: [u8; 4], share: u32| {
        if share == 0 || one == other {
            return one;
        }
        let weights = [u32::from(one[3]) * (TILE - share), u32::from(other[3]) * share];
        let part = |at: usize| {
            (u32::from(one[at]) * weights[0] + u32::from(other[at]) * weights[1]) / (weights[0] + weights[1]).max(1)
        };
        [part(0), part(1), part(2), (weights[0] + weights[1]) / TILE].map(|value| value as u8)
    };
    let width = sheet.width() * side / TILE;
    let height = sheet.height() * side / TILE;
    let pixel = |(x, share): (u32, u32), y: u32| blend(sheet[(x, y)].0, sheet[(x + share.min(1), y)].0, share);
    let rows: Vec<Vec<[u8; 4]>> =
        (0..sheet.height()).map(|y| (0..width).map(|x| pixel(source(x), y)).collect()).collect();
    let mut pixels = Vec::with_capacity((width * height) as usize);
    for (y, share) in (0..height).map(source) {
        match &rows[y as usize..] {
            [row, next, ..] if share > 0 => {
                pixels.extend(row.iter().zip(next).map(|(&one, &other)| blend(one, other, share)));
            }
            rows => pixels.extend_from_slice(&rows[0]),
        }
    }
    RgbaImage::from_raw(width, height, pixels.into_flattened()).unwrap_or_default()
}
