//! The cell that the mouse, or the keys standing in for it, points at.

use bevy::prelude::*;

use super::Viewport;
use crate::{
    app::ui::{Pointer, Touch},
    rules::{Cell, Dir},
};

#[derive(Resource, Default)]
pub(in crate::app) struct Pointing {
    pub cell: Option<Cell>,
    /// The arrow keys move the cell, and the camera follows it.
    pub by_keys: bool,
}

impl Pointing {
    pub fn nudge(world: &mut World, dir: Dir) {
        let size = world.resource::<Viewport>().size();
        let mut pointing = world.resource_mut::<Self>();
        let next = pointing.cell.map_or_else(Cell::default, |cell| cell.toward(dir));
        if f32::from(next.col) < size.x && f32::from(next.row) < size.y {
            pointing.cell = Some(next);
        }
        pointing.by_keys = true;
    }
}

/// What every board does with the mouse: the wheel zooms, the other buttons pan, and moving points.
pub(in crate::app) fn point(world: &mut World, pointer: Pointer) -> Option<Cell> {
    let mut viewport = world.resource_mut::<Viewport>();
    match pointer.touch {
        Touch::Wheel(notches) => viewport.zoom_by(notches as i32, Some(pointer.at)),
        Touch::Drag(MouseButton::Right | MouseButton::Middle) => viewport.pan(pointer.moved),
        _ => {}
    }
    let cell = viewport.cell_at(pointer.at).filter(|_| pointer.touch != Touch::Leave);
    world.insert_resource(Pointing { cell, by_keys: false });
    cell
}
