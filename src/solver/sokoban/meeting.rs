//! Single pushes from the start and single pulls from the goals, until the two meet. It knows
//! little, and tries millions of positions a second, which is what a small, crowded board needs.
//!
//! It drops only positions with a crate frozen off its target, and pushes that a PI-corral shows
//! can wait. So if either side runs out of positions, there is no win.

use hashbrown::{HashTable, hash_table::Entry};

use super::{
    backward::{UNREACHED, pushes_from, solved_boards},
    bitboard::{BitMaze, Bits, lay_out},
    distances::to_goals,
    finder::Finder,
    maze::{Board, Maze, Push, opposite},
    pruner::Pruner,
};
use crate::solver::{
    bits::ones,
    budget::{Meter, Pause},
};

const FORWARD: usize = 0;
const BACKWARD: usize = 1;
const NO_PARENT: u32 = u32::MAX;

/// An area that the worker is shut out of counts as this many pushes.
const AREA_PENALTY: usize = 4;
/// Positions are classed by the square of the crate that moved last, and by the crates off their
/// targets up to this.
const MOST_OFF: usize = 15;

#[derive(Clone, Copy)]
struct Node<const N: usize> {
    crates: Bits<N>,
    parent: u32,
    /// The first bit of the worker's area.
    worker: u16,
    side: u8,
}

/// A position just reached, with what ranks it if it proves to be new.
#[derive(Clone, Copy)]
struct Child<const N: usize> {
    node: Node<N>,
    /// The free squares that the worker cannot walk to.
    shut: Bits<N>,
    class: usize,
    distance: usize,
}

/// The positions of one side that wait to be expanded. Their classes take turns, which keeps the
/// search varied.
#[derive(Default)]
struct Open {
    /// For each class, the positions at each distance, and the least distance that has any.
    classes: Vec<(Vec<Vec<u32>>, usize)>,
    waiting: Vec<usize>,
    turn: usize,
    count: usize,
}

impl Open {
    #[inline]
    fn push(&mut self, class: usize, distance: usize, id: u32) {
        if class >= self.classes.len() {
            self.classes.resize(class + 1, (Vec::new(), usize::MAX));
        }
        let (queues, least) = &mut self.classes[class];
        if distance >= queues.len() {
            queues.resize(distance + 1, Vec::new());
        }
        if *least == usize::MAX {
            self.waiting.push(class);
        }
        *least = distance.min(*least);
        queues[distance].push(id);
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
            .find(|&distance| !queues[distance].is_empty())
            .unwrap_or(usize::MAX);
        if *least == usize::MAX {
            self.waiting.swap_remove(self.turn);
        }
        self.count -= 1;
        id
    }
}

struct Meeting<const N: usize> {
    maze: BitMaze<N>,
    /// For each side: where its crates are bound, where they may be, and each square's distance
    /// from there.
    targets: [Bits<N>; 2],
    allowed: [Bits<N>; 2],
    distances: [Vec<u16>; 2],
    nodes: Vec<Node<N>>,
    /// Part of each node's hash, so that growing reads no node.
    seen: HashTable<(u32, u32)>,
    open: [Open; 2],
    children: Vec<Child<N>>,
    met: Option<(u32, u32)>,
}

/// None for a board that is too large, or starts solved.
pub(super) fn start(maze: &Maze, start: &Board) -> Option<Box<dyn Finder>> {
    let (bits, width) = lay_out(maze);
    if width >= 64 || start.all_on_goals(maze) {
        return None;
    }
    let last_word = bits.last()? / 64;
    Some(match last_word {
        0 | 1 => Box::new(Meeting::<2>::new(maze, start)),
        2 => Box::new(Meeting::<3>::new(maze, start)),
        3 => Box::new(Meeting::<4>::new(maze, start)),
        4 | 5 => Box::new(Meeting::<6>::new(maze, start)),
        6..=9 => Box::new(Meeting::<10>::new(maze, start)),
        _ => return None,
    })
}

impl<const N: usize> Meeting<N> {
    fn new(whole: &Maze, start: &Board) -> Self {
        let maze = BitMaze::<N>::new(whole);
        let to_goal = to_goals(whole);
        let from_start = pushes_from(whole, ones(&start.crates));
        let by_bit = |of: &dyn Fn(usize) -> u16| {
            maze.squares
                .iter()
                .map(|&sq| of(sq as usize).min(200))
                .collect()
        };
        let mut search = Self {
            targets: [maze.goals, maze.set(ones(&start.crates))],
            allowed: [
                maze.live,
                maze.set((0..whole.wall()).filter(|&sq| from_start[sq as usize] != UNREACHED)),
            ],
            distances: [
                by_bit(&|sq| to_goal[sq]),
                by_bit(&|sq| from_start[sq] as u16),
            ],
            maze,
            nodes: Vec::new(),
            seen: HashTable::new(),
            open: Default::default(),
            children: Vec::new(),
            met: None,
        };
        let ends = solved_boards(whole)
            .into_iter()
            .map(|board| (BACKWARD, board));
        for (side, board) in [(FORWARD, start.clone())].into_iter().chain(ends) {
            let crates = search.maze.set(ones(&board.crates));
            let reach = search.maze.flood(
                search.maze.set([board.player].into_iter()),
                search.maze.floor & !crates,
            );
            let node = Node {
                crates,
                parent: NO_PARENT,
                worker: reach.first().unwrap_or(0) as u16,
                side: side as u8,
            };
            search.add(Child {
                node,
                shut: search.maze.floor & !crates & !reach,
                class: 0,
                distance: 0,
            });
        }
        search
    }

