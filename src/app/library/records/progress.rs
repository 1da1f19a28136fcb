//! The records of all levels, each kept in a file of its own that other running copies write too.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use bevy::prelude::*;

use super::{
    level_key::LevelKey,
    record::{Attempt, Record, Solution},
    stored_line::StoredLine,
};
use crate::{
    app::platform::Store,
    level::{Collection, Level, Objective},
};

const FOLDER: &str = "progress";

#[derive(Resource, Default)]
pub struct Progress {
    records: HashMap<LevelKey, Record>,
    bases: Bases,
}

/// Each record as this copy last read it or had it written. Whatever else its file holds is another
/// copy's doing. The writer shares them, since a write may be dropped for a later one, or fail.
#[derive(Clone, Default)]
struct Bases(Arc<Mutex<HashMap<LevelKey, Record>>>);

impl Bases {
    fn lock(&self) -> MutexGuard<'_, HashMap<LevelKey, Record>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Progress {
    pub fn load(store: &Store) -> Self {
        let mut progress = Self::default();
        progress.refresh_all(store);
        progress
    }

    /// Takes in what other copies have stored.
    pub fn refresh_all(&mut self, store: &Store) {
        store.flush();
        for stem in store.disk().stems(FOLDER) {
            self.read(store, &LevelKey(stem));
        }
    }

    /// The same for one level.
    pub fn refresh(&mut self, store: &Store, key: &LevelKey) {
        store.flush();
        self.read(store, key);
    }

    fn read(&mut self, store: &Store, key: &LevelKey) {
        let stored: Record = store.disk().load(&file_of(key));
        let base = self.bases.lock().insert(key.clone(), stored.clone());
        let record = self.records.entry(key.clone()).or_default();
        record.merge(stored, &base.unwrap_or_default());
    }

    pub fn of(&self, key: &LevelKey) -> Option<&Record> {
        self.records.get(key)
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = (&LevelKey, &Record)> {
        self.records.iter()
    }

    /// Takes in another device's record, and says whether it had anything new. Its wins count once
    /// they are confirmed, which is at once if the level is at hand.
    pub(crate) fn import(
        &mut self,
        store: &Store,
        key: &LevelKey,
        other: Record,
        level: Option<&Level>,
    ) -> bool {
        self.change(store, key, |record| {
            record.merge(other.into_unconfirmed(), &Record::default());
            if let Some(level) = level {
                record.confirm(level);
            }
        })
    }

    /// Plays every solution of the level's record, and keeps those that win.
    pub fn confirm(&mut self, store: &Store, key: &LevelKey, level: &Level) {
        self.change(store, key, |record| record.confirm(level));
    }

    pub fn has_unconfirmed(&self, key: &LevelKey) -> bool {
        self.of(key)
            .is_some_and(|record| !record.unconfirmed.is_empty())
    }

    /// Confirms the imported wins of the levels in `file`.
    pub fn confirm_imported(&mut self, store: &Store, file: &Collection) {
        if !self.records.keys().any(|key| self.has_unconfirmed(key)) {
            return;
        }
        for (_, level) in file.levels() {
            let key = LevelKey::of(level);
            if self.has_unconfirmed(&key) {
                self.confirm(store, &key, level);
            }
        }
    }

    /// Whether the player has won the level and has no other game of it under way.
    pub fn is_finished(&self, level: &Level) -> bool {
        self.of(&LevelKey::of(level))
            .is_some_and(|record| record.own_best().is_some() && record.attempt.moves.is_empty())
    }

    /// Keeps those that are best in some way.
    pub fn add_solutions(
        &mut self,
        store: &Store,
        key: &LevelKey,
        objective: Objective,
        solutions: impl IntoIterator<Item = Solution>,
    ) {
        self.change(store, key, |record| {
            for solution in solutions {
                record.add(objective, solution);
            }
        });
    }

    /// For a win that the player has just come to, with help or without.
    pub fn record_win(
        &mut self,
        store: &Store,
        key: &LevelKey,
        objective: Objective,
        win: Solution,
    ) {
        self.change(store, key, |record| {
            record.was_helped |= !win.own;
            record.add(objective, win);
        });
    }

    /// One that differs from a line of the record only in where its walks end is not new.
    pub(super) fn add_lines(&mut self, store: &Store, key: &LevelKey, lines: Vec<StoredLine>) {
        self.change(store, key, |record| {
            let own = &mut record.attempt.lines;
            for line in lines {
                if !own
                    .iter()
                    .any(|it| it.name == line.name && it.has_moves_of(&line))
                {
                    line.add_to(own, &[]);
                }
            }
        });
    }

    /// Only for the attempt's owner, which has changed it from `base` to `attempt`. Returns it with
    /// what other copies have added.
    pub(crate) fn set_attempt(
        &mut self,
        store: &Store,
        key: &LevelKey,
        mut attempt: Attempt,
        base: &Attempt,
    ) -> &Attempt {
        self.change(store, key, |record| {
            attempt.merge(std::mem::take(&mut record.attempt), base);
            record.attempt = attempt;
        });
        &self.records[key].attempt
    }

    /// Says whether the record has changed, and has it stored if so.
    fn change(&mut self, store: &Store, key: &LevelKey, change: impl FnOnce(&mut Record)) -> bool {
        let record = self.records.entry(key.clone()).or_default();
        let before = record.clone();
        change(record);
        if *record == before {
            return false;
        }
        let ours = record.clone();
        let key = key.clone();
        let bases = self.bases.clone();
        store.supersede(file_of(&key), move |disk, name| {
            let base = bases.lock().get(&key).cloned().unwrap_or_default();
            let is_written = disk.update(name, |stored: &mut Record| {
                let theirs = std::mem::replace(stored, ours.clone());
                stored.merge(theirs, &base);
            });
            if is_written {
                bases.lock().insert(key, ours);
            }
        });
        true
    }
}

fn file_of(key: &LevelKey) -> String {
    format!("{FOLDER}/{}.ron", key.0)
}

/// None unless `name` is that of a record's file.
pub fn key_of_file(name: &str) -> Option<LevelKey> {
    let stem = name.strip_prefix(FOLDER)?.strip_prefix('/')?;
    LevelKey::parse(stem.strip_suffix(".ron")?.to_owned())
}
