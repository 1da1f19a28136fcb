//! Moving one side of a floor out or in by a cell.

use bevy::prelude::*;

use crate::{
    app::{screens::editor::state::Editor, ui::Ui},
    level::{Cause, Draft},
    rules::{Cell, Dir, Terrain},
    words::HasWords,
};

/// A shorter floor has no room between its two walls, so they do not move with its sides.
const LEAST_LENGTH_WITH_WALLS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Resize {
    Widen,
    Shrink,
}

impl Resize {
    fn cells_gained(self) -> i32 {
        match self {
            Self::Widen => 1,
            Self::Shrink => -1,
        }
    }
}

/// What the buttons of a side do. It warns if things were cut away.
pub fn resize_floor(In((side, change)): In<(Dir, Resize)>, mut editor: Editor, mut ui: Ui) {
    let before = editor.draft().occupants.len();
    if let Err(cause) = editor.resize(side, change) {
        ui.refuse(cause.message(ui.words()));
    }
    let count = before.saturating_sub(editor.draft().occupants.len());
    if count > 0 {
        ui.refuse(say!(ui, "cut-away", count = count));
    }
}

impl Editor<'_> {
    /// A wall along that side moves with it.
    pub fn resize(&mut self, side: Dir, change: Resize) -> Result<(), Cause> {
        self.let_go();
        let old = self.draft().part(self.floor());
        let old_length = match side {
            Dir::Left | Dir::Right => old.terrain.cols(),
            Dir::Up | Dir::Down => old.terrain.rows(),
        };
        let gained = change.cells_gained();
        let length = old_length.saturating_add_signed(gained as isize);
        if length == 0 {
            return Ok(());
        }
        let growth = Dir::ALL.map(|each| if each == side { gained } else { 0 });
        let mut new = old.resized(growth, Terrain::Floor);
        if length >= LEAST_LENGTH_WITH_WALLS && has_wall_along(&old, side) {
            move_wall(&mut new, side, change);
        }
        self.change_floors(|floors, shown| floors[*shown] = new)
    }
}

/// How many cells lie between `cell` and that side.
fn depth(floor: &Draft, side: Dir, cell: Cell) -> usize {
    match side {
        Dir::Left => cell.col.into(),
        Dir::Right => floor.terrain.cols() - 1 - usize::from(cell.col),
        Dir::Up => cell.row.into(),
        Dir::Down => floor.terrain.rows() - 1 - usize::from(cell.row),
    }
}

fn has_wall_along(floor: &Draft, side: Dir) -> bool {
    let mut rim = floor
        .terrain
        .cells()
        .filter(|&cell| depth(floor, side, cell) == 0);
    rim.all(|cell| floor.terrain[cell] == Terrain::Wall)
}

/// Builds a wall along `side` of a floor that has been resized, and clears the old one behind it.
fn move_wall(floor: &mut Draft, side: Dir, change: Resize) {
    for cell in floor.terrain.cells() {
        let depth = depth(floor, side, cell);
        let is_old_wall = change == Resize::Widen && depth == 1 && !floor.terrain.is_edge(cell);
        if depth == 0 {
            floor.put(cell, Terrain::Wall, None);
        } else if is_old_wall {
            floor.put(cell, Terrain::Floor, None);
        }
    }
}
