//! The editor's screen: the toolbar, the page that is open, and the key bar.

use bevy::prelude::*;

use super::{
    balance::page,
    canvas::{floor_bar, input::on_pointer, paint_buttons},
    inspector::tabs,
    pack::overview,
    solving::strip,
    state::panels::{Page, Panels},
    toolbar,
};
use crate::app::{
    board::board_area,
    menus::open_menu,
    ui::{Element, IntoHandler, Shape, button, column, icon, key_bar, palette, row, shape, text},
};

pub fn view(world: &World) -> Element {
    if shape(world) == Shape::Upright {
        return too_narrow(world);
    }
    let panels = world.resource::<Panels>();
    let page = match panels.page {
        Page::Board => board_page(world),
        Page::Pack => overview::view(world),
        Page::Balance => page::view(world),
    };
    let arrows = if panels.have_focus || panels.page != Page::Board {
        "arrows-choose"
    } else {
        "arrows-look"
    };
    column()
        .with(toolbar::view(world))
        .with(page)
        .with(key_bar(world, Some(arrows)))
}

fn too_narrow(world: &World) -> Element {
    column()
        .centre()
        .gap(16.0)
        .pad(32.0, 0.0)
        .fill(palette::BACKGROUND)
        .with(icon("restart", 3.0))
        .with(text(say!(world, "turn-sideways")).size(18.0).centred())
        .with(button(say!(world, "do-menu"), open_menu))
}

/// The board, between the palette and the inspector.
fn board_page(world: &World) -> Element {
    let centre = column()
        .grow()
        .with(floor_bar::view(world))
        .with(board_area(on_pointer.into_handler()))
        .with(strip::view(world));
    row()
        .grow()
        .stretch()
        .style(|node| node.min_height = px(0))
        .with(paint_buttons::view(world))
        .with(centre)
        .with(tabs::view(world))
}
