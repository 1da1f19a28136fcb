//! How many pushes a lone crate needs, minding that the worker must get round it.

use super::{
    maze::{Board, Maze, Sq},
    sides::Sides,
};

pub(super) const FAR: u16 = u16::MAX;

/// A board whose crates count as walls.
pub(super) struct Distances<'a> {
    maze: &'a Maze,
    walls: &'a Board,
    sides: Vec<[Sq; 4]>,
}

impl<'a> Distances<'a> {
    pub fn new(maze: &'a Maze, walls: &'a Board) -> Self {
        let mut survey = Sides::new(maze);
        survey.survey(maze, walls, 0..maze.wall());
        Self { maze, walls, sides: (0..maze.wall()).map(|sq| survey.of(maze, walls, sq)).collect() }
    }

    /// The fewest pushes from each square to the nearest of `targets`.
    pub fn to(&self, targets: impl IntoIterator<Item = Sq>) -> Vec<u16> {
        let (maze, walls) = (self.maze, self.walls);
        let (mut pushes, mut seen) = (vec![FAR; maze.size() + 1], vec![0_u8; maze.size()]);
        // Squares with the sides that the worker may be on, found by pulling.
        let mut queue: Vec<(Sq, u8, u16)> =
            targets.into_iter().filter(|&sq| walls.is_free(sq)).map(|sq| (sq, 0b1111, 0)).collect();
        queue.iter().for_each(|&(sq, ..)| seen[sq as usize] = 0b1111);
        let mut done = 0;
        while let Some(&(sq, workers, count)) = queue.get(done) {
            done += 1;
            pushes[sq as usize] = pushes[sq as usize].min(count);
            for side in (0..4).filter(|side| workers >> side & 1 == 1) {
                let to = maze.next(sq, side);
                if walls.is_free(to) && walls.is_free(maze.next(to, side)) && seen[to as usize] >> side & 1 == 0 {
                    let sides = self.sides[to as usize];
                    let joined =
                        (0..4).filter(|&other| sides[other] == sides[side]).fold(0, |mask, other| mask | 1 << other);
                    seen[to as usize] |= joined;
                    queue.push((to, joined, (count + 1).min(FAR - 1)));
                }
            }
        }
        pushes
    }
}
