//! Positions packed side by side, each with a number and a value. They are compared in full, so
//! that no proof rests on a hash.

use std::{
    hash::BuildHasher,
    ops::{Index, IndexMut},
};

use hashbrown::{HashTable, hash_table::Entry};
use rustc_hash::FxBuildHasher;

use super::{maze::Square, position::Position};

/// What a position takes for its worker and its place in the index, which is often half empty.
const OVERHEAD_BYTES: usize = 18;

/// Positions are numbered from 0 as they are added.
pub(crate) type PositionId = u32;

pub(crate) struct PositionTable<T> {
    words: usize,
    crate_bits: Vec<u64>,
    workers: Vec<Square>,
    values: Vec<T>,
    index: HashTable<PositionId>,
}

pub(crate) struct Added {
    pub id: PositionId,
    pub is_new: bool,
}

impl<T> PositionTable<T> {
    pub fn new(words: usize) -> Self {
        Self {
            words,
            crate_bits: Vec::new(),
            workers: Vec::new(),
            values: Vec::new(),
            index: HashTable::new(),
        }
    }

    /// A position that is already known keeps its value.
    pub fn add(&mut self, crate_bits: &[u64], worker: Square, value: T) -> Added {
        let key = (crate_bits, worker);
        let key_of = |id: &PositionId| {
            let id = *id as usize;
            (
                &self.crate_bits[id * self.words..][..self.words],
                self.workers[id],
            )
        };
        let hash = |key: (&[u64], Square)| FxBuildHasher.hash_one(key);
        let entry = self
            .index
            .entry(hash(key), |id| key_of(id) == key, |id| hash(key_of(id)));
        let is_new = matches!(entry, Entry::Vacant(_));
        let id = *entry.or_insert(self.workers.len() as PositionId).get();
        if is_new {
            self.append(crate_bits, worker, value);
        }
        Added { id, is_new }
    }

    /// A level that starts solved is won by coming back to its start. So a start stays out of the
    /// index, and no later position is taken for a repeat of it.
    pub fn add_start(&mut self, start: &Position, value: T) -> PositionId {
        self.append(start.bits(), start.worker, value);
        self.count() as PositionId - 1
    }

    fn append(&mut self, crate_bits: &[u64], worker: Square, value: T) {
        self.crate_bits.extend_from_slice(crate_bits);
        self.workers.push(worker);
        self.values.push(value);
    }

    #[inline]
    pub fn crate_bits(&self, id: PositionId) -> &[u64] {
        &self.crate_bits[id as usize * self.words..][..self.words]
    }

    pub fn load(&self, id: PositionId, position: &mut Position) {
        position.load(self.crate_bits(id), self.workers[id as usize]);
    }

    pub fn count(&self) -> usize {
        self.workers.len()
    }

    pub fn bytes(&self) -> usize {
        self.count() * (size_of::<u64>() * self.words + size_of::<T>() + OVERHEAD_BYTES)
    }

    pub fn clear(&mut self) {
        self.crate_bits.clear();
        self.workers.clear();
        self.values.clear();
        self.index.clear();
    }
}

impl<T> Index<PositionId> for PositionTable<T> {
    type Output = T;

    fn index(&self, id: PositionId) -> &T {
        &self.values[id as usize]
    }
}

impl<T> IndexMut<PositionId> for PositionTable<T> {
    fn index_mut(&mut self, id: PositionId) -> &mut T {
        &mut self.values[id as usize]
    }
}
