//! Which sprite shows what, and a painter that needs no GPU. The window draws from the same
//! choices.

mod fixture;
mod gif;
mod key;
mod metrics;
mod names;
mod painter;
mod pen;
mod pictures;
mod poster;
mod skin;
mod sprites;
mod tiles;
mod tint;

pub(crate) use fixture::Fixture;
pub(crate) use metrics::TILE;
pub(crate) use names::{
    ENGLISH_GAME, colour_name, item_name, item_text, number_in, score_words, short_number,
    tile_sentence, trait_name, trait_text,
};
pub(crate) use painter::{Painter, swatch};
pub(crate) use pictures::load_pictures;
pub(crate) use poster::Poster;
pub(crate) use skin::own_skin;
pub(crate) use sprites::{SHEET_COLUMNS, SpriteId, look_of};
pub(crate) use tiles::{theme_at, theme_of, tile_of};
#[cfg(feature = "window")]
pub(crate) use {
    metrics::BACKGROUND,
    pictures::{LARGEST_PICTURE, decode_png, fit_picture},
    skin::sheets_in,
    tiles::backdrop_tile,
    tint::{apply_tint, tint_colour},
};

pub(crate) use self::gif::{USUAL_SPEED, write_gif};
#[cfg(test)]
pub(crate) use {key::key_entries, names::item_sentence};
