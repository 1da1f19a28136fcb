//! Replays of the level that is being edited.

use std::path::Path;

use bevy::prelude::*;

use crate::{
    app::{
        screens::editor::document::Document,
        state::{Line, Navigate},
        ui::Ui,
    },
    rules::Dir,
};

#[derive(Clone)]
pub struct Replay {
    pub moves: Vec<Dir>,
    /// The one that it opens at.
    pub turn: usize,
}

pub fn watch(In(replay): In<Replay>, document: Res<Document>, mut ui: Ui) {
    let Ok(level) = document.level(&ui) else {
        return;
    };
    ui.run(Navigate::WatchDraft {
        level,
        picture_folder: document.folder().map(Path::to_owned),
        line: Line {
            moves: replay.moves,
            turn: replay.turn,
            helped: true,
            ..default()
        },
    });
}
