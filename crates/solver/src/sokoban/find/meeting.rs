//! Bidirectional best-first search on bitboards: single pushes from the start and single pulls from
//! the goals, until the two meet. It knows little, and tries millions of positions a second, which
//! is what a small, crowded board needs.
//!
//! It drops only positions with a frozen crate or a deadlock pattern, and pushes that a PI-corral
//! shows can wait. So if either end runs out of positions, there is no win.

use rpg_extreme_engine::rules::Dir;

use super::{finder::Finder, frontier::Frontier, probing_table::ProbingTable};
use crate::{
    search::budget::Meter,
    sokoban::{
        board::{
            BitMaze, BitMove, BitPosition, Bits, ByMotion, Distances, Motion, Push, in_fewest_words,
        },
        deadlock::{Pruner, bitwise, patterns::Patterns},
        task::{Pause, Task},
    },
};

/// This many positions are expanded together, so that their reads from memory overlap.
const BATCH: usize = 6;
/// Trying a move takes the first, and the second for each word of a bitboard.
const STEPS_PER_MOVE: usize = 10;
const STEPS_PER_WORD: usize = 3;
/// Listing a position's moves takes as long as trying this many.
const MOVES_PER_POSITION: usize = 2;
/// Patterns are worked out once the search has taken this many steps for each of their placings,
/// which leaves them about a third of the time.
const STEPS_PER_PLACING: usize = 600;
/// Their placings may fill one part in this many of the memory.
const PATTERN_MEMORY_PARTS: usize = 16;

#[derive(Clone, Copy)]
struct Visited<const N: usize> {
    position: BitPosition<N>,
    /// A start is its own parent, which keeps this small.
    parent: u32,
    /// The sum of each crate's pushes to its nearest target.
    distance: u16,
    motion: Motion,
}

/// A move that loses nothing at once, and may lead to a new position.
struct Child<const N: usize> {
    parent: u32,
    step: BitMove<N>,
    hash: u32,
}

struct Meeting<const N: usize> {
    maze: BitMaze<N>,
    start: BitPosition<N>,
    frontiers: ByMotion<Frontier<N>>,
    /// Hashed by their crates alone, so that a repeat is known before any flood.
    visited: ProbingTable<Visited<N>>,
    patterns: Patterns<N>,
    children: Vec<Child<N>>,
    /// The steps so far, without those of the patterns.
    work: usize,
    /// Two positions that are a push apart, one from each end.
    met: Option<[u32; 2]>,
}

/// None for a board that starts solved, or is too large for bitboards or for `memory`.
pub(super) fn new(task: Task, memory: usize) -> Option<Box<dyn Finder>> {
    in_fewest_words!(task.maze, boxed(task, memory))?
}

fn boxed<const N: usize>(task: Task, memory: usize) -> Option<Box<dyn Finder>> {
    let fits = 2 * Frontier::<N>::MOST_NOVELTY_BYTES <= memory / 2;
    if !fits || task.start.is_solved(task.maze) {
        return None;
    }
    Some(Box::new(Meeting::<N>::new(task)))
}

impl<const N: usize> Meeting<N> {
    fn new(task: Task) -> Self {
        let mut maze = BitMaze::new(task.maze);
        let start = maze.position(task.start);
        let from_start = Distances::from(task.maze, task.start.crates());
        // No win has a crate where none can come from the start.
        maze.live = maze.set(task.maze.squares().filter(|&sq| from_start.reaches(sq)));
        let crates = maze.goals;
        let ends: Vec<_> = maze.areas(maze.floor & !crates).collect();
        let mut search = Self {
            start,
            frontiers: ByMotion {
                push: Frontier::new(&maze, maze.goals, &Distances::to_goals(task.maze)),
                pull: Frontier::new(&maze, start.crates, &from_start),
            },
            visited: ProbingTable::new(),
            patterns: Patterns::new(&maze),
            children: Vec::new(),
            work: 0,
            met: None,
            maze,
        };
        search.add_start(start, Motion::Push);
        for reach in ends {
            search.add_start(BitPosition { crates, reach }, Motion::Pull);
        }
        search
    }

    fn add_start(&mut self, position: BitPosition<N>, motion: Motion) {
        let frontier = self.frontiers.get_mut(motion);
        let mut distance = 0;
        position
            .crates
            .each(|bit| distance += frontier.distances[bit as usize]);
        let start = Visited {
            position,
            parent: self.visited.count as u32,
            distance,
            motion,
        };
        frontier.add_start(self.visited.add(hash_of(position.crates), start));
    }

