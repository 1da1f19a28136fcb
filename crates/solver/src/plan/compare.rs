//! How two games of one level differ, walking aside.

use std::ops::Range;

use rpg_extreme_engine::{level::Objective, rules::Cell};

use super::{
    outline::Outline,
    steps::{Deed, PlanStep},
};

/// Something that only one of two games does, or that costs them different HP.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    pub step: PlanStep,
    /// Where it leaves its crate, if it pushes one.
    pub landing: Option<Cell>,
    /// For each game, what it did to the hero's HP. None in a game that does without it.
    pub hp_changes: [Option<i64>; 2],
}

impl Outline {
    /// How many choices the two make alike before they part.
    pub fn choices_shared_with(&self, other: &Self) -> usize {
        let pairs = self.choices.iter().zip(&other.choices);
        pairs.take_while(|(own, its)| own.is_same_deed(its)).count()
    }

    /// Whether this does all that `other` does, in the same order. Of two wins, only the choices and
    /// the score count.
    pub fn covers(&self, other: &Self) -> bool {
        if self.choices_shared_with(other) < other.choices.len() {
            return false;
        }
        if other.is_won() {
            let rank = |outline: &Self| outline.objective.rank(outline.tally);
            // Wins that leave different HP differ in more than walking.
            let is_same_hp = self.objective != Objective::Hp || self.tally.hp == other.tally.hp;
            return self.is_won() && is_same_hp && rank(self) <= rank(other);
        }
        let has_free = |cell| self.free_cells.binary_search(cell).is_ok();
        other.free_cells.iter().all(has_free)
    }

    /// Those that this game does come first, in its order.
    pub fn differences(&self, other: &Self) -> Vec<Difference> {
        let mut unmatched = other.deeds();
        let mut differences = Vec::new();
        for own in self.deeds() {
            let twin = unmatched.iter().position(|its| own.is_same(its));
            let twin = twin.map(|place| unmatched.remove(place));
            let hp_changes = [Some(own.hp_change), twin.map(|twin| twin.hp_change)];
            if hp_changes[0] != hp_changes[1] {
                differences.push(own.with(hp_changes));
            }
        }
        for its in unmatched {
            differences.push(its.with([None, Some(its.hp_change)]));
        }
        differences
    }

    /// The decisions that were made, and the free steps.
    fn deeds(&self) -> Vec<Made> {
        let free = |steps: Range<usize>| {
            self.steps[steps].iter().map(|&step| Made {
                step,
                landing: None,
                hp_change: 0,
            })
        };
        let first = self.decisions.first();
        let mut deeds = Vec::from_iter(free(0..first.map_or(self.steps.len(), |it| it.own.start)));
        for decision in self.decisions.iter().filter(|it| it.hindrance.is_none()) {
            // A box changes both games alike, though it may be free in only one of them.
            let is_box = matches!(decision.step.deed, Deed::Box(_));
            let is_alike = is_box && self.objective == Objective::Hp;
            deeds.push(Made {
                step: decision.step,
                landing: self.landing_of(decision),
                hp_change: if is_alike { 0 } else { decision.hp_change },
            });
            deeds.extend(free(decision.free.clone()));
        }
        deeds
    }
}

#[derive(Clone, Copy)]
struct Made {
    step: PlanStep,
    landing: Option<Cell>,
    hp_change: i64,
}

impl Made {
    /// A crate's pushes are the same if they take it from and to the same cells.
    fn is_same(&self, other: &Self) -> bool {
        if self.landing.is_some() {
            return self.step.cell == other.step.cell && self.landing == other.landing;
        }
        self.step.is_same_deed(&other.step)
    }

    fn with(self, hp_changes: [Option<i64>; 2]) -> Difference {
        Difference {
            step: self.step,
            landing: self.landing,
            hp_changes,
        }
    }
}
