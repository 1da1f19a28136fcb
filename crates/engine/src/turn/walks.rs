//! Walks for a click on a cell. They meet nothing on the way, but for what the caller says is free.

use super::game::Game;
use crate::{
    level::Occupant,
    rules::{Cell, Dir, Step, Stride, Surroundings, Terrain},
};

/// Whether a walk may meet what stands on a cell.
type IsFree<'a> = &'a dyn Fn(Cell) -> bool;

const NOTHING: IsFree = &|_| false;

impl Game {
    /// The shortest walk to `to` that passes nothing and pushes nothing, though it may end on a
    /// trap, in an aura or in an encounter. A walk to stairs takes them, and one to a shop or a sign
    /// ends with a step against it.
    #[doc(hidden)]
    pub fn way_to(&self, to: Cell) -> Option<Vec<Dir>> {
        self.way_over(to, NOTHING)
    }

    /// The same over what is free.
    #[doc(hidden)]
    pub fn way_over(&self, to: Cell, is_free: IsFree) -> Option<Vec<Dir>> {
        if let Some(Occupant::Shop(_) | Occupant::Sign(_)) = self.occupant(to) {
            return self.walk_against(to, is_free);
        }
        if self.level().is_reversed() {
            let strides = self.walk_ending_on(to)?.into_iter().map(Stride::walking);
            return Some(Stride::moves(strides, self.grip()));
        }
        let ends = self.ends_of_walk_to(to).into_iter();
        ends.filter_map(|end| self.walk_over(end, is_free))
            .min_by_key(Vec::len)
    }

    /// Where a walk to `to` may end. Stairs are taken, but those of another floor may also be
    /// arrived on.
    #[doc(hidden)]
    pub fn ends_of_walk_to(&self, to: Cell) -> Vec<Cell> {
        let landing = self.level().fixtures().landing(to);
        let is_far_stairs = landing != to && self.level().draft().floor_of(to) != self.floor();
        if !is_far_stairs {
            return vec![landing];
        }
        let mut ends = vec![landing, to];
        ends.retain(|&end| end != self.position());
        ends
    }

    /// The shortest walk that ends on the stairs of another floor.
    #[doc(hidden)]
    pub fn way_to_floor(&self, floor: usize, is_free: IsFree) -> Option<Vec<Dir>> {
        if self.is_over() || floor == self.floor() {
            return None;
        }
        let cells = self.level().draft().floor(floor).cells();
        let stairs = cells.filter(|&cell| {
            matches!(self.terrain(cell), Terrain::Stairs(_)) && self.is_passable(cell, is_free)
        });
        stairs
            .filter_map(|cell| self.walk_over(cell, is_free))
            .min_by_key(Vec::len)
    }

    /// Never from a cell that hurts, unless the hero stands there already.
    fn walk_against(&self, wall: Cell, is_free: IsFree) -> Option<Vec<Dir>> {
        let walks = Dir::ALL.into_iter().filter_map(|dir| {
            let stand = wall.toward(dir.opposite());
            if stand != self.position() && !self.is_passable(stand, is_free) {
                return None;
            }
            let mut walk = self.walk_over(stand, is_free)?;
            walk.push(dir);
            Some(walk)
        });
        walks.min_by_key(Vec::len)
    }

    /// Whether a step onto `cell` does no harm, and meets nothing but what is free.
    #[doc(hidden)]
    pub fn is_passable(&self, cell: Cell, is_free: IsFree) -> bool {
        (self.board().occupant(cell).is_none() || is_free(cell))
            && !self.terrain(cell).is_trap()
            && self.aura(cell) == 0
    }

    /// For asking where a step would lead.
    #[doc(hidden)]
    pub fn surroundings(&self) -> impl Surroundings {
        self.view()
    }

    pub(super) fn walk_ending_on(&self, end: Cell) -> Option<Vec<Dir>> {
        self.walk_over(end, NOTHING)
    }

    fn walk_over(&self, end: Cell, is_free: IsFree) -> Option<Vec<Dir>> {
        let view = self.view();
        self.position().walk_to(end, |here, dir| {
            let cell = Step::take(&view, here, dir).end_on_foot()?;
            (cell == end || self.is_passable(cell, is_free)).then_some(cell)
        })
    }

    /// The cell after each of `moves`, for a walk that pushes nothing.
    #[doc(hidden)]
    pub fn cells_along(&self, moves: &[Dir]) -> Vec<Cell> {
        let mut cell = self.position();
        let mut cells = Vec::new();
        for &dir in moves {
            // In reverse, a walk may begin by letting go of a crate.
            if self.occupant(cell.toward(dir)) == Some(&Occupant::Crate) {
                continue;
            }
            cell = self.level().fixtures().landing(cell.toward(dir));
            cells.push(cell);
        }
        cells
    }
}
