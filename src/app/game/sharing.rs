//! Taking a game elsewhere: its moves, its report, or a file that `replay` opens.

use std::path::Path;

use bevy::prelude::*;

use super::Session;
use crate::{
    app::{Screen, input::Command, library::copy, menus, screen, speech::words, ui, ui::Offer},
    level::{About, Rules, files, format::Format, moves},
    rules::Dir,
};

pub(super) fn offers() -> [Offer; 3] {
    [
        Offer::new(Command::Copy, copy_moves).called("copy-moves"),
        Offer::new(Command::CopyReport, copy_report),
        Offer::new(Command::Save, ask_where).called("save-replay"),
    ]
}

/// In play, the moves that stand. In a replay, all of them.
fn moves_of(world: &World) -> &[Dir] {
    let timeline = world.resource::<Session>().timeline();
    if screen(world) == Screen::Replay { timeline.moves() } else { timeline.played() }
}

fn copy_moves(world: &mut World) {
    let (level, moves) = (world.resource::<Session>().level(), moves_of(world));
    let text =
        if level.rules() == Rules::Sokoban { moves::lurd(level, moves.iter().copied()) } else { moves::letters(moves) };
    copy(world, text, "copied-moves");
}

fn copy_report(world: &mut World) {
    let session = world.resource::<Session>();
    let report = session.game().report(session.bookmark.as_ref().map_or(1, |bookmark| bookmark.index + 1));
    copy(world, report, "copied-report");
}

fn ask_where(world: &mut World) {
    let level = world.resource::<Session>().level();
    let (name, rules) = (format!("{} replay", level.title()), level.rules());
    menus::save_file(world, None, &name, rules, save);
}

fn save(world: &mut World, path: &Path, format: Format) {
    let moves = moves_of(world).to_vec();
    // Par is a claim about the moves that these replace.
    let level = world
        .resource::<Session>()
        .level()
        .with_info(|info| (info.moves, info.par, info.saves) = (moves, None, Vec::new()));
    let written = format.write(&About::default(), &[level]).map_err(|cause| cause.message(words(world)));
    let file = path.display().to_string();
    match written
        .and_then(|written| files::write(path, written.text.as_bytes(), true).map_err(|error| error.to_string()))
    {
        Ok(()) => ui::tell(world, say!(world, "saved-to", file = file)),
        Err(reason) => ui::warn(world, say!(world, "save-failed", file = file, reason = reason)),
    }
}
