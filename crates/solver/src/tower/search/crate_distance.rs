//! How far the crates are from holding the plates, as the beam weighs it: each plate counts one of
//! the nearest crates.

use rpg_extreme_engine::rules::{Colour, Step};

use crate::tower::board::{crates::CrateCell, map::Map, position::Position, walk::Action};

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
            for colour in Colour::ALL {
                counts[colour as usize][pushes_from(place, colour)] += 1;
            }
        }
        Self(counts)
    }

    /// How much the distance grows by an action.
    pub fn change_by(&self, map: &Map, action: &Action) -> i64 {
        let mut change = 0;
        for colour in Colour::ALL {
            let plates = map.plate_count(colour);
            if plates == 0 {
                continue;
            }
            let before = &self.0[colour as usize];
            let mut after = *before;
            if let Some(from) = action.pushed_crate() {
                after[pushes_from(map.crate_cell(from), colour)] -= 1;
            }
            if let Step::Push { to, .. } = action.step {
                after[pushes_from(map.crate_cell(to), colour)] += 1;
            }
            change += total(&after, plates) - total(before, plates);
        }
        change
    }
}

fn pushes_from(place: &CrateCell, colour: Colour) -> usize {
    let pushes = place.pushes_to_plate(colour);
    pushes.map_or(LOST, |pushes| LOST.min(pushes as usize))
}

/// The plates take the nearest crates first.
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
