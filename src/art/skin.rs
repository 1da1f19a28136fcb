//! A skin: one picture that stands in for the terrain and sprite sheets. The tiles come first, so
//! that a sprite which a later release adds is simply missing from an older skin.

use image::{GenericImageView, RgbaImage, imageops};

use super::{
    metrics::TILE,
    painter::{SPRITES, TERRAIN},
    sprites::SHEET_COLUMNS,
};

/// The rows of the skin that hold tiles.
const TERRAIN_ROWS: u32 = 16;

/// Each tile's top in the terrain sheet, and its corner in a skin.
fn tiles() -> impl Iterator<Item = (u32, u32, u32)> {
    (0..TERRAIN.height() / TILE).map(|tile| {
        (
            tile * TILE,
            tile % SHEET_COLUMNS * TILE,
            tile / SHEET_COLUMNS * TILE,
        )
    })
}

pub(crate) fn own_skin() -> RgbaImage {
    let mut skin = RgbaImage::new(SHEET_COLUMNS * TILE, TERRAIN_ROWS * TILE + SPRITES.height());
    for (top, x, y) in tiles() {
        imageops::replace(
            &mut skin,
            &*TERRAIN.view(0, top, TILE, TILE),
            x.into(),
            y.into(),
        );
    }
    imageops::replace(&mut skin, &*SPRITES, 0, (TERRAIN_ROWS * TILE).into());
    skin
}

/// The terrain and sprite sheets with a skin laid over them. None if it is not as wide as ours.
#[cfg(feature = "window")]
pub(crate) fn sheets_in(skin: &RgbaImage) -> Option<(RgbaImage, RgbaImage)> {
    let mut whole = own_skin();
    let mut terrain = TERRAIN.clone();
    if skin.width() != whole.width() {
        return None;
    }
    imageops::replace(&mut whole, skin, 0, 0);
    for (top, x, y) in tiles() {
        imageops::replace(&mut terrain, &*whole.view(x, y, TILE, TILE), 0, top.into());
    }
    Some((
        terrain,
        whole
            .view(0, TERRAIN_ROWS * TILE, SPRITES.width(), SPRITES.height())
            .to_image(),
    ))
}
