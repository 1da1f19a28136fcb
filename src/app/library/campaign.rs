//! The built-in levels, in the chapters that `levels/journey.campaign` lists.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{
    level_ref::LevelRef,
    records::{level_key::LevelKey, progress::Progress, record::Medal},
};
use crate::{
    app::{
        assets::{BuiltInLevels, CampaignPlan, ChapterPlan, LevelFile},
        state::Origin,
    },
    level::{Level, Monster, Rules},
};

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
    /// On the map, from 0 to 1 across and down.
    pub place: Vec2,
    /// The folder of the chapter that a side road forks from.
    leaves_from: String,
}

impl Chapter {
    /// A side road, unless the caller says otherwise.
    fn new(plan: &ChapterPlan, mut levels: Vec<LevelRef>) -> Self {
        levels.retain(|level| level.level().is_some());
        Self {
            folder: plan.folder.clone(),
            keys: levels
                .iter()
                .filter_map(LevelRef::level)
                .map(LevelKey::of)
                .collect(),
            levels,
            is_on_road: false,
            place: plan.place.into(),
            leaves_from: plan.leaves_from.clone(),
        }
    }
    pub fn medals<'a>(
        &'a self,
        progress: &'a Progress,
    ) -> impl Iterator<Item = Option<Medal>> + 'a {
        self.levels
            .iter()
            .zip(&self.keys)
            .map(|(level, key)| progress.of(key)?.medal(level.level()?))
    }

    /// The first level that is not yet won.
    pub fn next_up(&self, progress: &Progress) -> Option<&LevelRef> {
        self.levels
            .iter()
            .zip(self.medals(progress))
            .find(|(_, medal)| medal.is_none())
            .map(|(level, _)| level)
    }

    pub fn is_classic(&self) -> bool {
        let first = self.levels.first().and_then(LevelRef::level);
        first.is_some_and(|level| level.rules() == Rules::Classic)
    }

    /// The boss of its last level.
    pub fn boss(&self) -> Option<&Monster> {
        self.levels
            .last()?
            .level()?
            .draft()
            .occupants
            .values()
            .find(|thing| thing.is_boss())?
            .monster()
    }
}

impl Campaign {
    pub fn levels(&self) -> impl Iterator<Item = &LevelRef> {
        self.chapters.iter().flat_map(|chapter| &chapter.levels)
    }

    pub fn road(&self) -> impl Iterator<Item = &Chapter> {
        self.chapters.iter().filter(|chapter| chapter.is_on_road)
    }

    /// The first chapter of classic levels that has one still to win, or else the last.
    pub fn classic_chapter(&self, progress: &Progress) -> Option<&Chapter> {
        let mut classic = self.chapters.iter().filter(|chapter| chapter.is_classic());
        let unfinished = classic
            .clone()
            .find(|chapter| chapter.next_up(progress).is_some());
        unfinished.or(classic.next_back())
    }

    /// Whether one leads on to the other, or they are the same.
    fn share_way(one: &Chapter, other: &Chapter) -> bool {
        if one.is_on_road || other.is_on_road {
            return one.is_on_road && other.is_on_road;
        }
        one.folder == other.folder
            || one.leaves_from == other.folder
            || other.leaves_from == one.folder
    }

    pub fn chapter(&self, folder: &str) -> Option<&Chapter> {
        self.chapters
            .iter()
            .find(|chapter| chapter.folder == folder)
    }

    /// The chapter of a built-in level, and its index there.
    pub fn place_of(&self, level: &LevelRef) -> Option<(&Chapter, usize)> {
        if !level.is_built_in() {
            return None;
        }
        for chapter in &self.chapters {
            if let Some(index) = chapter.levels.iter().position(|own| own.is(level)) {
                return Some((chapter, index));
            }
        }
        None
    }

    pub fn is_finale(&self, level: &LevelRef) -> bool {
        self.road()
            .last()
            .and_then(|chapter| chapter.levels.last())
            .is_some_and(|last| last.is(level))
    }

    /// The valid levels before and after one: along the road, or within its side road or its file.
    pub fn neighbours(&self, level: &LevelRef) -> Neighbours {
        let Some((own, _)) = self.place_of(level) else {
            return neighbours_in_file(level);
        };
        let chapters = self
            .chapters
            .iter()
            .filter(|other| Self::share_way(own, other));
        let way: Vec<&LevelRef> = chapters.flat_map(|chapter| &chapter.levels).collect();
        let at = way.iter().position(|other| other.is(level)).unwrap_or(0);
        Neighbours {
            previous: way[..at].last().copied().cloned(),
            next: way.get(at + 1).copied().cloned(),
        }
    }

    pub fn next(&self, after: &LevelRef) -> Option<LevelRef> {
        self.neighbours(after).next
    }
}

pub fn gather(
    built_in: Res<BuiltInLevels>,
    files: Res<Assets<LevelFile>>,
    plans: Res<Assets<CampaignPlan>>,
    mut commands: Commands,
) {
    let Some(plan) = plans.get(&built_in.plan) else {
        return;
    };
    let mut folders = levels_by_folder(&built_in, &files);
    let mut levels_in = |folder: &str| folders.remove(folder).unwrap_or_default();
    let mut chapters: Vec<Chapter> = Vec::new();
    for listed in &plan.road {
        chapters.push(Chapter {
            is_on_road: true,
            ..Chapter::new(listed, levels_in(&listed.folder))
        });
    }
    for listed in &plan.side_roads {
        chapters.push(Chapter::new(listed, levels_in(&listed.folder)));
    }
    let title_level = levels_in(&plan.title_folder)
        .first()
        .and_then(LevelRef::level)
        .cloned();
    commands.insert_resource(Campaign {
        chapters,
        title_level,
    });
}

/// Each folder's are in the order of their file names.
fn levels_by_folder(
    built_in: &BuiltInLevels,
    files: &Assets<LevelFile>,
) -> BTreeMap<String, Vec<LevelRef>> {
    let mut by_path = BTreeMap::new();
    for handle in &built_in.files {
        let path = handle
            .path()
            .map(|path| path.to_string().replace('\\', "/"))
            .unwrap_or_default();
        if let Some(path) = path.strip_prefix("levels/")
            && let Some(LevelFile(file)) = files.get(handle)
        {
            let first = LevelRef::new(
                Origin::BuiltIn(path.to_owned()),
                handle.clone(),
                file.clone(),
            );
            by_path.insert(path.to_owned(), first);
        }
    }
    let mut folders: BTreeMap<String, Vec<LevelRef>> = BTreeMap::new();
    for (path, first) in by_path {
        let folder = path.split('/').next().unwrap_or_default().to_owned();
        folders.entry(folder).or_default().extend(first.siblings());
    }
    folders
}

pub struct Neighbours {
    pub previous: Option<LevelRef>,
    pub next: Option<LevelRef>,
}

fn neighbours_in_file(level: &LevelRef) -> Neighbours {
    let is_valid = |index: &usize| level.file.level(*index).is_some();
    Neighbours {
        previous: (0..level.index)
            .rfind(is_valid)
            .map(|index| level.at(index)),
        next: (level.index + 1..level.file.count())
            .find(is_valid)
            .map(|index| level.at(index)),
    }
}
