//! What the hero starts with.

use bevy::prelude::*;

use super::{document::Document, fields::number_field, history::UndoGroup, tools::Editor};
use crate::{
    app::ui::{Element, caption, column},
    art::{SpriteId, item_name},
    level::limits,
    rules::{Colour, Item, StartingHero},
};

impl Editor<'_> {
    fn change_hero(&mut self, name: &'static str, change: impl FnOnce(&mut StartingHero)) {
        self.cancel_gesture();
        self.panels.refusal = None;
        self.document
            .history
            .edit(Some(UndoGroup::Named(name)), |draft| {
                change(&mut draft.hero);
            });
    }
}

type Part = fn(&mut StartingHero) -> &mut u32;

/// In the order of `limits::HERO_VALUES`.
const PARTS: [(&str, Part); 5] = [
    ("heart", |hero| &mut hero.hp),
    ("weapon", |hero| &mut hero.attack),
    ("armor", |hero| &mut hero.defense),
    ("ward", |hero| &mut hero.ward),
    ("gold", |hero| &mut hero.gold),
];

pub fn view(world: &World) -> Element {
    let mut hero = world.resource::<Document>().draft().hero;
    let mut page = column()
        .gap(3.0)
        .with(caption(say!(world, "hero-starts-with")));
    for ((sprite, part), limit) in PARTS.into_iter().zip(limits::HERO_VALUES) {
        let name = limit.0;
        let set =
            move |editor: &mut Editor, value| editor.change_hero(name, |hero| *part(hero) = value);
        page = page.with(number_field(sprite, *part(&mut hero), limit).view(world, set));
    }
    for colour in Colour::ALL {
        let key = Item::Key(colour);
        let set = move |editor: &mut Editor, value| {
            editor.change_hero(colour.name(), |hero| hero.keys[colour as usize] = value);
        };
        let keys = number_field(
            SpriteId::item(key),
            hero.keys[colour as usize],
            limits::HERO_KEYS,
        );
        page = page.with(
            keys.named(colour.name(), item_name(world, key))
                .view(world, set),
        );
    }
    page
}
