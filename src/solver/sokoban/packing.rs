//! The forward guide: pack the goals in the order that a backward search found, and keep the board open meanwhile.

use super::{
    distances::{Distances, FAR},
    features::{Guide, Haul, Score},
    hauls::Way,
    maze::{Board, Maze, Region, Sq},
};
use crate::solver::bits::{flip_bit, has_bit, ones};

/// What sets one forward search apart from another.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// Crates in doorways weigh more than crates in each other's way.
    pub doors_first: bool,
    pub cell_features: usize,
    pub explores: bool,
}

impl Style {
    pub const USUAL: Self = Self { doors_first: false, cell_features: 3, explores: true };
}

/// The order of packing: sets of squares to have filled, each one crate or one haul on from the last.
#[derive(Clone)]
pub(super) struct Plan {
    stages: Vec<Stage>,
}

#[derive(Clone)]
struct Stage {
    filled: Vec<u64>,
    /// Squares on which a crate is of no use to the coming stages.
    stray: Vec<u64>,
}

impl Plan {
    /// Reverses the `hauls` that emptied the goals. `swallows` says which of them took their crate off the board.
    pub fn new(maze: &Maze, hauls: &[Haul], swallows: impl Fn(Sq) -> bool) -> Self {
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

        let (mut stages, mut useful) = (Vec::<Stage>::new(), vec![vec![0; maze.words()]]);
        for (filled, target) in steps {
            let distance = Distances::new(maze, &Board::new(maze, ones(&filled), 0)).to(target);
            let mut reaching = maze.bits((0..maze.wall()).filter(|&sq| distance[sq as usize] != FAR));
            reaching.iter_mut().zip(&useful[useful.len() - 1]).for_each(|(now, later)| *now |= later);
            useful.push(reaching);
            let later = &useful[(useful.len() - 2).max(2).min(useful.len() - 1)];
            let stray = later.iter().zip(&filled).map(|(useful, filled)| !(useful | filled)).collect();
            stages.push(Stage { filled, stray });
        }
        stages.reverse();
        Self { stages }
    }
}

/// What is known of the squares whatever the plan.
pub(super) struct Survey {
    /// Squares in a corridor or a doorway.
    doors: Vec<u64>,
    /// For each square, the squares that it cuts off from the goals or is cut off by, when both hold crates.
    conflicts: Vec<Vec<u64>>,
    to_goal: Vec<u16>,
}

impl Survey {
    pub fn new(maze: &Maze) -> Self {
        const LARGEST: usize = 1500;
        let is_door = |&sq: &Sq| {
            let open = |sq| sq != maze.wall();
            let sides = maze.around(sq).into_iter().filter(|&next| open(next)).count();
            let joined = |&(one, other): &(usize, usize)| {
                open(maze.next(sq, other)) && open(maze.next(maze.next(sq, one), other))
            };
            sides >= 2 + [(0, 2), (0, 3), (1, 2), (1, 3)].into_iter().filter(joined).count()
        };
        let goals = || maze.goals.iter().copied();
        let to_goal = Distances::new(maze, &Board::new(maze, [], 0)).to(goals());
        let candidates: Vec<Sq> =
            (0..maze.wall()).filter(|&sq| to_goal[sq as usize] != FAR && !maze.is_goal(sq)).collect();
        let mut conflicts = vec![Vec::new(); maze.size()];
        if candidates.len() <= LARGEST && maze.size() <= 2 * LARGEST {
            candidates.iter().for_each(|&sq| conflicts[sq as usize] = vec![0; maze.words()]);
            for &blocker in &candidates {
                let blocked = Distances::new(maze, &Board::new(maze, [blocker], 0)).to(goals());
                for &sq in candidates.iter().filter(|&&sq| sq != blocker && blocked[sq as usize] == FAR) {
                    if !has_bit(&conflicts[sq as usize], blocker) {
                        flip_bit(&mut conflicts[sq as usize], blocker);
                        flip_bit(&mut conflicts[blocker as usize], sq);
                    }
                }
            }
        }
        Self { doors: maze.bits((0..maze.wall()).filter(is_door).filter(|&sq| !maze.is_goal(sq))), conflicts, to_goal }
    }
}

