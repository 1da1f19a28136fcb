//! Finds a start for the generator: the position farthest from the goals, by pulling breadth first.

use rpg_extreme_engine::rules::{Cell, Grid, Terrain};

use super::{
    board::{Maze, PositionId, solved_positions},
    pull_tree::PullTree,
};
use crate::search::control::Control;

/// A layer is kept so narrow that the limit on positions lasts for about this many pushes.
const LAYERS: usize = 32;
/// About how many new positions a position leads to.
const BRANCHING: usize = 3;
/// In choosing the start, each crate that is off its goal counts as this many pushes.
const LOOSE_CRATE_WORTH: usize = 4;
/// A layer is picked from this many times its width of the best candidates.
const SHORTLIST_WIDTHS: usize = 2;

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

/// The greatest is chosen.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Start {
    worth: usize,
    pushes: usize,
    id: PositionId,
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
            let worth = pushes + LOOSE_CRATE_WORTH * loose;
            best = best.max(Some(Start {
                worth,
                pushes,
                id: parent,
            }));
            for pull in tree.pulls_from(parent) {
                if let Some(id) = tree.add(parent, pull) {
                    let loose = tree.position.count_off_goals(&maze);
                    next.push(Candidate { id, loose });
                }
            }
        }
        layer = narrowed(next, positions / LAYERS / BRANCHING);
    }
    let Start { pushes, id, .. } = best?;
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
    layer.truncate(SHORTLIST_WIDTHS * width);
    let stride = layer.len().div_ceil(width).max(1);
    layer.into_iter().step_by(stride).collect()
}
