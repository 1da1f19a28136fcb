//! Axes, pushing and pulling, and small tables by direction.

use std::ops::{Index, IndexMut};

use rpg_extreme_engine::rules::Dir;

#[derive(Clone, Copy)]
pub(crate) enum Axis {
    Horizontal,
    Vertical,
}

impl Axis {
    #[inline(always)]
    pub fn dirs(self) -> [Dir; 2] {
        match self {
            Self::Horizontal => [Dir::Left, Dir::Right],
            Self::Vertical => [Dir::Up, Dir::Down],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    Push,
    Pull,
}

impl Motion {
    /// Where a crate goes when the worker is on its `side`.
    #[inline(always)]
    pub fn dir_from(self, side: Dir) -> Dir {
        match self {
            Self::Push => side.opposite(),
            Self::Pull => side,
        }
    }
}

/// In the order of [`Dir::ALL`].
#[derive(Clone, Copy)]
pub(crate) struct ByDir<T>(pub [T; 4]);

impl<T> Index<Dir> for ByDir<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, dir: Dir) -> &T {
        &self.0[dir as usize]
    }
}

impl<T> IndexMut<Dir> for ByDir<T> {
    #[inline(always)]
    fn index_mut(&mut self, dir: Dir) -> &mut T {
        &mut self.0[dir as usize]
    }
}

#[derive(Clone)]
pub(crate) struct ByMotion<T> {
    pub push: T,
    pub pull: T,
}

impl<T> ByMotion<T> {
    #[inline(always)]
    pub fn get(&self, motion: Motion) -> &T {
        match motion {
            Motion::Push => &self.push,
            Motion::Pull => &self.pull,
        }
    }

    #[inline(always)]
    pub fn get_mut(&mut self, motion: Motion) -> &mut T {
        match motion {
            Motion::Push => &mut self.push,
            Motion::Pull => &mut self.pull,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct DirSet(u8);

impl DirSet {
    pub const ALL: Self = Self(0b1111);

    /// It asks of all four, since a branch for each would be mispredicted.
    #[inline(always)]
    pub fn of(is_member: impl Fn(Dir) -> bool) -> Self {
        let mut bits = 0;
        for dir in Dir::ALL {
            bits |= u8::from(is_member(dir)) << dir as u8;
        }
        Self(bits)
    }

    #[inline(always)]
    pub fn has(self, dir: Dir) -> bool {
        (self.0 >> dir as u8) & 1 == 1
    }

    #[inline(always)]
    pub fn first(self) -> Option<Dir> {
        // This compiles to the count alone, where a table would cost a read.
        match self.0.trailing_zeros() {
            0 => Some(Dir::Left),
            1 => Some(Dir::Right),
            2 => Some(Dir::Up),
            3 => Some(Dir::Down),
            _ => None,
        }
    }

    #[inline(always)]
    pub fn add(&mut self, more: Self) {
        self.0 |= more.0;
    }
}
