//! The smallest changes that make a lost level winnable. Each is confirmed by a win in the game.

use rpg_extreme_engine::{
    level::{Level, Monster, Objective, Occupant, limits},
    rules::{Cell, Colour, Dir, Terrain},
};
use serde::{Deserialize, Serialize};

use super::{
    change::{Change, Stat},
    diagnosis::{Blocker, Diagnosis},
    probe::{Boundary, Prober},
};
use crate::{coach::following::Precedent, search::options::Verdict};

/// More would only hide the best.
pub const MOST_MENDS: usize = 6;
/// The limit on each kind of edit of a Sokoban level.
const MOST_TRIED: usize = 30;
/// An edit, or one more key, is as large a mend as changing a number by this share.
const SIZE_OF_AN_EDIT: f64 = 0.5;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mend {
    pub change: Change,
    /// A win of the changed level.
    pub moves: Vec<Dir>,
    /// For a number, whether one less of the change is proven not to be enough.
    pub is_least: Option<bool>,
    /// Orders mends of different kinds.
    pub size: f64,
}

/// What comes of trying a candidate.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Remedy {
    Mend(Mend),
    /// These moves win the level as it is.
    NotNeeded(Vec<Dir>),
}

/// A change that may mend a level, with its amount still open.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Candidate {
    Weaken(Monster, Stat),
    Strengthen(Stat),
    GiveKeys(Colour),
    Edit(Change),
}

impl Candidate {
    /// The likeliest first.
    pub fn all(level: &Level, diagnosis: &Diagnosis) -> Vec<Self> {
        if !level.rules().has_fights() {
            let edits = sokoban_edits(level, diagnosis.at);
            return edits.into_iter().map(Self::Edit).collect();
        }
        let mut candidates = Vec::new();
        if let Blocker::Doors { colour, .. } | Blocker::Door(colour) = diagnosis.blocker {
            candidates.push(Self::GiveKeys(colour));
        }
        if let Some(at) = diagnosis.at {
            match level.monster(at) {
                Some(kind) => {
                    candidates.extend(Stat::ALL.map(|stat| Self::Weaken(kind.clone(), stat)));
                }
                None => candidates.push(Self::Edit(Change::Clear(at))),
            }
        }
        candidates.extend([Stat::Hp, Stat::Attack, Stat::Defense].map(Self::Strengthen));
        candidates
    }

    /// With the least amount that is found to win. `is_lost` if the level is proven lost as it is.
    pub fn confirm(&self, level: &Level, is_lost: bool, prober: &Prober) -> Option<Remedy> {
        let most = self.greatest_amount(level);
        if most == 0 {
            return None;
        }
        let Verdict::Solved(route) = prober.first_search(level, &self.change_by(most)) else {
            return None;
        };
        let won = Boundary {
            value: most,
            moves: route.moves,
            is_proven: is_lost,
        };
        let mut least = prober.boundary(level, |amount| self.change_by(amount), won, 0);
        if !is_lost && let Some(win) = self.win_without(level, &mut least, prober) {
            return Some(Remedy::NotNeeded(win));
        }
        Some(Remedy::Mend(Mend {
            change: self.change_by(least.value),
            moves: least.moves,
            is_least: (!matches!(self, Self::Edit(_))).then_some(least.is_proven),
            size: self.size(level, least.value),
        }))
    }

    /// Tries the mend's route on the unmended level. Where HP is the score, a better route of the
    /// mended level needs less of the mend, so it is improved for as long as that lowers `least`.
    fn win_without(
        &self,
        level: &Level,
        least: &mut Boundary,
        prober: &Prober,
    ) -> Option<Vec<Dir>> {
        let mut may_improve = level.objective() == Objective::Hp && !least.is_proven;
        loop {
            let mended = self.change_by(least.value).applied_to(level)?;
            if let Some(route) = Precedent::new(&mended, &least.moves)?.follow_in(level) {
                return Some(route.moves);
            }
            if !may_improve || prober.is_stopped() {
                return None;
            }
            let before = least.value;
            least.moves = prober.improve(&mended, &least.moves)?;
            prober.extend_by_replay(level, |amount| self.change_by(amount), least, 0);
            may_improve = least.value < before;
        }
    }

