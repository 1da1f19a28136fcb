//! A small maze as bitboards, so that floods and moves work on all squares at once.
//!
//! The bits run in reading order from the first floor square. One bit is left out between rows, so
//! that nothing shifts off one row and onto the next:
//!
//! ```text
//! # . . #        0  1  -
//! . . . #     3  4  5  -      a row's stride is 4
//! . # . #     7  8  9
//! ```

use rpg_extreme_engine::rules::Dir;

use super::{
    bitboard::Bits,
    direction::{ByDir, Motion},
    maze::{Maze, Square},
    position::Position,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct BitPosition<const N: usize> {
    pub crates: Bits<N>,
    /// The worker's area.
    pub reach: Bits<N>,
}

/// One push or pull.
#[derive(Clone, Copy)]
pub(crate) struct BitMove<const N: usize> {
    pub from: u32,
    pub to: u32,
    /// The worker's bit afterwards, and which side of the crate that is.
    pub worker: u32,
    pub side: Dir,
    /// All the crates afterwards.
    pub crates: Bits<N>,
}

fn stride_of(maze: &Maze) -> u32 {
    let cols = maze.squares().map(|sq| u32::from(maze.cell(sq).col));
    let width = cols.clone().max().unwrap_or(0) - cols.min().unwrap_or(0) + 1;
    width + 1
}

fn bit_of(maze: &Maze, stride: u32, sq: Square) -> u32 {
    let place = |sq| u32::from(maze.cell(sq).row) * stride + u32::from(maze.cell(sq).col);
    place(sq) - place(0)
}

/// None if a row is too long to be shifted.
pub(crate) fn words_needed(maze: &Maze) -> Option<u32> {
    let stride = stride_of(maze);
    let last = bit_of(maze, stride, maze.squares().last()?);
    (stride < 64).then_some(last / 64 + 1)
}

/// Calls a function with the narrowest bitboards that hold a maze. None if it is too large.
macro_rules! in_fewest_words {
    ($maze:expr, $function:ident($($argument:expr),*)) => {
        match $crate::sokoban::board::words_needed($maze) {
            Some(1) => Some($function::<1>($($argument),*)),
            Some(2) => Some($function::<2>($($argument),*)),
            Some(3) => Some($function::<3>($($argument),*)),
            Some(4) => Some($function::<4>($($argument),*)),
            Some(5 | 6) => Some($function::<6>($($argument),*)),
            _ => None,
        }
    };
}
pub(crate) use in_fewest_words;

pub(crate) struct BitMaze<const N: usize> {
    stride: u32,
    /// By square.
    bits: Vec<u32>,
    /// By bit.
    pub squares: Vec<Square>,
    pub floor: Bits<N>,
    pub live: Bits<N>,
    pub goals: Bits<N>,
}

impl<const N: usize> BitMaze<N> {
    pub fn new(maze: &Maze) -> Self {
        let stride = stride_of(maze);
        let mut new = Self {
            stride,
            bits: maze.squares().map(|sq| bit_of(maze, stride, sq)).collect(),
            squares: vec![maze.wall(); Bits::<N>::CAPACITY],
            floor: Bits::NONE,
            live: Bits::NONE,
            goals: Bits::NONE,
        };
        for (&bit, sq) in new.bits.iter().zip(0..) {
            new.squares[bit as usize] = sq;
        }
        new.floor = new.set(maze.squares());
        new.live = new.set(maze.squares().filter(|&sq| maze.is_live(sq)));
        new.goals = new.set(maze.goals.iter().copied());
        new
    }

    pub fn set(&self, squares: impl IntoIterator<Item = Square>) -> Bits<N> {
        let bits = squares.into_iter().map(|sq| self.bits[sq as usize]);
        bits.fold(Bits::NONE, |set, bit| set | Bits::one(bit))
    }

    pub fn position(&self, plain: &Position) -> BitPosition<N> {
        let crates = self.set(plain.crates());
        let reach = self.flood(self.set([plain.worker]), self.floor & !crates);
        BitPosition { crates, reach }
    }

    #[inline(always)]
    pub fn next(&self, bit: u32, dir: Dir) -> u32 {
        let row = self.stride as i32;
        bit.wrapping_add_signed(ByDir([-1, 1, -row, row])[dir])
    }

    /// Each square of `set` moved one square on.
    #[inline(always)]
    pub fn shifted(&self, set: Bits<N>, dir: Dir) -> Bits<N> {
        match dir {
            Dir::Left => set.lowered(1),
            Dir::Right => set.raised(1),
            Dir::Up => set.lowered(self.stride),
            Dir::Down => set.raised(self.stride),
        }
    }

    /// The squares whose neighbour toward `dir` is in `set`.
    #[inline(always)]
    pub fn facing(&self, set: Bits<N>, dir: Dir) -> Bits<N> {
        self.shifted(set, dir.opposite())
    }

    #[inline(always)]
    pub fn beside(&self, set: Bits<N>) -> Bits<N> {
        let in_rows = self.shifted(set, Dir::Left) | self.shifted(set, Dir::Right);
        in_rows | self.shifted(set, Dir::Up) | self.shifted(set, Dir::Down)
    }

    /// Grows `area` rightward as far as is free, and then by a square each way. Adding the area to
    /// the free squares sends a carry along each run of them, which flips every bit on its way:
    ///
    /// ```text
    /// free      1 1 1 1 . 1
    /// area      . 1 . . . .
    /// sum       1 . . . 1 1
    /// flipped   . 1 1 1 1 .
    /// ```
    #[inline(always)]
    fn spread(&self, area: Bits<N>, free: Bits<N>) -> Bits<N> {
        let sum = Bits(std::array::from_fn(|word| {
            free.0[word].wrapping_add(area.0[word])
        }));
        let grown = (area | (sum ^ free)) & free;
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

    pub fn areas(&self, mut squares: Bits<N>) -> impl Iterator<Item = Bits<N>> {
        std::iter::from_fn(move || {
            let area = self.flood(Bits::one(squares.first()?), squares);
            squares ^= area;
            Some(area)
        })
    }

    /// About how many separate areas the squares make, without a flood. This is their Euler number,
    /// which is one too low for each hole in an area. It counts two kinds of corner at `X`:
    ///
    /// ```text
    /// outer:  ? .      inner:  . x
    ///         . X              x X
    /// ```
    #[inline(always)]
    pub fn estimate_areas(&self, squares: Bits<N>) -> usize {
        let has_left = self.facing(squares, Dir::Left);
        let has_above = self.facing(squares, Dir::Up);
        let has_diagonal = self.facing(has_left, Dir::Up);
        let outer = (squares & !has_left & !has_above).count();
        let inner = (squares & has_left & has_above & !has_diagonal).count();
        outer.saturating_sub(inner).max(squares.any().into())
    }

    /// Visits each push or pull of `movers` that ends on a live square. To the right, with `r` in
    /// the worker's reach and `o` free and live:
    ///
    /// ```text
    /// push:  r $ o      pull:  $ o r
    /// ```
    #[inline(always)]
    pub fn each_move(
        &self,
        BitPosition { crates, reach }: BitPosition<N>,
        movers: Bits<N>,
        motion: Motion,
        mut visit: impl FnMut(BitMove<N>),
    ) {
        let open = self.live & !crates;
        for dir in Dir::ALL {
            let able = match motion {
                Motion::Push => self.shifted(reach, dir) & self.facing(open, dir),
                Motion::Pull => self.facing(open & reach & self.facing(reach, dir), dir),
            };
            let side = motion.dir_from(dir);
            (movers & able).each(|from| {
                let to = self.next(from, dir);
                visit(BitMove {
                    from,
                    to,
                    worker: self.next(to, side),
                    side,
                    crates: crates ^ Bits::one(from) ^ Bits::one(to),
                });
            });
        }
    }

    /// The position after a move. The crate may have cut the worker's old area in two. Once a flood
    /// has found all of that area's squares round the crate, it has not, and the flood takes the
    /// whole of it at once.
    #[inline(always)]
    pub fn after(&self, before: BitPosition<N>, step: BitMove<N>) -> BitPosition<N> {
        let crates = step.crates;
        let free = self.floor & !crates;
        let rim = self.beside(Bits::one(step.to) & before.reach) & before.reach;
        let mut reach = Bits::one(step.worker);
        while (rim & !reach).any() {
            let grown = self.spread(self.spread(reach, free), free);
            if !(grown ^ reach).any() {
                return BitPosition { crates, reach };
            }
            reach = grown;
        }
        let reach = self.flood((reach | before.reach) & free, free);
        BitPosition { crates, reach }
    }
}
