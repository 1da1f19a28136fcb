//! "What does the best route not need?": the button that asks, and then the answer.

use bevy::prelude::*;

use super::critique::{Critique, find_spare};
use crate::{
    app::{
        screens::editor::state::{Editor, panels::Page},
        ui::{Element, IntoHandler, blank_button, button, palette, row, text},
    },
    rules::Cell,
};

pub fn view(world: &World) -> Element {
    let critique = world.resource::<Critique>();
    let Some(cells) = &critique.spare else {
        return find_button(world, critique);
    };
    let Some(&first) = cells.first() else {
        return text(say!(world, "spare-marked", count = 0)).small();
    };
    let count = text(say!(world, "spare-count", count = cells.len())).small();
    let show = button(
        say!(world, "show-spare"),
        show_on_board.into_handler().with(first),
    );
    row()
        .gap(6.0)
        .with(count.colour(palette::PURPLE).grow())
        .with(show.pad(8.0, 3.0))
}

fn find_button(world: &World, critique: &Critique) -> Element {
    let id = if critique.is_finding_spare() {
        "light-thinking"
    } else {
        "find-spare"
    };
    blank_button()
        .pad(8.0, 4.0)
        .centre()
        .with(text(say!(world, id)).small())
        .on_press(find_spare)
}

fn show_on_board(In(first): In<Cell>, mut editor: Editor) {
    editor.panels.page = Page::Board;
    editor.panels.shows_route = true;
    editor.panels.floor = editor.draft().floor_of(first);
}
