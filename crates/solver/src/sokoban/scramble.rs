//! Finds a start for the generator: the position farthest from the goals, by pulling breadth first.

use super::{
    board::{Maze, PositionId, solved_positions},
    pull_tree::PullTree,
};
use crate::search::control::Control;
use rpg_extreme_engine::rules::{Cell, Grid, Terrain};

/// The positions are shared out among this many layers.
const LAYERS: usize = 32;
/// About how many new positions each one leads to.
const BRANCHING: usize = 3;
/// A start with a crate already on its goal is duller, by about this many pushes.
const LOOSE_CRATE_WORTH: usize = 4;

pub(crate) struct Scrambled {
    pub crates: Vec<Cell>,
    pub player: Cell,
    /// The fewest pushes that solve it, or about that where the search had to be narrowed.
    pub pushes: usize,
}

#[derive(Clone, Copy)]
struct Candidate {
    id: PositionId,
    /// Its crates that are off their goals.
    loose: usize,
}

/// Looks at about `positions` positions, or as many more as it takes to go `depth` pushes deep.
pub(crate) fn scramble(
    terrain: &Grid<Terrain>,
    positions: usize,
    depth: usize,
    control: &Control,
) -> Option<Scrambled> {
    let open = Grid::from_fn(terrain.rows(), terrain.cols(), |cell| terrain.is_open(cell));
    let maze = Maze::new(&open, |cell| terrain[cell] == Terrain::Goal);
    let mut tree = PullTree::new(&maze);
    let mut layer = Vec::new();
    for solved in solved_positions(&maze) {
        let id = tree.table.add(solved.bits(), solved.worker, None).id;
        layer.push(Candidate { id, loose: 0 });
    }
    let mut best = None;
    for pushes in 0.. {
        let has_enough = tree.table.count() >= positions && pushes >= depth;
        if layer.is_empty() || has_enough || control.is_cancelled() {
            break;
        }
        let mut next = Vec::new();
        for Candidate { id: parent, loose } in layer {
            best = best.max(Some((pushes + LOOSE_CRATE_WORTH * loose, pushes, parent)));
            for pull in tree.pulls_from(parent) {
                if let Some(id) = tree.add(parent, pull) {
                    let loose = tree.position.count_off_goals(&maze);
                    next.push(Candidate { id, loose });
                }
            }
        }
        layer = narrowed(next, positions / LAYERS / BRANCHING);
    }
    let (_, pushes, id) = best?;
    tree.table.load(id, &mut tree.position);
    Some(Scrambled {
        crates: tree.position.crates().map(|sq| maze.cell(sq)).collect(),
        player: maze.cell(tree.position.worker),
        pushes,
    })
}

/// An even spread of those with the most loose crates.
fn narrowed(mut layer: Vec<Candidate>, width: usize) -> Vec<Candidate> {
    layer.sort_by_key(|candidate| std::cmp::Reverse(candidate.loose));
    layer.truncate(2 * width);
    let stride = layer.len().div_ceil(width).max(1);
    layer.into_iter().step_by(stride).collect()
}
