//! How a field of the Thing tab changes the paint, and with it the things on the board.

use bevy::{ecs::system::SystemParam, input_focus::InputFocus, prelude::*, text::EditableText};

use crate::{
    app::screens::editor::{
        canvas::paint::Paint,
        document::history::{History, UndoGroup},
        pack::shared::Uses,
        state::{
            Editor,
            panels::{Panels, Refusal, Typing},
            tools::Tools,
        },
    },
    level::{Monster, Occupant},
};

impl Editor<'_> {
    /// Changes the paint and each marked thing, or every use of it if the pack shares it.
    pub fn change_thing(&mut self, field: &'static str, change: impl FnOnce(&mut Occupant)) {
        self.cancel_gesture();
        let Tools { paint, marked, .. } = &mut *self.tools;
        let Paint::Thing(thing) = paint else { return };
        let history = &mut self.document.history;
        let mut typing = match self.panels.typing.take() {
            Some(typing) if typing.goes_on(field, thing, history.state()) => typing,
            _ => start_typing(field, thing, history),
        };

        marked.retain(|cell| history.committed().occupants.get(cell) == Some(thing));
        change(thing);
        if let Some(uses) = &typing.uses {
            let group = UndoGroup::Shared(field);
            history.edit_pack(Some(group), |pack, _| uses.replace(pack, thing));
        } else {
            let group = UndoGroup::Placed {
                field,
                first: marked.first().copied(),
            };
            let placed = marked.iter().map(|&cell| (cell, thing.clone()));
            history.edit(Some(group), |draft| draft.occupants.extend(placed));
        }

        typing.latest = thing.clone();
        typing.latest_state = history.state();
        self.panels.typing = Some(typing);
        self.panels.refusal = None;
    }

    /// The same, for a paint that is a monster.
    pub fn change_monster(&mut self, field: &'static str, change: impl FnOnce(&mut Monster)) {
        self.change_thing(field, |thing| {
            if let Occupant::Monster(monster) = thing {
                change(monster);
            }
        });
    }

    /// Says why the text in `field` cannot be used, and restores the thing as it was before typing.
    /// Otherwise "12x" would leave the 12 that was typed on the way.
    pub fn refuse(&mut self, field: &'static str, reason: String) {
        if let Some(typing) = &self.panels.typing
            && typing.field == field
        {
            let before = typing.before.clone();
            self.change_thing(field, |thing| *thing = before);
        }
        self.panels.refusal = Some(Refusal { field, reason });
    }
}

fn start_typing(field: &'static str, thing: &Occupant, history: &History) -> Typing {
    Typing {
        field,
        before: thing.clone(),
        uses: Uses::of(history.pack(), thing),
        latest: thing.clone(),
        latest_state: history.state(),
    }
}

/// Where the keyboard's focus is.
#[derive(SystemParam)]
pub struct FieldFocus<'w, 's> {
    focus: Res<'w, InputFocus>,
    fields: Query<'w, 's, (), With<EditableText>>,
}

impl FieldFocus<'_, '_> {
    pub fn is_in_a_field(&self) -> bool {
        self.focus
            .get()
            .is_some_and(|entity| self.fields.contains(entity))
    }
}

pub fn notice_end_of_typing(focus: FieldFocus, mut panels: ResMut<Panels>) {
    if !focus.is_in_a_field() {
        panels.typing = None;
    }
}
