//! Positions packed side by side, each with a number, and compared in full so that a proof rests on no hash.

use std::hash::BuildHasher;

use hashbrown::{HashTable, hash_table::Entry};
use rustc_hash::FxBuildHasher;

use super::maze::{Board, Sq};

pub(super) struct Store {
    words: usize,
    crates: Vec<u64>,
    tags: Vec<u64>,
    table: HashTable<u32>,
}

impl Store {
    pub fn new(words: usize) -> Self {
        Self { words, crates: Vec::new(), tags: Vec::new(), table: HashTable::new() }
    }

    /// Returns the position's number and whether it is new. `tag` is the worker's square, and whatever else differs.
    pub fn add(&mut self, crates: &[u64], tag: impl Into<u64>) -> (u32, bool) {
        let (tag, fresh) = (tag.into(), self.tags.len() as u32);
        let of = |id: u32| (&self.crates[id as usize * self.words..][..self.words], self.tags[id as usize]);
        let hash = |position: (&[u64], u64)| FxBuildHasher.hash_one(position);
        match self.table.entry(hash((crates, tag)), |&id| of(id) == (crates, tag), |&id| hash(of(id))) {
            Entry::Occupied(known) => return (*known.get(), false),
            Entry::Vacant(room) => room.insert(fresh),
        };
        self.crates.extend_from_slice(crates);
        self.tags.push(tag);
        (fresh, true)
    }

    #[inline]
    pub fn crates(&self, id: u32) -> &[u64] {
        &self.crates[id as usize * self.words..][..self.words]
    }

    pub fn load(&self, id: u32, board: &mut Board) {
        board.load(self.crates(id), self.player(id));
    }

    pub fn player(&self, id: u32) -> Sq {
        self.tags[id as usize] as Sq
    }

    pub fn count(&self) -> usize {
        self.tags.len()
    }

    pub fn bytes(&self) -> usize {
        self.count() * (8 * self.words + 18)
    }

    pub fn clear(&mut self) {
        self.crates.clear();
        self.tags.clear();
        self.table.clear();
    }
}
