//! Sets of small numbers, held as bits in a slice of words.

/// A number that looks random, for hashing a set by the exclusive or of its members'.
pub(crate) fn zobrist(member: u32) -> u64 {
    let mixed = (u64::from(member) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ (mixed >> 31)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed ^ (mixed >> 29)
}

/// How many words hold a set of the numbers under `count`.
pub(crate) fn words_for(count: usize) -> usize {
    count.div_ceil(64)
}

pub(crate) fn has_bit(bits: &[u64], index: u32) -> bool {
    (bits[index as usize / 64] >> (index % 64)) & 1 == 1
}

pub(crate) fn flip_bit(bits: &mut [u64], index: u32) {
    bits[index as usize / 64] ^= 1 << (index % 64);
}

/// How many members the two sets share.
#[inline]
pub(crate) fn count_common(one: &[u64], other: &[u64]) -> u32 {
    let words = one.iter().zip(other);
    words.map(|(one, other)| (one & other).count_ones()).sum()
}

/// The members, from the least.
pub(crate) fn ones(bits: &[u64]) -> impl Iterator<Item = u32> {
    bits.iter()
        .zip(0..)
        .flat_map(|(&word, index)| ones_of_word(word, index * 64))
}

fn ones_of_word(mut word: u64, first: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        if word == 0 {
            return None;
        }
        let lowest = word.trailing_zeros();
        word &= word - 1;
        Some(first + lowest)
    })
}

/// A row of words for each position of a search, one after another in a single allocation.
pub(crate) struct Rows {
    words: Vec<u64>,
    width: usize,
}

impl Rows {
    pub fn starting_with(row: Vec<u64>) -> Self {
        Self {
            width: row.len(),
            words: row,
        }
    }

    /// The words in a row.
    pub fn width(&self) -> usize {
        self.width
    }

    pub fn bytes_per_row(&self) -> usize {
        size_of::<u64>() * self.width
    }

    pub fn row(&self, id: u32) -> &[u64] {
        &self.words[id as usize * self.width..][..self.width]
    }

    pub fn row_mut(&mut self, id: u32) -> &mut [u64] {
        &mut self.words[id as usize * self.width..][..self.width]
    }

    /// Adds a copy of a row, and returns it to be changed.
    #[inline]
    pub fn push_copy_of(&mut self, id: u32) -> &mut [u64] {
        let source = id as usize * self.width;
        let copy = self.words.len();
        self.words.extend_from_within(source..source + self.width);
        &mut self.words[copy..]
    }

    /// Copies of these rows, in this order.
    pub fn select(&self, ids: impl Iterator<Item = u32>) -> Self {
        Self {
            words: ids.flat_map(|id| self.row(id)).copied().collect(),
            width: self.width,
        }
    }

    pub fn truncate(&mut self, rows: usize) {
        self.words.truncate(rows * self.width);
    }
}
