//! What the things of the game are called.

use bevy::prelude::*;

use super::locale::{HasWords, sentence_id};
use crate::{
    level::{Draft, Objective, Rules},
    rules::{Item, Trait},
};

pub fn item_name(world: &World, item: Item) -> String {
    match item {
        Item::Weapon(value) => say!(world, "weapon", value = value),
        Item::Armor(value) => say!(world, "armor", value = value),
        Item::Accessory(accessory) => say!(world, sentence_id("accessory", accessory)),
        Item::Key(colour) => say!(world, "key", colour = colour.name()),
        Item::Potion(value) => say!(world, "potion", value = value),
        Item::AttackGem(value) => say!(world, "attack-gem", value = value),
        Item::DefenseGem(value) => say!(world, "defense-gem", value = value),
        Item::WardGem(value) => say!(world, "ward-gem", value = value),
    }
}

pub fn item_text(world: &World, item: Item, rules: Rules) -> String {
    let is_classic = !rules.has_levels();
    match item {
        Item::Weapon(_) if is_classic => say!(world, "weapon.classic"),
        Item::Armor(_) if is_classic => say!(world, "armor.classic"),
        Item::Potion(_) if is_classic => say!(world, "potion.classic"),
        Item::WardGem(_) => say!(world, "ward-gem.text"),
        Item::Weapon(_) => say!(world, "weapon.text"),
        Item::Armor(_) => say!(world, "armor.text"),
        Item::Accessory(accessory) => say!(world, sentence_id("accessory", accessory) + ".text"),
        Item::Key(_) => say!(world, "key.text"),
        Item::Potion(_) => say!(world, "potion.text"),
        Item::AttackGem(_) => say!(world, "attack-gem.text"),
        Item::DefenseGem(_) => say!(world, "defense-gem.text"),
    }
}

pub fn trait_name(world: &World, kind: Trait) -> String {
    say!(world, format!("trait-{}", kind.name()))
}

pub fn trait_text(world: &World, kind: Trait) -> String {
    say!(
        world,
        format!("trait-{}.text", kind.name()),
        number = kind.number().unwrap_or(0)
    )
}

/// Its own name, or else "Floor 3". `floor` is an index.
pub fn floor_name(world: &World, draft: &Draft, floor: usize) -> String {
    match draft.info.floor(floor).name {
        name if name.is_empty() => say!(world, "floor-number", floor = floor + 1),
        name => name,
    }
}

/// As in "12 turns" or "56 HP".
pub fn score_words(words: &impl HasWords, objective: Objective, score: usize) -> String {
    say!(words, format!("count-{}", objective.name()), count = score)
}
