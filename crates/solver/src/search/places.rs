//! The places of a map, which are its cells or numbers, and tables with a value for each.

use std::ops::{Deref, DerefMut, Index, IndexMut};

use rpg_extreme_engine::rules::{Cell, Grid};

/// Lets one algorithm run on a grid and on a graph.
pub(crate) trait Place: Copy + Ord {
    type Table<T>: IndexMut<Self, Output = T>;

    /// A table of the same size as `model`, full of `value`.
    fn table_like<T: Clone, U>(model: &Self::Table<U>, value: T) -> Self::Table<T>;
}

impl Place for Cell {
    type Table<T> = Grid<T>;

    fn table_like<T: Clone, U>(model: &Grid<U>, value: T) -> Grid<T> {
        model.like(value)
    }
}

impl Place for u32 {
    type Table<T> = ById<T>;

    fn table_like<T: Clone, U>(model: &ById<U>, value: T) -> ById<T> {
        model.like(value)
    }
}

/// A list that is indexed by `u32`. Ids of that size keep the searches' tables small.
pub(crate) struct ById<T>(Vec<T>);

impl<T> ById<T> {
    pub fn like<U: Clone>(&self, value: U) -> ById<U> {
        ById(vec![value; self.len()])
    }

    pub fn ids(&self) -> std::ops::Range<u32> {
        0..self.len() as u32
    }
}

impl<T> FromIterator<T> for ById<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        Self(values.into_iter().collect())
    }
}

impl<T> Deref for ById<T> {
    type Target = Vec<T>;

    fn deref(&self) -> &Vec<T> {
        &self.0
    }
}

impl<T> DerefMut for ById<T> {
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.0
    }
}

impl<T> Index<u32> for ById<T> {
    type Output = T;

    fn index(&self, id: u32) -> &T {
        &self.0[id as usize]
    }
}

impl<T> IndexMut<u32> for ById<T> {
    fn index_mut(&mut self, id: u32) -> &mut T {
        &mut self.0[id as usize]
    }
}

/// The ids on the way from the root of a tree, which is 0 and is left out, to `last`.
pub(crate) fn line_to(last: u32, parent_of: impl Fn(u32) -> u32) -> Vec<u32> {
    let ancestors = std::iter::successors(Some(last), |&id| Some(parent_of(id)));
    let mut line: Vec<u32> = ancestors.take_while(|&id| id != 0).collect();
    line.reverse();
    line
}
