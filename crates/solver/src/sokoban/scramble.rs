//! Finds a start for the generator: the position farthest from the goals, by pulling breadth first.

use super::{
    backward::solved_boards,
    maze::{Board, Maze, Region, every_push},
    store::{Store, Stored},
};
use crate::{bits::ones, search::control::Control};
use rpg_extreme_engine::rules::{Cell, Grid, Terrain};

/// The pushes that the search should have positions for, if each leads to about three new ones.
const DEPTHS: usize = 32;
/// A start with a crate already on its goal is duller, by about this many pushes.
const LOOSE_CRATE_WORTH: usize = 4;

pub(crate) struct Scrambled {
    pub crates: Vec<Cell>,
    pub player: Cell,
    /// The fewest pushes that solve it, or about that where the search had to be narrowed.
    pub pushes: usize,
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
    let mut store = Store::new(maze.words());
    let mut reach = Region::new(&maze);
    let mut after = Region::new(&maze);
    let mut layer: Vec<u32> = solved_boards(&maze)
        .iter()
        .map(|board| store.add(&board.crates, reach.reach(&maze, board)).id)
        .collect();
    let mut board = Board::new(&maze, [], 0);
    let mut best = None;
    let mut pushes = 0;
    while !layer.is_empty()
        && (store.count() < positions || pushes < depth)
        && !control.is_cancelled()
    {
        let mut next = Vec::new();
        for id in layer {
            store.load(id, &mut board);
            reach.reach(&maze, &board);
            let crates: Vec<_> = ones(&board.crates).collect();
            let loose = crates.iter().filter(|&&sq| !maze.is_goal(sq)).count();
            best = best.max(Some((pushes + LOOSE_CRATE_WORTH * loose, pushes, id)));
            for (sq, way) in every_push(crates) {
                let to = maze.next(sq, way);
                let behind = maze.next(maze.next(sq, way), way);
                if reach.has(to) && reach.has(behind) {
                    board.push(&maze, (sq, way));
                    board.player = behind;
                    let Stored { id: child, is_new } =
                        store.add(&board.crates, after.reach(&maze, &board));
                    let on_goals = ones(&board.crates).filter(|&sq| maze.is_goal(sq)).count();
                    if is_new {
                        next.push((on_goals, child));
                    }
                    board.unpush(&maze, (sq, way));
                }
            }
        }
        // Of a layer that is too wide, those with the fewest crates still on goals go on, evenly
        // spread.
        let width = positions / DEPTHS / 3;
        next.sort_by_key(|&(on_goals, _)| on_goals);
        next.truncate(2 * width);
        let stride = next.len().div_ceil(width).max(1);
        layer = next.into_iter().step_by(stride).map(|(_, id)| id).collect();
        pushes += 1;
    }
    let (_, pushes, id) = best?;
    store.load(id, &mut board);
    let cell = |sq| maze.cells[sq as usize];
    Some(Scrambled {
        crates: ones(&board.crates).map(cell).collect(),
        player: cell(board.player),
        pushes,
    })
}
