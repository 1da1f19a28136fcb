//! Walks through the real tower, by the least harm and then the fewest steps.

use rpg_extreme_engine::rules::{Cell, Dir, Step};

use super::graph::is_harmless;
use crate::{
    fights::site::Site,
    search::distances::Dijkstra,
    tower::board::{
        map::{Exit, Map},
        position::Position,
        tree::{ROOT, Tree},
        walk::Action,
    },
};

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    harm: u64,
    steps: u32,
}

pub(super) struct Pathfinder<'a> {
    map: &'a Map,
    /// Its root is the present position.
    tree: Tree<'a>,
    here: Cell,
    /// With the cell and the direction of each last step.
    ways: Dijkstra<Cell, Distance, (Cell, Dir)>,
    pub moves: Vec<Dir>,
    /// The cells of the monsters, boxes, doors and shops that were met, in order.
    pub met: Vec<Cell>,
    /// Cells visited that are not on the meter yet.
    pub work: usize,
}

impl<'a> Pathfinder<'a> {
    pub fn new(map: &'a Map) -> Self {
        Self {
            map,
            tree: Tree::new(map),
            here: map.here,
            ways: Dijkstra::<Cell, _, _>::new(&map.spots),
            moves: Vec::new(),
            met: Vec::new(),
            work: 0,
        }
    }

    pub fn position(&self) -> Position<'_> {
        self.tree.position(ROOT)
    }

    /// Walks to the nearest monster, box, door or shop in reach that is `wanted`. None if there is
    /// none, or if the hero dies.
    pub fn go_to(&mut self, mut wanted: impl FnMut(Cell) -> bool) -> Option<()> {
        self.ways.start_at(self.here);
        while let Some((cell, distance)) = self.ways.pop() {
            let Some(&site) = self.position().site(cell).filter(|site| !site.is_trap()) else {
                self.spread_from(cell, distance);
                continue;
            };
            if wanted(cell) {
                return self.walk_to(cell);
            }
            if matches!(site, Site::Box(item) if is_harmless(item, self.map.hero.is_classic)) {
                self.spread_from(cell, distance);
            }
        }
        None
    }

    fn spread_from(&mut self, from: Cell, so_far: Distance) {
        self.work += 1;
        let position = self.tree.position(ROOT);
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
            self.ways.relax(to, distance, (from, dir));
        }
    }

    fn walk_to(&mut self, goal: Cell) -> Option<()> {
        let mut way = Vec::new();
        let mut cell = goal;
        while let Some((from, dir)) = self.ways.via(cell) {
            way.push(dir);
            cell = from;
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
            let action = Action {
                from,
                dir,
                step,
                turns: 1,
            };
            let node = self.tree.after(ROOT, action)?;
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
    let site = position.site(cell);
    let trap = site.map_or(0, |site| site.trap_damage(position.hero));
    trap + position.aura(cell)
}
