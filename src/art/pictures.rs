//! A level's own pictures of its monsters, which are PNG files beside it.

use std::{collections::HashMap, io::Cursor, sync::Arc};

use image::{
    DynamicImage, ImageError, ImageFormat, ImageReader, Limits, RgbaImage, error::LimitErrorKind,
};

use crate::level::{Cause, Draft, PictureHome, Problem, limits, printable};

/// Of a monster's picture, in pixels.
pub(crate) const LARGEST_PICTURE: u32 = 256;
/// In the widest of PNG's kinds: four channels of 16 bits.
const BYTES_PER_PIXEL: u64 = 8;
/// For what a picture holds besides its pixels. A colour profile may unpack to any size, and is not
/// used.
const SPARE_BYTES: u64 = 1 << 20;

/// By the paths that the level gives.
pub(crate) type Pictures = HashMap<Arc<str>, RgbaImage>;

/// `largest` limits each side.
pub(crate) fn decode_png(bytes: &[u8], path: &str, largest: u32) -> Result<RgbaImage, Cause> {
    let mut limits = Limits::default();
    limits.max_image_width = Some(largest);
    limits.max_image_height = Some(largest);
    limits.max_alloc = Some(u64::from(largest).pow(2) * BYTES_PER_PIXEL + SPARE_BYTES);
    let mut reader = ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png);
    reader.limits(limits);
    match reader.decode() {
        Ok(image) => Ok(image.into_rgba8()),
        Err(ImageError::Limits(limit)) if limit.kind() == LimitErrorKind::DimensionError => {
            Err(Cause::PictureTooLarge {
                path: printable(path),
                limit: largest,
            })
        }
        Err(error) => Err(Cause::PictureUnusable {
            path: printable(path),
            reason: error.to_string(),
        }),
    }
}

/// A PNG that a monster can have. A larger one is shrunk.
pub(crate) fn fit_picture(bytes: Vec<u8>, path: &str) -> Result<Vec<u8>, Cause> {
    const LARGEST_SOURCE: u32 = 4096;
    let picture = decode_png(&bytes, path, LARGEST_SOURCE)?;
    let fits = picture.width().max(picture.height()) <= LARGEST_PICTURE;
    if fits && bytes.len() <= limits::PICTURE_BYTES {
        return Ok(bytes);
    }
    let mut png = Cursor::new(Vec::new());
    DynamicImage::from(picture)
        .thumbnail(LARGEST_PICTURE, LARGEST_PICTURE)
        .write_to(&mut png, ImageFormat::Png)
        .map_err(|error| Cause::PictureUnusable {
            path: printable(path),
            reason: error.to_string(),
        })?;
    Ok(png.into_inner())
}

/// The pictures of a level, and a warning for each that cannot be used.
pub(crate) fn load_pictures(draft: &Draft, home: &mut PictureHome) -> (Pictures, Vec<Problem>) {
    let mut pictures = Pictures::new();
    let mut problems = Vec::new();
    for (path, cell) in draft.pictures() {
        match load_picture(home, &path) {
            Ok(picture) => {
                pictures.insert(path, picture);
            }
            Err(cause) => problems.push(cause.at(cell)),
        }
    }
    (pictures, problems)
}

fn load_picture(home: &mut PictureHome, path: &str) -> Result<RgbaImage, Cause> {
    match home.read(path) {
        Ok(bytes) => decode_png(&bytes, path, LARGEST_PICTURE),
        Err(error) => Err(Cause::PictureUnusable {
            path: printable(path),
            reason: error.to_string(),
        }),
    }
}
