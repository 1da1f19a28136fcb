//! A small maze as bits in rows, so that floods and deadlock tests work on all squares at once.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::{
    hauls::Way,
    maze::{Maze, Sq, opposite},
};
use crate::bits::ones;
use rpg_extreme_engine::rules::Cell;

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
    pub fn has(self, bit: u32) -> bool {
        (self & Self::one(bit)).any()
    }

    #[inline(always)]
    pub fn count(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub fn count_below(self, bit: u32) -> usize {
        let below = std::array::from_fn(|word| {
            let length = bit.saturating_sub(64 * word as u32);
            !u64::MAX.unbounded_shl(length)
        });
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

/// A position.
#[derive(Clone, Copy)]
pub(super) struct Placing<const N: usize> {
    pub crates: Bits<N>,
    /// The worker's area.
    pub reach: Bits<N>,
}

/// One push or pull.
#[derive(Clone, Copy)]
pub(super) struct Step<const N: usize> {
    pub from: u32,
    pub to: u32,
    /// The worker's bit afterwards, and which side of the crate that is.
    pub worker: u32,
    pub side: usize,
    /// All the crates afterwards.
    pub crates: Bits<N>,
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

    /// Grows `area` by a square each way, and along its rows.
    #[inline(always)]
    fn spread(&self, area: Bits<N>, free: Bits<N>) -> Bits<N> {
        // A carry runs along a whole row at once.
        let along = Bits(std::array::from_fn(|word| {
            free.0[word].wrapping_add(area.0[word]) ^ free.0[word]
        }));
        let grown = (area | along) & free;
        (grown | self.beside(grown)) & free
    }

    #[inline(always)]
    pub fn flood(&self, mut area: Bits<N>, free: Bits<N>) -> Bits<N> {
        loop {
            let grown = self.spread(area, free);
            if !(grown ^ area).any() {
                return area;
            }
            area = grown;
        }
    }

    /// Visits each push or pull of `movers` that ends on a live square.
    #[inline(always)]
    pub fn each_move(
        &self,
        placing: Placing<N>,
        movers: Bits<N>,
        way: Way,
        mut visit: impl FnMut(Step<N>),
    ) {
        let Placing { crates, reach } = placing;
        let onto = self.live & !crates;
        for ahead in 0..4 {
            let back = opposite(ahead);
            let (able, side) = match way {
                Way::Push => (self.moved(reach, ahead) & self.moved(onto, back), back),
                Way::Pull => (
                    self.moved(self.moved(reach, back) & reach & onto, back),
                    ahead,
                ),
            };
            (movers & able).each(|from| {
                let to = self.next(from, ahead);
                visit(Step {
                    from,
                    to,
                    worker: self.next(to, side),
                    side,
                    crates: crates ^ Bits::one(from) ^ Bits::one(to),
                });
            });
        }
    }

    /// The position after a step. Once the worker has been all round the crate, the old area is
    /// known to be whole, and is not flooded again.
    #[inline(always)]
    pub fn after(&self, before: Placing<N>, step: Step<N>) -> Placing<N> {
        let crates = step.crates;
        let free = self.floor & !crates;
        let rim = self.beside(Bits::one(step.to) & before.reach) & before.reach;
        let mut reach = Bits::one(step.worker);
        while (rim & !reach).any() {
            let grown = self.spread(self.spread(reach, free), free);
            if !(grown ^ reach).any() {
                return Placing { crates, reach };
            }
            reach = grown;
        }
        let reach = self.flood((reach | before.reach) & free, free);
        Placing { crates, reach }
    }

    #[inline(always)]
    pub fn each_area(&self, mut squares: Bits<N>, mut visit: impl FnMut(Bits<N>)) {
        while let Some(first) = squares.first() {
            let area = self.flood(Bits::one(first), squares);
            visit(area);
            squares = squares ^ area;
        }
    }

    /// About how many separate areas the squares make: their Euler number, which takes one off for
    /// each hole in an area but needs no flood.
    #[inline(always)]
    pub fn areas(&self, squares: Bits<N>) -> usize {
        let has_left = self.moved(squares, 1);
        let has_above = self.moved(squares, 3);
        let has_diagonal = self.moved(has_left, 3);
        let outer_corners = (squares & !has_left & !has_above).count();
        let inner_corners = (squares & has_left & has_above & !has_diagonal).count();
        outer_corners
            .saturating_sub(inner_corners)
            .max(squares.any().into())
    }

    /// Whether a step leaves a crate off `targets` that can never move again. Any such crate leans
    /// on the one that moved, so the test ends as soon as that one is loose.
    #[inline(always)]
    pub fn freezes(&self, step: Step<N>, way: Way, targets: Bits<N>) -> bool {
        let mut held = step.crates;
        while held.has(step.to) {
            let free = self.floor & !held;
            let pushable = |ahead: usize| {
                let onto_live = self.moved(self.live, ahead) | self.moved(self.live, ahead + 1);
                self.moved(free, ahead) & self.moved(free, ahead + 1) & onto_live
            };
            let pullable =
                |back: usize| self.moved(self.moved(free, back) & free & self.live, back);
            let loose = held
                & match way {
                    Way::Push => pushable(0) | pushable(2),
                    Way::Pull => pullable(0) | pullable(1) | pullable(2) | pullable(3),
                };
            if !loose.any() {
                return (held & !targets).any();
            }
            held = held ^ loose;
        }
        false
    }

    /// The crates whose pushes have to be tried: those of a corral that must be dealt with, and
    /// whose crates can only be pushed inward, all of them right now. Without such a corral, all.
    #[inline(always)]
    pub fn worth_pushing(&self, crates: Bits<N>, reach: Bits<N>) -> Bits<N> {
        let shut = self.floor & !crates & !reach;
        let mut rest = shut;
        let mut fewest_pushes = usize::MAX;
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
