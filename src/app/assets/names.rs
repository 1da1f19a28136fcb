//! What the things of the game are called.

use bevy::prelude::*;

use super::locale::id_of;
use crate::rules::Item;

pub fn item_name(world: &World, item: Item) -> String {
    match item {
        Item::Weapon(value) => say!(world, "weapon", value = value),
        Item::Armor(value) => say!(world, "armor", value = value),
        Item::Accessory(accessory) => say!(world, id_of("accessory", accessory)),
    }
}

pub fn item_text(world: &World, item: Item) -> String {
    match item {
        Item::Weapon(_) => say!(world, "weapon.text"),
        Item::Armor(_) => say!(world, "armor.text"),
        Item::Accessory(accessory) => say!(world, id_of("accessory", accessory) + ".text"),
    }
}
