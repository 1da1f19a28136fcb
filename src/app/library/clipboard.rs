//! Copying text out, and making sense of text that is pasted in.

use bevy::{clipboard::Clipboard, prelude::*};

use super::{Bookmark, Fault, Purpose, begin};
use crate::{
    app::{Screen, editor, replay, screen, storage::Place, ui},
    level::moves,
};

/// `done` is the id of the notice to give.
pub(in crate::app) fn copy(world: &mut World, text: String, done: &str) {
    match world.resource_mut::<Clipboard>().set_text(text) {
        Ok(()) => ui::tell(world, say!(world, done)),
        Err(error) => ui::warn(world, say!(world, "clipboard-failed", reason = error.to_string())),
    }
}

pub(in crate::app) fn pasted_text(world: &mut World) -> Option<String> {
    let text = world.resource_mut::<Clipboard>().fetch_text().poll_result().and_then(Result::ok);
    let text = text.filter(|text| !text.trim().is_empty());
    if text.is_none() {
        ui::warn(world, say!(world, "clipboard-empty"));
    }
    text
}

/// A move string is watched on the open level. Anything else is taken for a level.
pub(in crate::app) fn paste(world: &mut World) {
    let Some(text) = pasted_text(world) else { return };
    if let Some(moves) = moves::parse(&text).ok().filter(|_| matches!(screen(world), Screen::Play | Screen::Replay)) {
        return replay::watch_moves(world, moves);
    }
    let Some(first) = Bookmark::read(world, Place::Text(text)) else { return };
    let purpose = if screen(world) == Screen::Replay { Purpose::WATCH } else { Purpose::Play };
    let valid = first.siblings().find(|bookmark| bookmark.level().is_some());
    match valid {
        Some(valid) => editor::after_asking(world, move |world| begin(world, valid.clone(), purpose.clone())),
        None => ui::warn(world, Fault(first).headline(world)),
    }
}
