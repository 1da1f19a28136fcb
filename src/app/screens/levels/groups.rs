//! The groups of the level list: chapters, the open file, and what is in the player's own folder.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{
    app::{
        assets::{LevelFile, LevelFiles, Redraw},
        library::{LevelKey, LevelRef, Medal, Progress, Record},
        platform::{Job, Waker, files},
        state::Origin,
    },
    words::HasWords,
};

pub enum GroupKind {
    Chapter(String),
    Own,
    File,
}

pub struct Group {
    pub kind: GroupKind,
    pub items: Vec<ListItem>,
}

pub struct ListItem {
    pub source: LevelRef,
    /// None for a faulty level.
    pub key: Option<LevelKey>,
}

impl ListItem {
    pub fn record<'a>(&self, progress: &'a Progress) -> Option<&'a Record> {
        progress.of(self.key.as_ref()?)
    }

    pub fn is_sokoban(&self) -> bool {
        let level = self.source.level();
        level.is_some_and(|level| level.rules().has_goals())
    }

    pub fn medal(&self, progress: &Progress) -> Option<Medal> {
        self.record(progress)?.medal(self.source.level()?)
    }
}

impl Group {
    pub fn new(kind: GroupKind, levels: impl IntoIterator<Item = LevelRef>) -> Self {
        let item = |source: LevelRef| ListItem {
            key: source.level().map(LevelKey::of),
            source,
        };
        Self {
            kind,
            items: levels.into_iter().map(item).collect(),
        }
    }

    pub fn name(&self, world: &impl HasWords) -> String {
        match (
            &self.kind,
            self.items
                .first()
                .and_then(|item| item.source.collection(world)),
        ) {
            (GroupKind::Chapter(folder), _) => say!(world, format!("chapter-{folder}")),
            (GroupKind::File, Some(name)) => name,
            _ => say!(world, "own-levels"),
        }
    }

    pub fn place_of(&self, level: &LevelRef) -> Option<usize> {
        self.items.iter().position(|item| item.source.is(level))
    }
}

/// The player's own folder on its way to being groups.
#[derive(Default)]
pub struct OwnFolder {
    listing: Option<Job<Vec<PathBuf>>>,
    loading: Option<Vec<(Origin, Handle<LevelFile>)>>,
    grouping: Option<Job<Vec<Group>>>,
}

impl OwnFolder {
    pub fn new(waker: &Waker, folder: PathBuf) -> Self {
        Self {
            listing: Some(Job::brief(waker, move || files::levels_below(&folder))),
            ..default()
        }
    }

    /// Once all is read: one group for the files with a single level, then one for each collection.
    pub fn poll(
        &mut self,
        waker: &Waker,
        assets: &mut LevelFiles,
        redraw: &mut Redraw,
    ) -> Option<Vec<Group>> {
        if let Some(paths) = Job::finish(&mut self.listing) {
            self.loading = Some(
                paths
                    .unwrap_or_default()
                    .into_iter()
                    .map(Origin::File)
                    .map(|origin| (origin.clone(), assets.load(&origin)))
                    .collect(),
            );
        }
        if self.loading.is_some() {
            redraw.request();
        }
        if let Some(loaded) = self
            .loading
            .take_if(|files| files.iter().all(|(_, handle)| assets.get(handle).is_some()))
        {
            let firsts = loaded.into_iter().filter_map(|(origin, handle)| {
                Some(LevelRef::new(origin, handle.clone(), assets.get(&handle)?))
            });
            let (singles, collections): (Vec<_>, Vec<_>) =
                firsts.partition(|first| first.file.count() == 1);
            self.grouping = Some(Job::brief(waker, move || {
                let collections = collections
                    .iter()
                    .map(|first| Group::new(GroupKind::File, first.siblings()));
                std::iter::once(Group::new(GroupKind::Own, singles))
                    .chain(collections)
                    .collect()
            }));
        }
        Job::finish(&mut self.grouping).map(Result::unwrap_or_default)
    }
}
