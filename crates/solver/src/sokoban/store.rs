//! Positions packed side by side, each with a number, and compared in full so that a proof rests on
//! no hash.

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

pub(super) struct Stored {
    pub id: u32,
    pub is_new: bool,
}

impl Store {
    pub fn new(words: usize) -> Self {
        Self {
            words,
            crates: Vec::new(),
            tags: Vec::new(),
            table: HashTable::new(),
        }
    }

    /// `tag` is the worker's square, and whatever else differs.
    pub fn add(&mut self, crates: &[u64], tag: impl Into<u64>) -> Stored {
        let tag = tag.into();
        let fresh = self.tags.len() as u32;
        let position = |id: u32| {
            (
                &self.crates[id as usize * self.words..][..self.words],
                self.tags[id as usize],
            )
        };
        let hash = |position: (&[u64], u64)| FxBuildHasher.hash_one(position);
        match self.table.entry(
            hash((crates, tag)),
            |&id| position(id) == (crates, tag),
            |&id| hash(position(id)),
        ) {
            Entry::Occupied(known) => {
                return Stored {
                    id: *known.get(),
                    is_new: false,
                };
            }
            Entry::Vacant(room) => room.insert(fresh),
        };
        self.crates.extend_from_slice(crates);
        self.tags.push(tag);
        Stored {
            id: fresh,
            is_new: true,
        }
    }

    /// A level that starts solved must come back to its start, so that is tagged apart and never
    /// taken for a repeat.
    pub fn add_start(&mut self, start: &Board) {
        const START: u64 = 1 << 32;
        self.add(&start.crates, START | u64::from(start.player));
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
        /// For its tag and its place in the table.
        const EXTRA_BYTES: usize = 18;
        self.count() * (size_of::<u64>() * self.words + EXTRA_BYTES)
    }

    pub fn clear(&mut self) {
        self.crates.clear();
        self.tags.clear();
        self.table.clear();
    }
}
