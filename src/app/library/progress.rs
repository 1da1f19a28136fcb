//! For each level: the best solutions, and the game in progress.

use std::collections::HashMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{
    app::platform::{Store, Stored},
    level::{Level, Occupant, Rules},
    rules::{Cell, Dir, Item, Terrain},
    turn::Game,
};

const FOLDER: &str = "progress";

/// A digest of all that bears on play, so that a renamed level keeps its record and an edited one does not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LevelKey(pub String);

impl LevelKey {
    /// Stored files are named by this, so what it digests must never change.
    pub fn of(level: &Level) -> Self {
        let (draft, mut digest) = (level.draft(), Sha256::new());
        digest.update(if level.rules() == Rules::Dungeon { "dungeon" } else { "sokoban" });
        // Counted from the corner of each floor's open cells, since formats differ in the walls and margins around them.
        let mut corners = vec![(u16::MAX, u16::MAX); draft.floor_count()];
        for cell in level.cells_in_play() {
            let (top, left) = &mut corners[draft.floor_of(cell)];
            (*top, *left) = (cell.row.min(*top), cell.col.min(*left));
        }
        let place = |cell: Cell| {
            let (floor, (top, left)) = (draft.floor_of(cell), corners[draft.floor_of(cell)]);
            let numbers = [cell.row - top, cell.col - left].into_iter().chain(level.is_tower().then_some(floor as u16));
            numbers.flat_map(u16::to_le_bytes).collect::<Vec<u8>>()
        };
        for cell in level.cells_in_play() {
            digest.update(place(cell));
            match draft.terrain[cell] {
                Terrain::Trap => digest.update("^"),
                Terrain::Goal => digest.update("+"),
                Terrain::Void | Terrain::Wall | Terrain::Floor => digest.update("."),
                Terrain::Plate(colour) => digest.update(format!("_{}", colour.name())),
                Terrain::Gate(colour) => digest.update(format!("={}", colour.name())),
                Terrain::Stairs(_) => digest.update([&b">"[..], &place(level.fixtures().landing(cell))].concat()),
            }
            digest.update(draft.occupants.get(&cell).map(spelling).unwrap_or_default());
            digest.update(";");
        }
        Self(digest.finalize()[..16].iter().map(|byte| format!("{byte:02x}")).collect())
    }
}

fn spelling(occupant: &Occupant) -> String {
    match occupant {
        Occupant::Player => "@".to_owned(),
        Occupant::Crate => "$".to_owned(),
        Occupant::Box(Item::Weapon(value)) => format!("W{value}"),
        Occupant::Box(Item::Armor(value)) => format!("A{value}"),
        Occupant::Box(Item::Accessory(accessory)) => accessory.code().to_owned(),
        Occupant::Box(Item::Key(colour)) => format!("K{}", colour.name()),
        Occupant::Box(Item::Potion(value)) => format!("P{value}"),
        Occupant::Box(Item::AttackGem(value)) => format!("GA{value}"),
        Occupant::Box(Item::DefenseGem(value)) => format!("GD{value}"),
        Occupant::Door(colour) => format!("D{}", colour.name()),
        Occupant::Monster(monster) => {
            let foe = monster.foe;
            format!("{}{},{},{},{}", if foe.boss { 'M' } else { '&' }, foe.attack, foe.defense, foe.hp, foe.exp)
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// Each is best in some way: in score, in turns, or among the player's own. The best score comes first.
    pub solutions: Vec<Solution>,
    pub attempt: Attempt,
    /// The player has come to a win with the coach or from a replay.
    pub was_helped: bool,
}

/// The score and the moves of the best win by score, and of the best by moves.
pub type Bests = [(usize, usize); 2];

pub fn bests_of(wins: impl Iterator<Item = (usize, usize)> + Clone) -> Option<Bests> {
    Some([wins.clone().min()?, wins.min_by_key(|&(score, moves)| (moves, score))?])
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    pub moves: String,
    /// Turns in a dungeon, pushes in Sokoban.
    pub score: usize,
    /// False if it came with a file, from a replay or from the coach.
    pub own: bool,
}

/// The game in progress.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Attempt {
    pub moves: String,
    pub helped: bool,
    /// Moves that were taken back.
    pub redo: String,
    pub bookmarks: Vec<Bookmark>,
}

/// A position with a name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    pub name: String,
    pub moves: String,
    pub helped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Won,
    /// Within a fifth of par.
    Near,
    Par,
}

