//! A game on a phone: a small panel, and the main commands where a thumb lies.

use bevy::prelude::*;

use super::{
    frame::{PanelParts, list},
    status,
};
use crate::app::{
    game::{inspector::card, planning::Planning, session::Session},
    settings::Command,
    state::{Screen, current_screen},
    ui::{Element, Shape, column, palette, row, shape, thumb_button},
};

const UPRIGHT_HEIGHT: f32 = 216.0;
const UPRIGHT_HERO_WIDTH: f32 = 200.0;
const SIDEWAYS_WIDTH: f32 = 232.0;
const THUMB: f32 = 62.0;

/// The hero and what is pointed at or, on request, the monster table.
pub fn panel(world: &World, parts: PanelParts, result: Option<Element>) -> Element {
    let game = world.resource::<Session>().game();
    let is_upright = shape(world) == Shape::Upright;
    let panel = if is_upright {
        row().height(UPRIGHT_HEIGHT).stretch()
    } else {
        column().width(SIDEWAYS_WIDTH)
    };
    let panel = panel
        .gap(6.0)
        .pad(8.0, 6.0)
        .fill(palette::PANEL)
        .clip()
        .solid();
    if let Some(result) = result {
        let panel = panel.style(|node| {
            node.min_height = node.height;
            node.height = Val::Auto;
        });
        return panel.with(result.grow());
    }
    if world.resource::<Planning>().is_wide && game.hero().is_some() {
        return panel.with(list(world, false, parts.events, &parts.seek));
    }
    let hero = status::view(world, game);
    let card = card::view(world, parts.card).grow().clip();
    panel
        .with(if is_upright {
            hero.width(UPRIGHT_HERO_WIDTH)
        } else {
            hero
        })
        .with(card)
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
