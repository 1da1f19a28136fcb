//! The narrower bounds that the two contests set.

use std::collections::HashSet;

use crate::{
    level::{Cause, Level, Problem, Rules, Spot, format::is_contest_name},
    rules::Terrain,
};

pub(crate) fn contest_bounds(level: &Level) -> Vec<Problem> {
    let terrain = level.terrain();
    let mut found = Vec::new();
    if let Some((cause, (cell, _))) = Cause::of_tower(level.draft()).zip(level.draft().first_tower_thing()) {
        return vec![cause.at(cell)];
    }
    let (sides, moves) = match level.rules() {
        Rules::Dungeon => (1..=100, 1..=5000),
        Rules::Sokoban => (4..=15, 0..=50),
    };
    if !sides.contains(&terrain.rows()) || !sides.contains(&terrain.cols()) {
        found.push(Cause::StrictSize { min: *sides.start(), max: *sides.end() }.at(Spot::Level));
    }
    let count = level.moves().len();
    if !moves.contains(&count) {
        found.push(Cause::StrictMoves { count, min: *moves.start(), max: *moves.end() }.at(Spot::Moves));
    }
    if level.rules().has_goals() {
        let open = terrain.cells().find(|&cell| terrain.is_edge(cell) && terrain[cell] != Terrain::Wall);
        found.extend(open.map(|cell| Cause::StrictBorder.at(cell)));
    }
    let mut names = HashSet::new();
    for (&cell, occupant) in &level.draft().occupants {
        let max = if occupant.monster().is_some() { 20 } else { 10 };
        let outside = occupant.values().filter(|(value, _)| !(1..=max).contains(value));
        found.extend(outside.map(|(value, (field, _))| Cause::StrictValue { field, value, max }.at(cell)));
        let unfit =
            occupant.monster().filter(|monster| !is_contest_name(&monster.name) || !names.insert(&monster.name));
        found.extend(unfit.map(|monster| Cause::StrictName { name: monster.name.to_string() }.at(cell)));
    }
    found
}
