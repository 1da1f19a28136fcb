//! The cell that the mouse, or the keys standing in for it, points at.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    geometry::{cell_of, middle},
    overlay::Marks,
    viewport::Viewport,
};
use crate::{
    app::{
        assets::Redraw,
        state::Phase,
        ui::{PointerAction, PointerEvent, palette},
    },
    level::Floor,
    rules::{Cell, Dir},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointing>().add_systems(
        Update,
        follow_view.before(Phase::Advance).after(Phase::Input),
    );
}

/// The board may move under a mouse that lies still.
fn follow_view(
    mut pointing: ResMut<Pointing>,
    viewport: Res<Viewport>,
    mut redraw: ResMut<Redraw>,
) {
    if !pointing.by_keys
        && let Some(mouse) = pointing.mouse
        && pointing.cell != viewport.cell_at(mouse)
    {
        pointing.cell = viewport.cell_at(mouse);
        redraw.request();
    }
}

#[derive(Resource, Default)]
pub struct Pointing {
    pub cell: Option<Cell>,
    /// The arrow keys move the cell, and the camera follows it.
    pub by_keys: bool,
    /// In the window's physical pixels, while it is over the board.
    pub mouse: Option<Vec2>,
}

impl Pointing {
    /// Keeps the cursor of the keys in its row and column, as far as the other floor has them.
    pub fn change_floor(&mut self, from: Floor, to: Floor) {
        let local = self
            .cell
            .filter(|&cell| self.by_keys && from.contains(cell))
            .map(|cell| from.local(cell));
        let fitted = |cell: Cell| {
            Cell::new(
                usize::from(cell.row).min(to.rows - 1),
                usize::from(cell.col).min(to.cols - 1),
            )
        };
        self.cell = local.map(|cell| to.global(fitted(cell)));
    }

    pub fn draw(&self, marks: &mut Marks) {
        if let Some(cell) = self.cell {
            marks.mark(
                cell,
                "cursor",
                if self.by_keys {
                    palette::GOLD
                } else {
                    palette::TEXT
                },
            );
        }
    }
}

#[derive(SystemParam)]
pub struct BoardCursor<'w> {
    pub pointing: ResMut<'w, Pointing>,
    pub viewport: ResMut<'w, Viewport>,
}

impl BoardCursor<'_> {
    pub fn nudge(&mut self, seen: Dir) {
        let dir = self.viewport.real_dir(seen);
        let bounds = self.viewport.bounds();
        let here = self
            .pointing
            .cell
            .filter(|&cell| bounds.contains(middle(cell)));
        let next = here.map_or(cell_of(bounds.min), |cell| cell.toward(dir));
        if bounds.contains(middle(next)) {
            self.pointing.cell = Some(next);
        }
        self.pointing.by_keys = true;
    }

    /// What every board does with the mouse: the wheel zooms, the other buttons pan, and moving
    /// points.
    pub fn follow(&mut self, pointer: PointerEvent) -> Option<Cell> {
        match pointer.action {
            PointerAction::Wheel(notches) => {
                self.viewport.zoom_by(notches as i32, Some(pointer.at));
            }
            PointerAction::Drag(MouseButton::Right | MouseButton::Middle) => {
                self.viewport.pan(pointer.moved);
            }
            _ => {}
        }
        let mouse = if pointer.action == PointerAction::Leave {
            None
        } else {
            Some(pointer.at)
        };
        let cell = mouse.and_then(|at| self.viewport.cell_at(at));
        *self.pointing = Pointing {
            cell,
            by_keys: false,
            mouse,
        };
        cell
    }
}
