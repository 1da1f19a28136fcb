//! Takes the nearest crate to its nearest free goal, again and again. It looks only as far as it must, so an easy level
//! costs about its size, however large.

use super::{
    freeze::Freeze,
    maze::{Board, Maze, Push, Region, Sq},
};
use crate::solver::{bits::ones, budget::Meter};

/// The steps that it may take for each square, and at the least.
const STEPS_A_SQUARE: u64 = 400;
const LEAST_STEPS: u64 = 20_000;
/// The worker looks at this many squares for a way round a crate.
const DETOUR: usize = 200;

struct Greedy<'a> {
    maze: &'a Maze,
    board: Board,
    freeze: Freeze,
    walk: Region,
    /// The squares that the crate has been tried on, for each way of pushing it there.
    tried: [Region; 4],
}

pub(super) fn solve(maze: &Maze, start: &Board, meter: &mut Meter) -> Option<Vec<Push>> {
    let until = meter.steps + LEAST_STEPS + STEPS_A_SQUARE * maze.size() as u64;
    let (walk, tried) = (Region::new(maze), [(); 4].map(|()| Region::new(maze)));
    let mut greedy = Greedy { maze, board: start.clone(), freeze: Freeze::new(maze), walk, tried };
    let (mut near, mut pushes) = (Region::new(maze), Vec::new());
    'crates: for _ in ones(&start.crates).filter(|&sq| !maze.is_goal(sq)) {
        near.clear();
        near.add(greedy.board.player);
        for done in 0.. {
            let at = *near.squares.get(done).filter(|_| meter.spend(4) && meter.steps < until)?;
            for (way, next) in maze.around(at).into_iter().enumerate() {
                if greedy.board.is_free(next) {
                    near.add(next);
                } else if greedy.board.has_crate(next)
                    && !maze.is_goal(next)
                    && let Some(haul) = greedy.haul((next, way), meter)
                {
                    haul.iter().for_each(|&push| greedy.board.push(maze, push));
                    pushes.extend(haul);
                    continue 'crates;
                }
            }
        }
    }
    Some(pushes).filter(|pushes| !pushes.is_empty())
}

impl Greedy<'_> {
    /// Pushes that take a crate, which the worker faces, to a goal where it freezes no other.
    fn haul(&mut self, (from, facing): Push, meter: &mut Meter) -> Option<Vec<Push>> {
        let maze = self.maze;
        self.tried.iter_mut().for_each(Region::clear);
        self.board.toggle(from);
        // Where the crate is, the way that it came, and from which entry.
        let (mut queue, mut done, mut found) = (vec![(from, facing, 0)], 0, None);
        while let Some(&(sq, came, _)) = queue.get(done).filter(|_| found.is_none()) {
            self.board.toggle(sq);
            if done > 0 && maze.is_goal(sq) && !self.freeze.kills(maze, &self.board, sq) {
                found = Some(done);
            }
            self.walk.clear();
            self.walk.add(maze.next(sq, came ^ 1));
            let mut walked = 0;
            for way in 0..4 {
                let (behind, to) = (maze.next(sq, way ^ 1), maze.next(sq, way));
                let is_open = self.board.is_free(behind) && self.board.is_free(to) && maze.is_live(to);
                if is_open && !self.tried[way].has(to) && self.reaches(behind, &mut walked) {
                    self.tried[way].add(to);
                    queue.push((to, way, done));
                }
            }
            self.board.toggle(sq);
            done = if meter.spend(6 + walked) { done + 1 } else { usize::MAX };
        }
        self.board.toggle(from);
        let back = std::iter::successors(found, |&at| Some(queue[at].2)).take_while(|&at| at > 0);
        let mut pushes: Vec<Push> = back.map(|at| (queue[queue[at].2].0, queue[at].1)).collect();
        pushes.reverse();
        found.map(|_| pushes)
    }

    fn reaches(&mut self, goal: Sq, walked: &mut usize) -> bool {
        while let Some(&sq) = self.walk.squares.get(*walked).filter(|_| !self.walk.has(goal) && *walked < DETOUR) {
            *walked += 1;
            self.maze
                .around(sq)
                .into_iter()
                .filter(|&next| self.board.is_free(next))
                .for_each(|next| _ = self.walk.add(next));
        }
        self.walk.has(goal)
    }
}
