//! How many pushes a lone crate needs, by breadth-first search.

use std::collections::VecDeque;

use rpg_extreme_engine::rules::Dir;

use super::{
    direction::{DirSet, Motion},
    maze::{BySquare, Maze, Square},
    position::Position,
    sides::{SideAreas, Sides},
};

const UNREACHED: u16 = u16::MAX;

/// The fewest pushes between each square and the nearest of some others.
pub(crate) struct Distances(BySquare<u16>);

impl Distances {
    pub fn to_goals(maze: &Maze) -> Self {
        LoneCrate::new(maze, []).to(maze.goals.iter().copied())
    }

    /// From `sources` over live squares, as if the worker could always get round the crate.
    pub fn from(maze: &Maze, sources: impl IntoIterator<Item = Square>) -> Self {
        let lone = LoneCrate {
            maze,
            walls: Position::empty(maze),
            areas: maze.table(SideAreas::ALL_JOINED),
        };
        lone.spread(sources, Motion::Push)
    }

    #[inline]
    pub fn get(&self, sq: Square) -> Option<u16> {
        self.reaches(sq).then_some(self.0[sq])
    }

    #[inline]
    pub fn reaches(&self, sq: Square) -> bool {
        self.0[sq] != UNREACHED
    }

    /// A square that is not reached counts as farther than any that is.
    #[inline]
    pub fn or_far(&self, sq: Square) -> u16 {
        self.0[sq]
    }
}

/// One crate in a maze where any others are walls.
pub(crate) struct LoneCrate<'a> {
    maze: &'a Maze,
    walls: Position,
    areas: BySquare<SideAreas>,
}

impl<'a> LoneCrate<'a> {
    pub fn new(maze: &'a Maze, walls: impl IntoIterator<Item = Square>) -> Self {
        let walls = Position::new(maze, walls, 0);
        let mut sides = Sides::new(maze);
        sides.survey(maze, &walls);
        let areas = maze.squares().map(|sq| sides.of(maze, &walls, sq));
        let areas = BySquare(areas.collect());
        Self { maze, walls, areas }
    }

    pub fn to(&self, targets: impl IntoIterator<Item = Square>) -> Distances {
        self.spread(targets, Motion::Pull)
    }

    fn spread(&self, seeds: impl IntoIterator<Item = Square>, motion: Motion) -> Distances {
        let Self { maze, walls, areas } = self;
        let mut distances = maze.table(UNREACHED);
        // The sides of the crate on which the worker has been, for each square of the crate.
        let mut seen = maze.table(DirSet::default());
        let mut queue = VecDeque::new();
        for sq in seeds.into_iter().filter(|&sq| walls.is_free(sq)) {
            seen[sq] = DirSet::ALL;
            queue.push_back((sq, DirSet::ALL, 0));
        }
        while let Some((sq, worker_sides, distance)) = queue.pop_front() {
            distances[sq] = distances[sq].min(distance);
            for side in Dir::ALL.into_iter().filter(|&side| worker_sides.has(side)) {
                let to = maze.next(sq, motion.dir_from(side));
                let is_possible = match motion {
                    Motion::Push => walls.is_free(maze.next(sq, side)) && maze.is_live(to),
                    Motion::Pull => walls.is_free(maze.next(to, side)),
                };
                if is_possible && walls.is_free(to) && !seen[to].has(side) {
                    let joined = areas[to].joined_to(side);
                    seen[to].add(joined);
                    queue.push_back((to, joined, (distance + 1).min(UNREACHED - 1)));
                }
            }
        }
        Distances(distances)
    }
}
