//! Feature-space search, after Shoham and Schaeffer's FESS.
//!
//! A move hauls one crate any distance. Positions are sorted into [`Cells`] by a few features, such
//! as crates packed and free areas. Within a cell, the lines of play that left the advisors' choices
//! least often go first. A novel position starts that count afresh, which leads off plateaus.
//!
//! The features only set the order. The [`Pruner`] drops only lost positions and pushes that can
//! wait, so a forward search that runs out of positions has proven that there is no win.

use super::{
    cells::{Cells, Ticket},
    finder::Finder,
    guide::{Guide, Score, WORST_SCORE},
    haul_list::{Haul, HaulList},
};
use crate::{
    search::budget::Meter,
    sokoban::{
        board::{Added, Maze, Motion, Position, PositionId, PositionTable, Push},
        deadlock::Pruner,
        task::Pause,
    },
};

/// Most positions are never come back to, so each keeps few hauls at first, and more each time that
/// they run out.
const FIRST_DEAL: usize = 8;
const DEAL_GROWTH: usize = 4;
/// What the allocator adds to a list.
const BYTES_PER_DEAL: usize = 16;
/// For finding a haul of the winning line again.
const SPELLING_STEPS_PER_SQUARE: usize = 8;

/// How the search came to a position. A start has none.
#[derive(Clone, Copy)]
struct Origin {
    parent: PositionId,
    haul: Haul,
}

#[derive(Default)]
struct Explored {
    origin: Option<Origin>,
    /// Unadvised hauls on the way here, since the last novel position.
    weight: u32,
    /// The best score on the way here. A worse position stays in that score's cell.
    record: Score,
    cell: u32,
    /// The next hauls to try, best last. The rest are worked out again when these run out.
    hand: Vec<Haul>,
    dealt: u32,
    has_more: bool,
}

pub(super) struct FeatureSearch<'a, G> {
    maze: &'a Maze,
    /// Until the first turn.
    starts: Vec<Position>,
    list: HaulList<'a, G>,
    table: PositionTable<Explored>,
    cells: Cells,
    /// Of the hands and the tickets.
    bytes: usize,
    /// If a list of hauls was cut short, it can prove nothing.
    is_complete: bool,
    /// The position with the best score.
    pub best: PositionId,
    best_score: Score,
}

impl<'a, G: Guide> FeatureSearch<'a, G> {
    pub fn new(maze: &'a Maze, guide: G, starts: Vec<Position>) -> Self {
        Self {
            maze,
            starts,
            list: HaulList::new(maze, guide),
            table: PositionTable::new(maze.words()),
            cells: Cells::default(),
            bytes: 0,
            is_complete: true,
            best: 0,
            best_score: WORST_SCORE,
        }
    }

    pub fn guide(&self) -> &G {
        &self.list.guide
    }

    /// Searches on for a position that the guide calls done.
    pub fn advance(
        &mut self,
        pruner: &mut Pruner,
        meter: &mut Meter,
        steps: u64,
    ) -> Pause<PositionId> {
        for start in std::mem::take(&mut self.starts) {
            let id = self.table.add_start(&start, Explored::default());
            self.table[id].record = WORST_SCORE;
            self.list.position = start;
            self.list.update_reach();
            self.admit(id, WORST_SCORE, pruner, meter);
        }
        let until = meter.steps.saturating_add(steps);
        while self.is_complete {
            if !meter.spend(self.maze.size()) || meter.steps >= until {
                return Pause::Yielded;
            }
            let Some(ticket) = self.cells.pop() else {
                return Pause::Exhausted;
            };
            if let Some(child) = self.try_next_haul(ticket, pruner, meter)
                && self.list.guide.is_done(self.maze, &self.list.position)
            {
                return Pause::Found(child);
            }
        }
        Pause::Abandoned
    }

