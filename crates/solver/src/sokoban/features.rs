//! Feature-space search, after Shoham and Schaeffer's FESS.
//!
//! A move hauls one crate any distance. Positions are sorted into cells by a few features, such as
//! crates packed and free areas, and the cells take turns, so progress in any one feature is
//! followed up. Within a cell, the lines of play that left the advisors' choices least often go
//! first.
//!
//! The features only set the order. Positions are dropped for a proven deadlock alone, so the
//! search is complete.

use std::{cmp::Reverse, collections::BinaryHeap};

use rustc_hash::FxHashMap;

use super::{
    hauls::{Hauls, Landing, Way, grip},
    maze::{Board, Maze, Push, Region, Sq},
    novelty::Novelty,
    pruner::Pruner,
    store::{Store, Stored},
};
use crate::{
    bits::ones,
    search::budget::{Meter, Pause},
};

/// Most nodes are never come back to, so a node keeps few hauls at first, and more each time that
/// they run out.
const FIRST_DEAL: usize = 8;
const DEAL_GROWTH: usize = 4;

/// How many of the leading features name a cell.
const CELL_FEATURES: usize = 3;

/// A position's features. Less is better, and earlier ones matter more.
pub(super) type Score = [i16; 6];

/// Only a huge board passes a feature's 16 bits.
#[inline]
pub(super) fn score(features: [i32; 6]) -> Score {
    let mut score = Score::default();
    for (short, feature) in score.iter_mut().zip(features) {
        *short = feature.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
    }
    score
}

/// What a search aims at, and how it rates the way there.
pub(super) trait Guide {
    const WAY: Way;
    /// How many of the leading features have an advisor, who backs the best move that improves it.
    const ADVISORS: usize;

    fn allows(&self, maze: &Maze, sq: Sq) -> bool;
    /// Whether a crate that lands on `sq` leaves the board.
    fn swallows(&self, _sq: Sq) -> bool {
        false
    }
    fn is_done(&self, maze: &Maze, board: &Board, reach: &Region) -> bool;
    /// Gets ready to rate the hauls of a position.
    fn survey(&mut self, maze: &Maze, board: &Board);
    /// Gets ready to rate the landings of the crate that has been lifted off `board` at `from`.
    fn lift(&mut self, maze: &Maze, board: &Board, from: Sq);
    /// Rates the position with that crate on `sq`, and `areas` free areas.
    fn rate(&self, maze: &Maze, board: &Board, sq: Sq, areas: i32) -> Score;
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Haul {
    /// False for an advisor's choice.
    unadvised: bool,
    score: Score,
    pushes: u16,
    pub from: Sq,
    pub to: Sq,
    side: u8,
}

struct Node {
    parent: u32,
    haul: Haul,
    /// Unadvised hauls on the way here, since the last novel position.
    weight: u32,
    /// The best score on the way here. A worse position stays in that score's cell.
    record: Score,
    cell: u32,
    /// The next hauls to try, best last. The rest are worked out again when these run out.
    waiting: Vec<Haul>,
    handed_out: u32,
    has_more: bool,
}

/// A node in a cell, by the weight and the score of its next haul.
type Ticket = Reverse<(u32, Score, u32)>;

pub(super) struct Search<'a, G> {
    maze: &'a Maze,
    pub guide: G,
    board: Board,
    reach: Region,
    hauls: Hauls,
    found: Vec<Haul>,
    crates: Vec<Sq>,
    store: Store,
    nodes: Vec<Node>,
    cells: Vec<(Score, BinaryHeap<Ticket>)>,
    cell_ids: FxHashMap<Score, u32>,
    /// Cells that no other cell beats in every feature.
    front: Vec<u32>,
    novelty: Novelty,
    turn: usize,
    roots: u32,
    bytes: usize,
    pub best: u32,
}

impl<'a, G: Guide> Search<'a, G> {
    pub fn new(
        maze: &'a Maze,
        guide: G,
        starts: &[Board],
        pruner: &mut Pruner,
        meter: &mut Meter,
    ) -> Self {
        let mut search = Self {
            maze,
            guide,
            board: Board::new(maze, [], 0),
            reach: Region::new(maze),
            hauls: Hauls::new(maze),
            found: Vec::new(),
            crates: Vec::new(),
            store: Store::new(maze.words()),
            nodes: Vec::new(),
            cells: Vec::new(),
            cell_ids: FxHashMap::default(),
            front: Vec::new(),
            novelty: Novelty::default(),
            turn: 0,
            roots: starts.len() as u32,
            bytes: 0,
            best: 0,
        };
        for start in starts {
            search.board.load(&start.crates, start.player);
            search.reach.reach(maze, start);
            search.store.add_start(start);
            let haul = Haul {
                unadvised: false,
                score: [i16::MAX; 6],
                pushes: 0,
                from: 0,
                to: 0,
                side: 0,
            };
            search.add(0, haul, 0, haul.score, pruner, meter);
        }
        search
    }

