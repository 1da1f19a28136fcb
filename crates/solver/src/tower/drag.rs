//! Where one crate of a tower can be pushed, with no trap trodden on, no key spent and nothing else
//! moved. It is a breadth-first search over the pushes of that crate.

use std::collections::{BTreeMap, VecDeque};

use rpg_extreme_engine::{
    rules::{Cell, Dir, Step},
    turn::Game,
};
use rustc_hash::FxHashSet;

use super::board::{
    map::Map,
    tree::{ROOT, Tree, moves_of},
    walk::{Action, Walker},
};
use crate::search::{
    places::{ById, line_to},
    proof::PositionId,
};

/// Enough for any floor that fits on a screen, and quick enough for one frame.
const MOST_STEPS: usize = 20_000_000;

pub struct Drag {
    map: Map,
    /// For each cell that the crate can get to, its last push.
    landings: BTreeMap<Cell, PositionId>,
    /// Each after its parent.
    pushes: ById<(PositionId, Action)>,
}

impl Drag {
    pub fn new(game: &Game, origin: Cell) -> Option<Self> {
        let map = Map::new(game);
        let mut tree = Tree::new(&map);
        let mut walker = Walker::new(&map);
        let mut landings = BTreeMap::new();
        let mut seen = FxHashSet::default();
        let mut work = 0;
        let mut queue = VecDeque::from([(ROOT, origin)]);
        while work < MOST_STEPS
            && let Some((id, cell)) = queue.pop_front()
        {
            let mut pushes = Vec::new();
            work += map.bits.len();
            work += walker.explore(&tree.position(id), |action| {
                if action.pushed_crate() == Some(cell) {
                    pushes.push(action);
                }
                pushes.len() < Dir::ALL.len()
            });
            for push in pushes {
                if !seen.insert((cell, push.dir)) {
                    continue;
                }
                let child = tree.add(tree.after(id, push)?);
                landings.entry(cell.toward(push.dir)).or_insert(child);
                if let Step::Push { to, .. } = push.step {
                    queue.push_back((child, to));
                }
            }
        }
        landings.remove(&origin);
        let pushes = tree.nodes.iter().map(|node| (node.parent, node.action));
        (!landings.is_empty()).then_some(Self {
            pushes: pushes.collect(),
            landings,
            map,
        })
    }

    pub fn landings(&self) -> impl Iterator<Item = Cell> {
        self.landings.keys().copied()
    }

    pub fn moves_to(&self, cell: Cell) -> Option<Vec<Dir>> {
        let line = line_to(*self.landings.get(&cell)?, |id| self.pushes[id].0);
        let pushes: Vec<Action> = line.into_iter().map(|id| self.pushes[id].1).collect();
        Some(moves_of(&self.map, &pushes))
    }
}
