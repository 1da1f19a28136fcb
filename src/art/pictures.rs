//! A level's own pictures of its monsters, which are PNG files beside it.

use std::{
    collections::{BTreeMap, HashMap},
    io::Cursor,
    path::Path,
    sync::Arc,
};

use image::{ImageError, ImageFormat, ImageReader, Limits, RgbaImage};

use crate::{
    level::{Cause, Draft, Problem, files, printable},
    rules::Cell,
};

const LARGEST_SIDE: u32 = 256;

/// By the paths that the level gives.
pub(crate) type Pictures = HashMap<Arc<str>, RgbaImage>;

/// Each picture that a draft names, with the first cell that has it.
pub(crate) fn pictures_named(draft: &Draft) -> BTreeMap<Arc<str>, Cell> {
    draft
        .occupants
        .iter()
        .rev()
        .filter_map(|(&cell, thing)| Some((thing.monster()?.picture()?.clone(), cell)))
        .collect()
}

/// `largest` limits each side.
pub(crate) fn decode_png(bytes: &[u8], path: &str, largest: Option<u32>) -> Result<RgbaImage, Cause> {
    let (mut reader, mut limits) = (ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png), Limits::default());
    let limit = largest.unwrap_or(LARGEST_SIDE);
    (limits.max_image_width, limits.max_image_height) = (Some(limit), Some(limit));
    reader.limits(limits);
    reader.decode().map(image::DynamicImage::into_rgba8).map_err(|error| match error {
        ImageError::Limits(_) => Cause::PictureTooLarge { path: printable(path), limit },
        error => Cause::PictureUnusable { path: printable(path), reason: error.to_string() },
    })
}

/// The pictures of a level in `folder`, and a warning for each that cannot be used.
pub(crate) fn load_pictures(draft: &Draft, folder: &Path) -> (Pictures, Vec<Problem>) {
    let (mut pictures, mut problems) = (Pictures::new(), Vec::new());
    for (path, cell) in pictures_named(draft) {
        let unusable =
            |error: std::io::Error| Cause::PictureUnusable { path: printable(&path), reason: error.to_string() };
        let bytes = files::inside(folder, &path).and_then(std::fs::File::open).and_then(files::read_within_limit);
        match bytes.map_err(unusable).and_then(|bytes| decode_png(&bytes, &path, None)) {
            Ok(picture) => drop(pictures.insert(path, picture)),
            Err(cause) => problems.push(cause.at(cell)),
        }
    }
    (pictures, problems)
}