    /// Expands the best few positions of one end. Returns the steps that it took.
    #[inline(always)]
    fn expand(&mut self, motion: Motion) -> usize {
        let maze = &self.maze;
        let frontier = self.frontiers.get_mut(motion);
        let mut batch = [None; BATCH];
        for slot in &mut batch {
            *slot = frontier.pop().map(|id| (id, self.visited[id].position));
        }
        let mut moves = 0;
        self.children.clear();
        for (parent, position) in batch.into_iter().flatten() {
            let movers = match motion {
                Motion::Push => bitwise::worth_pushing(maze, position),
                Motion::Pull => position.crates,
            };
            moves += MOVES_PER_POSITION;
            maze.each_move(position, movers, motion, |step| {
                moves += 1;
                let is_lost = self.patterns.kills(step, motion)
                    || bitwise::freezes(maze, step, motion, frontier.targets);
                if !is_lost {
                    let hash = hash_of(step.crates);
                    self.children.push(Child { parent, step, hash });
                }
            });
        }
        self.add_children(motion);
        moves * (STEPS_PER_MOVE + STEPS_PER_WORD * N)
    }

    #[inline(always)]
    fn add_children(&mut self, motion: Motion) {
        let frontier = self.frontiers.get_mut(motion);
        self.visited
            .prefetch(self.children.iter().map(|child| child.hash));
        for &Child { parent, step, hash } in &self.children {
            let is_same = |known: &Visited<N>| {
                known.position.crates == step.crates && known.position.reach.has(step.worker)
            };
            if let Some(known) = self.visited.find(hash, is_same) {
                if self.visited[known].motion != motion {
                    self.met = Some([parent, known]);
                }
                continue;
            }
            let mut child = self.visited[parent];
            child.parent = parent;
            child.position = self.maze.after(child.position, step);
            child.distance += frontier.distances[step.to as usize];
            child.distance -= frontier.distances[step.from as usize];
            let id = self.visited.add(hash, child);
            frontier.add(&self.maze, id, child.position, child.distance, step.to);
        }
    }

    /// The crates of each position from `id` back to the start of its end.
    fn line(&self, id: u32) -> Vec<Bits<N>> {
        let parent = |&id: &u32| Some(self.visited[id].parent).filter(|&parent| parent != id);
        let ids = std::iter::successors(Some(id), parent);
        ids.map(|id| self.visited[id].position.crates).collect()
    }

    fn route(&self, [mut pushed, mut pulled]: [u32; 2]) -> Vec<Push> {
        if self.visited[pushed].motion == Motion::Pull {
            std::mem::swap(&mut pushed, &mut pulled);
        }
        let mut line = self.line(pushed);
        line.reverse();
        line.extend(self.line(pulled));
        let pairs = line.windows(2);
        pairs
            .filter_map(|pair| self.push_between(pair[0], pair[1]))
            .collect()
    }

    fn push_between(&self, before: Bits<N>, after: Bits<N>) -> Option<Push> {
        let from = (before & !after).first()?;
        let to = (after & !before).first()?;
        let dir = Dir::ALL
            .into_iter()
            .find(|&dir| self.maze.next(from, dir) == to)?;
        let from = self.maze.squares[from as usize];
        Some(Push { from, dir })
    }

    /// Larger patterns are worked out once the search has cost about as much as they will.
    fn grow_patterns(&mut self, meter: &mut Meter) {
        while let Some(placings) = self.patterns.next_placings(&self.maze)
            && placings.saturating_mul(STEPS_PER_PLACING) < self.work
            && placings * size_of::<Bits<N>>() <= meter.memory / PATTERN_MEMORY_PARTS
        {
            let keep_on = &mut |work| meter.spend(work);
            if self
                .patterns
                .grow(&self.maze, self.start, keep_on)
                .is_none()
            {
                return;
            }
        }
    }
}

/// Folds each word in by a wide multiplication.
#[inline(always)]
fn hash_of<const N: usize>(crates: Bits<N>) -> u32 {
    const GOLDEN_RATIO: u128 = 0x9e37_79b9_7f4a_7c15;
    let mix = |hash: u64, word: u64| {
        let wide = u128::from(hash ^ word) * GOLDEN_RATIO;
        wide as u64 ^ (wide >> 64) as u64
    };
    mix(crates.0.into_iter().fold(1, mix), 0) as u32
}

impl<const N: usize> Finder for Meeting<N> {
    fn run(&mut self, pruner: &mut Pruner, meter: &mut Meter, steps: u64) -> Pause<Vec<Push>> {
        let steps_before = meter.steps;
        self.grow_patterns(meter);
        let until = meter.steps + steps;
        while self.met.is_none() {
            let ByMotion { push, pull } = &self.frontiers;
            if push.count == 0 || pull.count == 0 {
                return Pause::Exhausted;
            }
            // Each call is inlined for its own motion.
            let work = if push.count <= pull.count {
                self.expand(Motion::Push)
            } else {
                self.expand(Motion::Pull)
            };
            self.work += work;
            if !meter.spend(work) || meter.steps >= until {
                break;
            }
        }
        pruner.steps_without_it += meter.steps - steps_before;
        self.met
            .map_or(Pause::Yielded, |met| Pause::Found(self.route(met)))
    }

    fn bytes(&self) -> usize {
        let ByMotion { push, pull } = &self.frontiers;
        self.visited.bytes() + self.patterns.bytes() + push.bytes() + pull.bytes()
    }
}
