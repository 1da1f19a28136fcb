//! The moves of a feature-space search: all hauls of one position, rated by a guide.
//!
//! A haul takes one crate to another square, by any number of pushes or pulls.

use rpg_extreme_engine::rules::Dir;

use super::guide::{Guide, Score};
use crate::{
    search::budget::Meter,
    sokoban::{
        board::{Hauls, Landing, Maze, Motion, Position, Push, Region, Square},
        deadlock::{Freeze, Pruner},
    },
};

const STEPS_PER_RATING: usize = 6;
/// One position's hauls may fill one part in this many of the memory.
const MEMORY_PARTS: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Haul {
    /// Whether it is the best haul that improves some feature, not counting the distance.
    pub is_advised: bool,
    pub score: Score,
    pushes: u16,
    pub from: Square,
    pub to: Square,
    /// The side of the crate on which the worker ends.
    pub side: Dir,
}

impl Haul {
    /// The least is tried first. No two of a position's hauls tie.
    fn order(&self) -> impl Ord + use<> {
        let place = (self.from, self.to, self.side as u8);
        (!self.is_advised, self.score, self.pushes, place)
    }
}

pub(super) struct HaulList<'a, G> {
    maze: &'a Maze,
    pub guide: G,
    /// The position whose hauls are listed.
    pub position: Position,
    pub reach: Region,
    hauls: Hauls,
    pub found: Vec<Haul>,
    /// The score before any haul. None until a crate has been lifted.
    own_score: Option<Score>,
}

impl<'a, G: Guide> HaulList<'a, G> {
    pub fn new(maze: &'a Maze, guide: G) -> Self {
        Self {
            maze,
            guide,
            position: Position::empty(maze),
            reach: Region::new(maze),
            hauls: Hauls::new(maze),
            found: Vec::new(),
            own_score: None,
        }
    }

    /// Returns the square that stands for the worker's area.
    pub fn update_reach(&mut self) -> Square {
        self.reach.set_to_reach(self.maze, &self.position)
    }

    /// A crate that ends on a sink leaves the board.
    pub fn make(&mut self, haul: Haul) {
        self.position.toggle(haul.from);
        if !self.guide.is_sink(haul.to) {
            self.position.toggle(haul.to);
        }
        self.position.worker = self.maze.next(haul.to, haul.side);
    }

    /// Lists the hauls. Returns false if time or memory cut the list short.
    pub fn fill(&mut self, pruner: &mut Pruner, meter: &mut Meter) -> bool {
        let maze = self.maze;
        self.found.clear();
        self.own_score = None;
        let crates = match G::MOTION {
            Motion::Push => pruner.corrals.worth_pushing(&self.position, &self.reach),
            Motion::Pull => self.position.crates().collect(),
        };
        let areas = self.hauls.survey(maze, &self.position) as i32;
        self.guide.survey(maze, &self.position);
        meter.spend(Hauls::steps_to_survey(maze));
        for from in crates {
            let Some(work) = self.lift(from) else {
                continue;
            };
            self.guide.lift(maze, &self.position, from);
            self.rate_landings(areas, &mut pruner.freeze, meter);
            self.put_back(from);
            let is_running = meter.spend(work + STEPS_PER_RATING * self.hauls.landings.len());
            let is_full = size_of_val(&self.found[..]) > meter.memory / MEMORY_PARTS;
            if !is_running || is_full {
                return false;
            }
        }
        self.mark_advised();
        true
    }

    /// Takes a crate off the board, finds its landings, and returns the steps that it took. None,
    /// with the crate left in place, if it cannot move.
    fn lift(&mut self, from: Square) -> Option<usize> {
        let maze = self.maze;
        let side = self.reach.grip(maze, &self.position, from, G::MOTION)?;
        self.position.toggle(from);
        let is_allowed = |sq| self.guide.allows(maze, sq);
        let work = self
            .hauls
            .find(maze, &self.position, from, side, G::MOTION, is_allowed);
        Some(work)
    }

    fn put_back(&mut self, from: Square) {
        self.position.toggle(from);
    }

    /// `areas` is how many separate free areas the position had before the crate was lifted.
    fn rate_landings(&mut self, areas: i32, freeze: &mut Freeze, meter: &mut Meter) {
        let Self {
            maze,
            guide,
            position,
            ..
        } = self;
        // The first landing is where the crate stood.
        let origin = self.hauls.landings[0];
        if self.own_score.is_none() {
            self.own_score = Some(guide.rate(maze, position, origin.sq, areas));
        }
        let untouched_areas = areas - i32::from(origin.areas);
        let mut has_left_board = false;
        for landing in &self.hauls.landings[1..] {
            if !meter.poll(1) {
                return;
            }
            let to = landing.sq;
            position.toggle(to);
            let is_lost = G::MOTION == Motion::Push && freeze.kills(maze, position, to);
            position.toggle(to);
            // One way off the board is as good as another.
            let is_sink = guide.is_sink(to);
            if is_lost || (is_sink && has_left_board) {
                continue;
            }
            has_left_board |= is_sink;
            // A crate that has left the board divides nothing.
            let touched_areas = if is_sink { 1 } else { landing.areas.into() };
            self.found.push(Haul {
                is_advised: false,
                score: guide.rate(maze, position, to, untouched_areas + touched_areas),
                pushes: landing.pushes as u16,
                from: origin.sq,
                to,
                side: landing.side,
            });
        }
    }

    fn mark_advised(&mut self) {
        let Some([advised @ .., _distance]) = self.own_score else {
            return;
        };
        for (feature, own) in advised.into_iter().enumerate() {
            let improving = self
                .found
                .iter_mut()
                .filter(|haul| haul.score[feature] < own);
            if let Some(best) = improving.min_by_key(|haul| (haul.score, haul.pushes)) {
                best.is_advised = true;
            }
        }
    }

    /// The best `count` hauls, or all if there are fewer. The best is first.
    pub fn best(&mut self, count: usize) -> &[Haul] {
        let count = count.min(self.found.len());
        if count < self.found.len() {
            self.found.select_nth_unstable_by_key(count, Haul::order);
        }
        self.found[..count].sort_unstable_by_key(Haul::order);
        &self.found[..count]
    }

    /// Finds one of the position's hauls again, as single pushes.
    pub fn spell(&mut self, haul: Haul) -> Option<Vec<Push>> {
        self.update_reach();
        self.hauls.survey(self.maze, &self.position);
        self.lift(haul.from)?;
        let is_end = |at: &Landing| at.pushes > 0 && at.sq == haul.to && at.side == haul.side;
        self.hauls.route_to(G::MOTION, is_end)
    }
}
