//! The field for a number, and the line that says why a field's text was refused.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use crate::{
    app::{
        assets::Locale,
        screens::editor::{
            state::{Editor, panels::Panels},
            widgets::SMALL_ICON,
        },
        ui::{Element, column, field, icon, palette, row, text},
    },
    art::SpriteId,
    level::{Monster, Occupant, format::number},
    words::HasWords,
};

const LABEL_WIDTH: f32 = 84.0;

/// As `limits` has them: the name of a value, and its range.
pub type Limit = (&'static str, RangeInclusive<u32>);

pub struct NumberField {
    sprite: SpriteId,
    value: u32,
    limit: Limit,
    /// Tells it from the other fields of its page.
    name: &'static str,
    label: Option<String>,
}

pub fn number_field(sprite: impl Into<SpriteId>, value: u32, limit: Limit) -> NumberField {
    let (name, _) = limit;
    NumberField {
        sprite: sprite.into(),
        value,
        limit,
        name,
        label: None,
    }
}

impl NumberField {
    /// For one of several with the same limit.
    pub fn named(self, name: &'static str, label: String) -> Self {
        Self {
            name,
            label: Some(label),
            ..self
        }
    }

    /// A field of the paint, and of the things that are marked with it.
    pub fn of_thing(
        self,
        world: &World,
        set: impl Fn(&mut Occupant, u32) + Clone + Send + Sync + 'static,
    ) -> Element {
        let name = self.name;
        self.view(world, move |editor, value| {
            editor.change_thing(name, |thing| set(thing, value));
        })
    }

    /// The same, for a paint that is a monster.
    pub fn of_monster(
        self,
        world: &World,
        set: impl Fn(&mut Monster, u32) + Clone + Send + Sync + 'static,
    ) -> Element {
        let name = self.name;
        self.view(world, move |editor, value| {
            editor.change_monster(name, |monster| set(monster, value));
        })
    }

    /// `set` is called with each usable number as it is typed.
    pub fn view(
        self,
        world: &World,
        set: impl Fn(&mut Editor, u32) + Clone + Send + Sync + 'static,
    ) -> Element {
        let Self {
            sprite,
            value,
            limit,
            name,
            label,
        } = self;
        let on_typed = move |In(typed): In<String>, mut editor: Editor, locale: Res<Locale>| {
            let parsed = number(typed.trim(), &limit);
            match parsed {
                Ok(value) => set(&mut editor, value),
                Err(cause) => editor.refuse(name, cause.message(locale.words())),
            }
        };
        let label = label.unwrap_or_else(|| say!(world, format!("field-{name}")));
        let input = field(label.clone(), &value.to_string(), on_typed);
        let refusal = refusal_line(world, name);
        let colour = if refusal.is_some() {
            palette::RED
        } else {
            palette::SOFT
        };
        let label = text(label)
            .small()
            .one_line()
            .width(LABEL_WIDTH)
            .colour(colour);
        let line = row()
            .gap(6.0)
            .with(icon(sprite, SMALL_ICON))
            .with(label)
            .with(input.grow());
        column().rigid().gap(2.0).with(line).maybe(refusal)
    }
}

/// Why what was typed in the field `name` cannot be used.
pub fn refusal_line(world: &World, name: &str) -> Option<Element> {
    let refusal = world.resource::<Panels>().refusal.as_ref()?;
    if refusal.field != name {
        return None;
    }
    Some(text(&refusal.reason).small().rigid().colour(palette::RED))
}
