//! The side panel: the hero's numbers, what is pointed at, and a list.

use bevy::prelude::*;

use super::{status, table};
use crate::app::{
    board::minimap_view,
    game::{inspector::card, planning::Planning, session::Session},
    settings::Command,
    ui::{Area, Element, Interface, blank_button, chosen, column, offer_tool, palette, row, text},
};

/// What a screen puts in the side panel.
pub struct PanelParts<'a> {
    /// In place of the card of what the hero faces.
    pub card: Option<Element>,
    pub history: History<'a>,
    /// A list with many columns. It takes the whole panel, which is wider for it.
    pub sheet: Option<Element>,
}

/// What has been done in the game. It shares its place with the monster table.
pub struct History<'a> {
    /// The id of its tab's name.
    pub tab: &'static str,
    /// Whether it is on show until the player has chosen.
    pub is_usual: bool,
    pub view: &'a dyn Fn() -> Element,
}

pub const SHEET_WIDTH: f32 = 480.0;

pub fn view(world: &World, parts: PanelParts, result: Option<Element>) -> Element {
    let game = world.resource::<Session>().game();
    let is_wide = game.level().rules().has_fights() && world.resource::<Planning>().is_wide;
    let panel = column()
        .width(if is_wide { 540.0 } else { 264.0 })
        .gap(6.0)
        .pad(14.0, 12.0)
        .fill(palette::PANEL)
        .clip()
        .solid();
    if let Some(sheet) = parts.sheet {
        let panel = panel.width(SHEET_WIDTH).framed("frame_gold");
        return panel.with(sheet.grow());
    }
    match result {
        Some(result) => {
            let pane = column().grow().pad(8.0, 0.0).scrolls().with(result.rigid());
            // Its bar lies in what would be the panel's margin.
            panel.pad(6.0, 12.0).framed("frame_gold").with(pane)
        }
        None => with_parts(panel.framed("frame_panel"), world, parts, is_wide),
    }
}

fn with_parts(panel: Element, world: &World, parts: PanelParts, is_wide: bool) -> Element {
    /// In a lower window than this, the card is there only while it has something to say.
    const CRAMPED_BELOW: f32 = 640.0;
    let PanelParts { card, history, .. } = parts;
    let game = world.resource::<Session>().game();
    let has_table = game.level().rules().has_fights();
    let is_cramped = has_table && !is_wide && world.resource::<Interface>().size.y < CRAMPED_BELOW;
    let card = if is_cramped {
        card::when_needed(world, card)
    } else {
        // It keeps one height, so that the list below stays put.
        let height = if has_table { 166 } else { 110 };
        Some(card::view(world, card).style(|node| node.min_height = px(height)))
    };
    let player = status::view(world, game);
    let top = if is_wide {
        row()
            .gap(10.0)
            .stretch()
            .with(player.grow())
            .maybe(card.map(Element::grow))
    } else {
        column().gap(6.0).with(player).maybe(card)
    };

    let choice = world.resource::<Planning>().shows_history;
    let shows_history = !has_table || (choice.unwrap_or(history.is_usual) && !is_wide);
    let list = if shows_history {
        list((history.view)())
    } else {
        monster_table(world)
    };
    panel
        .with(top.rigid())
        .maybe(has_table.then(|| tabs(world, &history, shows_history)))
        .with(list)
        .maybe(if is_wide { None } else { minimap_view(world) })
}

pub fn monster_table(world: &World) -> Element {
    list(table::view(world, list_room(world)))
}

/// Takes the room that is left. [`list_room`] then says how much that is.
pub fn list(rows: Element) -> Element {
    column().grow().clip().area(Area::List).with(rows)
}

/// The height that the list had in the last layout.
pub fn list_room(world: &World) -> f32 {
    let interface = world.resource::<Interface>();
    let rect = interface
        .area(Area::List)
        .and_then(|list| Interface::rect(world, list));
    rect.map_or(0.0, |rect| rect.height() / interface.scale)
}

fn tabs(world: &World, history: &History, shows_history: bool) -> Element {
    let mut tabs = row().height(22.0).gap(3.0).stretch();
    for (id, is_history) in [("tab-monsters", false), (history.tab, true)] {
        let show = move |mut planning: ResMut<Planning>| {
            planning.shows_history = Some(is_history);
            planning.is_wide = false;
        };
        let tab = blank_button()
            .grow()
            .centre()
            .pad(4.0, 0.0)
            .with(text(say!(world, id)).size(12.0))
            .on_press(show);
        tabs = tabs.with(chosen(tab, is_history == shows_history));
    }
    tabs.with(
        offer_tool(world, Command::Table, "table")
            .width(22.0)
            .height(22.0),
    )
}
