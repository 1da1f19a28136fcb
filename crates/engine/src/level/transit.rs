//! Serde forms for what has none that reads back. They carry a level to a web worker, which is the
//! same build, and are never stored.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::model::rule_set::Rules;

/// `Rules` is written in lower case for JSON, and read with a capital from RON.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Rules")]
pub enum RulesByName {
    Dungeon,
    Classic,
    Sokoban,
}

pub(crate) mod shared_text {
    use std::sync::Arc;

    use super::*;

    pub fn serialize<S: Serializer>(text: &Arc<str>, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(text)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Arc<str>, D::Error> {
        String::deserialize(from).map(Arc::from)
    }
}
