//! Which steps of a plan a game has made already.
//!
//! The board tells that of a monster, a door or a box. Sales, hazards and deaths can be repeated, so
//! they are counted: after two sales at a shop, the plan's first two there are done. Pushes go by
//! how far each crate has come along the plan's track for it.

use rpg_extreme_engine::rules::Cell;
use rustc_hash::FxHashMap;

use super::steps::{Deed, PlanStep};
use crate::tower::board::map::Map;

/// The indices of the steps of `plan` that are left at the start of `map`, after the steps `made`.
pub(super) fn steps_left(plan: &[PlanStep], made: &[PlanStep], map: &Map) -> Vec<usize> {
    let mut is_done = vec![false; plan.len()];
    mark_cleared(plan, map, &mut is_done);
    mark_repeated(plan, made, &mut is_done);
    mark_pushes(plan, made, &mut is_done);
    mark_waypoints(plan, &mut is_done);
    (0..plan.len()).filter(|&index| !is_done[index]).collect()
}

fn mark_cleared(plan: &[PlanStep], map: &Map, is_done: &mut [bool]) {
    let position = map.first_position();
    for (index, step) in plan.iter().enumerate() {
        if matches!(step.deed, Deed::Fight | Deed::Door | Deed::Box(_)) {
            let was_there = PlanStep::at(&map.level, step.cell).is_some();
            is_done[index] = was_there && position.site(step.cell).is_none();
        }
    }
}

/// What a step that can be repeated is counted as.
#[derive(PartialEq, Eq, Hash)]
enum Repeat {
    Sale(Cell),
    Hazard(Cell),
    Wait(Cell),
    LostFight(Cell),
}

impl Repeat {
    fn of(step: &PlanStep) -> Option<Self> {
        match step.deed {
            Deed::Sale { .. } => Some(Self::Sale(step.cell)),
            Deed::Hazard => Some(Self::Hazard(step.cell)),
            Deed::Wait(_) => Some(Self::Wait(step.cell)),
            Deed::Fight if step.revives => Some(Self::LostFight(step.cell)),
            Deed::Fight | Deed::Door | Deed::Box(_) | Deed::Push(_) => None,
        }
    }
}

fn mark_repeated(plan: &[PlanStep], made: &[PlanStep], is_done: &mut [bool]) {
    let mut counts: FxHashMap<Repeat, usize> = FxHashMap::default();
    for repeat in made.iter().filter_map(Repeat::of) {
        *counts.entry(repeat).or_default() += 1;
    }
    for (index, step) in plan.iter().enumerate() {
        if let Some(count) = Repeat::of(step).and_then(|repeat| counts.get_mut(&repeat))
            && *count > 0
        {
            *count -= 1;
            is_done[index] = true;
        }
    }
}

/// Where one crate goes.
struct Track {
    /// From its first cell to its last.
    cells: Vec<Cell>,
    /// The indices of the steps that push it.
    pushes: Vec<usize>,
}

impl Track {
    /// How many of its pushes lie behind a crate that has come along `other`. If that has strayed
    /// and returned, it goes on from the visit to its cell that is nearest to where it strayed.
    fn progress(&self, other: &Self) -> usize {
        let pairs = self.cells.iter().zip(&other.cells);
        let shared_pushes = pairs.skip(1).take_while(|(own, its)| own == its).count();
        let visits = (0..self.cells.len()).filter(|&at| self.cells.get(at) == other.cells.last());
        let nearest = visits.min_by_key(|at| at.abs_diff(shared_pushes));
        nearest.unwrap_or(shared_pushes)
    }
}

/// By the first cell of each crate.
fn tracks(steps: &[PlanStep]) -> FxHashMap<Cell, Track> {
    let mut tracks = FxHashMap::default();
    let mut first_cells = FxHashMap::default();
    for (index, step) in steps.iter().enumerate() {
        let Deed::Push(dir) = step.deed else {
            continue;
        };
        let first = first_cells.remove(&step.cell).unwrap_or(step.cell);
        let track = tracks.entry(first).or_insert_with(|| Track {
            cells: vec![first],
            pushes: Vec::new(),
        });
        track.cells.push(step.cell.toward(dir));
        track.pushes.push(index);
        first_cells.insert(step.cell.toward(dir), first);
    }
    tracks
}

fn mark_pushes(plan: &[PlanStep], made: &[PlanStep], is_done: &mut [bool]) {
    let so_far = tracks(made);
    for (first, track) in tracks(plan) {
        let progress = so_far.get(&first).map_or(0, |made| track.progress(made));
        for &index in &track.pushes[..progress] {
            is_done[index] = true;
        }
    }
}

/// The way to a step that is done is of no more use.
fn mark_waypoints(plan: &[PlanStep], is_done: &mut [bool]) {
    let mut is_aim_done = false;
    for (index, step) in plan.iter().enumerate().rev() {
        if step.deed.is_waypoint() {
            is_done[index] |= is_aim_done;
        } else {
            is_aim_done = is_done[index];
        }
    }
}
