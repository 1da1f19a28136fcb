//! Sets of small numbers, held as bits in a slice of words.

/// A number that looks random, for hashing a set by the exclusive or of its members'.
pub(crate) fn zobrist(member: u32) -> u64 {
    let mixed = (u64::from(member) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ (mixed >> 31)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed ^ (mixed >> 29)
}

pub(crate) fn has_bit(bits: &[u64], index: u32) -> bool {
    (bits[index as usize / 64] >> (index % 64)) & 1 == 1
}

pub(crate) fn flip_bit(bits: &mut [u64], index: u32) {
    bits[index as usize / 64] ^= 1 << (index % 64);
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
