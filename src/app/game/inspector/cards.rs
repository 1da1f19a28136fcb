//! The parts of a card in the side panel.

use bevy::prelude::*;

use crate::{
    app::ui::{Element, column, palette, row, shortened, text},
    rules::{Fight, Foe, Forecast},
};

pub fn card_note(words: String) -> Element {
    text(words).small().colour(palette::SOFT)
}

/// The line that says what would happen.
pub fn card_verdict(words: String, colour: Color) -> Element {
    text(words).size(14.0).bold().colour(colour)
}

/// Whether it is won, at the cost of half of the hero's HP or more.
pub fn is_dear(fight: &Fight) -> bool {
    fight.won() && fight.cost() * 2 >= fight.hp_before.into()
}

pub fn cost_colour(fight: &Fight) -> Color {
    match fight.cost() {
        _ if !fight.won() => palette::RED,
        0 => palette::GREEN,
        _ if is_dear(fight) => palette::GOLD,
        _ => palette::TEXT,
    }
}

/// The icon beside a cost: a monster that cannot be hurt, a fight that kills, one that brings a level
/// before the game is over, or a dear one.
pub fn outcome_mark(forecast: &Forecast, foe: &Foe) -> Option<&'static str> {
    if !forecast.fight.can_hurt() {
        Some("unhurt")
    } else if !forecast.fight.won() {
        Some("skull")
    } else if forecast.levels_up && !foe.boss {
        Some("star")
    } else if is_dear(&forecast.fight) {
        Some("warning")
    } else {
        None
    }
}

pub fn card_title(face: Element, name: String, below: Option<Element>) -> Element {
    /// In narrow letters: two lines of the narrowest card.
    const LONGEST_NAME: usize = 44;
    let words = column()
        .grow()
        .with(text(shortened(name, LONGEST_NAME)).bold())
        .with_all(below);
    column()
        .gap(3.0)
        .with(row().gap(8.0).with(face).with(words))
}
