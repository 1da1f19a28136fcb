//! The controls of the panel on the right, and how they change the paint.

use std::ops::RangeInclusive;

use bevy::{input_focus::InputFocus, prelude::*, text::EditableText};

use super::{
    history::UndoGroup,
    paint::Paint,
    shared::Uses,
    tools::{Editor, Panels, Tools, Typing},
};
use crate::{
    app::{
        assets::Locale,
        ui::{Element, IntoAction, blank_button, chosen, column, field, icon, palette, row, text},
    },
    art::SpriteId,
    level::{Occupant, format::number},
    words::HasWords,
};

type Limit = (&'static str, RangeInclusive<u32>);

pub struct NumberField {
    sprite: SpriteId,
    value: u32,
    limit: Limit,
    /// Tells it from the other fields of its page.
    name: &'static str,
    label: Option<String>,
}

pub fn number_field(sprite: impl Into<SpriteId>, value: u32, limit: Limit) -> NumberField {
    NumberField {
        sprite: sprite.into(),
        value,
        name: limit.0,
        limit,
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
        let refusal = refusal(world.resource(), name);
        let label = label.unwrap_or_else(|| say!(world, format!("field-{name}")));
        let typed =
            move |In(typed): In<String>, mut editor: Editor, locale: Res<Locale>| match number(
                typed.trim(),
                &limit,
            ) {
                Ok(value) => set(&mut editor, value),
                Err(cause) => editor.refuse(name, cause.message(locale.words())),
            };
        let line = field(label.clone(), &value.to_string(), typed);
        let colour = if refusal.is_some() {
            palette::RED
        } else {
            palette::SOFT
        };
        let label = text(label).small().one_line().width(84.0).colour(colour);
        let line = row()
            .gap(6.0)
            .with(icon(sprite, 1.0))
            .with(label)
            .with(line.grow());
        column().rigid().gap(2.0).with(line).maybe(refusal)
    }
}

pub fn tab_button<M>(label: String, is_chosen: bool, show: impl IntoAction<M>) -> Element {
    let button = blank_button()
        .grow()
        .centre()
        .pad(2.0, 4.0)
        .with(text(label).small().one_line());
    chosen(button, is_chosen).on_press(show)
}

impl Editor<'_> {
    /// Changes the paint and each subject with it. `name` is that of the field.
    pub fn change_thing(&mut self, name: &'static str, change: impl FnOnce(&mut Occupant)) {
        self.cancel_gesture();
        let Tools {
            paint: Paint::Thing(thing),
            subjects,
            ..
        } = &mut *self.tools
        else {
            return;
        };
        let history = &mut self.document.history;
        let Panels {
            refusal, typing, ..
        } = &mut *self.panels;
        let latest = (thing.clone(), history.state());
        typing.take_if(|typing| typing.field != name || typing.latest != latest);
        let typing = typing.get_or_insert_with(|| Typing {
            field: name,
            before: thing.clone(),
            uses: Uses::of(history.pack(), thing),
            latest,
        });
        subjects.retain(|cell| history.committed().occupants.get(cell) == Some(thing));
        change(thing);
        let placed = subjects.iter().map(|&cell| (cell, thing.clone()));
        match &typing.uses {
            Some(uses) => history.edit_pack(Some(UndoGroup::Shared(name)), |pack, _| {
                uses.replace(pack, thing);
            }),
            None => history.edit(
                Some(UndoGroup::Placed(name, subjects.first().copied())),
                |draft| draft.occupants.extend(placed),
            ),
        }
        typing.latest = (thing.clone(), history.state());
        *refusal = None;
    }

    /// The first letters of what was typed may have been usable, but they are not what was meant.
    pub fn refuse(&mut self, name: &'static str, why: String) {
        if let Some(before) = self
            .panels
            .typing
            .as_ref()
            .filter(|it| it.field == name)
            .map(|it| it.before.clone())
        {
            self.change_thing(name, |thing| *thing = before);
        }
        self.panels.refusal = Some((name, why));
    }
}

pub fn notice_end_of_typing(
    focus: Res<InputFocus>,
    fields: Query<(), With<EditableText>>,
    mut panels: ResMut<Panels>,
) {
    panels
        .typing
        .take_if(|_| focus.get().is_none_or(|focus| !fields.contains(focus)));
}

/// Why what was typed in the field `name` cannot be used.
pub fn refusal(panels: &Panels, name: &str) -> Option<Element> {
    panels
        .refusal
        .as_ref()
        .filter(|(field, _)| *field == name)
        .map(|(_, why)| text(why).small().rigid().colour(palette::RED))
}

pub fn tick<M>(world: &World, id: &str, is_set: bool, toggle: impl IntoAction<M>) -> Element {
    let mark = is_set.then(|| icon("check", 1.0));
    let square = blank_button().pad(0.0, 0.0).centre().maybe(mark);
    let tick = chosen(square, is_set).tip(say!(world, id)).on_press(toggle);
    row()
        .gap(8.0)
        .rigid()
        .with(tick.width(22.0).height(22.0))
        .with(text(say!(world, id)).small())
}
