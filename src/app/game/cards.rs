//! The parts of a card in the side panel.

use bevy::prelude::*;

use crate::{
    app::ui::{Element, clipped, column, icon, palette, row, text},
    art::SpriteId,
};

pub fn card_note(words: String) -> Element {
    text(words).small().colour(palette::SOFT)
}

/// The line that says what would happen.
pub fn card_verdict(words: String, colour: Color) -> Element {
    text(words).size(14.0).bold().colour(colour)
}

pub fn card_title(sprite: impl Into<SpriteId>, name: String, below: Option<Element>) -> Element {
    let words = column().grow().with(row().with(clipped(text(name).bold()))).with_all(below);
    column().gap(3.0).with(row().gap(8.0).with(icon(sprite, 2.0)).with(words))
}
