//! The bar along the top: files, tools, the document's name, and the ways to the other pages.

use bevy::prelude::*;

use super::{
    document::Document,
    state::tools::{Tool, Tools},
    widgets::{CommandButton, HEADING_TEXT},
};
use crate::app::{
    board::{Pointing, Viewport},
    settings::Command,
    ui::{Element, chosen, clipped, offer_tool, palette, row, shortened, text},
};

const HEIGHT: f32 = 42.0;
const POSITION_WIDTH: f32 = 52.0;
const MOST_LETTERS_OF_NAME: usize = 28;

const FILE_BUTTONS: [CommandButton; 3] = [
    CommandButton::new(Command::New, "file"),
    CommandButton::new(Command::Open, "folder"),
    CommandButton::new(Command::Save, "save"),
];
const EDIT_BUTTONS: [CommandButton; 6] = [
    CommandButton::new(Command::Undo, "undo"),
    CommandButton::new(Command::Redo, "redo"),
    CommandButton::new(Command::Rotate, "rotate"),
    CommandButton::new(Command::Mirror, "mirror"),
    CommandButton::new(Command::Copy, "copy"),
    CommandButton::new(Command::Paste, "paste"),
];

pub fn view(world: &World) -> Element {
    let document = world.resource::<Document>();
    let name = document_name(world, document).size(HEADING_TEXT).bold();
    row()
        .height(HEIGHT)
        .gap(10.0)
        .pad(10.0, 0.0)
        .fill(palette::PANEL)
        .solid()
        .with(group().with_all(FILE_BUTTONS.map(|button| button.view(world))))
        .with(tool_buttons(world))
        .with(group().with_all(EDIT_BUTTONS.map(|button| button.view(world))))
        .with(clipped(name))
        .with(page_buttons(world, document))
        .with(position(world, document))
        .with(group().with(offer_tool(world, Command::Playtest, "play")))
}

fn group() -> Element {
    row().gap(3.0).rigid()
}

fn tool_buttons(world: &World) -> Element {
    let in_hand = world.resource::<Tools>().tool;
    let buttons = Tool::ALL.map(|tool| chosen(tool.button().view(world), tool == in_hand));
    group().with_all(buttons)
}

/// To the other pages, and in a pack to the other levels.
fn page_buttons(world: &World, document: &Document) -> Element {
    let pages = group()
        .with(offer_tool(world, Command::Balance, "table"))
        .with(offer_tool(world, Command::Pack, "pack"));
    let count = document.pack().slots.len();
    if count == 1 {
        return pages;
    }
    let number = document.history.index() + 1;
    pages
        .with(offer_tool(world, Command::PageBack, "arrow_left"))
        .with(text(format!("{number} / {count}")).small().one_line())
        .with(offer_tool(world, Command::PageOn, "arrow_right"))
}

fn document_name(world: &World, document: &Document) -> Element {
    let title = &document.draft().info.title;
    let name = match &document.path {
        Some(path) => path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned(),
        None if title.is_empty() => say!(world, "untitled"),
        None => title.clone(),
    };
    let name = shortened(name, MOST_LETTERS_OF_NAME);
    if document.is_unsaved() {
        text(format!("● {name}")).colour(palette::GOLD)
    } else {
        text(name)
    }
}

fn position(world: &World, document: &Document) -> Element {
    let words = text(pointed_cell_or_size(world, document))
        .small()
        .one_line()
        .rigid()
        .colour(palette::FAINT);
    row().width(POSITION_WIDTH).centre().with(words)
}

fn pointed_cell_or_size(world: &World, document: &Document) -> String {
    if let Some(cell) = world.resource::<Pointing>().cell {
        let cell = document.draft().local(cell);
        return format!("{}, {}", cell.row + 1, cell.col + 1);
    }
    let size = world.resource::<Viewport>().bounds().size();
    format!("{} × {}", size.x, size.y)
}
