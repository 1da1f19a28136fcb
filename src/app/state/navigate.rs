//! The `Navigate` event asks for another screen. Anything may trigger it, and only `navigation`
//! acts on it.

use std::path::PathBuf;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::line::Line;
use crate::{
    level::{Level, Link, Rules},
    rules::Dir,
    solver::generate::Recipe,
};

#[derive(Event, Clone)]
pub enum Navigate {
    Title,
    Levels,
    /// The map of the campaign.
    Map,
    /// The level list, opened at the chapter with this folder name.
    Chapter(String),
    /// What follows the finale.
    Ending,
    Quit,
    /// The title, where this export is then imported.
    Import(PathBuf),
    /// Without an index, a game starts at the first level that is not yet won.
    Open {
        origin: Origin,
        index: Option<usize>,
        /// What an Endless level was made from.
        recipe: Option<Recipe>,
        purpose: Purpose,
    },
    /// Replays these moves on the open level. They may not be the player's, so they count as help.
    WatchForeign(Vec<Dir>),
    /// A line on the open level, such as the game that was just played or a replay that was left.
    Replay {
        line: Line,
        is_playing: bool,
    },
    /// Plays on from where the replay stands.
    TakeOver,
    /// The player's own game of the open level.
    BackToGame,
    NewLevel(Rules),
    /// The unsaved draft that the editor found at the start.
    RecoveredDraft,
    Playtest {
        level: Level,
        picture_folder: Option<PathBuf>,
    },
    /// Replays a line on the editor's draft.
    WatchDraft {
        level: Level,
        picture_folder: Option<PathBuf>,
        line: Line,
    },
    BackToEditor {
        /// The playtest's win, to be stored in the level.
        win: Option<Vec<Dir>>,
    },
}

/// A picture file was dropped on the window.
#[derive(Event)]
pub struct PictureDropped(pub PathBuf);

impl Navigate {
    /// A link that is cut or damaged leads to the screen that says so.
    pub fn link(link: String) -> Self {
        Self::Open {
            purpose: Purpose::of_link(&link).unwrap_or(Purpose::Play),
            origin: Origin::Text(link),
            index: None,
            recipe: None,
        }
    }

    pub fn file(path: PathBuf, index: Option<usize>, purpose: Purpose) -> Self {
        Self::Open {
            origin: Origin::File(path),
            index,
            recipe: None,
            purpose,
        }
    }
}

#[derive(Clone, PartialEq)]
pub enum Purpose {
    Play,
    Edit,
    Watch {
        /// None for the level's own.
        moves: Option<Vec<Dir>>,
        /// In turns a second.
        speed: Option<f32>,
    },
    /// `Edit` in the editor, `Watch` in a replay, and otherwise `Play`.
    Current,
}

impl Purpose {
    pub const WATCH: Self = Self::Watch {
        moves: None,
        speed: None,
    };

    /// None unless `text` has a link.
    pub fn of_link(text: &str) -> Option<Self> {
        let is_replay = Link::all_in(text).first()?.is_replay;
        Some(if is_replay { Self::WATCH } else { Self::Play })
    }
}

/// Where a file of levels is to be found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    /// A path under `levels/`.
    BuiltIn(String),
    File(PathBuf),
    /// Pasted or generated, so the text is all there is.
    Text(String),
}

/// Exists while the next screen waits for its files. Input waits with it.
#[derive(Resource)]
pub struct Navigating;

/// What the next screen is entered with. It exists only during the change of screen.
#[derive(Resource)]
pub struct Entry<T>(pub T);

/// Pipe this into the system that sets a screen up: `take_entry::<PlayEntry>.pipe(begin)`.
pub fn take_entry<T: Clone + Send + Sync + 'static>(
    entry: Res<Entry<T>>,
    mut commands: Commands,
) -> T {
    commands.remove_resource::<Entry<T>>();
    entry.0.clone()
}
