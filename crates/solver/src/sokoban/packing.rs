//! The forward guide: pack the goals in the order that a backward search found, and keep the board
//! open meanwhile.

use super::{
    distances::{Distances, FAR, to_goals},
    features::{Guide, Haul, Score, score},
    hauls::Way,
    maze::{Board, Maze, Region, Sq},
};
use crate::{
    bits::{flip_bit, has_bit, ones},
    search::budget::Meter,
};

/// Which weighs more: crates in doorways, or crates in each other's way.
#[derive(Clone, Copy)]
pub(super) enum Style {
    DoorsFirst,
    ConflictsFirst,
}

/// The order of packing: sets of squares to have filled, each one crate or one haul on from the
/// last.
pub(super) struct Plan {
    stages: Vec<Stage>,
}

struct Stage {
    filled: Vec<u64>,
    /// Squares on which a crate is of no use to the coming stages.
    stray: Vec<u64>,
}

impl Stage {
    fn missing(&self, board: &Board) -> impl Iterator<Item = Sq> {
        ones(&self.filled).filter(|&sq| board.is_free(sq))
    }
}

impl Plan {
    /// Reverses the `hauls` that emptied the goals. `swallows` says which of them took their crate
    /// off the board.
    pub fn new(
        maze: &Maze,
        hauls: &[Haul],
        swallows: impl Fn(Sq) -> bool,
        meter: &mut Meter,
    ) -> Option<Self> {
        let mut filled = maze.goal_bits.clone();
        // Each set, with the square that is filled to get from it to the next.
        let mut steps = vec![(filled.clone(), None)];
        for haul in hauls {
            flip_bit(&mut filled, haul.from);
            if !swallows(haul.to) {
                flip_bit(&mut filled, haul.to);
            }
            steps.push((filled.clone(), Some(haul.from)));
        }
        for sq in ones(&filled.clone()) {
            flip_bit(&mut filled, sq);
            steps.push((filled.clone(), Some(sq)));
        }

        let mut stages = Vec::<Stage>::new();
        let mut useful = vec![vec![0; maze.words()]];
        for (filled, target) in steps {
            if !meter.poll(maze.size()) {
                return None;
            }
            let distance = Distances::new(maze, &Board::new(maze, ones(&filled), 0)).to(target);
            let mut reaching =
                maze.bits((0..maze.wall()).filter(|&sq| distance[sq as usize] != FAR));
            for (now, later) in reaching.iter_mut().zip(&useful[useful.len() - 1]) {
                *now |= later;
            }
            useful.push(reaching);
            let later = &useful[(useful.len() - 2).max(2).min(useful.len() - 1)];
            let stray = later
                .iter()
                .zip(&filled)
                .map(|(useful, filled)| !(useful | filled))
                .collect();
            stages.push(Stage { filled, stray });
        }
        stages.reverse();
        Some(Self { stages })
    }
}

/// What is known of the squares whatever the plan.
pub(super) struct Survey {
    /// Squares in a corridor or a doorway.
    doors: Vec<u64>,
    /// For each square, the squares that it cuts off from the goals or is cut off by, when both
    /// hold crates.
    conflicts: Vec<Vec<u64>>,
    to_goal: Vec<u16>,
}

impl Survey {
    pub fn new(maze: &Maze, meter: &mut Meter) -> Self {
        const LARGEST: usize = 1500;

        let goals = || maze.goals.iter().copied();
        let to_goal = to_goals(maze);
        let candidates: Vec<Sq> = (0..maze.wall())
            .filter(|&sq| to_goal[sq as usize] != FAR && !maze.is_goal(sq))
            .collect();
        let mut conflicts = vec![Vec::new(); maze.size()];
        if candidates.len() <= LARGEST && maze.size() <= 2 * LARGEST {
            for &sq in &candidates {
                conflicts[sq as usize] = vec![0; maze.words()];
            }
            for &blocker in &candidates {
                if !meter.poll(maze.size()) {
                    break;
                }
                let blocked = Distances::new(maze, &Board::new(maze, [blocker], 0)).to(goals());
                for &sq in candidates
                    .iter()
                    .filter(|&&sq| sq != blocker && blocked[sq as usize] == FAR)
                {
                    if !has_bit(&conflicts[sq as usize], blocker) {
                        flip_bit(&mut conflicts[sq as usize], blocker);
                        flip_bit(&mut conflicts[blocker as usize], sq);
                    }
                }
            }
        }
        Self {
            doors: maze.bits((0..maze.wall()).filter(|&sq| is_door(maze, sq) && !maze.is_goal(sq))),
            conflicts,
            to_goal,
        }
    }
}

/// Whether the open sides of a square fall into two groups or more that are not joined round its
/// corners.
fn is_door(maze: &Maze, sq: Sq) -> bool {
    const CORNERS: [(usize, usize); 4] = [(0, 2), (0, 3), (1, 2), (1, 3)];
    let is_open = |sq| sq != maze.wall();
    let sides = maze
        .around(sq)
        .into_iter()
        .filter(|&next| is_open(next))
        .count();
    let mut joins = 0;
    for (across, along) in CORNERS {
        if is_open(maze.next(sq, along)) && is_open(maze.next(maze.next(sq, across), along)) {
            joins += 1;
        }
    }
    sides >= joins + 2
}

