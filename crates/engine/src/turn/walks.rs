//! Walks that meet nothing on the way, for a click on a cell.

use super::game::Game;
use crate::{
    level::Occupant,
    rules::{Cell, Dir, Step, Stride, Terrain},
};

impl Game {
    /// The shortest walk to `to` that passes nothing and pushes nothing, though it may end on a
    /// trap, in an aura or in an encounter. A walk to stairs takes them, and one to a shop or a sign
    /// ends with a step against it.
    #[doc(hidden)]
    pub fn way_to(&self, to: Cell) -> Option<Vec<Dir>> {
        if let Some(Occupant::Shop(_) | Occupant::Sign(_)) = self.occupant(to) {
            return self.walk_against(to);
        }
        if self.level().is_reversed() {
            let strides = self.walk_ending_on(to)?.into_iter().map(Stride::walking);
            return Some(Stride::moves(strides, self.grip()));
        }
        let landing = self.level().fixtures().landing(to);
        let is_far_stairs = landing != to && self.level().draft().floor_of(to) != self.floor();
        if !is_far_stairs {
            return self.walk_ending_on(landing);
        }
        // Stairs on another floor are arrived on, if that is the shorter way to them.
        let walks = [self.walk_ending_on(landing), self.walk_ending_on(to)];
        walks
            .into_iter()
            .flatten()
            .filter(|walk| !walk.is_empty())
            .min_by_key(Vec::len)
    }

    /// The shortest walk that meets nothing and ends on the stairs of another floor.
    #[doc(hidden)]
    pub fn way_to_floor(&self, floor: usize) -> Option<Vec<Dir>> {
        if self.is_over() || floor == self.floor() {
            return None;
        }
        let cells = self.level().draft().floor(floor).cells();
        let stairs = cells.filter(|&cell| {
            matches!(self.terrain(cell), Terrain::Stairs(_)) && self.is_clear(cell)
        });
        stairs
            .filter_map(|cell| self.walk_ending_on(cell))
            .min_by_key(Vec::len)
    }

    /// Never from a cell that hurts, unless the hero stands there already.
    fn walk_against(&self, wall: Cell) -> Option<Vec<Dir>> {
        let walks = Dir::ALL.into_iter().filter_map(|dir| {
            let stand = wall.toward(dir.opposite());
            if stand != self.position() && !self.is_clear(stand) {
                return None;
            }
            let mut walk = self.walk_ending_on(stand)?;
            walk.push(dir);
            Some(walk)
        });
        walks.min_by_key(Vec::len)
    }

    /// Whether a step onto `cell` meets nothing and does no harm.
    fn is_clear(&self, cell: Cell) -> bool {
        self.board().occupant(cell).is_none()
            && !self.terrain(cell).is_trap()
            && self.aura(cell) == 0
    }

    pub(super) fn walk_ending_on(&self, end: Cell) -> Option<Vec<Dir>> {
        let view = self.view();

        self.position()
            .walk_to(end, |here, dir| match Step::take(&view, here, dir) {
                Step::Enter(cell) | Step::Climb { to: cell, .. }
                    if cell == end || self.is_clear(cell) =>
                {
                    Some(cell)
                }
                _ => None,
            })
    }

    /// The cell after each of `moves`, for a walk that meets nothing.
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