    /// Returns the position that it leads to, if that is new.
    fn try_next_haul(
        &mut self,
        ticket: Ticket,
        pruner: &mut Pruner,
        meter: &mut Meter,
    ) -> Option<PositionId> {
        let parent = ticket.id;
        let haul = self.table[parent].hand.pop()?;
        self.table.load(parent, &mut self.list.position);
        if G::MOTION == Motion::Push && pruner.has_died(&self.list.position, meter) {
            return None;
        }
        if self.table[parent].hand.is_empty() && self.table[parent].has_more {
            self.list.update_reach();
            self.deal(parent, pruner, meter);
        }
        self.queue(parent);

        self.list.make(haul);
        let worker = self.list.update_reach();
        let child = Explored {
            origin: Some(Origin { parent, haul }),
            weight: ticket.weight,
            record: self.table[parent].record.min(haul.score),
            ..Explored::default()
        };
        let Added { id, is_new } = self.table.add(self.list.position.bits(), worker, child);
        if !is_new {
            return None;
        }
        self.admit(id, haul.score, pruner, meter);
        Some(id)
    }

    /// Puts the new position on the board into its cell, unless it is dead.
    fn admit(&mut self, id: PositionId, score: Score, pruner: &mut Pruner, meter: &mut Meter) {
        self.bytes += size_of::<Ticket>();
        let mut work = 0;
        let HaulList {
            position, reach, ..
        } = &self.list;
        let is_dead = G::MOTION == Motion::Push && pruner.is_dead(position, reach, &mut work);
        meter.spend(work);
        if is_dead {
            return;
        }
        self.deal(id, pruner, meter);
        if score < self.best_score {
            self.best = id;
            self.best_score = score;
        }
        let explored = &mut self.table[id];
        let cell = self.cells.index_of(explored.record);
        explored.cell = cell as u32;
        let HaulList {
            position, reach, ..
        } = &self.list;
        if self.cells.show(cell, self.maze, position, reach) {
            explored.weight = 0;
        }
        self.queue(id);
    }

    /// Works out the hauls of the position on the board, and hands it the next few.
    fn deal(&mut self, id: PositionId, pruner: &mut Pruner, meter: &mut Meter) {
        self.is_complete &= self.list.fill(pruner, meter);
        let explored = &mut self.table[id];
        let dealt = explored.dealt as usize;
        let best = self.list.best(FIRST_DEAL + DEAL_GROWTH * dealt);
        explored.hand = best.iter().skip(dealt).rev().copied().collect();
        explored.dealt = best.len() as u32;
        explored.has_more = best.len() < self.list.found.len();
        self.bytes += size_of_val(&explored.hand[..]) + BYTES_PER_DEAL;
    }

    fn queue(&mut self, id: PositionId) {
        let explored = &self.table[id];
        if let Some(next) = explored.hand.last() {
            let weight = explored.weight + u32::from(!next.is_advised);
            let score = next.score;
            self.cells
                .push(explored.cell as usize, Ticket { weight, score, id });
        }
    }

    /// From a start to `last`.
    fn line(&self, last: PositionId) -> Vec<Origin> {
        let earlier = |origin: &Origin| self.table[origin.parent].origin;
        let mut line: Vec<_> = std::iter::successors(self.table[last].origin, earlier).collect();
        line.reverse();
        line
    }

    pub fn hauls_to(&self, last: PositionId) -> Vec<Haul> {
        self.line(last).iter().map(|origin| origin.haul).collect()
    }

    fn pushes_to(&mut self, last: PositionId, meter: &mut Meter) -> Option<Vec<Push>> {
        let mut pushes = Vec::new();
        for Origin { parent, haul } in self.line(last) {
            if !meter.may_finish(SPELLING_STEPS_PER_SQUARE * self.maze.size()) {
                return None;
            }
            self.table.load(parent, &mut self.list.position);
            pushes.extend(self.list.spell(haul)?);
        }
        Some(pushes)
    }
}

impl<G: Guide> Finder for FeatureSearch<'_, G> {
    fn run(&mut self, pruner: &mut Pruner, meter: &mut Meter, steps: u64) -> Pause<Vec<Push>> {
        match self.advance(pruner, meter, steps) {
            Pause::Found(last) => self
                .pushes_to(last, meter)
                .map_or(Pause::Abandoned, Pause::Found),
            Pause::Exhausted => Pause::Exhausted,
            Pause::Yielded => Pause::Yielded,
            Pause::Abandoned => Pause::Abandoned,
        }
    }

    fn bytes(&self) -> usize {
        self.bytes + self.table.bytes()
    }

    fn least_left(&self) -> Option<i16> {
        let [left_to_pack, ..] = self.best_score;
        Some(left_to_pack)
    }
}
