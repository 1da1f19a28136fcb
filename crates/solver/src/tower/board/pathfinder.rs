//! Walks through the real tower, by the least harm and then the fewest steps.

use rpg_extreme_engine::rules::{Cell, Dir, Step};

use super::{
    map::{Exit, Map},
    position::Position,
    tree::{ROOT, Tree, TreeNode},
    walk::Action,
};
use crate::{
    fights::{free::is_harmless, site::Site},
    search::distances::Dijkstra,
};

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    harm: u64,
    steps: u32,
}

/// What a walk comes to. The variants are in the order of their gravity.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fate {
    Alive,
    Revived,
    Dead,
}

pub(crate) struct Pathfinder<'a> {
    map: &'a Map,
    /// Its root is the present position.
    tree: Tree<'a>,
    here: Cell,
    /// With the cell and the direction of each last step.
    ways: Dijkstra<Cell, Distance, (Cell, Dir)>,
    /// The roots that the latest walk has left behind.
    trail: Vec<TreeNode>,
    /// Whether a walk may lead over harmless boxes, and so open them.
    pub crosses_boxes: bool,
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
            trail: Vec::new(),
            crosses_boxes: true,
            moves: Vec::new(),
            met: Vec::new(),
            work: 0,
        }
    }

    pub fn position(&self) -> Position<'_> {
        Position {
            here: self.here,
            ..self.tree.position(ROOT)
        }
    }

    pub fn has_beaten_boss(&self) -> bool {
        self.tree.nodes[ROOT].is_won
    }

    /// Whether nothing stands on `cell` that a walk must stop at.
    #[inline]
    pub fn can_cross(&self, cell: Cell) -> bool {
        match self.position().site(cell) {
            None | Some(Site::Trap(_) | Site::Floor) => true,
            Some(&Site::Box(item)) => {
                self.crosses_boxes && is_harmless(item, self.map.hero.is_classic)
            }
            Some(Site::Foe(_) | Site::Door(_) | Site::Shop(_)) => false,
        }
    }

    /// Walks to the nearest monster, box, door or shop in reach that is `wanted`. None if there is
    /// none, or if the hero would die.
    pub fn go_to(&mut self, mut wanted: impl FnMut(Cell) -> bool) -> Option<()> {
        self.ways.start_at(self.here);
        while let Some((cell, distance)) = self.ways.pop() {
            let site = self.position().site(cell);
            if site.is_some_and(|site| !site.is_trap()) && wanted(cell) {
                let way = self.way_to(cell);
                return self.walk(&way, Fate::Revived).then_some(());
            }
            if self.can_cross(cell) {
                self.spread_from(cell, distance);
            }
        }
        None
    }

    /// The way to the nearest cell for which `last_move` has a move, and then that move.
    pub fn find_way(
        &mut self,
        last_move: impl Fn(&Position, Cell) -> Option<Dir>,
    ) -> Option<Vec<Dir>> {
        self.ways.start_at(self.here);
        while let Some((cell, distance)) = self.ways.pop() {
            if !self.can_cross(cell) {
                continue;
            }
            if let Some(dir) = last_move(&self.position(), cell) {
                let mut way = self.way_to(cell);
                way.push(dir);
                return Some(way);
            }
            self.spread_from(cell, distance);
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

    fn way_to(&self, goal: Cell) -> Vec<Dir> {
        let mut way = Vec::new();
        let mut cell = goal;
        while let Some((from, dir)) = self.ways.via(cell) {
            way.push(dir);
            cell = from;
        }
        way.reverse();
        way
    }

    /// Makes all the moves and says so, or makes none. Only the last may end as badly as `worst`,
    /// and the hero must live through the others.
    pub fn walk(&mut self, way: &[Dir], worst: Fate) -> bool {
        let here = self.here;
        let moves_before = self.moves.len();
        let met_before = self.met.len();
        self.trail.clear();
        for (index, &dir) in way.iter().enumerate() {
            let is_last = index + 1 == way.len();
            let allowed = if is_last { worst } else { Fate::Alive };
            if self.step(dir) > allowed {
                while let Some(earlier) = self.trail.pop() {
                    self.tree.retreat(earlier);
                }
                self.here = here;
                self.moves.truncate(moves_before);
                self.met.truncate(met_before);
                return false;
            }
        }
        true
    }

    fn step(&mut self, dir: Dir) -> Fate {
        let from = self.here;
        let position = self.position();
        let step = Step::take(&position, from, dir);
        let is_plain = match step {
            Step::Enter(to) | Step::Climb { to, .. } => position.is_clear(to),
            Step::Blocked | Step::Push { .. } | Step::Jam { .. } => false,
        };
        self.moves.push(dir);
        self.here = step.end().unwrap_or(from);
        if is_plain {
            return Fate::Alive;
        }
        self.act(Action {
            from,
            dir,
            step,
            turns: 1,
        })
    }

    fn act(&mut self, action: Action) -> Fate {
        let Some(node) = self.tree.after(ROOT, action) else {
            return Fate::Dead;
        };
        if node.has_cleared() {
            self.met.push(action.from.toward(action.dir));
        }
        self.here = node.here;
        self.trail.push(self.tree.nodes[ROOT]);
        self.tree.advance(node);
        if node.is_revived {
            Fate::Revived
        } else {
            Fate::Alive
        }
    }
}

fn harm_on(position: &Position, cell: Cell) -> u32 {
    let site = position.site(cell);
    let trap = site.map_or(0, |site| site.trap_damage(position.hero));
    trap + position.aura(cell)
}
