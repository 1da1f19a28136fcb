//! Notices a position that shows something for the first time, which is what leads off a plateau of
//! equal scores.

use super::maze::{Board, Maze, Region};

/// For each cell of a search: the squares that have had a crate, been without one, and been in the
/// worker's reach.
#[derive(Default)]
pub(super) struct Novelty(Vec<u64>);

impl Novelty {
    /// Notes the position, and says whether it adds a square to any of the three sets.
    pub fn is_new(&mut self, maze: &Maze, cell: usize, board: &Board, reach: &Region) -> bool {
        let words = 3 * maze.words();
        self.0.resize(self.0.len().max((cell + 1) * words), 0);
        let shown = board
            .crates
            .iter()
            .flat_map(|&word| [word, !word])
            .chain(maze.bits(reach.squares.iter().copied()));
        let mut is_new = false;
        for (seen, shown) in self.0[cell * words..].iter_mut().zip(shown) {
            is_new |= shown & !*seen != 0;
            *seen |= shown;
        }
        is_new
    }
}
