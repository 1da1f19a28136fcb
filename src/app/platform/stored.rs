//! The form of every stored file: a version, and the data.

use std::{io, path::PathBuf};

use serde::{
    Deserialize, Serialize,
    de::{DeserializeOwned, IgnoredAny},
};

/// The folder of the editor's unsaved work, in the data folder.
pub const DRAFTS: &str = "drafts";
/// That of the player's own levels.
pub const LEVELS: &str = "levels";

pub trait Stored: Serialize + DeserializeOwned + Default {
    /// The one that is written. Each earlier one must be read as well.
    const VERSION: u32;
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    #[serde(default)]
    data: T,
}

#[derive(Debug)]
pub enum StoreError {
    Unreadable { path: PathBuf, reason: String },
    Unwritable { path: PathBuf, reason: String },
    SetAside { to: PathBuf, newer: bool },
}

/// Why a text is not the stored file that it was taken for.
#[derive(Clone, Copy, PartialEq)]
pub enum Misfit {
    Newer,
    Damaged,
}

pub fn stored_text<T: Stored>(data: T) -> io::Result<String> {
    let envelope = Envelope {
        version: T::VERSION,
        data,
    };
    // Escaping goes letter by letter, and a level's lines may have millions.
    let style = ron::ser::PrettyConfig::new().escape_strings(false);
    let text = ron::ser::to_string_pretty(&envelope, style);
    Ok(text.map_err(io::Error::other)? + "\n")
}

pub fn parse_stored<T: Stored>(bytes: &[u8]) -> Result<T, Misfit> {
    if let Ok(file) = ron::de::from_bytes::<Envelope<T>>(bytes)
        && (1..=T::VERSION).contains(&file.version)
    {
        return Ok(file.data);
    }
    match ron::de::from_bytes::<Envelope<IgnoredAny>>(bytes) {
        Ok(file) if file.version > T::VERSION => Err(Misfit::Newer),
        _ => Err(Misfit::Damaged),
    }
}
