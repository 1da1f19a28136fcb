//! Lines of text to type in. Bevy edits them; this passes each change on.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    text::{EditableText, TextCursorStyle, TextEdit},
};

use super::{Interface, palette};

/// The text that the field's owner knows of.
#[derive(Component)]
struct Known(String);

/// While a field is being typed in, it keeps what was typed, even if its owner cannot use that.
pub(super) fn show(world: &mut World, entity: Entity, value: &str, font: TextFont) {
    let known = world.get::<Known>(entity);
    if known.is_some_and(|known| known.0 == value || typing_in(world) == Some(entity)) {
        return;
    }
    let cursor = TextCursorStyle {
        color: palette::GOLD,
        selection_color: palette::DARK_BLUE,
        unfocused_selection_color: Color::NONE,
        selected_text_color: None,
    };
    let mut field = world.entity_mut(entity);
    match field.get_mut::<EditableText>() {
        Some(mut editable) => editable.editor_mut().set_text(value),
        None => {
            _ = field.insert((EditableText::new(value), TextLayout::no_wrap(), font, TextColor(palette::TEXT), cursor))
        }
    }
    field
        .get_mut::<EditableText>()
        .into_iter()
        .for_each(|mut editable| editable.queue_edit(TextEdit::TextStart(false)));
    field.insert(Known(value.to_owned()));
}

pub(in crate::app) fn typing_in(world: &World) -> Option<Entity> {
    world.resource::<InputFocus>().get().filter(|&entity| world.get::<Known>(entity).is_some())
}

/// Whether something typed has yet to reach the field's owner.
pub(in crate::app) fn is_busy_typing(world: &World) -> bool {
    typing_in(world)
        .and_then(|field| world.get::<EditableText>(field))
        .is_some_and(|field| !field.pending_edits.is_empty())
}

/// What is typed next replaces the field's text.
pub(in crate::app) fn start_typing(world: &mut World, entity: Entity) {
    world.resource_mut::<InputFocus>().set(entity, FocusCause::Navigated);
    world.get_mut::<EditableText>(entity).into_iter().for_each(|mut field| field.queue_edit(TextEdit::SelectAll));
}

/// Edits a field by the key called `name`, which would write `text`.
pub(in crate::app) fn type_key(world: &mut World, field: Entity, name: &str, shift: bool, text: Option<&str>) {
    let edit = match name.replace("Shift+", "").as_str() {
        "Ctrl+A" => TextEdit::SelectAll,
        "Ctrl+C" => TextEdit::Copy,
        "Ctrl+X" => TextEdit::Cut,
        "Ctrl+V" => TextEdit::Paste,
        "Backspace" => TextEdit::Backspace,
        "Delete" => TextEdit::Delete,
        "Ctrl+Backspace" => TextEdit::BackspaceWord,
        "Ctrl+Delete" => TextEdit::DeleteWord,
        "Left" => TextEdit::Left(shift),
        "Right" => TextEdit::Right(shift),
        "Ctrl+Left" => TextEdit::WordLeft(shift),
        "Ctrl+Right" => TextEdit::WordRight(shift),
        "Home" => TextEdit::TextStart(shift),
        "End" => TextEdit::TextEnd(shift),
        _ => match text.filter(|text| !name.starts_with("Ctrl+") && !text.contains(char::is_control)) {
            Some(text) => TextEdit::Insert(text.into()),
            None => return,
        },
    };
    if let Some(mut field) = world.get_mut::<EditableText>(field).filter(|field| !field.is_composing()) {
        field.queue_edit(edit);
    }
}

pub(in crate::app) fn stop_typing(world: &mut World) {
    world.resource_mut::<InputFocus>().clear();
}

pub(super) fn report_changes(world: &mut World) {
    for target in
        world.resource::<Interface>().targets.iter().filter(|target| target.is_field()).cloned().collect::<Vec<_>>()
    {
        let Some(value) = world.get::<EditableText>(target.entity).map(|field| field.value().to_string()) else {
            continue;
        };
        let changed = world.get::<Known>(target.entity).is_some_and(|known| known.0 != value);
        if let Some(typed) = target.behaviour.typed.filter(|_| changed) {
            typed(world, &value);
            world.entity_mut(target.entity).insert(Known(value));
        }
    }
}