pub(super) struct Packing<'a> {
    /// Without one, any crate on a goal counts as packed.
    plan: Option<Plan>,
    survey: &'a Survey,
    /// Of the crates that are not lifted: the last stage that they fill, and those that one more square would.
    stage: usize,
    nearly: Vec<(Sq, usize)>,
    off_goal: i16,
    in_doors: i16,
    conflicts: i16,
    distance: i16,
    style: Style,
}

fn common(one: &[u64], other: &[u64]) -> i16 {
    one.iter().zip(other).map(|(one, other)| (one & other).count_ones()).sum::<u32>().min(30_000) as i16
}

impl<'a> Packing<'a> {
    pub fn new(plan: Option<Plan>, survey: &'a Survey, style: Style) -> Self {
        Self { plan, survey, stage: 0, nearly: Vec::new(), off_goal: 0, in_doors: 0, conflicts: 0, distance: 0, style }
    }
}

impl Guide for Packing<'_> {
    const WAY: Way = Way::Push;
    const ADVISORS: usize = 6;

    fn cell_features(&self) -> usize {
        self.style.cell_features
    }

    fn explores(&self) -> bool {
        self.style.explores
    }

    fn allows(&self, maze: &Maze, sq: Sq) -> bool {
        maze.is_live(sq)
    }

    fn is_done(&self, maze: &Maze, board: &Board, _: &Region) -> bool {
        board.all_on_goals(maze)
    }

    fn lift(&mut self, maze: &Maze, board: &Board) {
        let (crates, survey) = (&board.crates, self.survey);
        self.off_goal = (maze.goals.len().min(30_000) as i16 - 1) - common(crates, &maze.goal_bits);
        self.in_doors = common(crates, &survey.doors);
        let sum = |of: &dyn Fn(usize) -> i16| ones(crates).fold(0_i16, |sum, sq| sum.saturating_add(of(sq as usize)));
        self.conflicts = sum(&|sq| common(crates, &survey.conflicts[sq])) / 2;
        self.distance = sum(&|sq| survey.to_goal[sq].min(200) as i16);
        self.nearly.clear();
        for (index, stage) in self.plan.as_ref().map_or(&[][..], |plan| &plan.stages).iter().enumerate().rev() {
            let missing = || stage.filled.iter().zip(crates).map(|(wanted, has)| wanted & !has);
            match missing().map(u64::count_ones).sum() {
                0 => return self.stage = index,
                1 => self.nearly.extend(
                    missing()
                        .zip(0..)
                        .find(|&(word, _)| word != 0)
                        .map(|(word, at): (_, u32)| (at * 64 + word.trailing_zeros(), index)),
                ),
                _ => {}
            }
        }
    }

    fn rate(&mut self, maze: &Maze, board: &Board, sq: Sq, areas: i16, reach: i16) -> Score {
        let survey = self.survey;
        let off_goal = self.off_goal + i16::from(!maze.is_goal(sq));
        let doors = self.in_doors + i16::from(has_bit(&survey.doors, sq));
        let conflicts = self.conflicts.saturating_add(common(&board.crates, &survey.conflicts[sq as usize]));
        let distance = self.distance.saturating_add(survey.to_goal[sq as usize].min(200) as i16);
        let Some(plan) = &self.plan else { return [off_goal, areas, doors, 0, conflicts, -reach, distance] };
        let index = self.nearly.iter().find(|&&(wanted, _)| wanted == sq).map_or(self.stage, |&(_, index)| index);
        let stage = &plan.stages[index];
        let stray = common(&board.crates, &stage.stray) + i16::from(has_bit(&stage.stray, sq));
        let left = (plan.stages.len() - 1 - index) as i16;
        let (first, second) = if self.style.doors_first { (doors, conflicts) } else { (conflicts, doors) };
        [left + stray, areas, first, stray, second, -reach, distance]
    }
}
