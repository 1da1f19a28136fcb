//! A page cannot see a file being saved. A file changes only when another tab saves it.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use bevy::prelude::*;

#[derive(Resource, Default)]
pub struct FileWatcher {
    files: HashSet<PathBuf>,
    changed: HashSet<PathBuf>,
}

impl FileWatcher {
    pub fn watch(&mut self, file: &Path) {
        self.files.insert(file.to_owned());
    }

    pub fn retain(&mut self, wanted: impl Fn(&Path) -> bool) {
        self.files.retain(|file| wanted(file));
    }

    /// The pictures of a zip file change with it.
    pub(super) fn notice(&mut self, file: &Path) {
        let watched = self.files.iter().filter(|path| path.starts_with(file));
        self.changed.extend(watched.cloned());
    }

    pub fn has_changes(&self) -> bool {
        !self.changed.is_empty()
    }

    pub fn take_changes(&mut self) -> HashSet<PathBuf> {
        std::mem::take(&mut self.changed)
    }
}
