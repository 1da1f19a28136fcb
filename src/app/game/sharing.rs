//! Taking a game elsewhere: its moves, its report, or a file that `replay` opens.

use std::path::PathBuf;

use bevy::prelude::*;

use super::session::Session;
use crate::{
    app::{
        assets::LevelFiles,
        library::save_levels,
        settings::Command,
        state::Screen,
        ui::{IntoHandler, Offer, SaveRequest, Ui, file_name_for},
    },
    level::{About, format::Format, moves},
    rules::Dir,
};

pub fn offers() -> [Offer; 3] {
    [
        Offer::new(Command::Copy, copy_moves).called("copy-moves"),
        Offer::new(Command::CopyReport, copy_report),
        Offer::new(Command::Save, ask_where).called("save-replay"),
    ]
}

/// In play, the moves that stand. In a replay, all of them.
fn moves_of<'a>(session: &'a Session, screen: &State<Screen>) -> &'a [Dir] {
    if *screen == Screen::Replay { session.timeline().moves() } else { session.timeline().played() }
}

fn copy_moves(session: Res<Session>, screen: Res<State<Screen>>, mut ui: Ui) {
    ui.copy(moves::written(session.level().draft(), moves_of(&session, &screen)), "copied-moves");
}

fn copy_report(session: Res<Session>, mut ui: Ui) {
    ui.copy(session.game().report(session.source.as_ref().map_or(1, |source| source.index + 1)), "copied-report");
}

fn ask_where(session: Res<Session>, mut ui: Ui) {
    let (name, formats) = (
        file_name_for(&format!("{} replay", session.level().title()), Format::Ron),
        Format::all_for(session.level().draft()),
    );
    ui.pick_save_path(SaveRequest { name, formats, folder: None, own: None, then: save.into_handler() });
}

fn save(
    In((path, format)): In<(PathBuf, Format)>,
    session: Res<Session>,
    screen: Res<State<Screen>>,
    mut files: LevelFiles,
    mut ui: Ui,
) {
    let moves = moves_of(&session, &screen).to_vec();
    // Par is a claim about the moves that these replace.
    let level = session.level().with_info(|info| (info.moves, info.par, info.saves) = (moves, None, Vec::new()));
    save_levels(&mut files, &mut ui, &path, format.write(&About::default(), &[level]));
}
