//! The known tangles: a trie of sets of crates, each in rising order.

use crate::{
    bits::{has_bit, ones},
    sokoban::board::{Position, Square},
};

#[derive(Default)]
struct Branch {
    /// A crate's square, and the index of the branch that it leads to.
    children: Vec<(Square, u32)>,
    /// The worker's squares for which the crates on the way here are a tangle. Empty if none.
    workers: Vec<u64>,
}

/// The first branch is the root.
pub(super) struct TangleTrie(Vec<Branch>);

impl TangleTrie {
    pub fn new() -> Self {
        Self(vec![Branch::default()])
    }

    pub fn bytes(&self) -> usize {
        const BYTES_PER_BRANCH: usize = 100;
        self.0.len() * BYTES_PER_BRANCH
    }

    pub fn has_one_in(&self, position: &Position) -> bool {
        self.has_one_below(0, position)
    }

    fn has_one_below(&self, branch: u32, position: &Position) -> bool {
        let Branch { children, workers } = &self.0[branch as usize];
        if !workers.is_empty() && has_bit(workers, position.worker) {
            return true;
        }
        let mut present = children.iter().filter(|(sq, _)| position.has_crate(*sq));
        present.any(|&(_, child)| self.has_one_below(child, position))
    }

    pub fn insert(&mut self, crates: &[u64], workers: &[u64]) {
        let mut branch = 0;
        for sq in ones(crates) {
            branch = self.child(branch, sq);
        }
        let known = &mut self.0[branch].workers;
        known.resize(workers.len(), 0);
        for (known, new) in known.iter_mut().zip(workers) {
            *known |= new;
        }
    }

    /// Adds it if it is new.
    fn child(&mut self, branch: usize, sq: Square) -> usize {
        let new = self.0.len();
        let children = &mut self.0[branch].children;
        if let Some(&(_, known)) = children.iter().find(|(other, _)| *other == sq) {
            return known as usize;
        }
        children.push((sq, new as u32));
        self.0.push(Branch::default());
        new
    }
}
