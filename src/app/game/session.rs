//! The open level and the moves made on it.

use bevy::prelude::*;

use crate::{
    app::{
        fresh_id,
        library::{Bookmark, Fault, FileWatch},
        storage::LevelKey,
    },
    level::Level,
    rules::Dir,
    turn::{Game, Timeline},
};

#[derive(Resource)]
pub(in crate::app) struct Session {
    /// None in a playtest.
    pub bookmark: Option<Bookmark>,
    pub key: LevelKey,
    /// Stays the same when the file is reloaded.
    pub id: u64,
    /// Changes with the level.
    pub edition: u64,
    /// Changes with the position.
    pub revision: u64,
    /// Some of the moves came from a replay or the coach, so a win earns no medal.
    pub helped: bool,
    /// What is wrong with the file as it was last saved.
    pub fault: Option<Fault>,
    pub(super) watch: Option<FileWatch>,
    /// The latest turns that have yet to be shown and sounded.
    pub(super) unannounced: usize,
    timeline: Timeline,
}

impl Session {
    pub fn new(level: &Level) -> Self {
        Self {
            bookmark: None,
            key: LevelKey::of(level),
            id: fresh_id(),
            edition: fresh_id(),
            revision: fresh_id(),
            helped: false,
            fault: None,
            watch: None,
            unannounced: 0,
            timeline: Timeline::new(level),
        }
    }

    /// None if the level is faulty.
    pub fn open(world: &World, bookmark: &Bookmark) -> Option<Self> {
        let session = Self::new(bookmark.level()?);
        let watch = bookmark.path().and_then(|path| FileWatch::new(world, path));
        Some(Self { bookmark: Some(bookmark.clone()), watch, ..session })
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn game(&self) -> &Game {
        self.timeline.game()
    }

    pub fn level(&self) -> &Level {
        self.game().level()
    }

    pub fn title(&self, world: &World) -> String {
        self.bookmark.as_ref().map_or_else(
            || say!(world, "playtest-of", title = self.level().title()).trim_end_matches([':', ' ']).to_owned(),
            |at| at.title(world),
        )
    }

    pub fn play(&mut self, dir: Dir, continues_action: bool) {
        self.helped &= self.timeline.turn() > 0;
        self.advance(|timeline| _ = timeline.play(dir, continues_action));
    }

    /// Moves along the timeline. Turns gained are animated.
    pub fn advance(&mut self, change: impl FnOnce(&mut Timeline)) {
        let (before, unannounced) = (self.timeline.turn(), self.unannounced);
        self.jump(change);
        self.unannounced = self.timeline.turn().checked_sub(before).map_or(0, |gained| unannounced + gained);
    }

    /// Changes the timeline without a show.
    pub fn jump(&mut self, change: impl FnOnce(&mut Timeline)) {
        change(&mut self.timeline);
        (self.revision, self.unannounced) = (fresh_id(), 0);
    }

    /// Tries moves out and takes them back.
    pub fn imagine<T>(&mut self, try_out: impl FnOnce(&mut Game) -> T) -> T {
        self.timeline.imagine(try_out)
    }
}
