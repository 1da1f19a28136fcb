//! What is being edited: a pack of one level or more, its history and its file.

pub mod history;
pub mod merging;
mod patch;
pub mod recovery;
pub mod saving;
pub mod starter;
pub mod stored_draft;

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use history::History;

use crate::{
    app::{
        assets::{LevelFile, LevelFiles},
        library::LevelRef,
        platform::files,
        state::Origin,
    },
    level::{Base, Draft, Level, Pack, Slot, archive::name_of},
    words::HasWords,
};

/// It exists while the editor is open, playtests included.
#[derive(Resource)]
pub struct Document {
    pub history: History,
    /// The state of the history that was opened or last saved. None if the file has none of its
    /// states, as after a merge or a recovery.
    pub saved: Option<u64>,
    pub path: Option<PathBuf>,
    /// The file as it was last read or written.
    pub base: Option<Base>,
    /// The file is watched for as long as this is held.
    pub file: Option<Handle<LevelFile>>,
    /// The game that the editor was opened from.
    pub came_from: Option<LevelRef>,
    /// The folders that its levels have come from or been saved in, where their pictures may be.
    pub picture_folders: Vec<PathBuf>,
}

impl Document {
    pub fn new(history: History) -> Self {
        Self {
            saved: Some(history.state()),
            history,
            path: None,
            base: None,
            file: None,
            came_from: None,
            picture_folders: Vec::new(),
        }
    }

    pub fn draft(&self) -> &Draft {
        self.history.draft()
    }

    pub fn pack(&self) -> &Pack {
        self.history.pack()
    }

    /// Where the level's own pictures are.
    pub fn folder(&self) -> Option<&Path> {
        self.path.as_deref().map(files::pictures_of)
    }

    pub fn is_unsaved(&self) -> bool {
        self.saved != Some(self.history.state())
    }

    pub fn mark_saved(&mut self) {
        self.history.end_group();
        self.saved = Some(self.history.state());
    }

    pub fn set_path(&mut self, path: Option<PathBuf>, assets: &mut LevelFiles) {
        self.file = path.clone().map(|path| assets.load(&Origin::File(path)));
        if let Some(path) = &path {
            self.note_pictures_beside(path);
        }
        self.path = path;
    }

    pub fn note_pictures_beside(&mut self, file: &Path) {
        let folder = files::pictures_of(file).to_owned();
        if !self.picture_folders.contains(&folder) {
            self.picture_folders.push(folder);
        }
    }

    /// Where the level with this slot's id is in the file, as that was last read or written.
    pub fn index_in_file(&self, slot_id: u64) -> Option<usize> {
        let slots = &self.base.as_ref()?.pack.slots;
        slots.iter().position(|slot| slot.id == slot_id)
    }

    /// An untitled level of a zip file of several goes by the name of its file.
    pub fn title_of<'a>(&'a self, slot: &'a Slot) -> &'a str {
        let own = slot.get().map_or("", |draft| &draft.info.title);
        if own.is_empty()
            && let Some(base) = &self.base
            && let Some(index) = self.index_in_file(slot.id)
        {
            return name_of(base.file.view(index).member);
        }
        own
    }

    /// The draft as a level, or else its first error in words.
    pub fn level(&self, locale: &impl HasWords) -> Result<Level, String> {
        let validated = self.history.committed().clone().validate();
        validated.map_err(|invalid| match invalid.problems.first() {
            Some(first) => first.cause.message(locale.words()),
            None => String::new(),
        })
    }
}
