//! A game on a phone: a small panel, and the main commands where a thumb lies.

use bevy::prelude::*;

use super::{
    frame::{PanelParts, SHEET_WIDTH, monster_table},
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
/// Upright, a sheet leaves the board the room that it has in play, and so its numbers.
const SHEET_SHARE_UPRIGHT: f32 = 0.42;
const SHEET_SHARE_SIDEWAYS: f32 = 0.5;
const CRATES_WIDTH: f32 = 200.0;
const THUMB: f32 = 62.0;

/// The hero and what is pointed at or, on request, the monster table.
pub fn panel(world: &World, parts: PanelParts, result: Option<Element>) -> Element {
    let game = world.resource::<Session>().game();
    let window = world.resource::<Interface>().size;
    let is_upright = shape(world) == Shape::Upright;
    let panel = column().gap(6.0).pad(8.0, 6.0).fill(palette::PANEL).solid();
    if let Some(sheet) = parts.sheet {
        let length = sheet_length(window);
        let panel = if is_upright {
            panel.height(length)
        } else {
            panel.width(length)
        };
        return panel.clip().with(sheet.grow());
    }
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
        monster_table(world)
    } else {
        card_pane(world, parts)
    };
    panel.with(status::strip(world, game, &hero)).with(below)
}

fn sheet_length(window: Vec2) -> f32 {
    if window.y > window.x {
        (SHEET_SHARE_UPRIGHT * window.y).round()
    } else {
        (SHEET_SHARE_SIDEWAYS * window.x).round()
    }
}

/// The room inside the margins of a [sheet](PanelParts::sheet), in any layout.
pub fn sheet_width(world: &World) -> f32 {
    let window = world.resource::<Interface>().size;
    match shape(world) {
        Shape::Wide => SHEET_WIDTH - 28.0,
        Shape::Upright => window.x - 16.0,
        Shape::Sideways => sheet_length(window) - 16.0,
    }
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
    // While a classic tower needs the room, Restart is in the menu.
    let game = world.resource::<Session>().game();
    let is_classic = game.hero().is_some_and(|hero| hero.is_classic);
    let gather_or_restart = if is_classic && !game.is_over() {
        (Command::Gather, "box_potion", "gather")
    } else {
        (Command::Restart, "restart", "do-restart")
    };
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
            (Command::EditRoute, "map", "tab-route"),
            (Command::Hint, "bulb", "do-hint"),
            gather_or_restart,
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
    bar.gap(2.0)
        .pad(2.0, 4.0)
        .fill(palette::PANEL)
        .solid()
        .with_all(buttons)
}