    pub fn best_score(&self) -> Score {
        self.nodes[self.best as usize].haul.score
    }

    pub fn size(&self) -> usize {
        self.bytes + self.store.bytes()
    }

    /// Searches on, and returns the node that is done.
    pub fn advance(&mut self, pruner: &mut Pruner, meter: &mut Meter, steps: u64) -> Pause<u32> {
        let maze = self.maze;
        let until = meter.steps.saturating_add(steps);
        while meter.spend(self.maze.size()) && meter.steps < until {
            let Some(cell) = self.next_cell() else {
                return Pause::Exhausted;
            };
            let Some(Reverse((weight, _, parent))) = self.cells[cell].1.pop() else {
                continue;
            };
            let Some(haul) = self.nodes[parent as usize].waiting.pop() else {
                continue;
            };
            self.store.load(parent, &mut self.board);
            if G::WAY == Way::Push && pruner.has_died(maze, &self.board, meter) {
                continue;
            }
            if self.nodes[parent as usize].waiting.is_empty()
                && self.nodes[parent as usize].has_more
            {
                self.reach.reach(maze, &self.board);
                self.deal(parent, pruner, meter);
            }
            self.queue(parent);
            self.apply(haul);
            let player = self.reach.reach(maze, &self.board);
            let Stored { id, is_new } = self.store.add(&self.board.crates, player);
            if is_new {
                let record = self.nodes[parent as usize].record.min(haul.score);
                self.add(parent, haul, weight, record, pruner, meter);
                if self.guide.is_done(maze, &self.board, &self.reach) {
                    return Pause::Found(id);
                }
            }
        }
        Pause::Yielded
    }

    /// Every other turn goes to a cell on the front, and the rest go round all cells.
    fn next_cell(&mut self) -> Option<usize> {
        self.turn += 1;
        let round = self.turn / 2;
        let has_hauls = |cell: usize| !self.cells[cell].1.is_empty();
        if self.turn % 2 == 1 && !self.front.is_empty() {
            let leading = self.front[round % self.front.len()] as usize;
            if has_hauls(leading) {
                return Some(leading);
            }
        }
        let count = self.cells.len();
        (0..count)
            .map(|skip| (round + skip) % count)
            .find(|&cell| has_hauls(cell))
    }

    fn apply(&mut self, haul: Haul) {
        self.board.toggle(haul.from);
        if !self.guide.swallows(haul.to) {
            self.board.toggle(haul.to);
        }
        self.board.player = self.maze.next(haul.to, haul.side.into());
    }

    /// Adds the position on the board, whose reach is known, as the newest node.
    fn add(
        &mut self,
        parent: u32,
        haul: Haul,
        weight: u32,
        record: Score,
        pruner: &mut Pruner,
        meter: &mut Meter,
    ) {
        let id = self.nodes.len() as u32;
        self.nodes.push(Node {
            parent,
            haul,
            weight,
            record,
            cell: 0,
            waiting: Vec::new(),
            handed_out: 0,
            has_more: false,
        });
        self.bytes += size_of::<Node>() + size_of::<Ticket>();
        let mut work = 0;
        let dead =
            G::WAY == Way::Push && pruner.is_dead(self.maze, &self.board, &self.reach, &mut work);
        meter.spend(work);
        if dead {
            return;
        }
        self.deal(id, pruner, meter);
        if haul.score < self.nodes[self.best as usize].haul.score {
            self.best = id;
        }
        let cell = self.cell_of(record);
        let is_novel = self
            .novelty
            .is_new(self.maze, cell as usize, &self.board, &self.reach);
        let node = &mut self.nodes[id as usize];
        node.cell = cell;
        node.weight = if is_novel { 0 } else { weight };
        self.queue(id);
    }

    fn cell_of(&mut self, mut key: Score) -> u32 {
        key[CELL_FEATURES..].fill(0);
        *self.cell_ids.entry(key).or_insert_with(|| {
            let beats =
                |one: &Score, other: &Score| one.iter().zip(other).all(|(one, other)| one <= other);
            let id = self.cells.len() as u32;
            self.cells.push((key, BinaryHeap::new()));
            if !self
                .front
                .iter()
                .any(|&cell| beats(&self.cells[cell as usize].0, &key))
            {
                self.front
                    .retain(|&cell| !beats(&key, &self.cells[cell as usize].0));
                self.front.push(id);
            }
            id
        })
    }

    fn queue(&mut self, id: u32) {
        let node = &self.nodes[id as usize];
        if let Some(next) = node.waiting.last() {
            self.cells[node.cell as usize].1.push(Reverse((
                node.weight + u32::from(next.unadvised),
                next.score,
                id,
            )));
        }
    }

