//! The four formats.

use std::path::Path;

use crate::level::{Draft, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    /// Our own format, which holds everything
    Ron,
    /// Contest text
    Text,
    /// Sokoban text, also known as SOK
    Xsb,
    /// Sokoban XML
    Slc,
}

impl Format {
    pub fn of_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "ron" => Some(Self::Ron),
            "txt" | "in" => Some(Self::Text),
            "xsb" | "sok" => Some(Self::Xsb),
            "slc" => Some(Self::Slc),
            _ => None,
        }
    }

    pub fn extension(self) -> &'static str {
        ["ron", "txt", "xsb", "slc"][self as usize]
    }

    /// The formats that can hold `draft`.
    pub fn all_for(draft: &Draft) -> &'static [Self] {
        match draft.rules {
            Rules::Dungeon if draft.first_tower_thing().is_some() => &[Self::Ron],
            Rules::Dungeon => &[Self::Ron, Self::Text],
            Rules::Sokoban => &[Self::Ron, Self::Text, Self::Xsb, Self::Slc],
        }
    }
}
