//! The built-in levels: a chapter for each folder of `levels/`.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{level_key::LevelKey, level_ref::LevelRef, progress::Progress, record::Medal};
use crate::{
    app::{
        assets::{BuiltInLevels, LevelFile},
        state::Origin,
    },
    level::{Level, Monster},
};

/// The chapters of the journey, in order. Folders keep their names for good, so these do not sort.
const ROAD: [&str; 9] =
    ["1-crypt", "2-moss", "3-forge", "4-frost", "8-vaults", "9-works", "5-abyss", "10-depths", "11-towers"];
/// The folder of the level that the title screen plays.
const TITLE: &str = "title";

#[derive(Resource)]
pub struct Campaign {
    /// Those on the road, and then the side roads.
    pub chapters: Vec<Chapter>,
    pub title_level: Option<Level>,
}

pub struct Chapter {
    pub folder: String,
    pub levels: Vec<LevelRef>,
    pub keys: Vec<LevelKey>,
    pub is_on_road: bool,
}

impl Chapter {
    pub fn medals<'a>(&'a self, progress: &'a Progress) -> impl Iterator<Item = Option<Medal>> + 'a {
        self.levels.iter().zip(&self.keys).map(|(level, key)| progress.of(key)?.medal(level.level()?.par()))
    }

    /// The first level that is not yet won.
    pub fn next_up(&self, progress: &Progress) -> Option<&LevelRef> {
        self.levels.iter().zip(self.medals(progress)).find(|(_, medal)| medal.is_none()).map(|(level, _)| level)
    }

    /// The boss of its last level.
    pub fn boss(&self) -> Option<&Monster> {
        self.levels.last()?.level()?.draft().occupants.values().find(|thing| thing.is_boss())?.monster()
    }
}

impl Campaign {
    pub fn levels(&self) -> impl Iterator<Item = &LevelRef> {
        self.chapters.iter().flat_map(|chapter| &chapter.levels)
    }

    pub fn road(&self) -> impl Iterator<Item = &Chapter> {
        self.chapters.iter().filter(|chapter| chapter.is_on_road)
    }

    pub fn chapter(&self, folder: &str) -> Option<&Chapter> {
        self.chapters.iter().find(|chapter| chapter.folder == folder)
    }

    /// The chapter of a built-in level, and its index there.
    pub fn place_of(&self, level: &LevelRef) -> Option<(&Chapter, usize)> {
        let mut chapters = self.chapters.iter().filter(|_| level.is_built_in());
        chapters.find_map(|chapter| Some((chapter, chapter.levels.iter().position(|own| own.is(level))?)))
    }

    pub fn is_finale(&self, level: &LevelRef) -> bool {
        self.road().last().and_then(|chapter| chapter.levels.last()).is_some_and(|last| last.is(level))
    }

    /// The valid levels before and after one: along the road, or within its side road or its file.
    pub fn neighbours(&self, level: &LevelRef) -> [Option<LevelRef>; 2] {
        let Some((own, _)) = self.place_of(level) else {
            let is_valid = |index: &usize| level.file.level(*index).is_some();
            let found = [(0..level.index).rfind(is_valid), (level.index + 1..level.file.count()).find(is_valid)];
            return found.map(|index| index.map(|index| level.at(index)));
        };
        let way =
            self.chapters.iter().filter(|chapter| chapter.folder == own.folder || chapter.is_on_road && own.is_on_road);
        let way: Vec<&LevelRef> = way.flat_map(|chapter| &chapter.levels).collect();
        let at = way.iter().position(|other| other.is(level)).unwrap_or(0);
        [at.wrapping_sub(1), at + 1].map(|index| way.get(index).copied().cloned())
    }

    pub fn next(&self, after: &LevelRef) -> Option<LevelRef> {
        let [_, next] = self.neighbours(after);
        next
    }
}

pub fn gather(built_in: Res<BuiltInLevels>, files: Res<Assets<LevelFile>>, mut commands: Commands) {
    let named = built_in.files.iter().filter_map(|handle| {
        let path = handle.path()?.to_string().replace('\\', "/");
        Some((path.strip_prefix("levels/")?.to_owned(), (handle.clone(), files.get(handle)?.0.clone())))
    });
    let mut folders = BTreeMap::<String, Vec<LevelRef>>::new();
    for (path, (handle, file)) in named.collect::<BTreeMap<_, _>>() {
        let folder = path.split('/').next().unwrap_or_default().to_owned();
        folders.entry(folder).or_default().extend(LevelRef::new(Origin::BuiltIn(path), handle, file).siblings());
    }
    let title_level = folders.remove(TITLE).and_then(|levels| levels.first()?.level().cloned());
    let chapter = |(folder, mut levels): (String, Vec<LevelRef>)| {
        levels.retain(|level| level.level().is_some());
        let keys = levels.iter().filter_map(LevelRef::level).map(LevelKey::of).collect();
        Chapter { is_on_road: ROAD.contains(&&*folder), folder, levels, keys }
    };
    let mut chapters: Vec<Chapter> = folders.into_iter().map(chapter).collect();
    chapters.sort_by_key(|chapter| ROAD.iter().position(|folder| *folder == chapter.folder).unwrap_or(ROAD.len()));
    commands.insert_resource(Campaign { chapters, title_level });
}
