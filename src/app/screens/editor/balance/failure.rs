//! What stands in for the critique after one of its searches has failed.

use bevy::prelude::*;

use super::critique::Critique;
use crate::app::{
    screens::editor::widgets::inline_button,
    ui::{Element, palette, row, text},
};

pub fn failure(world: &World) -> Element {
    let again = inline_button(say!(world, "ask-again"), palette::GOLD)
        .on_press(|mut critique: ResMut<Critique>| critique.has_failed = false);
    let words = text(say!(world, "job-stopped")).small();
    row()
        .gap(8.0)
        .rigid()
        .with(words.colour(palette::SOFT))
        .with(again)
}
