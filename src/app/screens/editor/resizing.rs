//! Moving one side of a floor out or in by a cell.

use bevy::prelude::*;

use super::tools::Editor;
use crate::{
    app::ui::Ui,
    level::{Cause, Draft},
    rules::{Cell, Dir, Terrain},
    words::HasWords,
};

impl Editor<'_> {
    /// `outward` is 1 or -1. A wall along that side moves with it.
    pub fn resize(&mut self, side: Dir, outward: i32) -> Result<(), Cause> {
        self.let_go();
        let old = self.draft().part(self.floor());
        let old_length = match side {
            Dir::Left | Dir::Right => old.terrain.cols(),
            Dir::Up | Dir::Down => old.terrain.rows(),
        };
        let length = old_length.saturating_add_signed(outward as isize);
        if length == 0 {
            return Ok(());
        }
        let growth = Dir::ALL.map(|each| if each == side { outward } else { 0 });
        let mut new = old.resized(growth, Terrain::Floor);
        let mut rim = old
            .terrain
            .cells()
            .filter(|&cell| depth(&old, side, cell) == 0);
        if length > 2 && rim.all(|cell| old.terrain[cell] == Terrain::Wall) {
            move_wall(&mut new, side, outward);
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

fn move_wall(floor: &mut Draft, side: Dir, outward: i32) {
    for cell in floor.terrain.cells() {
        match depth(floor, side, cell) {
            0 => floor.put(cell, Terrain::Wall, None),
            1 if outward > 0 && !floor.terrain.is_edge(cell) => {
                floor.put(cell, Terrain::Floor, None);
            }
            _ => {}
        }
    }
}

pub fn resize(In((side, outward)): In<(Dir, i32)>, mut editor: Editor, mut ui: Ui) {
    let before = editor.draft().occupants.len();
    if let Err(cause) = editor.resize(side, outward) {
        ui.refuse(cause.message(ui.words()));
    }
    let count = before.saturating_sub(editor.draft().occupants.len());
    if count > 0 {
        ui.refuse(say!(ui, "cut-away", count = count));
    }
}
