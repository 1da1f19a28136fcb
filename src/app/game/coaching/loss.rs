//! When and why a game was lost, in words.

use bevy::prelude::*;

use super::hindsight::{Blame, Loss};
use crate::{app::game::side_panel::log::log_sentence, art::item_name, rules::Item, solver::Cost};

pub fn loss_sentence(world: &World, loss: &Loss) -> String {
    let turn = loss.moves.len();
    let id = match loss.blame {
        _ if turn == 0 => "lost-from-the-start",
        Blame::Open => "lost-looking",
        Blame::Exact => "lost-at",
        Blame::AtLatest | Blame::Unsearched => "lost-by",
    };
    let event = loss
        .event
        .and_then(|event| log_sentence(world, &event))
        .map(|(words, _)| format!("{words}."));
    let event = event
        .or_else(|| (loss.blame == Blame::Exact && turn > 0).then(|| say!(world, "cost-step")));
    let cost = loss.cost.map(|cost| match cost {
        Cost::Weapon(value) => say!(
            world,
            "cost-gear",
            item = item_name(world, Item::Weapon(value))
        ),
        Cost::Armor(value) => say!(
            world,
            "cost-gear",
            item = item_name(world, Item::Armor(value))
        ),
        Cost::Replaced(item, turn) => say!(
            world,
            "cost-replaced",
            item = item_name(world, item),
            turn = turn
        ),
        Cost::Key(_) => say!(world, "cost-key"),
        Cost::Slot => say!(world, "cost-slot"),
        Cost::Revival => say!(world, "cost-revival"),
        Cost::LevelUp => say!(world, "cost-level-up"),
        Cost::Hp(hp) => say!(world, "cost-hp", hp = hp),
        Cost::Gold(gold) => say!(world, "cost-gold", gold = gold),
        Cost::StuckCrate(_) => say!(world, "crate-stuck"),
    });
    [Some(say!(world, id, turn = turn)), event, cost]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
}
