//! The forward guide: pack the goals in the order of a plan, and keep the board open meanwhile.
//!
//! Its features are what is left to pack, the free areas, the crates in doorways, the crates that
//! are of no use to the plan where they stand, the pairs of crates that are in each other's way, and
//! the crates' distances from the goals.

use super::{
    guide::{Guide, Score, score},
    plan::{Plan, Progress},
};
use crate::{
    bits::{count_common, flip_bit, has_bit},
    search::budget::Meter,
    sokoban::board::{Axis, BySquare, Distances, LoneCrate, Maze, Motion, Position, Square},
};

/// Conflicts cost a search for each square, so they are left out past these numbers of squares.
const MOST_BLOCKERS: usize = 1500;
const LARGEST_MAZE: usize = 3000;

/// Which weighs more: crates in doorways, or crates in each other's way.
#[derive(Clone, Copy)]
pub(crate) enum Style {
    DoorwaysFirst,
    ConflictsFirst,
}

/// What is known of the squares whatever the plan.
pub(crate) struct Survey {
    doorways: Vec<u64>,
    /// The squares whose crate a crate on each square cuts off from the goals, or is cut off by.
    conflicts: BySquare<Vec<u64>>,
    to_goals: Distances,
}

impl Survey {
    pub(super) fn new(maze: &Maze, meter: &mut Meter) -> Self {
        let to_goals = Distances::to_goals(maze);
        let is_on_the_way = |&sq: &Square| to_goals.reaches(sq) && !maze.is_goal(sq);
        let mut blockers: Vec<Square> = maze.squares().filter(is_on_the_way).collect();
        if blockers.len() > MOST_BLOCKERS || maze.size() > LARGEST_MAZE {
            blockers.clear();
        }
        let mut conflicts = maze.table(Vec::new());
        for &sq in &blockers {
            conflicts[sq] = maze.bits([]);
        }
        for &blocker in &blockers {
            if !meter.poll(maze.size()) {
                break;
            }
            let blocked = LoneCrate::new(maze, [blocker]).to(maze.goals.iter().copied());
            for &sq in &blockers {
                if sq != blocker && !blocked.reaches(sq) && !has_bit(&conflicts[sq], blocker) {
                    flip_bit(&mut conflicts[sq], blocker);
                    flip_bit(&mut conflicts[blocker], sq);
                }
            }
        }
        let doorways = maze
            .squares()
            .filter(|&sq| is_doorway(maze, sq) && !maze.is_goal(sq));
        Self {
            doorways: maze.bits(doorways),
            conflicts,
            to_goals,
        }
    }

    /// The counts with `more` crates on `sq`.
    #[inline(always)]
    fn with_crates(
        &self,
        maze: &Maze,
        position: &Position,
        counts: Counts,
        more: i32,
        sq: Square,
    ) -> Counts {
        let conflicts = count_common(position.bits(), &self.conflicts[sq]);
        let distance = i32::from(self.to_goals.or_far(sq));
        Counts {
            off_goals: counts.off_goals + more * i32::from(!maze.is_goal(sq)),
            in_doorways: counts.in_doorways + more * i32::from(has_bit(&self.doorways, sq)),
            conflicts: counts.conflicts + more * conflicts as i32,
            distance: counts.distance.saturating_add(more * distance),
        }
    }
}

/// Whether the open sides of a square fall into two groups or more that are not joined round its
/// corners.
fn is_doorway(maze: &Maze, sq: Square) -> bool {
    let is_open = |sq| sq != maze.wall();
    let sides = maze.around(sq).into_iter().filter(|&next| is_open(next));
    let mut joins = 0;
    for across in Axis::Horizontal.dirs() {
        for along in Axis::Vertical.dirs() {
            let corner = maze.next(maze.next(sq, across), along);
            joins += usize::from(is_open(maze.next(sq, along)) && is_open(corner));
        }
    }
    sides.count() >= joins + 2
}

#[derive(Clone, Copy, Default)]
struct Counts {
    off_goals: i32,
    in_doorways: i32,
    conflicts: i32,
    distance: i32,
}

pub(super) struct Packing<'a> {
    /// Without one, any crate on a goal counts as packed.
    plan: Option<Plan>,
    style: Style,
    survey: &'a Survey,
    /// Of all crates, and of those that are not lifted.
    whole: Counts,
    rest: Counts,
}

impl<'a> Packing<'a> {
    pub fn new(plan: Option<Plan>, style: Style, survey: &'a Survey) -> Self {
        Self {
            plan,
            style,
            survey,
            whole: Counts::default(),
            rest: Counts::default(),
        }
    }
}

impl Guide for Packing<'_> {
    const MOTION: Motion = Motion::Push;

    fn allows(&self, maze: &Maze, sq: Square) -> bool {
        maze.is_live(sq)
    }

    fn is_done(&self, maze: &Maze, position: &Position) -> bool {
        position.is_solved(maze)
    }

    fn survey(&mut self, maze: &Maze, position: &Position) {
        self.whole = Counts::default();
        for sq in position.crates() {
            self.whole = self.survey.with_crates(maze, position, self.whole, 1, sq);
        }
        // Both crates of a conflict have counted it.
        self.whole.conflicts /= 2;
        if let Some(plan) = &mut self.plan {
            plan.survey(position);
        }
    }

    fn lift(&mut self, maze: &Maze, lifted: &Position, from: Square) {
        self.rest = self.survey.with_crates(maze, lifted, self.whole, -1, from);
        if let Some(plan) = &mut self.plan {
            plan.lift(from);
        }
    }

    fn rate(&self, maze: &Maze, lifted: &Position, sq: Square, areas: i32) -> Score {
        let counts = self.survey.with_crates(maze, lifted, self.rest, 1, sq);
        let progress = match &self.plan {
            Some(plan) => plan.progress(lifted, sq),
            None => Progress {
                stages_left: counts.off_goals,
                stray_crates: 0,
            },
        };
        let stray = progress.stray_crates;
        let left = progress.stages_left + stray;
        let [first, second] = match self.style {
            Style::DoorwaysFirst => [counts.in_doorways, counts.conflicts],
            Style::ConflictsFirst => [counts.conflicts, counts.in_doorways],
        };
        score([left, areas, first, stray, second, counts.distance])
    }
}
