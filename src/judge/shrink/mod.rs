//! Cuts a failing input down for as long as it stays valid and fails in the same way.
//!
//! Each kind of cut is tried from the largest to the smallest, and the kinds go round until none
//! helps. A cut is kept only if it lowers the input's [`Weight`], so this ends.

mod cuts;
mod edits;

use std::time::Instant;

use cuts::{Cut, KINDS};
use edits::PLAIN_NAMES;

use super::{
    case::{Case, LineOrder},
    trial::{Counterexample, Solution, Stop, try_case},
};

/// How much there is to read in an input. The earlier fields count for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Weight {
    /// Of the whole text, less the monsters' names.
    bytes: usize,
    /// Of characters other than `.`.
    marks: usize,
    odd_names: usize,
    is_reversed: bool,
    value_sum: u32,
}

impl Weight {
    fn of(case: &Case) -> Self {
        let mut weight = Self {
            bytes: case.input.len(),
            marks: case.input.bytes().filter(|&byte| byte != b'.').count(),
            odd_names: 0,
            is_reversed: case.order == LineOrder::Reversed,
            value_sum: 0,
        };
        for occupant in case
            .games
            .iter()
            .flat_map(|game| game.draft().occupants.values())
        {
            weight.value_sum += occupant.values().map(|(value, _)| value).sum::<u32>();
            if let Some(monster) = occupant.monster() {
                weight.bytes -= monster.name.len();
                weight.marks -= monster.name.len();
                weight.odd_names += usize::from(!PLAIN_NAMES.contains(&&*monster.name));
            }
        }
        weight
    }
}

/// Leaves the smallest input so far in `found`, even if it is stopped.
pub(crate) fn shrink(
    solution: &impl Solution,
    found: &mut Counterexample,
    deadline: Instant,
) -> Result<(), Stop> {
    loop {
        let before = Weight::of(&found.case);
        for cuts_of in KINDS {
            let mut cuts = cuts_of(&found.case);
            let mut index = 0;
            while let Some(cut) = cuts.get(index) {
                if Instant::now() > deadline {
                    return Ok(());
                }
                if try_cut(solution, found, cut)? {
                    // Another cut has come to stand at this index.
                    cuts = cuts_of(&found.case);
                } else {
                    index += 1;
                }
            }
        }
        if Weight::of(&found.case) == before {
            return Ok(());
        }
    }
}

/// Says whether the cut was kept.
fn try_cut(solution: &impl Solution, found: &mut Counterexample, cut: &Cut) -> Result<bool, Stop> {
    let Some(case) = cut.apply(&found.case) else {
        return Ok(false);
    };
    if Weight::of(&case) >= Weight::of(&found.case) {
        return Ok(false);
    }
    match try_case(solution, case)? {
        Some(smaller) if smaller.fault == found.fault => {
            *found = smaller;
            Ok(true)
        }
        _ => Ok(false),
    }
}
