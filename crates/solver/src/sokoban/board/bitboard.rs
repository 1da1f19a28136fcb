//! A set of bits in `N` words, lowest first. All of it is inlined, to stay in registers.

use std::{
    array::from_fn,
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bits<const N: usize>(pub [u64; N]);

macro_rules! word_by_word {
    ($operator:ident::$method:ident, $assigning:ident::$assign:ident) => {
        impl<const N: usize> $operator for Bits<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }

        impl<const N: usize> $assigning for Bits<N> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

word_by_word!(BitAnd::bitand, BitAndAssign::bitand_assign);
word_by_word!(BitOr::bitor, BitOrAssign::bitor_assign);
word_by_word!(BitXor::bitxor, BitXorAssign::bitxor_assign);

impl<const N: usize> Not for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

impl<const N: usize> Bits<N> {
    pub const NONE: Self = Self([0; N]);
    pub const ALL: Self = Self([u64::MAX; N]);
    pub const CAPACITY: usize = 64 * N;

    #[inline(always)]
    pub fn one(bit: u32) -> Self {
        Self(from_fn(|word| {
            u64::from(word as u32 == bit / 64) << (bit % 64)
        }))
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) != 0
    }

    #[inline(always)]
    pub fn has(self, bit: u32) -> bool {
        (self & Self::one(bit)).any()
    }

    #[inline(always)]
    pub fn count(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub fn count_below(self, bit: u32) -> usize {
        let below = from_fn(|word| !u64::MAX.unbounded_shl(bit.saturating_sub(64 * word as u32)));
        (self & Self(below)).count()
    }

    #[inline(always)]
    pub fn first(self) -> Option<u32> {
        for (word, index) in self.0.into_iter().zip(0_u32..) {
            if word != 0 {
                return Some(64 * index + word.trailing_zeros());
            }
        }
        None
    }

    #[inline(always)]
    pub fn each(self, mut visit: impl FnMut(u32)) {
        for (mut word, index) in self.0.into_iter().zip(0_u32..) {
            while word != 0 {
                visit(64 * index + word.trailing_zeros());
                word &= word - 1;
            }
        }
    }

    /// Each bit made higher `by` 1 to 63.
    #[inline(always)]
    pub(super) fn raised(self, by: u32) -> Self {
        Self(from_fn(|word| {
            let lower = if word > 0 { self.0[word - 1] } else { 0 };
            (self.0[word] << by) | (lower >> (64 - by))
        }))
    }

    /// Each bit made lower `by` 1 to 63.
    #[inline(always)]
    pub(super) fn lowered(self, by: u32) -> Self {
        Self(from_fn(|word| {
            let higher = if word + 1 < N { self.0[word + 1] } else { 0 };
            (self.0[word] >> by) | (higher << (64 - by))
        }))
    }
}