pub(super) struct Packing<'a> {
    /// Without one, any crate on a goal counts as packed.
    plan: Option<Plan>,
    survey: &'a Survey,
    style: Style,
    /// Of all crates, and of those that are not lifted.
    whole: Tally,
    rest: Tally,
    /// The stages that all crates fill, or would with one more square, last first.
    close: Vec<CloseStage>,
    /// Of the crates that are not lifted: the last stage that they fill, and the later ones that
    /// one more square would.
    stage: usize,
    nearly: Vec<(usize, Sq)>,
}

/// A stage of the plan that lacks one crate at most.
struct CloseStage {
    index: usize,
    missing: Option<Sq>,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    off_goal: i32,
    in_doors: i32,
    conflicts: i32,
    distance: i32,
}

#[inline]
fn common(one: &[u64], other: &[u64]) -> i32 {
    let mut count = 0;
    for (one, other) in one.iter().zip(other) {
        count += (one & other).count_ones() as i32;
    }
    count
}

impl<'a> Packing<'a> {
    pub fn new(plan: Option<Plan>, survey: &'a Survey, style: Style) -> Self {
        Self {
            plan,
            survey,
            style,
            whole: Tally::default(),
            rest: Tally::default(),
            close: Vec::new(),
            stage: 0,
            nearly: Vec::new(),
        }
    }

    /// The tally with `count` more crates on `sq`.
    #[inline]
    fn with_crates(&self, maze: &Maze, board: &Board, tally: Tally, count: i32, sq: Sq) -> Tally {
        let Survey {
            doors,
            conflicts,
            to_goal,
        } = self.survey;
        Tally {
            off_goal: tally.off_goal + count * i32::from(!maze.is_goal(sq)),
            in_doors: tally.in_doors + count * i32::from(has_bit(doors, sq)),
            conflicts: tally.conflicts + count * common(&board.crates, &conflicts[sq as usize]),
            distance: tally
                .distance
                .saturating_add(count * i32::from(to_goal[sq as usize])),
        }
    }
}

impl Guide for Packing<'_> {
    const WAY: Way = Way::Push;
    const ADVISORS: usize = 5;

    fn allows(&self, maze: &Maze, sq: Sq) -> bool {
        maze.is_live(sq)
    }

    fn is_done(&self, maze: &Maze, board: &Board, _: &Region) -> bool {
        board.all_on_goals(maze)
    }

    fn survey(&mut self, maze: &Maze, board: &Board) {
        self.whole = Tally::default();
        for sq in ones(&board.crates) {
            self.whole = self.with_crates(maze, board, self.whole, 1, sq);
        }
        // Both crates of a conflict have counted it.
        self.whole.conflicts /= 2;
        self.close.clear();
        let Some(plan) = &self.plan else { return };
        for (index, stage) in plan.stages.iter().enumerate().rev() {
            let mut missing = stage.missing(board);
            let first = missing.next();
            if missing.next().is_none() {
                self.close.push(CloseStage {
                    index,
                    missing: first,
                });
            }
        }
    }

    fn lift(&mut self, maze: &Maze, board: &Board, from: Sq) {
        self.rest = self.with_crates(maze, board, self.whole, -1, from);
        self.nearly.clear();
        let Some(plan) = &self.plan else { return };
        for &CloseStage { index, missing } in &self.close {
            let is_needed = has_bit(&plan.stages[index].filled, from);
            match (missing, is_needed) {
                (None, false) => {
                    self.stage = index;
                    return;
                }
                (None, true) => self.nearly.push((index, from)),
                (Some(sq), false) => self.nearly.push((index, sq)),
                (Some(_), true) => {}
            }
        }
    }

    fn rate(&self, maze: &Maze, board: &Board, sq: Sq, areas: i32) -> Score {
        let Tally {
            off_goal,
            in_doors,
            conflicts,
            distance,
        } = self.with_crates(maze, board, self.rest, 1, sq);
        let Some(plan) = &self.plan else {
            return score([off_goal, areas, in_doors, 0, conflicts, distance]);
        };
        let filled = self.nearly.iter().find(|&&(_, wanted)| wanted == sq);
        let index = filled.map_or(self.stage, |&(index, _)| index);
        let stage = &plan.stages[index];
        let stray = common(&board.crates, &stage.stray) + i32::from(has_bit(&stage.stray, sq));
        let left = (plan.stages.len() - 1 - index) as i32;
        let (first, second) = match self.style {
            Style::DoorsFirst => (in_doors, conflicts),
            Style::ConflictsFirst => (conflicts, in_doors),
        };
        score([left + stray, areas, first, stray, second, distance])
    }
}
