//! Hauls: everywhere that one crate can be pushed or pulled while the others stay put, found
//! breadth first.

use rpg_extreme_engine::rules::Dir;

use super::{
    direction::{DirSet, Motion},
    maze::{BySquare, Maze, Push, Square},
    position::Position,
    route::{Link, trace},
    sides::Sides,
};

const STEPS_PER_SEARCH: usize = 10;
const STEPS_PER_LANDING: usize = 6;

/// Where a haul leaves the crate.
#[derive(Clone, Copy)]
pub(crate) struct Landing {
    pub sq: Square,
    /// The side of the crate on which the worker ends.
    pub side: Dir,
    /// The sides that the worker can walk to from there.
    joined: DirSet,
    /// How many separate free areas touch the crate.
    pub areas: u8,
    pub pushes: u32,
    /// The index of the landing one push earlier.
    previous: u32,
}

/// The sides that the worker has been on with the crate on one square.
#[derive(Clone, Copy, Default)]
struct Seen {
    /// The sides are out of date unless this is the present search.
    search: u64,
    sides: DirSet,
}

pub(crate) struct Hauls {
    sides: Sides,
    seen: BySquare<Seen>,
    search: u64,
    /// The first is the crate where it stands. The rest are in order of pushes.
    pub landings: Vec<Landing>,
}

impl Hauls {
    pub fn new(maze: &Maze) -> Self {
        Self {
            sides: Sides::new(maze),
            seen: maze.table(Seen::default()),
            search: 0,
            landings: Vec::new(),
        }
    }

    /// Gets ready for the hauls of this position's crates. Returns how many free areas it has.
    pub fn survey(&mut self, maze: &Maze, position: &Position) -> usize {
        self.sides.survey(maze, position)
    }

    pub fn steps_to_survey(maze: &Maze) -> usize {
        2 * maze.size()
    }

    /// Finds the landings of the crate that was lifted off `from` since the survey, which the
    /// worker touches on `side`. Returns the steps that it took.
    pub fn find(
        &mut self,
        maze: &Maze,
        lifted: &Position,
        from: Square,
        side: Dir,
        motion: Motion,
        is_allowed: impl Fn(Square) -> bool,
    ) -> usize {
        self.sides.lift(maze, lifted, from);
        self.search += 1;
        self.landings.clear();
        self.land(maze, lifted, from, side, 0, 0);
        let mut done = 0;
        while let Some(&landing) = self.landings.get(done) {
            for side in Dir::ALL {
                if !landing.joined.has(side) {
                    continue;
                }
                let to = maze.next(landing.sq, motion.dir_from(side));
                let has_room = motion == Motion::Push || lifted.is_free(maze.next(to, side));
                if lifted.is_free(to) && is_allowed(to) && has_room {
                    self.land(maze, lifted, to, side, landing.pushes + 1, done as u32);
                }
            }
            done += 1;
        }
        STEPS_PER_SEARCH + STEPS_PER_LANDING * done
    }

    #[inline(always)]
    fn land(
        &mut self,
        maze: &Maze,
        lifted: &Position,
        sq: Square,
        side: Dir,
        pushes: u32,
        previous: u32,
    ) {
        let seen = &mut self.seen[sq];
        if seen.search != self.search {
            seen.search = self.search;
            seen.sides = DirSet::default();
        }
        if seen.sides.has(side) {
            return;
        }
        let areas = self.sides.of(maze, lifted, sq);
        let joined = areas.joined_to(side);
        seen.sides.add(joined);
        self.landings.push(Landing {
            sq,
            side,
            joined,
            areas: areas.count(maze),
            pushes,
            previous,
        });
    }

    /// The fewest single pushes or pulls to a landing that is wanted.
    pub fn route_to(
        &self,
        motion: Motion,
        is_wanted: impl Fn(&Landing) -> bool,
    ) -> Option<Vec<Push>> {
        let last = self.landings.iter().position(is_wanted)?;
        Some(trace(last as u32, |index| {
            let landing = self.landings[index as usize];
            let parent = landing.previous;
            let push = Push {
                from: self.landings[parent as usize].sq,
                dir: motion.dir_from(landing.side),
            };
            (landing.pushes > 0).then_some(Link { parent, push })
        }))
    }
}
