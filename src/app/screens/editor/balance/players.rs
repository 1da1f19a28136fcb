//! How players who do not think fare in the level.

use bevy::prelude::*;

use super::{critique::Critique, failure::failure};
use crate::{
    app::{
        screens::editor::{
            document::Document,
            solving::{
                route_report::RouteReport,
                watching::{Replay, watch},
            },
            widgets::NOTE_TEXT,
        },
        ui::{Element, IntoHandler, column, palette, row, text, tool},
    },
    art::score_words,
    solver::balance::{Player, Trial},
    words::sentence_id,
};

/// One for each player that the level's rules have.
pub fn lines(world: &World, best: &RouteReport) -> Vec<Element> {
    if world.resource::<Critique>().has_failed {
        return vec![failure(world)];
    }
    let rules = world.resource::<Document>().draft().rules;
    let players = Player::all_for(rules).iter();
    players.map(|&player| line(world, player, best)).collect()
}

fn line(world: &World, player: Player, best: &RouteReport) -> Element {
    let trials = &world.resource::<Critique>().trials;
    let trial = trials.iter().find(|trial| trial.player == player);
    let result = match trial {
        Some(trial) => result_of(world, trial, best),
        None => text(say!(world, "light-thinking")).colour(palette::FAINT),
    };
    let name = say!(world, sentence_id("player", player));
    let replay = trial.map(|trial| replay_button(world, &name, trial));
    let words = column()
        .grow()
        .with(text(name).small().bold())
        .with(result.size(NOTE_TEXT));
    row().gap(6.0).rigid().with(words).maybe(replay)
}

fn replay_button(world: &World, name: &str, trial: &Trial) -> Element {
    let tip = say!(world, "watch-player", player = name);
    let replay = Replay {
        moves: trial.moves.clone(),
        turn: 0,
    };
    tool("play", tip, watch.into_handler().with(replay))
}

/// A win without thought is a warning, and a stronger one if it comes near the best.
fn result_of(world: &World, trial: &Trial, best: &RouteReport) -> Element {
    let is_random = trial.player == Player::Random;
    let Some(score) = trial.score else {
        let id = if is_random {
            "trial-all-lost"
        } else {
            "trial-lost"
        };
        return text(say!(world, id, routes = trial.routes)).colour(palette::SOFT);
    };
    let id = if is_random {
        "trial-some-won"
    } else {
        "trial-won"
    };
    let words = say!(
        world,
        id,
        score = score_words(world, best.objective, score),
        unit = best.objective.name(),
        wins = trial.wins,
        routes = trial.routes
    );
    let colour = if best.objective.is_near(score, best.score) {
        palette::ORANGE
    } else {
        palette::GOLD
    };
    text(words).colour(colour)
}
