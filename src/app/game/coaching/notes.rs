//! What the coach keeps of a level between runs, so that it gives the same figures the next day.

use serde::{Deserialize, Serialize};

use crate::{
    app::{
        library::LevelKey,
        platform::{Store, Stored},
    },
    level::{Level, moves},
    rules::Dir,
    solver::{Knowledge, Standing},
};

/// Each is played again when the notes are read.
const MOST_LINES: usize = 8;
/// For each list, since a browser has little room.
const MOST_LETTERS: usize = 100_000;

/// Move strings from the start of the level. None is believed before it has been played.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    /// The best, and then the latest.
    wins: Vec<String>,
    /// The games after which a search has been made, the latest first.
    searched: Vec<String>,
}

impl Stored for Notes {
    const VERSION: u32 = 1;
}

impl Notes {
    pub fn of(knowledge: &Knowledge, level: &Level) -> Self {
        let best = knowledge.best_by(level.objective());
        let wins = best.into_iter().chain(knowledge.latest_wins());
        Self {
            wins: first_lines(wins.filter(|&win| win != level.moves())),
            searched: first_lines(knowledge.unproven_searches()),
        }
    }

    pub fn load(store: &Store, key: &LevelKey) -> Self {
        store.flush();
        store.disk().load(&file_of(key))
    }

    pub fn save(self, store: &Store, key: &LevelKey) {
        store.supersede(file_of(key), move |disk, name| {
            disk.update(name, |stored| *stored = self);
        });
    }

    pub fn teach(&self, knowledge: &mut Knowledge) {
        for win in oldest_first(&self.wins) {
            knowledge.add_win(&win);
        }
        for played in oldest_first(&self.searched) {
            // Without its win, the search would pass for one that found none.
            if knowledge.has_win_through(&played) {
                knowledge.note_search_after(&played, Standing::Searched);
            }
        }
    }
}

/// As many different ones as there is room for.
fn first_lines<'a>(lines: impl Iterator<Item = &'a [Dir]>) -> Vec<String> {
    let mut kept = Vec::new();
    let mut room = MOST_LETTERS;
    for line in lines {
        if kept.len() < MOST_LINES && line.len() <= room && !kept.contains(&line) {
            room -= line.len();
            kept.push(line);
        }
    }
    kept.into_iter().map(moves::letters).collect()
}

fn oldest_first(lines: &[String]) -> impl Iterator<Item = Vec<Dir>> {
    let lines = lines.iter().take(MOST_LINES).rev();
    lines.filter_map(|line| moves::parse(line).ok())
}

fn file_of(key: &LevelKey) -> String {
    format!("coach/{}.ron", key.0)
}
