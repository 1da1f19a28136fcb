//! How many pushes a lone crate needs, minding that the worker must get round it.

use std::collections::VecDeque;

use super::{
    maze::{Board, Maze, Sq},
    sides::{SideSet, Sides},
};

pub(super) const FAR: u16 = u16::MAX;

/// A board whose crates count as walls.
pub(super) struct Distances<'a> {
    maze: &'a Maze,
    walls: &'a Board,
    sides: Vec<[Sq; 4]>,
}

/// A crate that has been pulled away from a target.
struct Pulled {
    sq: Sq,
    /// Where the worker may be.
    workers: SideSet,
    pulls: u16,
}

/// The fewest pushes from each square of an empty maze to its nearest goal.
pub(super) fn to_goals(maze: &Maze) -> Vec<u16> {
    Distances::new(maze, &Board::new(maze, [], 0)).to(maze.goals.iter().copied())
}

impl<'a> Distances<'a> {
    pub fn new(maze: &'a Maze, walls: &'a Board) -> Self {
        let mut survey = Sides::new(maze);
        survey.survey(maze, walls);
        Self {
            maze,
            walls,
            sides: (0..maze.wall())
                .map(|sq| survey.of(maze, walls, sq))
                .collect(),
        }
    }

    /// The fewest pushes from each square to the nearest of `targets`, found by pulling breadth
    /// first.
    pub fn to(&self, targets: impl IntoIterator<Item = Sq>) -> Vec<u16> {
        let maze = self.maze;
        let mut pushes = vec![FAR; maze.size() + 1];
        let mut seen = vec![SideSet::NONE; maze.size()];
        let mut queue = VecDeque::new();
        for sq in targets {
            if self.walls.is_free(sq) {
                seen[sq as usize] = SideSet::ALL;
                queue.push_back(Pulled {
                    sq,
                    workers: SideSet::ALL,
                    pulls: 0,
                });
            }
        }
        while let Some(Pulled { sq, workers, pulls }) = queue.pop_front() {
            pushes[sq as usize] = pushes[sq as usize].min(pulls);
            for side in (0..4).filter(|&side| workers.has(side)) {
                let to = maze.next(sq, side);
                let can_pull = self.walls.is_free(to) && self.walls.is_free(maze.next(to, side));
                if can_pull && !seen[to as usize].has(side) {
                    let workers = SideSet::joined_to(side, self.sides[to as usize]);
                    seen[to as usize].add(workers);
                    queue.push_back(Pulled {
                        sq: to,
                        workers,
                        pulls: (pulls + 1).min(FAR - 1),
                    });
                }
            }
        }
        pushes
    }
}
