//! A box or a shop in the inspector.

use bevy::prelude::*;

use super::fields::number_field;
use crate::{
    app::{
        screens::editor::{
            document::Document,
            state::Editor,
            widgets::{LARGE_ICON, PAINT_BUTTON, square_button},
        },
        ui::{Element, caption, chosen, column, icon, palette, row, text},
    },
    art::{SpriteId, item_name, item_text},
    level::{Occupant, Rules, limits},
    rules::{Accessory, Colour, Item, Shop},
};

/// The number that an item starts with when it replaces one that had none, such as a key.
const DEFAULT_VALUE: u32 = 2;

pub fn box_view(world: &World, item: Item) -> Element {
    let rules = world.resource::<Document>().draft().rules;
    let effect = text(item_text(world, item, rules));
    item_view(world, item_name(world, item), item).with(effect.small().colour(palette::SOFT))
}

pub fn shop_view(world: &World, shop: &Shop) -> Element {
    let field = |sprite: &str, limit, part: fn(&mut Shop) -> &mut u32| {
        let mut copy = *shop;
        let shown = *part(&mut copy);
        number_field(sprite, shown, limit).of_thing(world, move |thing, value| {
            if let Occupant::Shop(shop) = thing {
                *part(shop) = value;
            }
        })
    };
    let title = say!(world, "shop-sells", item = item_name(world, shop.sells));
    let note = text(say!(world, "field-rise.text"));
    item_view(world, title, shop.sells)
        .with(field("gold", limits::PRICE, |shop| &mut shop.price))
        .with(field("arrow_up", limits::RISE, |shop| &mut shop.rise))
        .with(note.small().colour(palette::SOFT))
}

fn item_view(world: &World, title: String, item: Item) -> Element {
    let rules = world.resource::<Document>().draft().rules;
    let choices = choices_for(item, rules).into_iter();
    let buttons = choices.map(|kind| chosen(item_button(world, kind), kind == item));
    column()
        .gap(4.0)
        .rigid()
        .with(caption(title))
        .with(row().gap(3.0).wrap().with_all(buttons))
        .maybe(item.value().map(|value| value_field(world, value)))
}

fn value_field(world: &World, value: u32) -> Element {
    number_field("plus", value, limits::ITEM_VALUE).of_thing(world, |thing, typed| {
        if let Some(value) = thing.item_mut().and_then(Item::value_mut) {
            *value = typed;
        }
    })
}

/// Every kind of item that the rules have, with the number of `item` where it takes one.
fn choices_for(item: Item, rules: Rules) -> Vec<Item> {
    let value = item.value().unwrap_or(DEFAULT_VALUE);
    let mut kinds = Vec::new();
    for mut kind in Item::KINDS.iter().copied() {
        if let Some(own_value) = kind.value_mut() {
            *own_value = value;
        }
        let has_variants = matches!(kind, Item::Accessory(_) | Item::Key(_));
        if !has_variants {
            kinds.push(kind);
        }
    }
    if rules.has_levels() {
        kinds.extend(Accessory::ALL.map(Item::Accessory));
    }
    kinds.extend(Colour::ALL.map(Item::Key));
    kinds
}

fn item_button(world: &World, item: Item) -> Element {
    let pick = move |mut editor: Editor| {
        editor.change_thing("kind", |thing| {
            if let Some(own) = thing.item_mut() {
                *own = item;
            }
        });
    };
    square_button(PAINT_BUTTON)
        .with(icon(SpriteId::item(item), LARGE_ICON))
        .tip(item_name(world, item))
        .on_press(pick)
}
