//! The narrower bounds that the two contests set.

use std::{collections::HashSet, ops::RangeInclusive};

use crate::{
    level::{Cause, Level, Problem, Rules, RulesKind, Spot, format::is_contest_name},
    rules::Terrain,
};

const LARGEST_MONSTER_VALUE: u32 = 20;
const LARGEST_ITEM_VALUE: u32 = 10;

struct Bounds {
    /// Of the rows, and of the columns.
    side: RangeInclusive<usize>,
    moves: RangeInclusive<usize>,
}

impl Bounds {
    fn of(rules: Rules) -> Self {
        match rules.kind() {
            RulesKind::Dungeon | RulesKind::Classic => Self {
                side: 1..=100,
                moves: 1..=5000,
            },
            RulesKind::Sokoban => Self {
                side: 4..=15,
                moves: 0..=50,
            },
        }
    }
}

pub(crate) fn contest_bounds(level: &Level) -> Vec<Problem> {
    if let Some(cause) = Cause::of_tower(level.draft())
        && let Some((cell, _)) = level.draft().first_tower_thing()
    {
        return vec![cause.at(cell)];
    }
    let Bounds { side, moves } = Bounds::of(level.rules());
    let terrain = level.terrain();
    let mut found = Vec::new();
    if !side.contains(&terrain.rows()) || !side.contains(&terrain.cols()) {
        found.push(
            Cause::StrictSize {
                min: *side.start(),
                max: *side.end(),
            }
            .at(Spot::Level),
        );
    }
    let count = level.moves().len();
    if !moves.contains(&count) {
        found.push(
            Cause::StrictMoves {
                count,
                min: *moves.start(),
                max: *moves.end(),
            }
            .at(Spot::Moves),
        );
    }
    if level.rules().has_goals()
        && let Some(open) = terrain
            .cells()
            .find(|&cell| terrain.is_edge(cell) && terrain[cell] != Terrain::Wall)
    {
        found.push(Cause::StrictBorder.at(open));
    }
    check_occupants(level, &mut found);
    found
}

fn check_occupants(level: &Level, found: &mut Vec<Problem>) {
    let mut names = HashSet::new();
    for (&cell, occupant) in &level.draft().occupants {
        let max = if occupant.monster().is_some() {
            LARGEST_MONSTER_VALUE
        } else {
            LARGEST_ITEM_VALUE
        };
        for (value, (field, _)) in occupant.values() {
            if !(1..=max).contains(&value) {
                found.push(Cause::StrictValue { field, value, max }.at(cell));
            }
        }
        if let Some(monster) = occupant.monster() {
            let is_new = names.insert(&monster.name);
            if !is_new || !is_contest_name(&monster.name) {
                found.push(
                    Cause::StrictName {
                        name: monster.name.to_string(),
                    }
                    .at(cell),
                );
            }
        }
    }
}
