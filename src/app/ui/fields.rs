//! Lines of text to type in. Bevy edits them; this passes each change on.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    text::{EditableText, PreeditCursor, TextCursorStyle, TextEdit},
};

use super::{
    context::Ui,
    page::{
        element::Behaviour,
        interface::{Interface, Target},
    },
    palette,
};
use crate::app::{platform::ask_for_text, state::Phase};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Composition>()
        .add_systems(Update, report_change.before(Phase::Input));
}

/// The input method's work on a syllable, as of the event being handled. A field's own state is a
/// frame behind.
#[derive(Resource, Default)]
struct Composition {
    is_under_way: bool,
    /// The key that ends a syllable may come before the syllable does, and belongs after it.
    held_back: String,
}

/// The text that the field's owner knows of.
#[derive(Component)]
struct Known(String);

/// While a field is being typed in, it keeps what was typed, even if its owner cannot use that.
pub(super) fn show(mut field: EntityWorldMut, value: &str, lines: u8, font: TextFont) {
    let is_shown = field
        .get::<EditableText>()
        .is_some_and(|editable| editable.editor().raw_text() == value);
    if is_shown || typing_in(field.world()) == Some(field.id()) {
        return;
    }
    let cursor = TextCursorStyle {
        color: palette::GOLD,
        selection_color: palette::DARK_BLUE,
        unfocused_selection_color: Color::NONE,
        selected_text_color: None,
    };
    let layout = if lines > 1 {
        TextLayout::default()
    } else {
        TextLayout::no_wrap()
    };
    field
        .insert_if_new((EditableText::new(value), cursor))
        .insert(layout);
    field.insert((font, TextColor(palette::TEXT), Known(value.to_owned())));
    if let Some(mut editable) = field.get_mut::<EditableText>() {
        editable.visible_lines = Some(lines.into());
        editable.editor_mut().set_text(value);
        editable.queue_edit(TextEdit::TextStart(false));
    }
}

pub fn typing_in(world: &World) -> Option<Entity> {
    world
        .resource::<InputFocus>()
        .get()
        .filter(|&entity| world.get::<Known>(entity).is_some())
}

/// Whether something typed has yet to reach the field's owner.
pub fn is_busy_typing(world: &World) -> bool {
    typing_in(world)
        .and_then(|field| world.get::<EditableText>(field))
        .is_some_and(|field| !field.pending_edits.is_empty())
}

/// What is typed next replaces the field's text.
pub fn start_typing(world: &mut World, entity: Entity) {
    world
        .resource_mut::<InputFocus>()
        .set(entity, FocusCause::Navigated);
    world.insert_resource(Composition::default());
    queue_edit(world, TextEdit::SelectAll);
}

/// A canvas cannot bring up a phone's keyboard, so the browser asks for the text.
pub fn type_on_phone(world: &mut World, field: &Target) {
    // A field that is being typed in would go on showing its own text.
    stop_typing(world);
    let label = field.behaviour.label.as_deref().unwrap_or_default();
    let known = world
        .get::<Known>(field.entity)
        .map_or("", |known| &known.0);
    if let Some(typed) = &field.behaviour.typed
        && let Some(text) = ask_for_text(label, known)
    {
        typed.run(world, text);
    }
}

fn queue_edit(world: &mut World, edit: TextEdit) {
    if let Some(entity) = typing_in(world)
        && let Some(mut field) = world.get_mut::<EditableText>(entity)
    {
        field.queue_edit(edit);
    }
}

/// Passes an event of the input method on to the field that is being typed in.
pub fn compose(world: &mut World, event: Ime) {
    let mut composition = world.resource_mut::<Composition>();
    let edit = match event {
        Ime::Preedit { value, cursor, .. } => {
            composition.is_under_way = !value.is_empty();
            let cursor = cursor.map(|(anchor, focus)| PreeditCursor { anchor, focus });
            TextEdit::ImeSetCompose {
                value: value.into(),
                cursor,
            }
        }
        Ime::Commit { value, .. } => {
            let Composition { held_back, .. } = std::mem::take(&mut *composition);
            let ending = if value.ends_with(&held_back) {
                ""
            } else {
                &held_back
            };
            TextEdit::ImeCommit {
                value: format!("{value}{ending}").into(),
            }
        }
        Ime::Enabled { .. } | Ime::Disabled { .. } => {
            *composition = Composition::default();
            TextEdit::clear_ime_compose()
        }
    };
    queue_edit(world, edit);
}

/// The one that asks to be first, or else the first.
pub fn type_in_first_field(world: &mut World) {
    let mut interface = world.resource_mut::<Interface>();
    if let Some(entity) = interface
        .targets
        .iter()
        .filter(|target| target.is_field())
        .min_by_key(|target| !target.behaviour.first)
        .map(|target| target.entity)
    {
        interface.focused = Some(entity);
        start_typing(world, entity);
    }
}

pub fn stop_typing(world: &mut World) {
    world.resource_mut::<InputFocus>().clear();
}

/// Edits the field that is being typed in by the key called `name`, which would write `text`.
pub fn type_key(world: &mut World, name: &str, shift: bool, text: Option<&str>) {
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
        _ => match text
            .filter(|text| !name.starts_with("Ctrl+") && !text.contains(char::is_control))
        {
            Some(text) => TextEdit::Insert(text.into()),
            None => return,
        },
    };
    let mut composition = world.resource_mut::<Composition>();
    if !composition.is_under_way {
        queue_edit(world, edit);
    } else if let TextEdit::Insert(text) = edit
        && !text.contains(char::is_alphabetic)
    {
        // A letter is the input method's own business.
        composition.held_back.push_str(&text);
    }
}

/// The owner hears of a syllable that is still being composed too, so that nothing which ends the
/// typing drops it.
fn report_change(
    focus: Res<InputFocus>,
    interface: Res<Interface>,
    mut fields: Query<(&EditableText, &mut Known)>,
    mut ui: Ui,
) {
    let Some(Target {
        entity,
        behaviour: Behaviour {
            typed: Some(typed), ..
        },
    }) = interface.target(focus.get())
    else {
        return;
    };
    let Ok((field, mut known)) = fields.get_mut(*entity) else {
        return;
    };
    if known.0 != field.editor().raw_text() {
        field.editor().raw_text().clone_into(&mut known.0);
        ui.run(typed.with(known.0.clone()));
    }
}
