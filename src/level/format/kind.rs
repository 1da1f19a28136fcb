//! The four formats.

use std::path::Path;

use super::ron::has_comments;
use crate::level::{Cause, Draft, Rules};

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

    /// The warning for writing anew what is now `text`, if comments would go with it.
    pub fn lost_comments(self, text: &str) -> Option<Cause> {
        let has_comments = self == Self::Ron && has_comments(text) || self == Self::Slc && text.contains("<!--");
        has_comments.then_some(Cause::Dropped { what: "comments" })
    }

    pub fn can_hold<'a>(self, drafts: impl Iterator<Item = &'a Draft> + Clone) -> Result<(), Cause> {
        drafts.clone().filter(|_| self != Self::Ron).find_map(Cause::of_tower).map_or(Ok(()), Err)?;
        let has = |wanted| drafts.clone().any(|draft| draft.rules == wanted);
        match self {
            Self::Xsb | Self::Slc if has(Rules::Dungeon) => Err(Cause::SokobanOnly),
            Self::Text if has(Rules::Dungeon) && has(Rules::Sokoban) => Err(Cause::MixedRules),
            _ => Ok(()),
        }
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
