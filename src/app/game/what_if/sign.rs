//! What says that the prices on the board are imagined.

use bevy::prelude::*;

use super::controls::stop;
use crate::{
    app::{
        board::{BoardCursor, Overlay, Viewport},
        game::planning::Planning,
        ui::{
            Element, PointerAction, PointerEvent, Shape, Ui, blank_button, icon, palette, row,
            shape, text,
        },
    },
    art::TILE,
};

/// It takes the place of the strip under the board, and is as high.
pub fn view(world: &World) -> Element {
    let height = if shape(world) == Shape::Upright {
        56.0
    } else {
        40.0
    };
    let words = text(say!(world, "what-if-sign")).small().bold();
    let back = blank_button()
        .pad(10.0, 5.0)
        .with(text(say!(world, "what-if-back")).small().one_line())
        .on_press(stop);
    let banner = row()
        .grow()
        .gap(8.0)
        .pad(8.0, 2.0)
        .fill(palette::DARK_BLUE)
        .round(6.0)
        .with(icon("eye", 1.0))
        .with(words.grow())
        .with(back);
    row()
        .least_height(height)
        .stretch()
        .pad(8.0, 3.0)
        .with(banner)
}

pub fn frame_board(planning: Res<Planning>, viewport: Res<Viewport>, mut overlay: ResMut<Overlay>) {
    if planning.imagined.is_none() {
        return;
    }
    for (out, colour) in [(1.0, palette::BLUE), (2.0, palette::DARK_BLUE)] {
        let edge = viewport.bounds().inflate(out / TILE as f32);
        overlay.over.outline(edge, colour);
    }
}

/// A move would be made at other prices than those on show.
pub fn only_point(In(pointer): In<PointerEvent>, mut cursor: BoardCursor, mut ui: Ui) {
    cursor.follow(pointer);
    if matches!(
        pointer.action,
        PointerAction::Press(MouseButton::Left) | PointerAction::Swipe(_)
    ) {
        ui.refuse(say!(ui, "what-if-no-move"));
    }
}
