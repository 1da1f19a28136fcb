//! Art, sounds, strings and level files, and the requests that keep the window drawing.

mod audio;
mod campaign;
mod levels;
mod loading;
mod locale;
mod pictures;
mod redraw;
mod sheets;
mod swatches;
mod tints;

pub use audio::{PlaySound, Sounds};
use bevy::prelude::*;
pub use campaign::{CampaignPlan, ChapterPlan};
pub use levels::{LevelFile, LevelFiles, Reloads};
pub use loading::{BuiltInLevels, MissingAssets, built_in, register_sources};
pub use locale::Locale;
pub use pictures::{OwnPictures, skins_folder};
pub use redraw::Redraw;
pub use sheets::{Art, SheetsRevision, sheet_rect, texture};
pub use swatches::Swatches;
pub use tints::{TintedSprites, pixels_of};
#[cfg(test)]
pub use {
    audio::VOICES,
    locale::{ENGLISH, KOREAN},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        redraw::plugin,
        locale::plugin,
        levels::plugin,
        campaign::plugin,
        sheets::plugin,
        swatches::plugin,
        tints::plugin,
        pictures::plugin,
        audio::plugin,
        loading::plugin,
    ));
}