    #[inline(always)]
    fn add(
        &mut self,
        Child {
            node,
            shut,
            class,
            distance,
        }: Child<N>,
    ) {
        let mix = |hash: u64, word: u64| {
            let wide = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
            wide as u64 ^ (wide >> 64) as u64
        };
        let hash = node
            .crates
            .0
            .into_iter()
            .fold(mix(1, u64::from(node.worker) << 1), mix) as u32;
        let spread = |hash: u32| (u64::from(hash) << 32) | u64::from(hash);
        let is_same = |&(other, id): &(u32, u32)| {
            other == hash
                && (
                    self.nodes[id as usize].crates,
                    self.nodes[id as usize].worker,
                ) == (node.crates, node.worker)
        };
        let id = self.nodes.len() as u32;
        match self
            .seen
            .entry(spread(hash), is_same, |&(hash, _)| spread(hash))
        {
            Entry::Vacant(room) => {
                room.insert((hash, id));
                self.nodes.push(node);
                self.open[usize::from(node.side)].push(
                    class,
                    distance + AREA_PENALTY * self.maze.areas(shut),
                    id,
                );
            }
            Entry::Occupied(known) if self.nodes[known.get().1 as usize].side != node.side => {
                self.met = Some((known.get().1, id));
                self.nodes.push(node);
            }
            Entry::Occupied(_) => {}
        }
    }

    /// Returns the work done.
    #[inline(always)]
    fn expand<const SIDE: usize>(&mut self, id: u32) -> usize {
        let maze = &self.maze;
        let Node { crates, worker, .. } = self.nodes[id as usize];
        let reach = maze.flood(Bits::one(worker.into()), maze.floor & !crates);
        let onto = self.allowed[SIDE] & !crates;
        let mut distance = 0;
        crates.each(|bit| distance += usize::from(self.distances[SIDE][bit as usize]));
        let movers = if SIDE == FORWARD {
            maze.worth_pushing(crates, reach)
        } else {
            crates
        };
        for way in 0..4 {
            let back = opposite(way);
            let able = if SIDE == FORWARD {
                maze.moved(reach, way) & maze.moved(onto, back)
            } else {
                maze.moved(maze.moved(reach, back) & onto, back) & maze.moved(reach, back)
            };
            (movers & able).each(|from| {
                let to = maze.next(from, way);
                let after = crates ^ Bits::one(from) ^ Bits::one(to);
                let frozen = match SIDE {
                    FORWARD => maze.frozen(after),
                    _ => maze.frozen_for_pulling(after, self.allowed[SIDE]),
                };
                if (frozen & !self.targets[SIDE]).any() {
                    return;
                }
                let free = maze.floor & !after;
                let worker = if SIDE == FORWARD {
                    from
                } else {
                    maze.next(to, way)
                };
                let reach = maze.flood(Bits::one(worker), free);
                let [nearer, farther] =
                    [from, to].map(|bit| usize::from(self.distances[SIDE][bit as usize]));
                let distance = distance + farther - nearer;
                let off = (after & !self.targets[SIDE]).count() as usize;
                let class = to as usize * (MOST_OFF + 1) + off.min(MOST_OFF);
                let node = Node {
                    crates: after,
                    parent: id,
                    worker: reach.first().unwrap_or(0) as u16,
                    side: SIDE as u8,
                };
                self.children.push(Child {
                    node,
                    shut: free ^ reach,
                    class,
                    distance,
                });
            });
        }
        let work = (2 + self.children.len()) * (20 + 5 * N);
        while let Some(child) = self.children.pop() {
            self.add(child);
        }
        work
    }

    /// The crates in each position from a node back to its side's start.
    fn line(&self, mut id: u32) -> Vec<Bits<N>> {
        let mut line = Vec::new();
        while id != NO_PARENT {
            line.push(self.nodes[id as usize].crates);
            id = self.nodes[id as usize].parent;
        }
        line
    }

    fn push_between(&self, before: Bits<N>, after: Bits<N>) -> Option<Push> {
        let from = (before & !after).first()?;
        let to = (after & !before).first()?;
        let way = (0..4).find(|&way| self.maze.next(from, way) == to)?;
        Some((self.maze.squares[from as usize], way))
    }

    /// From two nodes with the same position, one of each side.
    fn route(&self, (mut forward, mut backward): (u32, u32)) -> Vec<Push> {
        if usize::from(self.nodes[forward as usize].side) == BACKWARD {
            std::mem::swap(&mut forward, &mut backward);
        }
        let mut positions = self.line(forward);
        positions.reverse();
        positions.extend(&self.line(backward)[1..]);
        positions
            .windows(2)
            .filter_map(|pair| self.push_between(pair[0], pair[1]))
            .collect()
    }
}

impl<const N: usize> Finder for Meeting<N> {
    fn run(&mut self, pruner: &mut Pruner, meter: &mut Meter, steps: u64) -> Pause<Vec<Push>> {
        let until = meter.steps + steps;
        while self.met.is_none() {
            let side = usize::from(self.open[BACKWARD].count < self.open[FORWARD].count);
            let Some(id) = self.open[side].pop() else {
                return Pause::Exhausted;
            };
            let work = if side == FORWARD {
                self.expand::<FORWARD>(id)
            } else {
                self.expand::<BACKWARD>(id)
            };
            pruner.unserved += work as u64;
            if !meter.spend(work) || meter.steps >= until {
                break;
            }
        }
        self.met
            .map_or(Pause::Yielded, |met| Pause::Found(self.route(met)))
    }

    fn bytes(&self) -> usize {
        self.nodes.capacity() * size_of::<Node<N>>()
            + 9 * self.seen.capacity()
            + 8 * (self.open[0].count + self.open[1].count)
    }
}
