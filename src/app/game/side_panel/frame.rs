//! The side panel: the hero's numbers, what is pointed at, and the log.

use bevy::prelude::*;

use super::{
    log::{self, Events},
    status, table,
};
use crate::app::{
    board::minimap_view,
    game::{inspector::card, planning::Planning, session::Session},
    settings::Command,
    ui::{
        Action, Area, Element, Interface, blank_button, chosen, column, offer_tool, palette, row,
        text,
    },
};

/// What a screen puts in the side panel.
pub struct PanelParts<'a> {
    /// In place of the card of what the hero faces.
    pub card: Option<Element>,
    pub events: Events<'a>,
    /// Goes to a turn.
    pub seek: Action<usize>,
}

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
    let PanelParts { card, events, seek } = parts;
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

    let prefers_log = world
        .resource::<Planning>()
        .shows_log
        .unwrap_or(matches!(events, Events::Known(_)));
    let shows_log = !has_table || (prefers_log && !is_wide);
    panel
        .with(top.rigid())
        .maybe(has_table.then(|| tabs(world, shows_log)))
        .with(list(world, shows_log, events, &seek))
        .maybe(if is_wide { None } else { minimap_view(world) })
}

/// The log, or else the monster table.
pub fn list(world: &World, shows_log: bool, events: Events, seek: &Action<usize>) -> Element {
    let list = if shows_log {
        log::view(world, events, seek, list_room(world))
    } else {
        table::view(world, list_room(world))
    };
    column().grow().clip().area(Area::List).with(list)
}

/// The height that the list had in the last layout.
fn list_room(world: &World) -> f32 {
    let interface = world.resource::<Interface>();
    let rect = interface
        .area(Area::List)
        .and_then(|list| Interface::rect(world, list));
    rect.map_or(0.0, |rect| rect.height() / interface.scale)
}

fn tabs(world: &World, shows_log: bool) -> Element {
    let mut tabs = row().height(22.0).gap(3.0).stretch();
    for (id, is_log) in [("tab-monsters", false), ("tab-log", true)] {
        let show = move |mut planning: ResMut<Planning>| {
            planning.shows_log = Some(is_log);
            planning.is_wide = false;
        };
        let tab = blank_button()
            .grow()
            .centre()
            .pad(4.0, 0.0)
            .with(text(say!(world, id)).size(12.0))
            .on_press(show);
        tabs = tabs.with(chosen(tab, is_log == shows_log));
    }
    tabs.with(
        offer_tool(world, Command::Table, "table")
            .width(22.0)
            .height(22.0),
    )
}
