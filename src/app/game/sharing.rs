//! Taking a game elsewhere: its moves, its report, a link, or a file that `replay` opens.

use std::path::Path;

use bevy::prelude::*;

use super::session::Session;
use crate::{
    app::{
        library::{LevelWrite, REVERSE_SNAPSHOT, copy_link, link_offer, write_levels},
        settings::Command,
        state::{Line, Screen},
        ui::{Action, ChosenFile, IntoAction, IntoHandler, Offer, SaveRequest, Ui, file_name_for},
    },
    level::{
        About, Pack,
        format::{Format, ReverseBlock},
        moves,
    },
    rules::Dir,
};

pub fn offers() -> [Offer; 4] {
    [
        Offer::new(Command::Copy, copy_moves).called("copy-moves"),
        link_offer(copy_as_link),
        Offer::new(Command::CopyReport, copy_report),
        Offer::new(Command::Save, ask_where).called("save-replay"),
    ]
}

/// In play, the moves without those that were undone. In a replay, all of them, whatever turn is on
/// show.
fn moves_of<'a>(session: &'a Session, screen: &State<Screen>) -> &'a [Dir] {
    if *screen == Screen::Replay {
        session.timeline().moves()
    } else {
        session.timeline().played()
    }
}

/// None unless the game is in reverse.
fn snapshot_of(session: &Session, screen: &State<Screen>) -> Option<String> {
    let moves = moves_of(session, screen).to_vec();
    let line = Line {
        turn: moves.len(),
        moves,
        ..session.line()
    };
    line.as_snapshot(session.real_level())
}

fn copy_moves(session: Res<Session>, screen: Res<State<Screen>>, mut ui: Ui) {
    let forward = || moves::written(session.level().draft(), moves_of(&session, &screen));
    ui.copy(
        snapshot_of(&session, &screen).unwrap_or_else(forward),
        "copied-moves",
    );
}

fn copy_as_link(session: Res<Session>, screen: Res<State<Screen>>, mut ui: Ui) {
    // A link holds forward moves only.
    let moves = if session.is_reversed() {
        &[]
    } else {
        moves_of(&session, &screen)
    };
    copy_link(
        &mut ui,
        session.real_level(),
        moves,
        ask_where.into_action(),
    );
}

/// Of the turn on show.
fn copy_report(session: Res<Session>, mut ui: Ui) {
    ui.copy(
        session.game().report(session.level_number()),
        "copied-report",
    );
}

fn ask_where(session: Res<Session>, mut ui: Ui) {
    ui.pick_save_path(SaveRequest {
        name: file_name_for(&format!("{} replay", session.level().title()), Format::Ron),
        formats: Format::all_for(&[session.level().draft()]),
        folder: None,
        has_levels: true,
        is_kept: true,
        own: None,
        then: save.into_handler(),
    });
}

fn save(In(chosen): In<ChosenFile>, session: Res<Session>, screen: Res<State<Screen>>, mut ui: Ui) {
    let level = session.real_level().with_info(|info| {
        if let Some(moves) = snapshot_of(&session, &screen) {
            let name = REVERSE_SNAPSHOT.to_owned();
            return ReverseBlock { name, moves }.add_to(&mut info.notes);
        }
        info.moves = moves_of(&session, &screen).to_vec();
        // The old par and saved games belong to the moves that are being replaced.
        info.par = None;
        info.saves.clear();
    });
    let write = LevelWrite {
        destination: chosen.destination,
        format: chosen.format,
        pack: Pack::of_levels(About::default(), &[level]),
        base: None,
        picture_folders: session
            .picture_folder()
            .map(Path::to_owned)
            .into_iter()
            .collect(),
        choose_again: ask_where.into_action(),
        then: Action::nothing(),
    };
    ui.run(write_levels.into_handler().with(write));
}
