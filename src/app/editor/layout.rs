//! The editor's screen: tools above, palette and inspector beside the board, the solver's word below.

use bevy::prelude::*;

use super::{Editor, acting, gesture, inspector, level_tab, verdict};
use crate::app::{
    board::{self, Pointing},
    input::Command,
    ui::{self, El, button, chosen, clipped, column, key_bar, offer_tool, palette, row, text},
};

pub(super) fn view(world: &World) -> El {
    let editor = world.resource::<Editor>();
    let middle = column().grow().with(board::view(gesture::touch)).with(verdict::view(world, editor));
    let body = row().grow().stretch().style(|node| node.min_height = px(0));
    let body = body.with(super::palette::view(world, editor)).with(middle).with(tabs(world, editor));
    column()
        .with(toolbar(world, editor))
        .with(body)
        .with(key_bar(world, Some(if editor.is_in_panels { "arrows-choose" } else { "arrows-look" })))
}

fn toolbar(world: &World, editor: &Editor) -> El {
    let offers = ui::offers(world);
    let group = |tools: &[(Command, &str)]| {
        row()
            .gap(3.0)
            .rigid()
            .with_all(tools.iter().map(|&(command, sprite)| offer_tool(world, &offers, command, sprite)))
    };
    let tools = gesture::TOOLS
        .map(|(tool, command, sprite)| chosen(offer_tool(world, &offers, command, sprite), tool == editor.tool));
    let file = editor.home.as_ref().map(|home| {
        let name = home.path.file_name().unwrap_or_default().to_string_lossy();
        if home.level.count > 1 {
            format!("{name}  {}/{}", home.level.index + 1, home.level.count)
        } else {
            name.into_owned()
        }
    });
    let title = Some(editor.draft().info.title.clone()).filter(|title| !title.is_empty());
    let name = ui::shortened(file.or(title).unwrap_or_else(|| say!(world, "untitled")), 28);
    let name = if editor.is_unsaved() { text(format!("● {name}")).colour(palette::GOLD) } else { text(name) };
    let place = world.resource::<Pointing>().cell.map(|cell| format!("{}, {}", cell.row + 1, cell.col + 1));
    let is_collection = editor.home.as_ref().is_some_and(|home| home.level.count > 1);
    (row().height(42.0).gap(14.0).pad(10.0, 0.0).fill(palette::PANEL).solid())
        .with(group(&[(Command::New, "file"), (Command::Open, "folder"), (Command::Save, "save")]))
        .with(row().gap(3.0).rigid().with_all(tools))
        .with(group(&[
            (Command::Undo, "undo"),
            (Command::Redo, "redo"),
            (Command::Copy, "copy"),
            (Command::Paste, "paste"),
        ]))
        .with(clipped(name.size(14.0).bold()))
        .maybe(is_collection.then(|| group(&[(Command::PageBack, "arrow_left"), (Command::PageOn, "arrow_right")])))
        .with(
            text(
                place.unwrap_or_else(|| {
                    format!("{} × {}", editor.draft().terrain.cols(), editor.draft().terrain.rows())
                }),
            )
            .small()
            .one_line()
            .rigid()
            .colour(palette::FAINT),
        )
        .with(group(&[(Command::ZoomOut, "minus"), (Command::ZoomIn, "plus"), (Command::Playtest, "play")]))
}

fn tabs(world: &World, editor: &Editor) -> El {
    let has_things = editor.draft().rules == crate::level::Rules::Dungeon;
    let tab = |(id, is_level): (&str, bool)| {
        let tab =
            button(say!(world, id), acting(move |editor| (editor.shows_level_tab, editor.refusal) = (is_level, None)));
        chosen(tab.grow().pad(4.0, 3.0), is_level == editor.shows_level_tab)
    };
    (column().width(236.0).gap(8.0).pad(10.0, 4.0).fill(palette::PANEL).clip().solid())
        .maybe(
            has_things.then(|| row().gap(4.0).rigid().with_all([("tab-level", true), ("tab-thing", false)].map(tab))),
        )
        .maybe(editor.shows_level_tab.then(|| level_tab::view(world, editor)))
        .maybe((!editor.shows_level_tab).then(|| inspector::view(world, editor)))
}
