//! What is being edited: a pack of one level or more. It exists while the editor is open, playtests
//! included.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;

use super::history::History;
use crate::{
    app::{
        assets::{LevelFile, LevelFiles},
        library::LevelRef,
        platform::files,
        state::Origin,
    },
    level::{Base, Collection, Draft, Level, Merged, Pack, Slot, archive::name_of},
    words::HasWords,
};

#[derive(Resource)]
pub struct Document {
    pub history: History,
    /// The state of the history that was opened or last saved.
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

/// The document with what was changed in its file.
#[derive(Clone)]
pub struct Merge {
    pub base: Base,
    pub pack: Pack,
    /// Both sides changed one level, and `pack` has ours.
    pub has_conflict: bool,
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

    /// An untitled level of a zip file of several goes by the name of its file.
    pub fn title_of<'a>(&'a self, slot: &'a Slot) -> &'a str {
        let own = slot.get().map_or("", |draft| &draft.info.title);
        let Some(base) = self.base.as_ref().filter(|_| own.is_empty()) else {
            return own;
        };
        let index = base.pack.slots.iter().position(|old| old.id == slot.id);
        index.map_or("", |index| name_of(base.file.view(index).member))
    }

    pub fn note_pictures_beside(&mut self, file: &Path) {
        let folder = files::pictures_of(file).to_owned();
        if !self.picture_folders.contains(&folder) {
            self.picture_folders.push(folder);
        }
    }

    /// None if there is no level in `theirs` that could be edited.
    pub fn merge(&self, theirs: Arc<Collection>) -> Option<Merge> {
        (0..theirs.count()).find_map(|index| theirs.draft(index))?;
        Some(match &self.base {
            Some(old) => {
                let base = old.followed_by(theirs);
                let Merged { pack, has_conflict } = self.pack().merged(&old.pack, &base.pack);
                Merge {
                    base,
                    pack,
                    has_conflict,
                }
            }
            None => Merge {
                base: Base::of(theirs),
                pack: self.pack().clone(),
                has_conflict: true,
            },
        })
    }

    /// The draft as a level, or else its first error in words.
    pub fn level(&self, locale: &impl HasWords) -> Result<Level, String> {
        let validated = self.history.committed().clone().validate();
        validated.map_err(|invalid| {
            invalid
                .problems
                .first()
                .map(|first| first.cause.message(locale.words()))
                .unwrap_or_default()
        })
    }
}
