//! Whether the level can be won, in one line.

use bevy::prelude::*;

use super::{analysis::Analysis, route_report::RouteReport};
use crate::{
    app::{
        screens::editor::{document::Document, widgets::HEADING_TEXT},
        settings::Command,
        ui::{Element, labelled, offer_button, offer_for, palette, text},
    },
    art::score_words,
};

/// The verdict, with a button to search on where that could change it.
pub fn headline(world: &World) -> Element {
    let analysis = world.resource::<Analysis>();
    let has_stopped = analysis.level.is_some() && !analysis.is_searching() && !analysis.is_proven();
    let search_longer = if has_stopped {
        offer_for(world, Command::SearchLonger)
    } else {
        None
    };
    verdict(world, analysis).maybe(search_longer.map(|offer| offer_button(world, offer)))
}

fn verdict(world: &World, analysis: &Analysis) -> Element {
    if analysis.level.is_none() {
        line("cross", say!(world, "verdict-invalid"), palette::RED)
    } else if let Some(route) = analysis.route() {
        line("check", win_words(world, analysis, route), palette::GREEN)
    } else if analysis.is_proven_lost() {
        line("skull", say!(world, "verdict-lost"), palette::RED)
    } else if analysis.is_searching() {
        line("question", say!(world, "verdict-searching"), palette::FAINT)
    } else if analysis.has_failed {
        line("warning", say!(world, "job-stopped"), palette::SOFT)
    } else {
        line("question", say!(world, "verdict-unknown"), palette::SOFT)
    }
}

fn win_words(world: &World, analysis: &Analysis, route: &RouteReport) -> String {
    let id = if route.proven {
        "verdict-proven"
    } else if analysis.is_searching() {
        "verdict-shortening"
    } else {
        "verdict-best"
    };
    let objective = world.resource::<Document>().draft().rules.objective();
    let score = score_words(world, objective, route.score);
    say!(world, id, score = score, unit = objective.name())
}

fn line(sprite: &str, words: String, colour: Color) -> Element {
    labelled(sprite, text(words).size(HEADING_TEXT).bold().colour(colour))
}
