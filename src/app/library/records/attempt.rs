//! The one owner of the player's attempt at the open level: the game in progress, its redo list and
//! its bookmarks.
//!
//! Nothing else writes a stored attempt. A replay, a game taken over from one, a playtest and the
//! title's demonstration are other games, and leave it as it is.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    level_key::LevelKey,
    progress::Progress,
    record::{Attempt, Bookmark, ReverseAttempt},
};
use crate::{
    app::{platform::Store, state::Line},
    level::moves,
    turn::Outcome,
};

/// Exists while a level is open.
#[derive(Resource)]
pub struct CurrentAttempt {
    /// None in a playtest, of which nothing is stored.
    key: Option<LevelKey>,
    /// As it was last taken from the progress, or handed to it.
    base: Attempt,
    line: Line,
    outcome: Outcome,
    bookmarks: Vec<Bookmark>,
    reverse: Option<ReverseAttempt>,
}

impl CurrentAttempt {
    pub fn load(key: &LevelKey, progress: &Progress) -> Self {
        let stored = stored_attempt(key, progress);
        let played = moves::parse(&stored.moves).unwrap_or_default();
        let redo = moves::parse(&stored.redo).unwrap_or_default();
        Self {
            key: Some(key.clone()),
            base: stored.clone(),
            line: Line {
                turn: played.len(),
                moves: [played, redo].concat(),
                helped: stored.helped,
                jump: None,
            },
            reverse: stored.reverse,
            outcome: Outcome::Unfinished,
            bookmarks: stored.bookmarks,
        }
    }

    pub fn unstored() -> Self {
        Self {
            key: None,
            base: Attempt::default(),
            line: Line::default(),
            outcome: Outcome::Unfinished,
            bookmarks: Vec::new(),
            reverse: None,
        }
    }

    pub fn is_stored(&self) -> bool {
        self.key.is_some()
    }

    pub fn line(&self) -> &Line {
        &self.line
    }

    pub fn reverse(&self) -> Option<&ReverseAttempt> {
        self.reverse.as_ref()
    }

    pub fn bookmarks(&self) -> &[Bookmark] {
        &self.bookmarks
    }

    /// Follows a level that was edited into another. A game that is stored for that one becomes a
    /// bookmark, once this is stored.
    pub fn move_to(&mut self, key: &LevelKey) {
        if self.key.as_ref().is_some_and(|own| own != key) {
            self.key = Some(key.clone());
            self.base = Attempt::default();
        }
    }

    /// A lost game is stored as it was before its last move, and a won one is over.
    fn to_stored(&self) -> Attempt {
        let Line {
            moves,
            turn,
            helped,
            ..
        } = &self.line;
        let (played, redo) = match self.outcome {
            Outcome::Unfinished => moves.split_at(*turn),
            Outcome::Dead => moves.split_at(turn - 1),
            Outcome::Won => (&[][..], &[][..]),
        };
        Attempt {
            moves: moves::letters(played),
            helped: *helped && !(played.is_empty() && redo.is_empty()),
            redo: moves::letters(redo),
            bookmarks: self.bookmarks.clone(),
            reverse: self.reverse.clone(),
        }
    }
}

fn stored_attempt(key: &LevelKey, progress: &Progress) -> Attempt {
    let record = progress.of(key);
    record.map_or_else(Attempt::default, |record| record.attempt.clone())
}

/// Changes the attempt, and stores each change.
#[derive(SystemParam, Deref)]
pub struct AttemptWriter<'w> {
    #[deref]
    attempt: ResMut<'w, CurrentAttempt>,
    progress: ResMut<'w, Progress>,
    store: Res<'w, Store>,
}

impl AttemptWriter<'_> {
    /// `line` is the player's own game, and `outcome` how it stands.
    pub fn set_game(&mut self, line: Line, outcome: Outcome) {
        self.attempt.line = line;
        self.attempt.outcome = outcome;
        self.store();
    }

    pub fn set_reverse(&mut self, reverse: Option<ReverseAttempt>) {
        self.attempt.reverse = reverse;
        self.store();
    }

    pub fn add_bookmark(&mut self, bookmark: Bookmark) {
        self.attempt.bookmarks.push(bookmark);
        self.store();
    }

    pub fn remove_bookmark(&mut self, bookmark: &Bookmark) {
        let bookmarks = &mut self.attempt.bookmarks;
        if let Some(index) = bookmarks.iter().position(|own| own == bookmark) {
            bookmarks.remove(index);
        }
        self.store();
    }

    /// Takes in the bookmarks that other copies have stored.
    pub fn refresh(&mut self) {
        if let Some(key) = &self.attempt.key {
            self.progress.refresh(&self.store, key);
        }
        self.store();
    }

    fn store(&mut self) {
        let attempt = &mut *self.attempt;
        let Some(key) = &attempt.key else {
            return;
        };
        self.progress
            .set_attempt(&self.store, key, attempt.to_stored(), &attempt.base);
        attempt.bookmarks = stored_attempt(key, &self.progress).bookmarks;
        attempt.base = attempt.to_stored();
    }
}
