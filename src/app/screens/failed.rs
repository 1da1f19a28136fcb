//! Names the built-in assets that could not be loaded.

use bevy::prelude::*;

use crate::app::{
    assets::MissingAssets,
    state::{Navigate, Screen},
    ui::{AddScreen, Element, button, column, heading, palette, text},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Failed, view, |_| Vec::new());
}

fn view(world: &World) -> Element {
    let missing = world
        .resource::<MissingAssets>()
        .0
        .iter()
        .take(12)
        .map(|path| text(path).colour(palette::RED));
    let words = [
        heading(say!(world, "assets-missing")),
        text(say!(world, "assets-missing.text")),
    ];
    column()
        .centre()
        .gap(10.0)
        .with_all(words)
        .with_all(missing)
        .with(button(say!(world, "quit"), Navigate::Quit))
}
