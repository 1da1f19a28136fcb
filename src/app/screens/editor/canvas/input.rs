//! The pointer and the keys on the board.

use bevy::prelude::*;

use super::paint::erase;
use crate::{
    app::{
        board::{BoardCursor, Pointing},
        screens::editor::state::{
            Editor,
            panels::Panels,
            tools::{Tool, Tools},
        },
        settings::Command,
        ui::{IntoHandler, Offer, PointerAction, PointerEvent},
    },
    rules::{Cell, Dir},
};

/// A right-click that is dragged further than this many pixels is a pan, and erases nothing.
const MOST_CLICK_DRIFT: f32 = 6.0;

pub fn on_pointer(In(pointer): In<PointerEvent>, mut cursor: BoardCursor, mut editor: Editor) {
    let before = cursor.pointing.cell;
    let under = cursor.follow(pointer);
    let nearest = cursor.viewport.nearest_cell(pointer.at);
    // The view is a frame behind a board that has just shrunk.
    if !editor.floor().contains(nearest) {
        return;
    }
    let is_on_same_cell = under.is_some() && under == before;
    match (pointer.action, under) {
        (PointerAction::Press(MouseButton::Left), Some(cell)) => {
            editor.panels.have_focus = false;
            editor.press(cell);
        }
        (PointerAction::Drag(MouseButton::Left) | PointerAction::Hover, _) if !is_on_same_cell => {
            editor.drag(nearest);
        }
        (PointerAction::Release(MouseButton::Left), _) => editor.release(),
        (PointerAction::Press(MouseButton::Right), _) => {
            editor.tools.right_press = Some(pointer.at);
        }
        (PointerAction::Drag(MouseButton::Right), _) if is_pan(&editor.tools, pointer.at) => {
            editor.tools.right_press = None;
        }
        (PointerAction::Release(MouseButton::Right), Some(cell))
            if editor.tools.right_press.is_some() =>
        {
            editor.edit(|draft| erase(draft, &[cell]));
        }
        _ => {}
    }
}

fn is_pan(tools: &Tools, pointer: Vec2) -> bool {
    tools
        .right_press
        .is_some_and(|press| press.distance(pointer) > MOST_CLICK_DRIFT)
}

pub fn offers(panels: &Panels) -> Vec<Offer> {
    let mut offers = Vec::new();
    if !panels.have_focus {
        for (command, dir) in Command::MOVES {
            offers.push(Offer::new(command, move_cursor.into_handler().with(dir)));
        }
        offers.push(
            Offer::new(Command::Confirm, use_tool)
                .called("use-tool")
                .in_bar(),
        );
    }
    for tool in Tool::ALL {
        let choose = move |mut editor: Editor| editor.choose_tool(tool);
        offers.push(Offer::new(tool.button().command, choose));
    }
    offers.into_iter().map(Offer::not_in_menu).collect()
}

fn move_cursor(In(dir): In<Dir>, mut cursor: BoardCursor, mut editor: Editor) {
    cursor.nudge(dir);
    if let Some(cell) = pointed_cell(&cursor.pointing, &editor) {
        editor.drag(cell);
    }
}

/// One press paints a cell. A tool that needs two corners takes a second press.
fn use_tool(pointing: Res<Pointing>, mut editor: Editor) {
    let Some(cell) = pointed_cell(&pointing, &editor) else {
        return;
    };
    if editor.tools.gesture.is_some() {
        editor.release();
        return;
    }
    editor.press(cell);
    if !editor.tools.tool.needs_two_corners() {
        editor.release();
    }
}

/// None unless it is on the floor on show.
fn pointed_cell(pointing: &Pointing, editor: &Editor) -> Option<Cell> {
    pointing.cell.filter(|&cell| editor.floor().contains(cell))
}
