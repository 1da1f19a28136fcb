//! How far the crates are from holding the plates, as the beam weighs it: each plate counts one of
//! the nearest crates.

use super::{map::Map, position::Position};
use rpg_extreme_engine::rules::{Cell, Colour, Step};

/// A crate that is this many pushes away is as bad as none.
const LOST: usize = 16;
/// What a plate costs for being bare at all, in pushes.
const BARE: usize = 3;

/// For each colour, how many crates are 0, 1, … pushes from such a plate. So a push is weighed
/// without a recount.
#[derive(Clone, Copy)]
pub(super) struct CrateDistance([[usize; LOST + 1]; 4]);

impl CrateDistance {
    pub fn of(position: &Position) -> Self {
        let mut counts = [[0; LOST + 1]; 4];
        for place in position.crates() {
            for (counts, pushes) in counts.iter_mut().zip(place.to_plate) {
                counts[LOST.min(pushes as usize)] += 1;
            }
        }
        Self(counts)
    }

    /// How much the distance grows by a step.
    pub fn change_by(&self, map: &Map, step: Step) -> i64 {
        let mut change = 0;
        for colour in Colour::ALL {
            let plates = map.plate_count(colour);
            if plates == 0 {
                continue;
            }
            let before = &self.0[colour as usize];
            let mut after = *before;
            if let Step::Push { from, .. } | Step::Jam { from, .. } = step {
                after[pushes_from(map, from, colour)] -= 1;
            }
            if let Step::Push { to, .. } = step {
                after[pushes_from(map, to, colour)] += 1;
            }
            change += total(&after, plates) - total(before, plates);
        }
        change
    }
}

fn pushes_from(map: &Map, cell: Cell, colour: Colour) -> usize {
    let pushes = map.crate_cell(map.spots[cell].crate_bit).to_plate[colour as usize];
    LOST.min(pushes as usize)
}

fn total(counts: &[usize; LOST + 1], plates: usize) -> i64 {
    let mut bare = plates.saturating_sub(counts[0]);
    let mut total = 0;
    for (pushes, &crates) in counts.iter().enumerate().skip(1) {
        if bare == 0 {
            break;
        }
        let used = crates.min(bare);
        total += used * (BARE + pushes);
        bare -= used;
    }
    (total + bare * (BARE + LOST)) as i64
}
