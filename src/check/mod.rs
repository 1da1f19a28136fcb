//! What can be said of a level that is valid: warnings, the contests' bounds, and what the solver
//! finds.

mod lost;
mod solved;
mod strict;
#[cfg(test)]
mod tests;

use std::{
    collections::BTreeMap,
    hash::{DefaultHasher, Hash, Hasher},
};

pub(crate) use lost::{Sentence, place};
use rustc_hash::{FxHashMap, FxHashSet};
use solved::own_score;
pub use solved::reason_for_loss;
pub(crate) use solved::{Findings, beaten_par};
pub(crate) use strict::contest_bounds;

use crate::{
    level::{Cause, Level, Occupant, Problem, RulesKind, Spot},
    rules::{Colour, Grid, Item},
    solver::Deadlocks,
};

/// More warnings of one kind would only hide the others.
const MOST_OF_A_KIND: usize = 100;

/// The warnings that need no search.
pub(crate) fn warnings(level: &Level) -> Vec<Problem> {
    let draft = level.draft();
    let inside = level.draft().inside(level.start());
    let mut found: Vec<Problem> = match level.rules().kind() {
        RulesKind::Dungeon | RulesKind::Classic => {
            let bosses = draft
                .cells_of(Occupant::is_boss)
                .filter(|&cell| !inside[cell]);
            bosses
                .map(|cell| Cause::BossUnreachable.at(cell))
                .chain(of_tower(level, &inside))
                .collect()
        }
        RulesKind::Sokoban => {
            let gap = inside
                .cells()
                .find(|&cell| inside[cell] && inside.is_edge(cell))
                .map(|cell| Cause::OpenWall.at(cell));
            let stuck = Deadlocks::at_start(level)
                .into_iter()
                .take(MOST_OF_A_KIND)
                .map(|cell| Cause::StuckCrate.at(cell));
            gap.into_iter().chain(stuck).collect()
        }
    };
    found.extend(broken_par(level));
    found
}

/// The warning for a par that the level's own moves do not bear out.
pub(crate) fn broken_par(level: &Level) -> Option<Problem> {
    let par = level.par()?;
    let cause = match own_score(level) {
        None => Cause::ParWithoutWin { par },
        Some(actual) if actual == par as usize => return None,
        Some(actual) => Cause::ParMismatch {
            par,
            actual,
            objective: level.objective().name(),
        },
    };
    Some(cause.at(Spot::Par))
}

fn of_tower(level: &Level, inside: &Grid<bool>) -> Vec<Problem> {
    let mut found = Vec::new();
    if !level.is_tower() {
        return found;
    }
    for colour in Colour::ALL {
        found.extend(door_without_key(level, colour));
        found.extend(too_many_plates(level, colour));
    }
    found.extend(guards_without_seal(level));
    found.extend(shop_without_gold(level));
    found.extend(exp_without_levels(level));
    for (floor, number) in level.draft().all_floors().zip(1..) {
        if !floor.cells().any(|cell| inside[cell]) {
            found.push(Cause::FloorUnreachable { floor: number }.at(floor.corner));
        }
    }
    found
}

fn door_without_key(level: &Level, colour: Colour) -> Option<Problem> {
    let draft = level.draft();
    let door = draft
        .cells_of(|thing| *thing == Occupant::Door(colour))
        .next()?;
    let mut sources = draft.cells_of(|thing| thing.item() == Some(Item::Key(colour)));
    if draft.first_hero().keys_of(colour) > 0 || sources.next().is_some() {
        return None;
    }
    Some(
        Cause::DoorWithoutKey {
            colour: colour.name(),
        }
        .at(door),
    )
}

/// The first guard of each floor that has no seal.
fn guards_without_seal(level: &Level) -> Vec<Problem> {
    let draft = level.draft();
    let mut first_of_floor = BTreeMap::new();
    for guard in draft.cells_of(Occupant::is_guard) {
        first_of_floor.entry(draft.floor_of(guard)).or_insert(guard);
    }
    first_of_floor
        .into_iter()
        .filter(|(floor, _)| !level.fixtures().seals.contains_key(floor))
        .map(|(_, guard)| Cause::GuardWithoutSeal.at(guard))
        .collect()
}

fn shop_without_gold(level: &Level) -> Option<Problem> {
    let draft = level.draft();
    let shop = draft
        .cells_of(|thing| matches!(thing, Occupant::Shop(_)))
        .next()?;
    let has_gold = draft.hero.gold > 0 || draft.monsters().any(|(_, monster)| monster.foe.gold > 0);
    (!has_gold).then(|| Cause::ShopWithoutGold.at(shop))
}

/// Once for each kind of monster.
fn exp_without_levels(level: &Level) -> Vec<Problem> {
    if level.rules().has_levels() {
        return Vec::new();
    }
    let mut kinds = FxHashSet::default();
    level
        .draft()
        .monsters()
        .filter(|(_, monster)| monster.foe.exp > 0 && kinds.insert(*monster))
        .take(MOST_OF_A_KIND)
        .map(|(cell, _)| Cause::ExpInClassic.at(cell))
        .collect()
}

/// The hero can hold one plate, and each other needs a crate.
fn too_many_plates(level: &Level, colour: Colour) -> Option<Problem> {
    let gate = *level.fixtures().gates[colour as usize].first()?;
    let plates = level.fixtures().plates[colour as usize].len();
    let crates = level.draft().crates().count();
    (plates > crates + 1).then(|| {
        Cause::TooManyPlates {
            colour: colour.name(),
            plates,
            crates,
        }
        .at(gate)
    })
}

/// Notices a level that a file has had before, whatever its margins and words.
#[derive(Default)]
pub(crate) struct Repeats {
    /// The number of the first level with each digest.
    first: FxHashMap<u64, u32>,
    told: usize,
}

impl Repeats {
    pub fn note(&mut self, level: &Level, number: usize) -> Option<Problem> {
        if self.told == MOST_OF_A_KIND {
            return None;
        }
        let mut digest = DefaultHasher::new();
        level.board_hash().hash(&mut digest);
        // A contest input may play several games on one board.
        if level.title().is_empty() {
            level.moves().hash(&mut digest);
        }
        let first = *self.first.entry(digest.finish()).or_insert(number as u32) as usize;
        if first == number {
            return None;
        }
        self.told += 1;
        Some(Cause::SameLevel { number: first }.at(Spot::Level))
    }
}