impl Medal {
    pub fn for_score(score: usize, par: Option<u32>) -> Self {
        match par.map(|par| par as usize) {
            Some(par) if score <= par => Self::Par,
            Some(par) if score <= par + par.div_ceil(5) => Self::Near,
            _ => Self::Won,
        }
    }

    pub fn sprite_name(self) -> &'static str {
        ["medal_won", "medal_near", "medal_par"][self as usize]
    }
}

/// Every move string that came with a level and wins it.
pub fn wins_in(level: &Level) -> Vec<Solution> {
    let strings = level.info().saves.iter().map(|save| &save.moves[..]).chain([level.moves()]);
    let win = |moves: &[Dir]| {
        let game = Game::replay(level, Some(moves).filter(|moves| !moves.is_empty())?);
        Some(Solution {
            score: game.winning_score()?,
            moves: crate::level::moves::letters(&moves[..game.turns()]),
            own: false,
        })
    };
    strings.filter_map(win).collect()
}

impl Stored for Record {
    const VERSION: u32 = 1;
}

impl Record {
    pub fn add(&mut self, new: Solution) {
        let beats = |one: &Solution, other: &Solution| {
            one.score <= other.score && one.moves.len() <= other.moves.len() && (one.own || !other.own)
        };
        if !self.solutions.iter().any(|old| beats(old, &new)) {
            self.solutions.retain(|old| !beats(&new, old));
            self.solutions.push(new);
            self.solutions.sort_by_key(|solution| (solution.score, solution.moves.len()));
        }
    }

    pub fn own_best(&self) -> Option<usize> {
        self.solutions.iter().find(|solution| solution.own).map(|solution| solution.score)
    }

    pub fn own_bests(&self) -> Option<Bests> {
        bests_of(self.solutions.iter().filter(|solution| solution.own).map(|it| (it.score, it.moves.len())))
    }

    pub fn medal(&self, par: Option<u32>) -> Option<Medal> {
        self.own_best().map(|score| Medal::for_score(score, par))
    }
}

#[derive(Resource)]
pub struct Progress {
    records: HashMap<LevelKey, Record>,
    /// The attempts as this copy last changed them. Any other attempt on disk is another copy's, and stays.
    attempts: HashMap<LevelKey, Attempt>,
}

impl Progress {
    pub fn load(store: &Store) -> Self {
        let keys = store.disk().stems(FOLDER).into_iter().map(LevelKey);
        Self {
            records: keys.map(|key| (key.clone(), store.disk().load(&file_of(&key)))).collect(),
            attempts: HashMap::new(),
        }
    }

    pub fn of(&self, key: &LevelKey) -> Option<&Record> {
        self.records.get(key)
    }

    /// Whether the player has won the level and has no other game of it under way.
    pub fn is_finished(&self, level: &Level) -> bool {
        self.of(&LevelKey::of(level))
            .is_some_and(|record| record.own_best().is_some() && record.attempt.moves.is_empty())
    }

    pub fn change(&mut self, store: &Store, key: &LevelKey, change: impl FnOnce(&mut Record)) {
        let record = self.records.entry(key.clone()).or_default();
        let before = record.clone();
        change(record);
        if record.attempt != before.attempt {
            self.attempts.insert(key.clone(), record.attempt.clone());
        } else if *record == before {
            return;
        }
        let (Record { solutions, was_helped, .. }, attempt) = (record.clone(), self.attempts.get(key).cloned());
        store.supersede(file_of(key), move |disk, name| {
            disk.update(name, |stored: &mut Record| {
                solutions.into_iter().for_each(|solution| stored.add(solution));
                stored.was_helped |= was_helped;
                stored.attempt = attempt.unwrap_or(std::mem::take(&mut stored.attempt));
            });
        });
    }
}

fn file_of(key: &LevelKey) -> String {
    format!("{FOLDER}/{}.ron", key.0)
}
