//! Where crates could ever get to, and how far it is from there to the plates.

use rpg_extreme_engine::{
    level::Level,
    rules::{Cell, Colour, Dir, Step},
};

use super::bare::Bare;
use crate::search::distances::{FAR, distances};

/// A cell that a crate could reach.
pub(crate) struct CrateCell {
    pub cell: Cell,
    /// The fewest pushes to a plate of each colour, if nothing but walls were in the way.
    to_plate: [u32; Colour::ALL.len()],
    /// Whether a crate here could never be pushed again.
    pub is_corner: bool,
}

impl CrateCell {
    /// None if no such plate can be reached.
    pub fn pushes_to_plate(&self, colour: Colour) -> Option<u32> {
        let pushes = self.to_plate[colour as usize];
        (pushes < FAR).then_some(pushes)
    }

    /// By colour.
    pub fn plates_in_reach(&self) -> [bool; Colour::ALL.len()] {
        Colour::ALL.map(|colour| self.pushes_to_plate(colour).is_some())
    }
}

/// In reading order.
pub(super) fn crate_cells(level: &Level, crates: &[Cell]) -> Vec<CrateCell> {
    let terrain = level.terrain();
    let is_reached = terrain.flood_by(crates.iter().copied(), |cell, dir| {
        can_push(level, cell, dir).then(|| cell.toward(dir))
    });
    let came_from = |cell: Cell, dir: Dir| {
        let from = cell.toward(dir);
        let is_possible = *is_reached.get(from)? && can_push(level, from, dir.opposite());
        is_possible.then_some(from)
    };
    let origins = |cell| {
        Dir::ALL
            .map(|dir| came_from(cell, dir))
            .into_iter()
            .flatten()
    };
    let pushes_to = |plates: &Vec<Cell>| distances::<Cell, _, _>(plates.clone(), terrain, origins);
    let to_plate = level.fixtures().plates.each_ref().map(pushes_to);
    let describe = |cell| CrateCell {
        cell,
        to_plate: to_plate.each_ref().map(|pushes| pushes[cell]),
        is_corner: !Dir::ALL.into_iter().any(|dir| can_push(level, cell, dir)),
    };
    let reached = terrain.cells().filter(|&cell| is_reached[cell]);
    reached.map(describe).collect()
}

/// A crate goes on from a trap too, since another may have jammed it.
fn can_push(level: &Level, cell: Cell, dir: Dir) -> bool {
    let behind = cell.toward(dir.opposite());
    let bare = Bare {
        level,
        only_crate: Some(cell),
    };
    level.terrain().is_open(behind) && Step::take(&bare, behind, dir) != Step::Blocked
}
