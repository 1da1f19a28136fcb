//! The built-in levels: a chapter for each folder of `levels/`, in the order of their names.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::Bookmark;
use crate::app::{
    assets::{BuiltInLevels, LevelFile},
    storage::Place,
};

#[derive(Resource)]
pub(in crate::app) struct Campaign {
    pub chapters: BTreeMap<String, Vec<Bookmark>>,
}

impl Campaign {
    pub fn levels(&self) -> impl Iterator<Item = &Bookmark> {
        self.chapters.values().flatten()
    }
}

pub(super) fn gather(built_in: Res<BuiltInLevels>, files: Res<Assets<LevelFile>>, mut commands: Commands) {
    let named = built_in.files.iter().filter_map(|handle| {
        let path = handle.path()?.to_string().replace('\\', "/");
        Some((path.strip_prefix("levels/")?.to_owned(), files.get(handle)?.0.clone()))
    });
    let mut chapters = BTreeMap::<String, Vec<Bookmark>>::new();
    for (path, file) in named.collect::<BTreeMap<_, _>>() {
        let folder = path.split('/').next().unwrap_or_default().to_owned();
        chapters.entry(folder).or_default().extend(Bookmark::new(Place::BuiltIn(path), file).siblings());
    }
    commands.insert_resource(Campaign { chapters });
}
