//! Makes sense of text that is pasted or typed in.

use bevy::prelude::*;

use crate::{
    app::{
        assets::{HasWords, LevelFiles},
        library::{Fault, LevelRef},
        platform::SystemClipboard,
        state::{Navigate, Purpose, Screen},
        ui::{IntoAction, Ui},
    },
    level::moves,
};

/// A move string is watched on the open level. Anything else is taken for a level.
pub fn paste(mut clipboard: SystemClipboard, screen: Res<State<Screen>>, mut files: LevelFiles, mut ui: Ui) {
    let Some(text) = ui.paste(&mut clipboard) else { return };
    if let Some(moves) = moves::parse(&text).ok().filter(|_| matches!(**screen, Screen::Play | Screen::Replay)) {
        return ui.run(Navigate::Watch(moves));
    }
    let Some(first) = LevelRef::pasted(text, &mut files) else { return };
    let valid = first.siblings().find(|sibling| sibling.level().is_some());
    match valid {
        Some(valid) => ui.run(valid.opener(Purpose::Current)),
        None => ui.warn(Fault(first).headline(&ui)),
    }
}

pub fn type_moves(mut ui: Ui) {
    ui.prompt("prompt-moves", String::new(), |world, typed| {
        let moves = moves::parse(typed).map_err(|problem| problem.cause.message(world.words()))?;
        Ok(Navigate::Watch(moves).into_action())
    });
}
