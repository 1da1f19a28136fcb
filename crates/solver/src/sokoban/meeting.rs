//! Single pushes from the start and single pulls from the goals, until the two meet. It knows
//! little, and tries millions of positions a second, which is what a small, crowded board needs.
//!
//! Each side is a best-first search by the crates' distances. A novel position goes first: one that
//! shows two squares together for the first time at its distance.
//!
//! It drops only positions with a frozen crate or a deadlock pattern, and pushes that a PI-corral
//! shows can wait. So if either side runs out of positions, there is no win.

use super::{
    backward::{UNREACHED, pushes_from},
    bitboard::{BitMaze, Bits, Placing, Step, lay_out},
    distances::to_goals,
    finder::Finder,
    hauls::Way,
    maze::{Board, Maze, Push},
    pruner::Pruner,
    seen::Seen,
    subsets::Subsets,
};
use crate::{
    bits::ones,
    search::budget::{Meter, Pause},
};

const NO_PARENT: u32 = u32::MAX;
/// This many positions are expanded together, so that their reads from memory overlap.
const BATCH: usize = 6;
/// An area that the worker is shut out of counts as this many pushes, and showing nothing new as
/// this many.
const AREA_PENALTY: usize = 2;
const STALE_PENALTY: usize = 100;
/// Novelty is judged among positions with the same distance and areas, up to these.
const MOST_DISTANCE: usize = 255;
const MOST_AREAS: usize = 3;
/// Patterns are worked out once the search has done this much work for each of their placings,
/// which leaves them about a third of the time.
const WORK_A_PLACING: usize = 600;

#[derive(Clone, Copy)]
struct Node<const N: usize> {
    placing: Placing<N>,
    parent: u32,
    /// The sum of each crate's pushes to its nearest target.
    distance: u16,
    way: Way,
}

/// A step that loses nothing at once, and may lead to a new position.
struct Child<const N: usize> {
    parent: u32,
    step: Step<N>,
    hash: u32,
}

/// The positions of one side that wait to be expanded. They are classed by the crates off their
/// targets, and the classes take turns, so that one local minimum does not hold the search.
#[derive(Default)]
struct Open {
    /// For each class, the positions of each rank, and the least rank that has any.
    classes: Vec<(Vec<Vec<u32>>, usize)>,
    waiting: Vec<usize>,
    turn: usize,
    count: usize,
}

impl Open {
    #[inline]
    fn push(&mut self, class: usize, rank: usize, id: u32) {
        if class >= self.classes.len() {
            self.classes.resize(class + 1, (Vec::new(), usize::MAX));
        }
        let (queues, least) = &mut self.classes[class];
        if rank >= queues.len() {
            queues.resize(rank + 1, Vec::new());
        }
        if *least == usize::MAX {
            self.waiting.push(class);
        }
        *least = rank.min(*least);
        queues[rank].push(id);
        self.count += 1;
    }

    #[inline]
    fn pop(&mut self) -> Option<u32> {
        self.turn = if self.turn + 1 < self.waiting.len() {
            self.turn + 1
        } else {
            0
        };
        let (queues, least) = &mut self.classes[*self.waiting.get(self.turn)?];
        let id = queues[*least].pop();
        *least = (*least..queues.len())
            .find(|&rank| !queues[rank].is_empty())
            .unwrap_or(usize::MAX);
        if *least == usize::MAX {
            self.waiting.swap_remove(self.turn);
        }
        self.count -= 1;
        id
    }
}

/// The search from one end.
struct Side<const N: usize> {
    /// Where its crates are bound, and each bit's pushes from there.
    targets: Bits<N>,
    distances: Vec<u16>,
    open: Open,
    /// By distance, areas and the bit of the crate that moved: the squares seen with it so far.
    shown: Vec<Placing<N>>,
}

impl<const N: usize> Side<N> {
    fn new(maze: &BitMaze<N>, targets: Bits<N>, distance: impl Fn(usize) -> u16) -> Self {
        /// Keeps the sum over all crates within 16 bits.
        const MOST_PUSHES: u16 = 100;
        let distances = maze
            .squares
            .iter()
            .map(|&sq| distance(sq as usize).min(MOST_PUSHES));
        Self {
            targets,
            distances: distances.collect(),
            open: Open::default(),
            shown: Vec::new(),
        }
    }

