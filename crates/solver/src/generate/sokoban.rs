//! Carves a room, puts the crates on their goals, and lets the solver's backward search scramble
//! them.

use rpg_extreme_engine::{
    level::{Draft, Level, Occupant, Rules},
    rules::{Cell, Dir, Terrain},
};

use super::recipe::Recipe;
use crate::{
    dice::Dice,
    search::{control::Control, options::Options},
    sokoban::scramble,
    solve::solve,
};

const SHORTEN_STEPS: u64 = 10_000_000;
/// A large room gets one more crate for each so many cells, up to a limit.
const CELLS_PER_EXTRA_CRATE: usize = 60;
const MOST_EXTRA_CRATES: usize = 2;
const LEAST_CELLS_PER_CRATE: usize = 4;
/// In choosing the goals, each cell's distance from the centre is blurred by less than this.
const GOAL_SCATTER: usize = 7;
/// A patch that meets open floor is dug one time in this many, so that pillars and short walls are
/// left standing.
const BREAKTHROUGH_ODDS: usize = 12;

pub(super) fn attempt(recipe: &Recipe, dice: &mut Dice, control: &Control) -> Option<Level> {
    let rank = recipe.difficulty as usize;
    let mut draft = carve(recipe.rows, recipe.cols, dice);
    let mut floor: Vec<Cell> = draft
        .terrain
        .cells()
        .filter(|&cell| draft.terrain.is_open(cell))
        .collect();
    let extra_crates = (floor.len() / CELLS_PER_EXTRA_CRATE).min(MOST_EXTRA_CRATES);
    let most_crates = floor.len() / LEAST_CELLS_PER_CRATE;
    let crates = (2 + rank + extra_crates).min(most_crates).max(1);
    dice.shuffle(&mut floor);
    // Goals close together get in each other's way, which is where the puzzle comes from.
    let centre = *floor.first()?;
    floor.sort_by_cached_key(|cell| cell.steps_to(centre) as usize + dice.below(GOAL_SCATTER));
    for &cell in floor.iter().take(crates) {
        draft.terrain[cell] = Terrain::Goal;
    }

    let positions = recipe.difficulty.pick(400, 6_000, 40_000);
    let pushes_that_fit = floor.len() * (2 + rank) / 7;
    let least_pushes = recipe.difficulty.pick(5, 12, 20).min(pushes_that_fit);
    let start = scramble(
        &draft.terrain,
        positions,
        least_pushes + 2 * crates,
        control,
    )?;
    let is_on_goal = |cell: &&Cell| draft.terrain[**cell] == Terrain::Goal;
    let on_goals = start.crates.iter().filter(is_on_goal).count();
    if start.pushes < least_pushes || on_goals > crates / 3 {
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
    (route.length >= least_pushes).then(|| level.with_info(|info| info.moves = route.moves))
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
        let further = ahead.toward(dir);
        let patch = if dice.one_in(2) {
            vec![ahead, further]
        } else {
            vec![ahead, further, ahead.toward(aside), further.toward(aside)]
        };
        let is_inside = patch
            .iter()
            .all(|&cell| draft.terrain.contains(cell) && !draft.terrain.is_edge(cell));
        let is_into_rock = !draft.terrain.is_open(ahead) && !draft.terrain.is_open(further);
        if is_inside && (is_into_rock || dice.one_in(BREAKTHROUGH_ODDS)) {
            for cell in patch {
                if draft.terrain[cell] == Terrain::Wall {
                    draft.terrain[cell] = Terrain::Floor;
                    dug.push(cell);
                }
            }
        }
    }
    let rock = draft.terrain.clone();
    let is_hidden = |cell: &Cell| {
        (-1..=1).all(|rows| (-1..=1).all(|cols| !rock.is_open(cell.shifted(rows, cols))))
    };
    for cell in rock.cells().filter(is_hidden) {
        draft.terrain[cell] = Terrain::Void;
    }
    draft
}
