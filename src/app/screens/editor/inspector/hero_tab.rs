//! What the hero starts with.

use bevy::prelude::*;

use super::fields::{Limit, number_field};
use crate::{
    app::{
        screens::editor::{
            document::{Document, history::UndoGroup},
            state::Editor,
        },
        ui::{Element, caption, column},
    },
    art::{SpriteId, item_name},
    level::limits,
    rules::{Colour, Item, StartingHero},
};

pub fn view(world: &World) -> Element {
    let [hp, attack, defense, ward, gold] = limits::HERO_VALUES;
    column()
        .gap(3.0)
        .with(caption(say!(world, "hero-starts-with")))
        .with(value_field(world, "heart", hp, |hero| &mut hero.hp))
        .with(value_field(world, "weapon", attack, |hero| {
            &mut hero.attack
        }))
        .with(value_field(world, "armor", defense, |hero| {
            &mut hero.defense
        }))
        .with(value_field(world, "ward", ward, |hero| &mut hero.ward))
        .with(value_field(world, "gold", gold, |hero| &mut hero.gold))
        .with_all(Colour::ALL.map(|colour| keys_field(world, colour)))
}

fn value_field(
    world: &World,
    sprite: &str,
    limit: Limit,
    part: fn(&mut StartingHero) -> &mut u32,
) -> Element {
    let mut hero = world.resource::<Document>().draft().hero;
    let (name, _) = limit;
    number_field(sprite, *part(&mut hero), limit).view(world, move |editor, value| {
        editor.change_hero(name, |hero| *part(hero) = value);
    })
}

fn keys_field(world: &World, colour: Colour) -> Element {
    let key = Item::Key(colour);
    let count = world.resource::<Document>().draft().hero.keys[colour as usize];
    let set = move |editor: &mut Editor, count| {
        editor.change_hero(colour.name(), |hero| hero.keys[colour as usize] = count);
    };
    number_field(SpriteId::item(key), count, limits::HERO_KEYS)
        .named(colour.name(), item_name(world, key))
        .view(world, set)
}

impl Editor<'_> {
    fn change_hero(&mut self, field: &'static str, change: impl FnOnce(&mut StartingHero)) {
        self.cancel_gesture();
        self.panels.refusal = None;
        let group = UndoGroup::Named(field);
        let history = &mut self.document.history;
        history.edit(Some(group), |draft| change(&mut draft.hero));
    }
}
