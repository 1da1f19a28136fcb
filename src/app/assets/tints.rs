//! Monsters' sprites in their tints, painted when they are first needed.

use std::collections::HashMap;

use bevy::{image::ImageSampler, prelude::*};
use image::{GenericImageView, RgbaImage, imageops};

use super::sheets::{Art, sheet_rect, texture};
use crate::{
    app::state::{changed, fresh_id},
    art::{SpriteId, TILE, apply_tint, look_of},
    level::{Look, Monster, Tint},
};

/// Enlarged this much and then filtered, its pixels stay even at any scale.
const ENLARGEMENT: u32 = 8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TintedSprites>();
}

#[derive(Resource, Default)]
pub struct TintedSprites {
    /// The two frames of each.
    frames: HashMap<(Look, Tint), [Handle<Image>; 2]>,
    /// Of the sheet that they were painted from.
    sheets_revision: u64,
    /// Changes when one is painted.
    pub revision: u64,
}

impl TintedSprites {
    pub fn of(&self, monster: &Monster, beat: usize) -> Option<Handle<Image>> {
        let tint = monster.tint?;
        Some(self.frames.get(&(look_of(monster), tint))?[beat % 2].clone())
    }

    pub fn prepare(
        &mut self,
        monster: &Monster,
        art: &Art,
        sheets_revision: u64,
        images: &mut Assets<Image>,
    ) {
        let Some(tint) = monster.tint else { return };
        if changed(&mut self.sheets_revision, sheets_revision) {
            self.frames.clear();
        }
        let look = look_of(monster);
        if self.frames.contains_key(&(look, tint)) {
            return;
        }
        let Some(sheet) = images.get(&art.sprites).and_then(pixels_of) else {
            return;
        };
        let frames =
            [0, 1].map(|beat| images.add(tinted(&sheet, SpriteId::look(look).cell(beat), tint)));
        self.frames.insert((look, tint), frames);
        self.revision = fresh_id();
    }
}

pub fn pixels_of(image: &Image) -> Option<RgbaImage> {
    RgbaImage::from_raw(image.width(), image.height(), image.data.clone()?)
}

fn tinted(sheet: &RgbaImage, cell: usize, tint: Tint) -> Image {
    let corner = sheet_rect(cell).min.as_uvec2();
    let mut sprite = sheet.view(corner.x, corner.y, TILE, TILE).to_image();
    apply_tint(&mut sprite, tint);
    let side = TILE * ENLARGEMENT;
    let mut image = texture(imageops::resize(&sprite, side, side, imageops::Nearest));
    image.sampler = ImageSampler::linear();
    image
}