    #[inline(always)]
    fn queue(&mut self, maze: &BitMaze<N>, node: &Node<N>, id: u32, moved: u32) {
        let Placing { crates, reach } = node.placing;
        let distance = usize::from(node.distance);
        let areas = maze.areas(maze.floor & !crates & !reach);
        let group = distance.min(MOST_DISTANCE) * (MOST_AREAS + 1) + areas.min(MOST_AREAS);
        let mut rank = distance + AREA_PENALTY * areas;
        if !self.is_novel(group * 64 * N + moved as usize, node.placing) {
            rank += STALE_PENALTY;
        }
        self.open.push((crates & !self.targets).count(), rank, id);
    }

    #[inline(always)]
    fn is_novel(&mut self, index: usize, placing: Placing<N>) -> bool {
        if index >= self.shown.len() {
            let nothing = Placing {
                crates: Bits::NONE,
                reach: Bits::NONE,
            };
            self.shown.resize(index + 1, nothing);
        }
        let shown = &mut self.shown[index];
        let new = (placing.crates & !shown.crates) | (placing.reach & !shown.reach);
        shown.crates = shown.crates | placing.crates;
        shown.reach = shown.reach | placing.reach;
        new.any()
    }
}

struct Meeting<const N: usize> {
    maze: BitMaze<N>,
    /// By [`Way`].
    sides: [Side<N>; 2],
    /// The first is the start. They are hashed by their crates alone, so that a repeat is known
    /// before any flood.
    nodes: Seen<Node<N>>,
    subsets: Subsets<N>,
    children: Vec<Child<N>>,
    work: usize,
    met: Option<[u32; 2]>,
}

/// None for a board that starts solved, or is too large for the search or for `memory`.
pub(super) fn start(maze: &Maze, start: &Board, memory: usize) -> Option<Box<dyn Finder>> {
    let (bits, width) = lay_out(maze);
    if width >= 64 || start.all_on_goals(maze) {
        return None;
    }
    let last_word = bits.last()? / 64;
    match last_word {
        0 => start_in::<1>(maze, start, memory),
        1 => start_in::<2>(maze, start, memory),
        2 => start_in::<3>(maze, start, memory),
        3 => start_in::<4>(maze, start, memory),
        4 | 5 => start_in::<6>(maze, start, memory),
        _ => None,
    }
}

fn start_in<const N: usize>(maze: &Maze, start: &Board, memory: usize) -> Option<Box<dyn Finder>> {
    // A side's table of novelty can grow to its full size in one step.
    let groups = (MOST_DISTANCE + 1) * (MOST_AREAS + 1);
    let novelty_bytes = 2 * groups * 64 * N * size_of::<Placing<N>>();
    if 2 * novelty_bytes > memory {
        return None;
    }
    Some(Box::new(Meeting::<N>::new(maze, start)))
}

impl<const N: usize> Meeting<N> {
    fn new(whole: &Maze, start: &Board) -> Self {
        let mut maze = BitMaze::<N>::new(whole);
        let to_goal = to_goals(whole);
        let from_start = pushes_from(whole, ones(&start.crates));
        let crates = maze.set(ones(&start.crates));
        // No win has a crate where none can come from the start.
        maze.live = maze.set((0..whole.wall()).filter(|&sq| from_start[sq as usize] != UNREACHED));
        let worker = Bits::one(maze.bits[start.player as usize]);
        let reach = maze.flood(worker, maze.floor & !crates);

        let mut search = Self {
            sides: [
                Side::new(&maze, maze.goals, |sq| to_goal[sq]),
                Side::new(&maze, crates, |sq| from_start[sq] as u16),
            ],
            subsets: Subsets::new(&maze),
            maze,
            nodes: Seen::new(),
            children: Vec::new(),
            work: 0,
            met: None,
        };
        search.begin(Way::Push, Placing { crates, reach });
        let crates = search.maze.goals;
        let mut ends = Vec::new();
        search
            .maze
            .each_area(search.maze.floor & !crates, |reach| ends.push(reach));
        for reach in ends {
            search.begin(Way::Pull, Placing { crates, reach });
        }
        search
    }

    fn begin(&mut self, way: Way, placing: Placing<N>) {
        let side = &mut self.sides[way as usize];
        let mut distance = 0;
        placing
            .crates
            .each(|bit| distance += side.distances[bit as usize]);
        let node = Node {
            placing,
            parent: NO_PARENT,
            distance,
            way,
        };
        let id = self.nodes.add(hash_of(placing.crates), node);
        side.open.push(0, 0, id);
    }

