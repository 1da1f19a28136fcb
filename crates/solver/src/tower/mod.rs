//! The tower solver. Crates, gates and doors change the ways, so it walks cell by cell where the
//! dungeon's folds corridors. An exact search proves; a beam finds wins where that is out of reach;
//! local search shortens them.

mod beam;
pub(crate) mod classic;
mod crate_distance;
mod drag;
mod hope;
mod map;
pub(crate) mod players;
mod position;
mod regions;
mod shorten;
mod space;
pub(crate) mod survey;
mod tree;
mod walk;

use beam::Beams;
pub(crate) use drag::Drag;
use map::Map;
use regions::{Annealer, Graph};
use space::Space;

use crate::{
    dice::Dice,
    search::{
        budget::{Budget, Meter},
        proof::{Proof, Stage},
    },
};
use rpg_extreme_engine::{rules::Cell, turn::Game};

/// Past this many monsters, boxes and doors, a proof is unlikely and gets little of the time.
const PROVABLE_OBJECTS: usize = 45;
/// The annealer's share of a round, beside the beam's 1, until there is a win.
const ANNEALING_SHARE: u64 = 30;

pub(crate) fn search(budget: &Budget) {
    let map = Map::new(&budget.game());
    // Annealing cannot open a gate, and the beam is quick to win a small tower.
    let is_tall = map.objects > PROVABLE_OBJECTS && !map.has_gates();
    let graph = if is_tall { Graph::new(&map) } else { None };
    budget.share(usize::MAX, |meter| work(&map, graph.as_ref(), meter));
}

/// Whether a crate that was pushed from one cell to the next could reach some plate before, and
/// none now.
pub(crate) fn is_stranded(before: &Game, from: Cell, to: Cell) -> bool {
    let map = Map::new(before);
    let has_way = |cell| {
        map.crate_cell(map.spots[cell].crate_bit)
            .to_plate
            .iter()
            .any(|&pushes| pushes < map::FAR)
    };
    has_way(from) && !has_way(to)
}

/// Gives the proof, the beam and the shortener a share each, round after round, and the annealer one
/// while there is no win. Only the first thread proves.
fn work(map: &Map, graph: Option<&Graph>, meter: &mut Meter) {
    let mut proof = (meter.thread == 0).then(|| Proof::new(Space::new(map)));
    let mut dice = Dice::new(meter.thread as u64);
    let given = meter.budget.best_happenings();
    let mut beams = Beams::new(map, given.as_deref(), meter);
    let mut annealer = graph.and_then(|graph| Annealer::new(graph, None, meter));
    while meter.is_running() {
        if let Some(search) = &mut proof {
            let share = if map.objects <= PROVABLE_OBJECTS {
                3 * beams.steps
            } else {
                beams.steps / 8
            };
            match search.advance(meter, share) {
                Stage::Proven => return,
                Stage::Abandoned => proof = None,
                Stage::Unfinished => {}
            }
        }
        let has_room = beams.run(meter, &mut dice);
        if !has_room && proof.is_none() && annealer.is_none() {
            return;
        }
        if let Some(annealer) = &mut annealer
            && meter.best().is_none()
        {
            annealer.run(meter, &mut dice, ANNEALING_SHARE * beams.steps);
            if let Some(turns) = meter.budget.best_happenings() {
                beams
                    .shortener
                    .consider(walk::actions_of(map.here, &turns), meter);
            }
        }
    }
}
