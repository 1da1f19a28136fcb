//! Where one crate of a tower can be pushed, with no trap trodden on, no key spent and nothing else
//! moved.

use std::collections::{BTreeMap, VecDeque};

use rustc_hash::FxHashSet;

use super::{
    map::Map,
    tree::Tree,
    walk::{Action, Walker},
};
use rpg_extreme_engine::{
    rules::{Cell, Dir, Step},
    turn::Game,
};

/// Enough for any floor that fits on a screen, and quick enough for one frame.
const MOST_STEPS: usize = 20_000_000;

pub struct Drag {
    map: Map,
    /// For the place of each landing, its last push.
    landings: BTreeMap<Cell, usize>,
    /// Each push, after the one before it.
    pushes: Vec<(Option<usize>, Action)>,
}

impl Drag {
    pub fn new(game: &Game, cell: Cell) -> Option<Self> {
        let map = Map::new(game);
        let mut tree = Tree::new(&map);
        let mut walker = Walker::new(&map);
        let mut landings = BTreeMap::new();
        let mut seen = FxHashSet::default();
        let mut work = 0;
        let mut queue = VecDeque::from([(0, cell)]);
        let mut actions = Vec::new();
        while work < MOST_STEPS
            && let Some((id, at)) = queue.pop_front()
        {
            work += map.bits.len()
                + walker.explore(&tree.position(id), |action| {
                    if matches!(action.step, Step::Push { from, .. } | Step::Jam { from, .. } if from == at) {
                        actions.push(action);
                    }
                    actions.len() < 4
                });
            for action in actions
                .drain(..)
                .filter(|action| seen.insert((at, action.dir)))
            {
                let child = tree.add(tree.after(id, action)?);
                let to = at.toward(action.dir);
                landings.entry(to).or_insert(child as usize - 1);
                if matches!(action.step, Step::Push { .. }) {
                    queue.push_back((child, to));
                }
            }
        }
        landings.remove(&cell);
        let pushes = tree.nodes[1..]
            .iter()
            .map(|node| ((node.parent as usize).checked_sub(1), node.action))
            .collect();
        (!landings.is_empty()).then_some(Self {
            map,
            landings,
            pushes,
        })
    }

    pub fn landings(&self) -> impl Iterator<Item = Cell> {
        self.landings.keys().copied()
    }

    pub fn moves_to(&self, cell: Cell) -> Option<Vec<Dir>> {
        let back: Vec<usize> =
            std::iter::successors(Some(*self.landings.get(&cell)?), |&at| self.pushes[at].0)
                .collect();
        let mut tree = Tree::new(&self.map);
        let last = back.iter().rev().try_fold(0, |id, &at| {
            Some(tree.add(tree.after(id, self.pushes[at].1)?))
        })?;
        tree.moves(last, &mut Walker::new(&self.map), &mut |_| true)
    }
}
