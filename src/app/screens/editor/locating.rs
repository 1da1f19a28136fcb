//! The place in a file where a draft is saved.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{app::library::Locator, level::Collection};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SaveTarget {
    pub path: PathBuf,
    pub level: Locator,
    /// A digest of the text as the editor last read or wrote it. None if there was no file.
    seen: Option<[u8; 32]>,
}

impl SaveTarget {
    pub fn of(path: &Path, index: usize, file: Option<&Collection>) -> Self {
        Self {
            path: path.to_owned(),
            level: Locator::of(file.unwrap_or(&Collection::default()), index),
            seen: file.map(digest),
        }
    }

    /// Whether someone else has made the file so.
    pub fn differs_from(&self, file: &Collection) -> bool {
        Some(digest(file)) != self.seen
    }
}

fn digest(file: &Collection) -> [u8; 32] {
    Sha256::digest(&file.source.text).into()
}
