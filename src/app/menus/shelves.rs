//! The groups of the level list: chapters, the open file, and what is in the player's own folder.

use std::{path::Path, sync::Arc};

use bevy::prelude::*;

use crate::{
    app::{
        library::Bookmark,
        storage::{LevelKey, Medal, Place, Progress, Record},
    },
    level::{Collection, Level, files},
    solver::Control,
};

pub(super) enum Label {
    Chapter(String),
    Own,
    File,
}

pub(super) struct Shelf {
    pub label: Label,
    pub books: Vec<Book>,
}

pub(super) struct Book {
    pub bookmark: Bookmark,
    /// None for a faulty level.
    key: Option<LevelKey>,
}

impl Book {
    pub fn record<'a>(&self, world: &'a World) -> Option<&'a Record> {
        world.resource::<Progress>().of(self.key.as_ref()?)
    }

    pub fn medal(&self, world: &World) -> Option<Medal> {
        self.record(world)?.medal(self.bookmark.level().and_then(Level::par))
    }
}

impl Shelf {
    pub fn new(label: Label, bookmarks: impl IntoIterator<Item = Bookmark>) -> Self {
        let book = |bookmark: Bookmark| Book { key: bookmark.level().map(LevelKey::of), bookmark };
        Self { label, books: bookmarks.into_iter().map(book).collect() }
    }

    pub fn name(&self, world: &World) -> String {
        match (&self.label, self.books.first().map(|book| &book.bookmark)) {
            (Label::Chapter(folder), _) => say!(world, format!("chapter-{folder}")),
            (Label::File, Some(first)) if first.file.about.title.is_empty() => first.file_name(world),
            (Label::File, Some(first)) => first.file.about.title.clone(),
            _ => say!(world, "own-levels"),
        }
    }

    pub fn place_of(&self, bookmark: &Bookmark) -> Option<usize> {
        self.books.iter().position(|book| book.bookmark.is(bookmark))
    }
}

/// One shelf for the files with a single level, then one for each collection.
pub(super) fn own(folder: &Path, control: &Control) -> Vec<Shelf> {
    let paths = std::fs::canonicalize(folder).map(|folder| files::below(&folder)).unwrap_or_default();
    let read = |path| {
        let file = Arc::new(Collection::open(&path));
        Bookmark::new(Place::File(path), file)
    };
    let files = paths.into_iter().take_while(|_| !control.is_cancelled()).map(read);
    let (singles, collections): (Vec<_>, Vec<_>) = files.partition(|first| first.file.count() == 1);
    let collections = collections.iter().map(|first| Shelf::new(Label::File, first.siblings()));
    std::iter::once(Shelf::new(Label::Own, singles)).chain(collections).collect()
}
