//! A game on a phone: a small panel, and the main commands where a thumb lies.

use bevy::prelude::*;

use super::{
    frame::{PanelParts, list},
    status,
};
use crate::app::{
    game::{inspector::card, planning::Planning, session::Session, sokoban_view},
    settings::Command,
    state::{Screen, current_screen},
    ui::{Element, Interface, Shape, column, palette, row, shape, thumb_button},
};

/// The share of the window's longer side that the panel takes. What it shows does not change that,
/// since the board must not move under a finger.
const SHARE: f32 = 0.36;
const LEAST_HEIGHT: f32 = 216.0;
const LEAST_WIDTH: f32 = 232.0;
/// Enough for the longest card of the campaign.
const MOST_LENGTH: f32 = 320.0;
/// A result or a review takes up to this share of an upright window, and then scrolls.
const MOST_SHARE_OF_RESULT: f32 = 0.55;
const CRATES_WIDTH: f32 = 200.0;
const THUMB: f32 = 62.0;

/// The hero and what is pointed at or, on request, the monster table.
pub fn panel(world: &World, parts: PanelParts, result: Option<Element>) -> Element {
    let game = world.resource::<Session>().game();
    let window = world.resource::<Interface>().size;
    let is_upright = shape(world) == Shape::Upright;
    let panel = column().gap(6.0).pad(8.0, 6.0).fill(palette::PANEL).solid();
    let height = match game.hero() {
        Some(_) => (SHARE * window.y).clamp(LEAST_HEIGHT, MOST_LENGTH).round(),
        None => LEAST_HEIGHT,
    };
    let panel = if is_upright {
        panel.height(height)
    } else {
        panel.width((SHARE * window.x).clamp(LEAST_WIDTH, MOST_LENGTH).round())
    };
    if let Some(result) = result {
        let mut panel = panel.scrolls().with(result.rigid());
        if is_upright {
            panel = panel.least_height(height);
            panel.node.max_height = px((MOST_SHARE_OF_RESULT * window.y).round());
        }
        return panel;
    }
    let Some(hero) = game.hero() else {
        return with_crates(panel, world, parts);
    };
    let shows_table = world.resource::<Planning>().is_wide && !card::is_pointed(world);
    let below = if shows_table {
        list(world, false, parts.events, &parts.seek)
    } else {
        card_pane(world, parts)
    };
    panel.with(status::strip(world, game, &hero)).with(below)
}

fn with_crates(panel: Element, world: &World, parts: PanelParts) -> Element {
    let crates = status::view(world, world.resource::<Session>().game());
    let card = card_pane(world, parts);
    if shape(world) != Shape::Upright {
        return panel.with(crates).with(card);
    }
    let beside = column().grow().gap(6.0).with(sokoban_view::tools(world));
    panel
        .style(|node| node.flex_direction = FlexDirection::Row)
        .with(crates.width(CRATES_WIDTH))
        .with(beside.with(card))
}

fn card_pane(world: &World, parts: PanelParts) -> Element {
    let card = card::view(world, parts.card).style(|node| node.flex_grow = 1.0);
    column().grow().scrolls().with(card)
}

pub fn thumb_bar(world: &World) -> Element {
    let buttons: &[_] = if current_screen(world) == Screen::Replay {
        &[
            (Command::Menu, "gear", "do-menu"),
            (Command::Table, "table", "tab-monsters"),
            (Command::TakeOver, "play", "thumb-take-over"),
        ]
    } else {
        &[
            (Command::Menu, "gear", "do-menu"),
            (Command::Table, "table", "tab-monsters"),
            (Command::Hint, "bulb", "do-hint"),
            (Command::Restart, "restart", "do-restart"),
            (Command::Redo, "redo", "do-redo"),
            (Command::Undo, "undo", "do-undo"),
        ]
    };
    let bar = if shape(world) == Shape::Upright {
        row().height(THUMB).stretch()
    } else {
        column().width(THUMB + 10.0)
    };
    let buttons = buttons
        .iter()
        .map(|&(command, sprite, id)| thumb_button(world, command, sprite, id));
    bar.gap(4.0)
        .pad(4.0, 4.0)
        .fill(palette::PANEL)
        .solid()
        .with_all(buttons)
}
