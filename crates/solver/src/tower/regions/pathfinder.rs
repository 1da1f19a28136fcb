//! Walks through the real tower, by the least harm and then the fewest steps.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::graph::is_harmless;
use crate::{
    site::Site,
    tower::{
        map::{Exit, Map},
        position::Position,
        tree::Tree,
        walk::Action,
    },
};
use rpg_extreme_engine::rules::{Cell, Dir, Grid, Step};

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    harm: u64,
    steps: u32,
}

#[derive(Clone, Copy)]
struct Arrival {
    visit: u32,
    distance: Distance,
    from: Cell,
    dir: Dir,
}

pub(super) struct Pathfinder<'a> {
    map: &'a Map,
    /// Its root is the present position.
    tree: Tree<'a>,
    here: Cell,
    arrivals: Grid<Arrival>,
    visit: u32,
    queue: BinaryHeap<Reverse<(Distance, Cell)>>,
    pub moves: Vec<Dir>,
    /// The cells of the monsters, boxes, doors and shops that were met, in order.
    pub met: Vec<Cell>,
    /// Cells visited, until it is taken for the meter.
    pub work: usize,
}

impl<'a> Pathfinder<'a> {
    pub fn new(map: &'a Map) -> Self {
        let nowhere = Arrival {
            visit: 0,
            distance: Distance::default(),
            from: map.here,
            dir: Dir::Up,
        };
        Self {
            map,
            tree: Tree::new(map),
            here: map.here,
            arrivals: map.spots.like(nowhere),
            visit: 0,
            queue: BinaryHeap::new(),
            moves: Vec::new(),
            met: Vec::new(),
            work: 0,
        }
    }

    pub fn position(&self) -> Position<'_> {
        self.tree.position(0)
    }

    /// Asks `wanted` of each monster, box, door and shop in reach, nearest first, and walks to the
    /// first that is. None if none is, or if the hero dies.
    pub fn go_to(&mut self, mut wanted: impl FnMut(Cell) -> bool) -> Option<Cell> {
        self.visit += 1;
        self.queue.clear();
        self.arrivals[self.here].visit = self.visit;
        self.arrivals[self.here].distance = Distance::default();
        self.spread_from(self.here);
        while let Some(Reverse((distance, cell))) = self.queue.pop() {
            if distance > self.arrivals[cell].distance {
                continue;
            }
            let site = self.position().site(cell).copied();
            if site.is_some_and(|site| !site.is_trap()) && wanted(cell) {
                return self.walk_to(cell).map(|()| cell);
            }
            let is_passable = match site {
                Some(Site::Box(item)) => is_harmless(item, self.map.hero.is_classic),
                Some(site) => site.is_trap(),
                None => true,
            };
            if is_passable {
                self.spread_from(cell);
            }
        }
        None
    }

    fn spread_from(&mut self, from: Cell) {
        self.work += 1;
        let position = self.tree.position(0);
        let so_far = self.arrivals[from].distance;
        for (dir, exit) in Dir::ALL.into_iter().zip(self.map.exits[from]) {
            let (to, harm) = match exit {
                Exit::Blocked => continue,
                Exit::Free(to) => (to, 0),
                Exit::Varies(to) => match Step::take(&position, from, dir) {
                    Step::Enter(_) | Step::Climb { .. } => (to, harm_on(&position, to)),
                    Step::Blocked if position.can_buy(to) => (to, harm_on(&position, from)),
                    Step::Blocked | Step::Push { .. } | Step::Jam { .. } => continue,
                },
            };
            let distance = Distance {
                harm: so_far.harm + u64::from(harm),
                steps: so_far.steps + 1,
            };
            let known = &mut self.arrivals[to];
            if known.visit != self.visit || distance < known.distance {
                *known = Arrival {
                    visit: self.visit,
                    distance,
                    from,
                    dir,
                };
                self.queue.push(Reverse((distance, to)));
            }
        }
    }

    fn walk_to(&mut self, goal: Cell) -> Option<()> {
        let mut way = Vec::new();
        let mut cell = goal;
        while cell != self.here {
            way.push(self.arrivals[cell].dir);
            cell = self.arrivals[cell].from;
        }
        for dir in way.into_iter().rev() {
            self.step(dir)?;
        }
        Some(())
    }

    fn step(&mut self, dir: Dir) -> Option<()> {
        let from = self.here;
        let position = self.position();
        let step = Step::take(&position, from, dir);
        let is_eventful = step.end().is_none_or(|to| !position.is_clear(to));
        self.moves.push(dir);
        self.here = step.end().unwrap_or(from);
        if is_eventful {
            let node = self.tree.after(
                0,
                Action {
                    from,
                    dir,
                    step,
                    turns: 1,
                },
            )?;
            if node.has_cleared() {
                self.met.push(from.toward(dir));
            }
            self.here = node.here;
            self.tree.advance(node);
        }
        Some(())
    }
}

fn harm_on(position: &Position, cell: Cell) -> u32 {
    let trap = match position.site(cell) {
        Some(&Site::Trap(damage)) => position.hero.trap_damage_with_dexterity(damage),
        _ => 0,
    };
    trap + position.aura(cell)
}