    /// Works out the hauls of the node on the board, and hands it the next few.
    fn deal(&mut self, id: u32, pruner: &mut Pruner, meter: &mut Meter) {
        let own = self.find_hauls(pruner, meter);
        for (feature, &own) in own[..G::ADVISORS].iter().enumerate() {
            let improving = self
                .found
                .iter_mut()
                .filter(|haul| haul.score[feature] < own);
            if let Some(advised) = improving.min_by_key(|haul| (haul.score, haul.pushes)) {
                advised.unadvised = false;
            }
        }
        let node = &mut self.nodes[id as usize];
        let from = node.handed_out as usize;
        let to = self.found.len().min(DEAL_GROWTH * from + FIRST_DEAL);
        if to < self.found.len() {
            self.found.select_nth_unstable(to);
        }
        self.found[..to].sort_unstable();
        node.waiting = self.found[from.min(to)..to].iter().rev().copied().collect();
        node.handed_out = to as u32;
        node.has_more = to < self.found.len();
        self.bytes += node.waiting.len() * size_of::<Haul>() + 16;
    }

    /// Fills `found`, and returns the score of the position itself.
    fn find_hauls(&mut self, pruner: &mut Pruner, meter: &mut Meter) -> Score {
        let maze = self.maze;
        let mut own = None;
        self.found.clear();
        match G::WAY {
            Way::Push => pruner.candidates(maze, &self.board, &self.reach, &mut self.crates),
            Way::Pull => self.crates = ones(&self.board.crates).collect(),
        }
        let areas = self.hauls.survey(maze, &self.board) as i32;
        self.guide.survey(maze, &self.board);
        meter.spend(2 * maze.size());
        for &from in &self.crates {
            let Some(side) = grip(maze, &self.board, &self.reach, from, G::WAY) else {
                continue;
            };
            self.board.toggle(from);
            let work = self
                .hauls
                .find(maze, &self.board, from, side, G::WAY, |sq| {
                    self.guide.allows(maze, sq)
                });
            self.guide.lift(maze, &self.board, from);
            let without = areas - i32::from(self.hauls.landings[0].pieces);
            let mut swallowed = false;
            for &Landing {
                sq,
                side,
                pieces,
                pushes,
                ..
            } in &self.hauls.landings
            {
                if !meter.poll(1) {
                    break;
                }
                let gone = pushes > 0 && self.guide.swallows(sq);
                self.board.toggle(sq);
                let frozen =
                    G::WAY == Way::Push && pushes > 0 && pruner.freeze.kills(maze, &self.board, sq);
                self.board.toggle(sq);
                // One way off the board is as good as another, and the position itself is rated
                // once.
                let is_repeat = (gone && swallowed) || (pushes == 0 && own.is_some());
                if frozen || is_repeat {
                    continue;
                }
                swallowed |= gone;
                let areas = without + if gone { 1 } else { i32::from(pieces) };
                let score = self.guide.rate(maze, &self.board, sq, areas);
                if pushes == 0 {
                    own = Some(score);
                } else {
                    self.found.push(Haul {
                        unadvised: true,
                        score,
                        pushes: pushes as u16,
                        from,
                        to: sq,
                        side,
                    });
                }
            }
            self.board.toggle(from);
            if !meter.spend(work + 6 * self.hauls.landings.len())
                || self.found.len() * size_of::<Haul>() > meter.memory / 8
            {
                // The list is cut short, so this search can no longer prove anything.
                self.bytes = usize::MAX / 16;
                break;
            }
        }
        own.unwrap_or_default()
    }

    /// The nodes from a start to `last`, without the start.
    fn line(&self, mut id: u32) -> Vec<u32> {
        let mut line = Vec::new();
        while id >= self.roots {
            line.push(id);
            id = self.nodes[id as usize].parent;
        }
        line.reverse();
        line
    }

    pub fn hauls_to(&self, last: u32) -> Vec<Haul> {
        self.line(last)
            .into_iter()
            .map(|id| self.nodes[id as usize].haul)
            .collect()
    }

    /// The line of a forward search to `last` as single pushes.
    pub fn pushes_to(&mut self, last: u32, meter: &mut Meter) -> Option<Vec<Push>> {
        let maze = self.maze;
        let mut pushes = Vec::new();
        for id in self.line(last).into_iter().rev() {
            /// Each haul is found again, by about so many steps for each square.
            const STEPS_A_SQUARE: usize = 8;
            if !meter.may_finish(STEPS_A_SQUARE * maze.size()) {
                return None;
            }
            let Node { parent, haul, .. } = self.nodes[id as usize];
            self.store.load(parent, &mut self.board);
            self.reach.reach(maze, &self.board);
            let side = grip(maze, &self.board, &self.reach, haul.from, G::WAY)?;
            self.hauls.survey(maze, &self.board);
            self.board.toggle(haul.from);
            self.hauls
                .find(maze, &self.board, haul.from, side, G::WAY, |sq| {
                    self.guide.allows(maze, sq)
                });
            let landing = self
                .hauls
                .landings
                .iter()
                .position(|at| at.pushes > 0 && (at.sq, at.side) == (haul.to, haul.side))?;
            pushes.extend(self.hauls.steps(landing));
        }
        pushes.reverse();
        Some(pushes)
    }
}
