//! A box or a shop in the inspector.

use bevy::prelude::*;

use super::{document::Document, fields::number_field, tools::Editor};
use crate::{
    app::ui::{Element, blank_button, caption, chosen, column, icon, palette, row, text},
    art::{SpriteId, item_name, item_text},
    level::{Occupant, Rules, limits},
    rules::{Accessory, Colour, Item, Shop},
};

pub fn box_view(world: &World, item: Item) -> Element {
    let rules = world.resource::<Document>().draft().rules;
    item_view(world, item_name(world, item), item).with(
        text(item_text(world, item, rules))
            .small()
            .colour(palette::SOFT),
    )
}

pub fn shop_view(world: &World, shop: &Shop) -> Element {
    let value = |sprite: &str, limit, part: fn(&mut Shop) -> &mut u32| {
        let mut shop = *shop;
        number_field(sprite, *part(&mut shop), limit).of_thing(world, move |thing, value| {
            if let Occupant::Shop(shop) = thing {
                *part(shop) = value;
            }
        })
    };
    let title = say!(world, "shop-sells", item = item_name(world, shop.sells));
    item_view(world, title, shop.sells)
        .with(value("gold", limits::PRICE, |shop| &mut shop.price))
        .with(value("arrow_up", limits::RISE, |shop| &mut shop.rise))
        .with(
            text(say!(world, "field-rise.text"))
                .small()
                .colour(palette::SOFT),
        )
}

fn item_view(world: &World, title: String, item: Item) -> Element {
    let rules = world.resource::<Document>().draft().rules;
    let kinds = kinds_like(item, rules).into_iter();
    let buttons = kinds.map(|kind| chosen(item_button(world, kind), kind == item));
    let set = |thing: &mut Occupant, new| {
        if let Some(value) = thing.item_mut().and_then(Item::value_mut) {
            *value = new;
        }
    };
    let value = item
        .value()
        .map(|value| number_field("plus", value, limits::ITEM_VALUE).of_thing(world, set));
    column()
        .gap(4.0)
        .rigid()
        .with(caption(title))
        .with(row().gap(3.0).wrap().with_all(buttons))
        .maybe(value)
}

/// Every kind of item that the rules have, with the number of `item` where it takes one.
fn kinds_like(item: Item, rules: Rules) -> Vec<Item> {
    let value = item.value().unwrap_or(2);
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
    blank_button()
        .width(40.0)
        .height(40.0)
        .pad(0.0, 0.0)
        .centre()
        .with(icon(SpriteId::item(item), 2.0))
        .tip(item_name(world, item))
        .on_press(pick)
}
