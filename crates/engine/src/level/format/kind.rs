//! The list of formats.

use std::path::Path;

use super::{contest::ContestText, ron::Ron, slc::Slc, syntax::Syntax, written::Field, xsb::Xsb};
use crate::level::{model::draft::Draft, problem::Cause};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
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
    pub const ALL: [Self; 4] = [Self::Ron, Self::Text, Self::Xsb, Self::Slc];

    pub(in crate::level) fn syntax(self) -> &'static dyn Syntax {
        match self {
            Self::Ron => &Ron,
            Self::Text => &ContestText,
            Self::Xsb => &Xsb,
            Self::Slc => &Slc,
        }
    }

    /// The levels in a new zip file are written as RON.
    pub fn of_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        if extension == "zip" {
            return Some(Self::Ron);
        }
        Self::ALL
            .into_iter()
            .find(|format| format.extensions().contains(&extension.as_str()))
    }

    pub fn extensions(self) -> &'static [&'static str] {
        self.syntax().extensions()
    }

    pub fn extension(self) -> &'static str {
        self.extensions()[0]
    }

    pub fn holds(self, field: Field) -> bool {
        self.syntax().holds(field)
    }

    pub fn can_hold(self, drafts: &[&Draft]) -> Result<(), Cause> {
        match self.syntax().refusal(drafts) {
            Some(cause) => Err(cause),
            None => Ok(()),
        }
    }

    /// The formats that can hold `drafts`.
    pub fn all_for(drafts: &[&Draft]) -> Vec<Self> {
        Self::ALL
            .into_iter()
            .filter(|format| format.can_hold(drafts).is_ok())
            .collect()
    }
}
