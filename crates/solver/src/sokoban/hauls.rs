//! Everywhere that one crate can be pushed or pulled while the others stay put.

use super::{
    maze::{Board, Maze, Push, Region, Sq, opposite},
    sides::{SideSet, Sides, pieces},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    Push,
    Pull,
}

/// Where a haul leaves the crate.
#[derive(Clone, Copy)]
pub(super) struct Landing {
    pub sq: Sq,
    /// The side of the crate on which the worker ends.
    pub side: u8,
    /// Into how many areas the crate cuts the free squares around it.
    pub pieces: u8,
    pub pushes: u32,
    sides: [Sq; 4],
    previous: u32,
}

pub(super) struct Hauls {
    sides: Sides,
    /// For each square, the number of the last search that came to it, and the sides that the
    /// worker was on then.
    seen: Vec<(u64, SideSet)>,
    search: u64,
    /// The first is the crate where it stands. The rest are in order of pushes.
    pub landings: Vec<Landing>,
}

impl Hauls {
    pub fn new(maze: &Maze) -> Self {
        Self {
            sides: Sides::new(maze),
            seen: vec![(0, SideSet::NONE); maze.size() + 1],
            search: 0,
            landings: Vec::new(),
        }
    }

    /// Gets ready for the hauls of this board's crates. Returns how many free areas it has.
    pub fn survey(&mut self, maze: &Maze, board: &Board) -> usize {
        self.sides.survey(maze, board)
    }

    /// Finds the landings of the crate that was lifted from `from` since the survey, which the
    /// worker touches on `side`. Returns the work done.
    pub fn find(
        &mut self,
        maze: &Maze,
        lifted: &Board,
        from: Sq,
        side: usize,
        way: Way,
        allowed: impl Fn(Sq) -> bool,
    ) -> usize {
        self.sides.lift(maze, lifted, from);
        self.search += 1;
        self.landings.clear();
        self.land(maze, lifted, from, side, 0, 0);
        let mut done = 0;
        while let Some(&Landing {
            sq,
            side,
            sides,
            pushes,
            ..
        }) = self.landings.get(done)
        {
            for worker in (0..4).filter(|&worker| sides[worker] == sides[usize::from(side)]) {
                let to = match way {
                    Way::Push => maze.next(sq, opposite(worker)),
                    Way::Pull => maze.next(sq, worker),
                };
                let has_room_to_pull = || lifted.is_free(maze.next(to, worker));
                if lifted.is_free(to) && allowed(to) && (way == Way::Push || has_room_to_pull()) {
                    self.land(maze, lifted, to, worker, pushes + 1, done as u32);
                }
            }
            done += 1;
        }
        10 + 6 * done
    }

    #[inline]
    fn land(
        &mut self,
        maze: &Maze,
        lifted: &Board,
        sq: Sq,
        side: usize,
        pushes: u32,
        previous: u32,
    ) {
        let (search, seen) = &mut self.seen[sq as usize];
        if *search != self.search {
            *search = self.search;
            *seen = SideSet::NONE;
        }
        if seen.has(side) {
            return;
        }
        let sides = self.sides.of(maze, lifted, sq);
        seen.add(SideSet::joined_to(side, sides));
        self.landings.push(Landing {
            sq,
            side: side as u8,
            pieces: pieces(maze, sides),
            pushes,
            sides,
            previous,
        });
    }

    /// The single pushes of the crate to a landing, last first.
    pub fn steps(&self, landing: usize) -> Vec<Push> {
        let mut pushes = Vec::new();
        let mut landing = &self.landings[landing];
        while landing.pushes > 0 {
            let previous = &self.landings[landing.previous as usize];
            pushes.push((previous.sq, opposite(landing.side.into())));
            landing = previous;
        }
        pushes
    }
}

/// A side from which the worker can move the crate on `sq` at all.
#[inline]
pub(super) fn grip(maze: &Maze, board: &Board, reach: &Region, sq: Sq, way: Way) -> Option<usize> {
    (0..4).find(|&side| {
        let worker = maze.next(sq, side);
        let onward = if way == Way::Push {
            maze.behind(sq, side)
        } else {
            maze.next(worker, side)
        };
        reach.has(worker) && board.is_free(onward) && (way == Way::Pull || maze.is_live(onward))
    })
}
