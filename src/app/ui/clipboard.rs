//! Copying and pasting, with their notices.

use bevy::prelude::*;

use super::{
    action::{Action, IntoAction, IntoHandler},
    context::Ui,
};
use crate::app::{
    assets::Redraw,
    platform::{Pasted, SystemClipboard, copy_on_page},
    state::{Phase, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, deliver.in_set(Phase::Advance));
}

/// Text that was asked for, and what is to be done with it.
#[derive(Resource)]
struct Pasting {
    text: Pasted,
    then: Action<String>,
    /// The answer is dropped if the screen has changed meanwhile.
    screen: Screen,
}

impl Ui<'_, '_> {
    /// `done` is the id of the notice to give.
    pub fn copy(&mut self, text: String, done: &'static str) {
        if copy_on_page(&text, done) {
            return;
        }
        self.run(move |mut clipboard: SystemClipboard, mut ui: Ui| {
            match clipboard.write(text.clone()) {
                Ok(()) => ui.tell(say!(ui, done)),
                Err(reason) => ui.warn(say!(ui, "clipboard-failed", reason = reason)),
            }
        });
    }
}

/// An action that hands the clipboard's text to `then`, if there is any.
pub fn pasting<M>(then: impl IntoHandler<String, M>) -> Action {
    let then = then.into_handler();
    let ask = move |mut clipboard: SystemClipboard, screen: Res<State<Screen>>, mut ui: Ui| {
        ui.commands.insert_resource(Pasting {
            text: clipboard.read(),
            then: then.clone(),
            screen: **screen,
        });
        // A desktop has answered already, and the next key must find that done.
        ui.run(deliver);
    };
    ask.into_action()
}

fn deliver(
    pasting: Option<ResMut<Pasting>>,
    screen: Res<State<Screen>>,
    mut redraw: ResMut<Redraw>,
    mut ui: Ui,
) {
    let Some(mut pasting) = pasting else { return };
    redraw.request();
    let Some(text) = pasting.text.poll() else {
        return;
    };
    ui.commands.remove_resource::<Pasting>();
    if text.trim().is_empty() {
        ui.warn(say!(ui, "clipboard-empty"));
    } else if *screen == pasting.screen {
        ui.run(pasting.then.with(text));
    }
}
