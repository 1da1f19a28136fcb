//! Which sprite shows what, and a painter that needs no GPU. The window draws from the same
//! choices.

mod fixture;
mod gif;
mod metrics;
mod painter;
mod pictures;
mod skin;
mod sprites;
mod tiles;
mod tint;

pub(crate) use fixture::Fixture;
pub(crate) use metrics::TILE;
pub(crate) use painter::{Painter, swatch};
pub(crate) use pictures::load_pictures;
pub(crate) use skin::own_skin;
pub(crate) use sprites::{SHEET_COLUMNS, SpriteId, look_of};
pub(crate) use tiles::{theme_at, theme_of, tile_of};
#[cfg(feature = "window")]
pub(crate) use {
    metrics::BACKGROUND,
    painter::backdrop,
    pictures::{LARGEST_PICTURE, decode_png},
    skin::sheets_in,
    tiles::backdrop_tile,
    tint::{apply_tint, tint_colour},
};

pub(crate) use self::gif::write_gif;
