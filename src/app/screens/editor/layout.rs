//! The editor's screen: tools above, palette and inspector beside the board, the solver's word
//! below.

use bevy::prelude::*;

use super::{
    balance,
    document::Document,
    fields::tab_button,
    floor_tab, floors, hero_tab, inspector, level_tab, overview, paints, tools,
    tools::{Page, Panels, TOOLS, Tab, Tools},
    verdict,
};
use crate::{
    app::{
        board::{Pointing, Viewport, board_area},
        settings::Command,
        ui::{
            Element, IntoHandler, chosen, clipped, column, key_bar, offer_tool, palette, row,
            shortened, text,
        },
    },
    words::sentence_id,
};

pub fn view(world: &World) -> Element {
    let centre = column()
        .grow()
        .with(floors::view(world))
        .with(board_area(tools::on_pointer.into_handler()))
        .with(verdict::view(world));
    let body = row().grow().stretch().style(|node| node.min_height = px(0));
    let body = body
        .with(paints::view(world))
        .with(centre)
        .with(tabs(world));
    let panels = world.resource::<Panels>();
    let body = match panels.page {
        Page::Board => body,
        Page::Pack => overview::view(world),
        Page::Balance => balance::view(world),
    };
    let arrows = if panels.have_focus || panels.page != Page::Board {
        "arrows-choose"
    } else {
        "arrows-look"
    };
    column()
        .with(toolbar(world))
        .with(body)
        .with(key_bar(world, Some(arrows)))
}

fn toolbar(world: &World) -> Element {
    let document = world.resource::<Document>();
    let in_hand = world.resource::<Tools>().tool;
    let group = |tools: &[(Command, &str)]| {
        row().gap(3.0).rigid().with_all(
            tools
                .iter()
                .map(|&(command, sprite)| offer_tool(world, command, sprite)),
        )
    };
    let tools = TOOLS
        .map(|(tool, command, sprite)| chosen(offer_tool(world, command, sprite), tool == in_hand));
    let index = document.history.index();
    let count = document.pack().slots.len();

    let number = text(format!("{} / {count}", index + 1)).small().one_line();
    let mut levels = group(&[(Command::Balance, "table"), (Command::Pack, "pack")]);
    if count > 1 {
        levels = levels
            .with(offer_tool(world, Command::PageBack, "arrow_left"))
            .with(number)
            .with(offer_tool(world, Command::PageOn, "arrow_right"));
    }
    row()
        .height(42.0)
        .gap(10.0)
        .pad(10.0, 0.0)
        .fill(palette::PANEL)
        .solid()
        .with(group(&[
            (Command::New, "file"),
            (Command::Open, "folder"),
            (Command::Save, "save"),
        ]))
        .with(row().gap(3.0).rigid().with_all(tools))
        .with(group(&[
            (Command::Undo, "undo"),
            (Command::Redo, "redo"),
            (Command::Rotate, "rotate"),
            (Command::Mirror, "mirror"),
            (Command::Copy, "copy"),
            (Command::Paste, "paste"),
        ]))
        .with(clipped(document_name(world, document).size(14.0).bold()))
        .with(levels)
        .with(
            row().width(52.0).centre().with(
                text(pointed_cell_or_size(world, document))
                    .small()
                    .one_line()
                    .rigid()
                    .colour(palette::FAINT),
            ),
        )
        .with(group(&[(Command::Playtest, "play")]))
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
    let name = shortened(name, 28);
    if document.is_unsaved() {
        text(format!("● {name}")).colour(palette::GOLD)
    } else {
        text(name)
    }
}

fn pointed_cell_or_size(world: &World, document: &Document) -> String {
    if let Some(cell) = world.resource::<Pointing>().cell {
        let cell = document.draft().local(cell);
        return format!("{}, {}", cell.row + 1, cell.col + 1);
    }
    let size = world.resource::<Viewport>().bounds().size();
    format!("{} × {}", size.x, size.y)
}

fn tabs(world: &World) -> Element {
    let mut panel = column()
        .width(240.0)
        .gap(8.0)
        .pad(12.0, 10.0)
        .fill(palette::PANEL)
        .clip()
        .solid()
        .framed("frame_panel");
    if !world.resource::<Document>().draft().rules.has_fights() {
        return panel.with(level_tab::view(world));
    }
    let shown = world.resource::<Panels>().tab;
    let tabs = [Tab::Level, Tab::Floor, Tab::Hero, Tab::Thing].map(|tab| {
        let show = move |mut panels: ResMut<Panels>| {
            panels.tab = tab;
            panels.refusal = None;
        };
        tab_button(say!(world, sentence_id("tab", tab)), tab == shown, show)
    });
    panel = panel.with(row().gap(3.0).rigid().with_all(tabs));
    // Each page has a place of its own, so that a field of one is never taken for a field of another.
    panel
        .maybe((shown == Tab::Level).then(|| level_tab::view(world)))
        .maybe((shown == Tab::Floor).then(|| floor_tab::view(world)))
        .maybe((shown == Tab::Hero).then(|| hero_tab::view(world)))
        .maybe((shown == Tab::Thing).then(|| inspector::view(world)))
}
