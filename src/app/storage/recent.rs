//! The level played last, and the files opened lately.

use std::path::PathBuf;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Store, Stored};

const FILE: &str = "recent.ron";
const MOST_FILES: usize = 12;

/// Where a file of levels is to be found again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::app) enum Place {
    /// A path under `levels/`.
    BuiltIn(String),
    File(PathBuf),
    /// Pasted or generated, so the text is all there is.
    Text(String),
}

#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::app) struct Recent {
    /// With the level's index in its file.
    pub last: Option<(Place, usize)>,
    /// The latest first.
    pub files: Vec<PathBuf>,
}

impl Stored for Recent {
    const VERSION: u32 = 1;
}

impl Recent {
    pub(super) fn load(store: &Store) -> Self {
        store.load(FILE)
    }

    pub fn note_level(world: &mut World, place: Place, index: usize) {
        if !matches!(&place, Place::File(path) if path.to_str().is_none()) {
            Self::change(world, move |recent| recent.last = Some((place.clone(), index)));
        }
    }

    pub fn note_file(world: &mut World, path: PathBuf) {
        // A name that is not Unicode cannot be written as RON.
        if path.to_str().is_some() {
            Self::change(world, move |recent| {
                recent.files.retain(|known| *known != path);
                recent.files.insert(0, path.clone());
                recent.files.truncate(MOST_FILES);
            });
        }
    }

    fn change(world: &mut World, change: impl Fn(&mut Self) + Send + 'static) {
        change(&mut world.resource_mut::<Self>());
        world.resource::<Store>().update(FILE, change);
    }
}
