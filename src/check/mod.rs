//! What can be said of a level that is valid: warnings, the contests' bounds, and what the solver finds.

mod strict;

use std::hash::{DefaultHasher, Hash, Hasher};

use rustc_hash::FxHashMap;
pub(crate) use strict::contest_bounds;

use crate::{
    level::{Cause, Level, Occupant, Problem, Rules, Spot},
    rules::{Colour, Grid, Item},
    solver::{Deadlocks, Verdict},
    turn::Game,
};

/// The warnings that need no search.
pub(crate) fn warnings(level: &Level) -> Vec<Problem> {
    let (draft, inside) = (level.draft(), level.draft().inside(level.start()));
    let mut found: Vec<Problem> = match level.rules() {
        Rules::Dungeon => {
            let bosses = draft.cells_of(Occupant::is_boss).filter(|&cell| !inside[cell]);
            bosses.map(|cell| Cause::BossUnreachable.at(cell)).chain(of_tower(level, &inside)).collect()
        }
        Rules::Sokoban => {
            let gap =
                inside.cells().find(|&cell| inside[cell] && inside.is_edge(cell)).map(|cell| Cause::OpenWall.at(cell));
            let stuck = Deadlocks::at_start(level).into_iter().take(100).map(|cell| Cause::StuckCrate.at(cell));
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
        Some(actual) => (actual != par as usize).then_some(Cause::ParMismatch { par, actual })?,
    };
    Some(cause.at(Spot::Par))
}

fn of_tower(level: &Level, inside: &Grid<bool>) -> Vec<Problem> {
    let (draft, fixtures, mut found) = (level.draft(), level.fixtures(), Vec::new());
    for colour in Colour::ALL.into_iter().filter(|_| level.is_tower()) {
        let first = |wanted: Occupant| draft.cells_of(move |thing| *thing == wanted).next();
        let keyless = first(Occupant::Door(colour)).filter(|_| first(Occupant::Box(Item::Key(colour))).is_none());
        found.extend(keyless.map(|door| Cause::DoorWithoutKey { colour: colour.name() }.at(door)));
        let (plates, crates) = (fixtures.plates[colour as usize].len(), draft.crates().count());
        let overloaded = fixtures.gates[colour as usize].first().filter(|_| plates > crates + 1);
        found.extend(overloaded.map(|&gate| Cause::TooManyPlates { colour: colour.name(), plates, crates }.at(gate)));
    }
    let unreached = draft.all_floors().zip(1..).filter(|(floor, _)| !floor.cells().any(|cell| inside[cell]));
    found.extend(unreached.map(|(floor, number)| Cause::FloorUnreachable { floor: number }.at(floor.corner)));
    found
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
        /// More would only hide the other warnings.
        const MOST: usize = 100;
        let mut digest = DefaultHasher::new();
        level.layout().take_while(|_| self.told < MOST).for_each(|cell| cell.hash(&mut digest));
        // A contest input may play several games on one board.
        level.title().is_empty().then(|| level.moves()).hash(&mut digest);
        let first = *self.first.entry(digest.finish()).or_insert(number as u32) as usize;
        self.told += usize::from(first != number);
        (first != number && self.told <= MOST).then(|| Cause::SameLevel { number: first }.at(Spot::Level))
    }
}

/// What the solver's answer means for a level.
pub(crate) fn against_solver(level: &Level, verdict: &Verdict) -> Option<Problem> {
    match verdict {
        Verdict::Unsolvable => Some(Cause::Unwinnable.at(Spot::Level)),
        Verdict::Unknown => own_score(level).is_none().then(|| Cause::NotSolved.at(Spot::Level)),
        Verdict::Solved(route) => beaten_par(level.par(), route.length),
    }
}

/// The warning for a win in `best` that is under par.
pub(crate) fn beaten_par(par: Option<u32>, best: usize) -> Option<Problem> {
    par.filter(|&par| best < par as usize).map(|par| Cause::ParBeaten { par, best }.at(Spot::Par))
}

/// The score of the level's own moves, if they win.
fn own_score(level: &Level) -> Option<usize> {
    Game::replay(level, level.moves()).winning_score()
}
