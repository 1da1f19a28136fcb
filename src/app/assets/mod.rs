//! Art, sounds, strings and level files, and the requests that keep the window drawing.

#[macro_use]
mod locale;

mod audio;
mod levels;
mod loading;
mod names;
mod redraw;
mod sheets;

#[cfg(test)]
pub use audio::VOICES;
pub use audio::{PlaySound, Sounds};
use bevy::prelude::*;
pub use levels::{LevelFile, LevelFiles, Reloads};
pub use loading::{BuiltInLevels, MissingAssets, built_in, register_sources};
#[cfg(test)]
pub use locale::ENGLISH;
#[cfg(test)]
pub use locale::KOREAN;
pub use locale::{HasWords, Locale, id_of};
pub use names::{item_name, item_text};
pub use redraw::Redraw;
pub use sheets::{Art, sheet_rect, texture};

pub fn plugin(app: &mut App) {
    app.add_plugins((redraw::plugin, locale::plugin, levels::plugin, sheets::plugin, audio::plugin, loading::plugin));
}
