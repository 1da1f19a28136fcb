//! The search for the most HP.
//!
//! Annealing on the folded tower does most of the work. The proof runs on the folded tower too where
//! that is exact, and otherwise cell by cell. Crates and gates are beyond the folding, so where
//! there are any, the beam and the shortener get a share.

use super::{
    beam::Beams,
    map::Map,
    regions::{self, Annealer, Graph},
    shorten::Shortener,
    space::Space,
    walk,
};
use crate::{
    dice::Dice,
    search::{
        budget::{Budget, Meter},
        proof::{Proof, Stage, StateSpace},
    },
};

/// Past this many monsters, boxes and doors, a proof is unlikely and gets little of the time.
const PROVABLE_OBJECTS: usize = 45;
/// The same in a folded tower, where boxes cost the proof nothing.
const PROVABLE_FOLDED_OBJECTS: usize = 130;
const ROUND_STEPS: u64 = 500_000;
/// For taking needless steps out of a proven route.
const TIDYING_STEPS: u64 = 500_000;

pub fn search(budget: &Budget) {
    let map = Map::new(&budget.game());
    let graph = Graph::new(&map);
    budget.share(usize::MAX, |meter| match &graph {
        Some(graph) if graph.is_exact() => {
            let is_provable = map.objects <= PROVABLE_FOLDED_OBJECTS;
            work(
                &map,
                Some(graph),
                regions::Space::new(graph),
                is_provable,
                meter,
            );
        }
        graph => work(
            &map,
            graph.as_ref(),
            Space::new(&map),
            map.objects <= PROVABLE_OBJECTS,
            meter,
        ),
    });
}

/// Gives each search a share, round after round. Only the first thread proves.
fn work(
    map: &Map,
    graph: Option<&Graph>,
    space: impl StateSpace,
    is_provable: bool,
    meter: &mut Meter,
) {
    let given = meter.budget.best_happenings();
    let mut proof = (meter.thread == 0).then(|| Proof::new(space));
    let mut dice = Dice::new(meter.thread as u64);
    let mut annealer = graph.and_then(|graph| Annealer::new(graph, given.as_deref(), meter));
    let needs_cells = annealer.is_none() || map.has_gates() || !map.crate_cells.is_empty();
    let mut beams = needs_cells.then(|| Beams::new(map, given.as_deref(), meter));
    while meter.is_running() {
        let steps_before = meter.steps;
        if let Some(annealer) = &mut annealer {
            annealer.run(meter, &mut dice, ROUND_STEPS);
        }
        if let Some(search) = &mut beams
            && !search.run(meter, &mut dice)
            && annealer.is_none()
            && proof.is_none()
        {
            return;
        }
        let steps = meter.steps - steps_before;
        if let Some(search) = &mut proof {
            let share = if is_provable { 4 * steps } else { steps / 50 };
            match search.advance(meter, share) {
                Stage::Proven => return tidy(map, meter, &mut dice),
                Stage::Abandoned => proof = None,
                Stage::Unfinished => {}
            }
        }
    }
    if let Some(annealer) = &mut annealer {
        annealer.offer_best(meter);
    }
}

/// The proof has not counted turns.
fn tidy(map: &Map, meter: &Meter, dice: &mut Dice) {
    let Some(turns) = meter.budget.best_happenings() else {
        return;
    };
    let mut meter = meter.overtime(TIDYING_STEPS);
    let mut shortener = Shortener::new(map);
    shortener.consider(walk::actions_of(map.here, &turns), &mut meter);
    shortener.run(&mut meter, dice, TIDYING_STEPS);
}
