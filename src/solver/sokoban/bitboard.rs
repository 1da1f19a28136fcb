//! A small maze as bits in rows, so that floods and deadlock tests work on all squares at once.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::maze::{Maze, Sq, opposite};
use crate::{rules::Cell, solver::bits::ones};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Bits<const N: usize>(pub [u64; N]);

macro_rules! word_by_word {
    ($($operator:ident $method:ident),*) => {$(
        impl<const N: usize> $operator for Bits<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }
    )*};
}

word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<const N: usize> Not for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

impl<const N: usize> Bits<N> {
    pub const NONE: Self = Self([0; N]);

    #[inline(always)]
    pub fn one(bit: u32) -> Self {
        Self(std::array::from_fn(|word| {
            u64::from(word as u32 == bit / 64) << (bit % 64)
        }))
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) != 0
    }

    #[inline(always)]
    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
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

    #[inline(always)]
    fn raised(self, by: u32) -> Self {
        Self(std::array::from_fn(|word| {
            let carried = if word > 0 {
                self.0[word - 1] >> (64 - by)
            } else {
                0
            };
            (self.0[word] << by) | carried
        }))
    }

    #[inline(always)]
    fn lowered(self, by: u32) -> Self {
        Self(std::array::from_fn(|word| {
            let carried = self.0.get(word + 1).map_or(0, |next| next << (64 - by));
            (self.0[word] >> by) | carried
        }))
    }
}

pub(super) struct BitMaze<const N: usize> {
    /// Of a row, with one bit to spare between it and the next.
    width: u32,
    /// The square of each bit, and the bit of each square.
    pub squares: Vec<Sq>,
    pub bits: Vec<u32>,
    pub floor: Bits<N>,
    pub live: Bits<N>,
    pub goals: Bits<N>,
}

/// The bit of each square, and the width of a row.
pub(super) fn lay_out(maze: &Maze) -> (Vec<u32>, u32) {
    let cols = || maze.cells.iter().map(|cell| u32::from(cell.col));
    let left = cols().min().unwrap_or(0);
    let first = maze.cells[0];
    let width = cols().max().unwrap_or(0) - left + 2;
    let bit = |cell: &Cell| {
        u32::from(cell.row - first.row) * width + u32::from(cell.col) - u32::from(first.col)
    };
    (maze.cells.iter().map(bit).collect(), width)
}

impl<const N: usize> BitMaze<N> {
    pub fn new(maze: &Maze) -> Self {
        let (bits, width) = lay_out(maze);
        let mut squares = vec![maze.wall(); 64 * N];
        for (&bit, sq) in bits.iter().zip(0..) {
            squares[bit as usize] = sq;
        }
        let mut new = Self {
            width,
            squares,
            bits,
            floor: Bits::NONE,
            live: Bits::NONE,
            goals: Bits::NONE,
        };
        new.floor = new.set(0..maze.wall());
        new.live = new.set((0..maze.wall()).filter(|&sq| maze.is_live(sq)));
        new.goals = new.set(ones(&maze.goal_bits));
        new
    }

    pub fn set(&self, squares: impl Iterator<Item = Sq>) -> Bits<N> {
        squares.fold(Bits::NONE, |set, sq| {
            set | Bits::one(self.bits[sq as usize])
        })
    }

    #[inline(always)]
    pub fn next(&self, bit: u32, way: usize) -> u32 {
        bit.wrapping_add([u32::MAX, 1, self.width.wrapping_neg(), self.width][way])
    }

    #[inline(always)]
    pub fn moved(&self, set: Bits<N>, way: usize) -> Bits<N> {
        match way {
            0 => set.lowered(1),
            1 => set.raised(1),
            2 => set.lowered(self.width),
            _ => set.raised(self.width),
        }
    }

    #[inline(always)]
    pub fn beside(&self, set: Bits<N>) -> Bits<N> {
        self.moved(set, 0) | self.moved(set, 1) | self.moved(set, 2) | self.moved(set, 3)
    }

    #[inline(always)]
    pub fn flood(&self, mut area: Bits<N>, free: Bits<N>) -> Bits<N> {
        loop {
            // A carry runs along a whole row at once.
            let along = Bits(std::array::from_fn(|word| {
                free.0[word].wrapping_add(area.0[word]) ^ free.0[word]
            }));
            let grown = (area | along) & free;
            let grown = (grown | self.beside(grown)) & free;
            if !(grown ^ area).any() {
                return area;
            }
            area = grown;
        }
    }

    /// How many separate areas the squares make.
    #[inline(always)]
    pub fn areas(&self, mut squares: Bits<N>) -> usize {
        let mut areas = 0;
        while let Some(first) = squares.first() {
            squares = squares ^ self.flood(Bits::one(first), squares);
            areas += 1;
        }
        areas
    }

    /// The crates that can never be pushed again.
    #[inline(always)]
    pub fn frozen(&self, crates: Bits<N>) -> Bits<N> {
        let mut held = crates;
        loop {
            let free = self.floor & !held;
            let along = |way: usize| {
                let onto_live = self.moved(self.live, way) | self.moved(self.live, way + 1);
                self.moved(free, way) & self.moved(free, way + 1) & onto_live
            };
            let loose = held & (along(0) | along(2));
            if !loose.any() {
                return held;
            }
            held = held ^ loose;
        }
    }

    /// The crates that can never be pulled again.
    #[inline(always)]
    pub fn frozen_for_pulling(&self, crates: Bits<N>, allowed: Bits<N>) -> Bits<N> {
        let mut held = crates;
        loop {
            let free = self.floor & !held;
            let toward = |way: usize| self.moved(self.moved(free, way) & free & allowed, way);
            let loose = held & (toward(0) | toward(1) | toward(2) | toward(3));
            if !loose.any() {
                return held;
            }
            held = held ^ loose;
        }
    }

    /// The crates whose pushes have to be tried: those of a corral that must be dealt with, and
    /// whose crates can only be pushed inward, all of them right now. Without such a corral, all.
    #[inline(always)]
    pub fn worth_pushing(&self, crates: Bits<N>, reach: Bits<N>) -> Bits<N> {
        let shut = self.floor & !crates & !reach;
        let mut rest = shut;
        let mut fewest_pushes = u32::MAX;
        let mut best_fence = crates;
        'corrals: while let Some(first) = rest.first() {
            let mut corral = self.flood(Bits::one(first), shut);
            let mut fence = self.beside(corral) & crates;
            rest = rest & !corral;
            loop {
                let mut pushes = 0;
                let mut more = Bits::NONE;
                for way in 0..4 {
                    let outside = self.floor & !corral & !fence;
                    let pushable = fence
                        & self.moved(outside, way)
                        & self.moved(self.live & !fence, opposite(way));
                    let now = pushable & self.moved(reach, way);
                    let onto = self.moved(now, way);
                    if (onto & reach).any() {
                        continue 'corrals;
                    }
                    pushes += (onto & corral).count();
                    // Where a crate would go outside the corral, or where the worker cannot yet
                    // stand to push it.
                    more = more | (onto & !corral) | self.moved(pushable ^ now, opposite(way));
                }
                if !more.any() {
                    let is_unfinished = ((fence & !self.goals) | (corral & self.goals)).any();
                    if pushes < fewest_pushes && is_unfinished {
                        fewest_pushes = pushes;
                        best_fence = fence;
                    }
                    break;
                }
                corral = self.flood(corral | more & shut, shut);
                fence = fence | (more | self.beside(corral)) & crates;
            }
        }
        best_fence
    }
}
