//! The inputs that a solution is tried on. Each depends on a seed and its index alone.
//!
//! An output shows only how a game ended, and a later level-up or death hides an earlier mistake.
//! So most inputs are short, and end soon after whatever they were steered to.

mod dungeon;
mod foes;
mod route;
mod size;
mod sokoban;

use size::Size;

use super::case::{Case, LineOrder};
use crate::{
    level::{Rules, RulesKind},
    solver::Dice,
};

pub(crate) const USUAL_CASES: usize = 1500;
pub(crate) const USUAL_SEED: u64 = 1;

pub(crate) fn input(rules: Rules, seed: u64, index: usize) -> Case {
    let mut dice = Dice::for_stream(seed, index as u64);
    let size = Size::at(index);
    // A few tries are not valid, such as a warehouse that starts complete.
    loop {
        let drafts = match rules.kind() {
            // The commands refuse the classic rules, which no contest has.
            RulesKind::Dungeon | RulesKind::Classic => vec![dungeon::make(&mut dice, size, index)],
            RulesKind::Sokoban => sokoban::make(&mut dice, size),
        };
        let order = if dice.one_in(2) {
            LineOrder::Reading
        } else {
            LineOrder::Reversed
        };
        if let Some(case) = Case::new(drafts, order) {
            return case;
        }
    }
}
