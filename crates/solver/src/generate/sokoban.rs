//! Carves a room, puts the crates on their goals, and lets the solver's backward search scramble
//! them.

use super::recipe::Recipe;
use crate::{
    dice::Dice,
    search::{control::Control, options::Options},
    sokoban::scramble,
    solve::solve,
};
use rpg_extreme_engine::{
    level::{Draft, Level, Occupant, Rules},
    rules::{Cell, Dir, Terrain},
};

const SHORTEN_STEPS: u64 = 10_000_000;

pub(super) fn attempt(recipe: &Recipe, dice: &mut Dice, control: &Control) -> Option<Level> {
    let rank = recipe.difficulty as usize;
    let mut draft = carve(recipe.rows, recipe.cols, dice);
    let mut floor: Vec<Cell> = draft
        .terrain
        .cells()
        .filter(|&cell| draft.terrain.is_open(cell))
        .collect();
    let crates = (2 + rank + (floor.len() / 60).min(2))
        .min(floor.len() / 4)
        .max(1);
    dice.shuffle(&mut floor);
    // Goals close together get in each other's way, which is where the puzzle comes from.
    let centre = *floor.first()?;
    floor.sort_by_cached_key(|cell| {
        usize::from(cell.row.abs_diff(centre.row) + cell.col.abs_diff(centre.col)) + dice.below(7)
    });
    for &cell in floor.iter().take(crates) {
        draft.terrain[cell] = Terrain::Goal;
    }

    let positions = recipe.difficulty.pick(400, 6_000, 40_000);
    let least = recipe
        .difficulty
        .pick(5, 12, 20)
        .min(floor.len() * (2 + rank) / 7);
    let start = scramble(&draft.terrain, positions, least + 2 * crates, control)?;
    if start.pushes < least
        || start
            .crates
            .iter()
            .filter(|&&cell| draft.terrain[cell] == Terrain::Goal)
            .count()
            > crates / 3
    {
        return None;
    }
    draft.occupants = start
        .crates
        .into_iter()
        .map(|cell| (cell, Occupant::Crate))
        .chain([(start.player, Occupant::Player)])
        .collect();
    let level = draft.validate().ok()?;
    let options = Options {
        optimal: true,
        time: None,
        steps: Some(SHORTEN_STEPS),
        settles_ties: false,
        ..Options::default()
    };
    let route = solve(&level, &[], &options, control).route()?.clone();
    (route.length >= least).then(|| level.with_info(|info| info.moves = route.moves))
}

/// Digs small patches beside what is dug already, until two thirds of the inside is floor.
fn carve(rows: usize, cols: usize, dice: &mut Dice) -> Draft {
    let mut draft = Draft::filled(Rules::Sokoban, rows, cols, Terrain::Wall);
    let mut dug = vec![Cell::new(rows / 2, cols / 2)];
    draft.terrain[dug[0]] = Terrain::Floor;
    while dug.len() * 3 < (rows - 2) * (cols - 2) * 2 {
        let from = dug[dice.below(dug.len())];
        let dir = Dir::ALL[dice.below(4)];
        let across = match dir {
            Dir::Left | Dir::Right => [Dir::Up, Dir::Down],
            Dir::Up | Dir::Down => [Dir::Left, Dir::Right],
        };
        let aside = across[dice.below(2)];
        let ahead = from.toward(dir);
        let further = from.toward(dir).toward(dir);
        let patch = if dice.below(2) == 0 {
            vec![ahead, further]
        } else {
            vec![ahead, further, ahead.toward(aside), further.toward(aside)]
        };
        let within = patch
            .iter()
            .all(|&cell| draft.terrain.contains(cell) && !draft.terrain.is_edge(cell));
        // Mostly into rock, so that pillars and short walls are left standing.
        if within
            && (!draft.terrain.is_open(ahead) && !draft.terrain.is_open(further)
                || dice.below(12) == 0)
        {
            for cell in patch {
                if draft.terrain[cell] == Terrain::Wall {
                    draft.terrain[cell] = Terrain::Floor;
                    dug.push(cell);
                }
            }
        }
    }
    let rock = draft.terrain.clone();
    let hidden = |cell: &Cell| {
        (-1..=1).all(|rows| (-1..=1).all(|cols| !rock.is_open(cell.shifted(rows, cols))))
    };
    for cell in rock.cells().filter(hidden) {
        draft.terrain[cell] = Terrain::Void;
    }
    draft
}
