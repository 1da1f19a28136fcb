//! What the things of the game are called.

use bevy::prelude::*;

use super::locale::sentence_id;
use crate::rules::Item;

pub fn item_name(world: &World, item: Item) -> String {
    match item {
        Item::Weapon(value) => say!(world, "weapon", value = value),
        Item::Armor(value) => say!(world, "armor", value = value),
        Item::Accessory(accessory) => say!(world, sentence_id("accessory", accessory)),
        Item::Key(colour) => say!(world, "key", colour = colour.name()),
        Item::Potion(value) => say!(world, "potion", value = value),
        Item::AttackGem(value) => say!(world, "attack-gem", value = value),
        Item::DefenseGem(value) => say!(world, "defense-gem", value = value),
    }
}

pub fn item_text(world: &World, item: Item) -> String {
    match item {
        Item::Weapon(_) => say!(world, "weapon.text"),
        Item::Armor(_) => say!(world, "armor.text"),
        Item::Accessory(accessory) => say!(world, sentence_id("accessory", accessory) + ".text"),
        Item::Key(_) => say!(world, "key.text"),
        Item::Potion(_) => say!(world, "potion.text"),
        Item::AttackGem(_) => say!(world, "attack-gem.text"),
        Item::DefenseGem(_) => say!(world, "defense-gem.text"),
    }
}
