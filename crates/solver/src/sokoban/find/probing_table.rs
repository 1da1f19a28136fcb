//! The meeting search's positions, and a hash table of their numbers with linear probing.
//!
//! A search of millions of positions spends a third of its time waiting for memory in a general
//! table. This one takes a single read, and lets several reads overlap.

use std::{hint::black_box, ops::Index};

const FIRST_SLOTS: usize = 1024;
/// The entries lie in chunks, since one list would be copied as it grows, and be in memory twice.
const CHUNK: usize = 1 << 14;

/// The hash is kept, so that growing reads no entry.
#[derive(Clone, Copy)]
struct Slot {
    hash: u32,
    id: u32,
}

impl Slot {
    /// An `Option` would make each slot half as large again.
    const EMPTY: Self = Self {
        hash: 0,
        id: u32::MAX,
    };

    #[inline(always)]
    fn id(self) -> Option<u32> {
        (self.id != Self::EMPTY.id).then_some(self.id)
    }
}

pub(super) struct ProbingTable<T> {
    /// A power of two, and at most three quarters full.
    slots: Vec<Slot>,
    chunks: Vec<Vec<T>>,
    pub count: usize,
}

impl<T> Index<u32> for ProbingTable<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, id: u32) -> &T {
        &self.chunks[id as usize / CHUNK][id as usize % CHUNK]
    }
}

impl<T> ProbingTable<T> {
    pub fn new() -> Self {
        Self {
            slots: vec![Slot::EMPTY; FIRST_SLOTS],
            chunks: Vec::new(),
            count: 0,
        }
    }

    /// The high bits choose the slot, so that growing writes in order.
    #[inline(always)]
    fn home(&self, hash: u32) -> usize {
        ((u64::from(hash) * self.slots.len() as u64) >> 32) as usize
    }

    /// Brings the slots of these hashes into the cache, all at once.
    #[inline(always)]
    pub fn prefetch(&self, hashes: impl Iterator<Item = u32>) {
        black_box(hashes.fold(0, |all, hash| all ^ self.slots[self.home(hash)].id));
    }

    /// The slot of the entry that `is_same`, or else the empty one where it belongs.
    #[inline(always)]
    fn probe(&self, hash: u32, is_same: impl Fn(&T) -> bool) -> usize {
        let mut at = self.home(hash);
        while let Some(id) = self.slots[at].id() {
            if self.slots[at].hash == hash && is_same(&self[id]) {
                break;
            }
            at = (at + 1) & (self.slots.len() - 1);
        }
        at
    }

    #[inline(always)]
    pub fn find(&self, hash: u32, is_same: impl Fn(&T) -> bool) -> Option<u32> {
        self.slots[self.probe(hash, is_same)].id()
    }

    /// Returns the entry's number.
    #[inline(always)]
    pub fn add(&mut self, hash: u32, entry: T) -> u32 {
        let id = self.count as u32;
        if self.count.is_multiple_of(CHUNK) {
            self.chunks.push(Vec::with_capacity(CHUNK));
        }
        self.chunks[self.count / CHUNK].push(entry);
        self.count += 1;
        self.place(Slot { hash, id });
        if 4 * self.count > 3 * self.slots.len() {
            self.grow();
        }
        id
    }

    #[inline(always)]
    fn place(&mut self, slot: Slot) {
        let at = self.probe(slot.hash, |_| false);
        self.slots[at] = slot;
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![Slot::EMPTY; 2 * self.slots.len()];
        for slot in std::mem::replace(&mut self.slots, larger) {
            if slot.id().is_some() {
                self.place(slot);
            }
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.slots[..]) + self.count * size_of::<T>()
    }
}
