//! The built-in levels: a chapter for each folder of `levels/`, in the order of their names.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::level_ref::LevelRef;
use crate::app::{
    assets::{BuiltInLevels, LevelFile},
    state::Origin,
};

#[derive(Resource)]
pub struct Campaign {
    pub chapters: BTreeMap<String, Vec<LevelRef>>,
}

impl Campaign {
    pub fn levels(&self) -> impl Iterator<Item = &LevelRef> {
        self.chapters.values().flatten()
    }

    /// The next valid level of the campaign or the file.
    pub fn next(&self, after: &LevelRef) -> Option<LevelRef> {
        if after.is_built_in() {
            return self.levels().skip_while(|known| !known.is(after)).nth(1).cloned();
        }
        (after.index + 1..after.file.count())
            .find(|&index| after.file.level(index).is_some())
            .map(|index| after.at(index))
    }
}

pub fn gather(built_in: Res<BuiltInLevels>, files: Res<Assets<LevelFile>>, mut commands: Commands) {
    let named = built_in.files.iter().filter_map(|handle| {
        let path = handle.path()?.to_string().replace('\\', "/");
        Some((path.strip_prefix("levels/")?.to_owned(), (handle.clone(), files.get(handle)?.0.clone())))
    });
    let mut chapters = BTreeMap::<String, Vec<LevelRef>>::new();
    for (path, (handle, file)) in named.collect::<BTreeMap<_, _>>() {
        let folder = path.split('/').next().unwrap_or_default().to_owned();
        chapters.entry(folder).or_default().extend(LevelRef::new(Origin::BuiltIn(path), handle, file).siblings());
    }
    commands.insert_resource(Campaign { chapters });
}
