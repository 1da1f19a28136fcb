//! The level played last, and the files opened lately.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::level_ref::LevelRef;
use crate::app::{
    platform::{Persistent, Stored, StoredResource, files},
    state::{Navigate, Origin, Purpose},
    ui::Ui,
};

const MOST_FILES: usize = 12;

/// The level that was open last, with its file loaded.
#[derive(Resource, Default)]
pub struct LastPlayed(pub Option<LevelRef>);

#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Recent {
    /// With the level's index in its file.
    pub last: Option<(Origin, usize)>,
    /// The latest first.
    pub files: Vec<PathBuf>,
    /// What the editor was last told, for new levels.
    pub author: String,
    pub folder: Option<PathBuf>,
}

impl Stored for Recent {
    const VERSION: u32 = 1;
}

impl StoredResource for Recent {
    const FILE: &str = "recent.ron";
}

// A name that is not Unicode cannot be written as RON, so such a file is not remembered.
impl Persistent<'_, Recent> {
    pub fn note_level(&mut self, level: &LevelRef) {
        if level.path().is_none_or(|path| path.to_str().is_some()) {
            let last = Some(((*level.origin).clone(), level.index));
            self.change(move |recent| recent.last.clone_from(&last));
        }
    }

    pub fn note_moved(&mut self, from: PathBuf, to: PathBuf) {
        self.change(move |recent| {
            recent.files.retain(|known| *known != from);
            if let Some((Origin::File(last), _)) = &mut recent.last
                && *last == from
            {
                last.clone_from(&to);
            }
        });
    }

    pub fn note_saved(&mut self, path: PathBuf) {
        // RON cannot hold a name that is not Unicode.
        let folder = path.to_str().and(path.parent()).map(Path::to_owned);
        self.change(move |recent| recent.folder.clone_from(&folder));
        self.note_file(path);
    }

    pub fn note_file(&mut self, path: PathBuf) {
        if path.to_str().is_some() && self.files.first() != Some(&path) {
            self.change(move |recent| {
                recent.files.retain(|known| *known != path);
                recent.files.insert(0, path.clone());
                recent.files.truncate(MOST_FILES);
            });
        }
    }
}

pub fn open_file(recent: Res<Recent>, mut ui: Ui) {
    ui.pick_file(&recent.files, |In(path): In<PathBuf>, mut ui: Ui| {
        if files::is_any_picture(&path) {
            ui.warn(say!(ui, "picture-is-no-level"));
        } else {
            ui.run(Navigate::file(path, None, Purpose::Current));
        }
    });
}