    fn change_by(&self, amount: u32) -> Change {
        match *self {
            Self::Weaken(ref kind, stat) => Change::Monster {
                kind: kind.clone(),
                stat,
                value: stat.of(kind.foe) - amount,
            },
            Self::Strengthen(stat) => Change::Hero { stat, more: amount },
            Self::GiveKeys(colour) => Change::Keys {
                colour,
                more: amount,
            },
            Self::Edit(ref change) => change.clone(),
        }
    }

    fn greatest_amount(&self, level: &Level) -> u32 {
        let mut hero = level.draft().hero;
        match *self {
            Self::Weaken(ref kind, stat) => stat.of(kind.foe) - stat.least(),
            Self::Strengthen(stat) => limits::VALUE - *stat.of_hero(&mut hero),
            Self::GiveKeys(colour) => limits::HERO_KEYS.1.end() - hero.keys[colour as usize],
            Self::Edit(_) => 1,
        }
    }

    fn size(&self, level: &Level, amount: u32) -> f64 {
        let mut hero = level.draft().hero;
        let before = match *self {
            Self::Weaken(ref kind, stat) => stat.of(kind.foe),
            Self::Strengthen(stat) => *stat.of_hero(&mut hero),
            Self::GiveKeys(_) | Self::Edit(_) => return SIZE_OF_AN_EDIT * f64::from(amount),
        };
        f64::from(amount) / f64::from(before.max(1))
    }
}

/// A crate moved by a cell, a wall less, or a crate and a goal less. They start at the `stuck` crate.
fn sokoban_edits(level: &Level, stuck: Option<Cell>) -> Vec<Change> {
    let draft = level.draft();
    let inside = draft.inside(level.start());
    let suspects: Vec<Cell> = match stuck {
        Some(cell) => vec![cell],
        None => draft.crates().take(MOST_TRIED).collect(),
    };
    let mut shifts = Vec::new();
    let mut removals = Vec::new();
    for &from in &suspects {
        for to in surrounding(from) {
            if inside.get(to) == Some(&true) && !draft.occupants.contains_key(&to) {
                shifts.push(Change::MoveCrate { from, to });
            }
        }
        let is_empty =
            |goal: &Cell| *goal == from || draft.occupants.get(goal) != Some(&Occupant::Crate);
        let goals = draft.goals().filter(is_empty).take(MOST_TRIED);
        removals.extend(goals.map(|goal| Change::RemoveCrate { at: from, goal }));
    }

    let is_wall = |cell: Cell| draft.terrain.get(cell) == Some(&Terrain::Wall);
    let is_inner =
        |cell: Cell| surrounding(cell).all(|next| is_wall(next) || inside.get(next) == Some(&true));
    let mut walls: Vec<Cell> = draft
        .terrain
        .cells()
        .filter(|&cell| is_wall(cell) && is_inner(cell))
        .collect();
    walls.sort_by_key(|wall| suspects.iter().map(|at| at.steps_to(*wall)).min());

    let mut edits: Vec<Change> = shifts.into_iter().take(MOST_TRIED).collect();
    edits.extend(walls.into_iter().take(MOST_TRIED).map(Change::Clear));
    edits.extend(removals.into_iter().take(MOST_TRIED));
    edits
}

/// The four cells beside `cell`, and then the four at its corners.
fn surrounding(cell: Cell) -> impl Iterator<Item = Cell> {
    let corners =
        [(-1, -1), (-1, 1), (1, -1), (1, 1)].map(|(down, right)| cell.shifted(down, right));
    cell.neighbours().into_iter().chain(corners)
}