    /// Expands the best few positions of one side. Returns the work done.
    #[inline(always)]
    fn expand(&mut self, way: Way) -> usize {
        let maze = &self.maze;
        let side = &mut self.sides[way as usize];
        let mut batch = [None; BATCH];
        for slot in &mut batch {
            *slot = side.open.pop().map(|id| (id, self.nodes[id].placing));
        }
        let mut tried = 0;
        self.children.clear();
        for (parent, placing) in batch.into_iter().flatten() {
            let movers = match way {
                Way::Push => maze.worth_pushing(placing.crates, placing.reach),
                Way::Pull => placing.crates,
            };
            tried += 2;
            maze.each_move(placing, movers, way, |step| {
                tried += 1;
                let is_lost =
                    self.subsets.kills(way, step) || maze.freezes(step, way, side.targets);
                if !is_lost {
                    let hash = hash_of(step.crates);
                    self.children.push(Child { parent, step, hash });
                }
            });
        }
        self.add_children(way);
        tried * (10 + 3 * N)
    }

    #[inline(always)]
    fn add_children(&mut self, way: Way) {
        let side = &mut self.sides[way as usize];
        self.nodes
            .prefetch(self.children.iter().map(|child| child.hash));
        for &Child { parent, step, hash } in &self.children {
            let is_same = |known: &Node<N>| {
                known.placing.crates == step.crates && known.placing.reach.has(step.worker)
            };
            if let Some(other) = self.nodes.find(hash, is_same) {
                if self.nodes[other].way != way {
                    self.met = Some([parent, other]);
                }
                continue;
            }
            let before = self.nodes[parent];
            let node = Node {
                placing: self.maze.after(before.placing, step),
                parent,
                distance: before.distance + side.distances[step.to as usize]
                    - side.distances[step.from as usize],
                way,
            };
            let id = self.nodes.add(hash, node);
            side.queue(&self.maze, &node, id, step.to);
        }
    }

    /// The crates in each position from a node back to its side's start.
    fn line(&self, mut id: u32) -> Vec<Bits<N>> {
        let mut line = Vec::new();
        while id != NO_PARENT {
            line.push(self.nodes[id].placing.crates);
            id = self.nodes[id].parent;
        }
        line
    }

    fn push_between(&self, before: Bits<N>, after: Bits<N>) -> Option<Push> {
        let from = (before & !after).first()?;
        let to = (after & !before).first()?;
        let way = (0..4).find(|&way| self.maze.next(from, way) == to)?;
        Some((self.maze.squares[from as usize], way))
    }

    /// From two nodes that are a push apart, one of each side.
    fn route(&self, mut ends: [u32; 2]) -> Vec<Push> {
        ends.sort_by_key(|&id| self.nodes[id].way as usize);
        let mut positions = self.line(ends[0]);
        positions.reverse();
        positions.extend(self.line(ends[1]));
        positions
            .windows(2)
            .filter_map(|pair| self.push_between(pair[0], pair[1]))
            .collect()
    }

    /// Larger patterns are worked out once the search has cost about as much as they will.
    fn grow_patterns(&mut self, meter: &mut Meter) {
        while let Some(placings) = self.subsets.next_placings(&self.maze) {
            let is_due = placings.saturating_mul(WORK_A_PLACING) < self.work;
            if !is_due || placings * size_of::<Bits<N>>() > meter.memory / 16 {
                return;
            }
            let start = self.nodes[0].placing;
            let grown = self
                .subsets
                .grow(&self.maze, start, &mut |work| meter.spend(work));
            if grown.is_none() {
                return;
            }
        }
    }
}

#[inline(always)]
fn hash_of<const N: usize>(crates: Bits<N>) -> u32 {
    let mix = |hash: u64, word: u64| {
        let wide = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
        wide as u64 ^ (wide >> 64) as u64
    };
    mix(crates.0.into_iter().fold(1, mix), 0) as u32
}

impl<const N: usize> Finder for Meeting<N> {
    fn run(&mut self, pruner: &mut Pruner, meter: &mut Meter, steps: u64) -> Pause<Vec<Push>> {
        let first = meter.steps;
        self.grow_patterns(meter);
        let until = meter.steps + steps;
        while self.met.is_none() {
            let [forward, backward] = self.sides.each_ref().map(|side| side.open.count);
            let work = if forward == 0 || backward == 0 {
                return Pause::Exhausted;
            } else if forward <= backward {
                self.expand(Way::Push)
            } else {
                self.expand(Way::Pull)
            };
            self.work += work;
            if !meter.spend(work) || meter.steps >= until {
                break;
            }
        }
        pruner.unserved += meter.steps - first;
        self.met
            .map_or(Pause::Yielded, |met| Pause::Found(self.route(met)))
    }

    fn bytes(&self) -> usize {
        let side_bytes = |side: &Side<N>| 8 * side.open.count + size_of_val(&side.shown[..]);
        self.nodes.bytes() + self.subsets.bytes() + self.sides.iter().map(side_bytes).sum::<usize>()
    }
}
