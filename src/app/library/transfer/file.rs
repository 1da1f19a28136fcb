//! The form of an export. `web/src/rescue.js` writes it too, with everything in `files`.

use std::{collections::BTreeMap, path::Path};

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    app::{
        library::records::record::Record,
        platform::{Stored, files},
    },
    level::decode,
};

#[derive(Default, Serialize, Deserialize)]
pub struct Transfer {
    /// By the key of the level.
    pub records: BTreeMap<String, Record>,
    pub best_streak: u32,
    /// Files of the data folder, by their paths in it.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub files: BTreeMap<String, Content>,
    /// False where the file has no data at all, as a level has none.
    #[serde(skip, default = "is_present")]
    pub is_present: bool,
}

fn is_present() -> bool {
    true
}

impl Stored for Transfer {
    const VERSION: u32 = 2;
}

/// A file's bytes, which are written in Base64.
pub struct Content(pub Vec<u8>);

impl Serialize for Content {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64_STANDARD.encode(&self.0))
    }
}

impl<'de> Deserialize<'de> for Content {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = BASE64_STANDARD.decode(String::deserialize(deserializer)?);
        bytes.map(Self).map_err(D::Error::custom)
    }
}

/// Whether the file starts as an export does, of whatever version, and whole or not.
pub fn is_export(path: &Path) -> bool {
    const HEAD_LETTERS: usize = 40;
    let Ok(text) = files::read(path).and_then(|bytes| decode(&bytes)) else {
        return false;
    };
    let letters = text.chars().filter(|letter| !letter.is_whitespace());
    let head: String = letters.take(HEAD_LETTERS).collect();
    head.starts_with("(version:") && head.contains(",data:(records:")
}
