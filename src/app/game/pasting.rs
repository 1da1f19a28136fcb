//! Makes sense of text that is pasted or typed in.

use bevy::prelude::*;

use super::{replays::watch_reverse, session::Session};
use crate::{
    app::{
        assets::LevelFiles,
        library::{Fault, LevelRef},
        state::{Navigate, Purpose, Screen},
        ui::{IntoAction, Ui},
    },
    level::{Snapshot, moves},
    words::HasWords,
};

/// A move string is watched on the open level. Anything else is taken for a level or a link.
pub fn use_pasted(
    In(text): In<String>,
    screen: Res<State<Screen>>,
    session: Option<Res<Session>>,
    mut files: LevelFiles,
    mut ui: Ui,
) {
    let has_level = matches!(**screen, Screen::Play | Screen::Replay);
    if has_level && let Ok(moves) = moves::parse(&text) {
        ui.run(Navigate::WatchForeign(moves));
        return;
    }
    if has_level
        && let Some(session) = session
        && Snapshot::looks_whole(&text)
    {
        ui.run(watch_reverse(session.real_level(), &text));
        return;
    }
    let purpose = Purpose::of_link(&text).unwrap_or(Purpose::Current);
    let Some(first) = LevelRef::pasted(text, &mut files) else {
        return;
    };
    let valid = first.siblings().find(|sibling| sibling.level().is_some());
    match valid {
        Some(valid) => ui.run(valid.opener(purpose)),
        None => ui.warn(Fault(first).headline(&ui)),
    }
}

pub fn type_moves(mut ui: Ui) {
    ui.prompt("prompt-moves", String::new(), |world, typed| {
        if Snapshot::is_one(typed) {
            return Ok(watch_reverse(
                world.resource::<Session>().real_level(),
                typed,
            ));
        }
        let moves = moves::parse(typed).map_err(|problem| problem.cause.message(world.words()))?;
        Ok(Navigate::WatchForeign(moves).into_action())
    });
}
