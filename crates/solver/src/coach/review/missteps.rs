//! Walks over a trap or through an aura, where another way would have hurt less.

use std::{cmp::Reverse, collections::BTreeMap};

use rpg_extreme_engine::rules::Cell;

use super::{
    edit::{Edit, Stop},
    run::{Run, Toll, tolls_in, total},
    screen::Candidate,
    stage::Stage,
    tip::{Change, ChangeKind},
    trial::Course,
};

/// Only the walks that hurt the most are looked at.
const MOST_WALKS: usize = 200;

#[derive(Clone, Copy)]
pub struct Misstep {
    pub leg: usize,
    /// The trap or the monster that the better way avoids most of.
    pub source: Cell,
    /// The HP that the better way saves.
    pub waste: u64,
}

/// In the order of the game.
pub fn find(run: &Run, stage: &mut Stage) -> Vec<Misstep> {
    let mut legs = Vec::from_iter((0..run.legs.len()).filter(|&it| !run.legs[it].tolls.is_empty()));
    legs.sort_by_key(|&leg| Reverse(total(&run.legs[leg].tolls)));
    legs.truncate(MOST_WALKS);
    legs.sort_unstable();
    let mut missteps = Vec::new();
    for leg in legs {
        if !stage.is_half_spent() {
            missteps.extend(misstep_in(run, stage, leg));
        }
    }
    missteps
}

fn misstep_in(run: &Run, stage: &mut Stage, index: usize) -> Option<Misstep> {
    let leg = &run.legs[index];
    stage.go_to(index);
    if !stage.walk_afresh(Stop::of_leg(run, index)) {
        return None;
    }
    let least = tolls_in(&stage.game, leg.moves.start..stage.moves.len(), leg.from);
    let waste = total(&leg.tolls).saturating_sub(total(&least));
    let left = by_source(&least);
    let saved =
        |&(source, damage): &(Cell, u64)| damage.saturating_sub(*left.get(&source).unwrap_or(&0));
    let (source, _) = by_source(&leg.tolls).into_iter().max_by_key(saved)?;
    (waste > 0).then_some(Misstep {
        leg: index,
        source,
        waste,
    })
}

fn by_source(tolls: &[Toll]) -> BTreeMap<Cell, u64> {
    let mut damage = BTreeMap::new();
    for toll in tolls {
        *damage.entry(toll.source).or_default() += u64::from(toll.damage);
    }
    damage
}

/// One for each trap or aura, which mends every walk past it.
pub fn candidates(missteps: &[Misstep]) -> Vec<Candidate> {
    let mut by_source = BTreeMap::new();
    for misstep in missteps {
        let candidate = by_source
            .entry(misstep.source)
            .or_insert_with(|| Candidate {
                edit: Edit::new(Change::alone(ChangeKind::WalkRound, misstep.source)),
                course: Course {
                    leaves_at: misstep.leg,
                    rejoins_at: misstep.leg,
                    ..Course::default()
                },
                gain: 0,
            });
        candidate.edit.rewalked.push(misstep.leg);
        candidate.course.tolls_saved += misstep.waste as i64;
        candidate.gain += misstep.waste as i64;
    }
    by_source.into_values().collect()
}
