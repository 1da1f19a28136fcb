//! From a press, a drag and a release to one change of the draft.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{
    Editor, acting,
    paint::{self, Ink, Region},
};
use crate::{
    app::{
        board::{self, Pointing, Viewport},
        input::Command,
        ui::{Offer, Pointer, Touch},
    },
    level::Draft,
    rules::{Cell, Terrain},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tool {
    Brush,
    Line,
    Rectangle,
    Fill,
    Eraser,
    Picker,
    Select,
}

pub(super) const TOOLS: [(Tool, Command, &str); 7] = [
    (Tool::Brush, Command::Brush, "brush"),
    (Tool::Line, Command::Line, "line"),
    (Tool::Rectangle, Command::Rectangle, "rectangle"),
    (Tool::Fill, Command::Fill, "fill"),
    (Tool::Eraser, Command::Eraser, "eraser"),
    (Tool::Picker, Command::Picker, "picker"),
    (Tool::Select, Command::Select, "select"),
];

pub(super) enum Gesture {
    /// `cells` are those that the tool covers so far.
    Drawing {
        from: Cell,
        to: Cell,
        cells: Vec<Cell>,
    },
    Selecting {
        from: Cell,
    },
    Moving {
        from: Cell,
        region: Region,
    },
    /// A copy that follows the pointer until it is put down.
    Pasting(Draft),
}

impl Editor {
    pub(super) fn choose_tool(&mut self, tool: Tool) {
        self.cancel_gesture();
        (self.tool, self.selection) = (tool, None);
    }

    pub(super) fn cancel_gesture(&mut self) {
        if self.gesture.is_some() {
            self.let_go();
        }
    }

    pub(super) fn press(&mut self, cell: Cell) {
        self.gesture = match (self.gesture.take(), self.tool, self.selection) {
            (Some(pasting @ Gesture::Pasting(_)), ..) => Some(pasting),
            (_, Tool::Select, Some(region)) if region.contains(cell) => Some(Gesture::Moving { from: cell, region }),
            (_, Tool::Select, _) => Some(Gesture::Selecting { from: cell }),
            (_, Tool::Picker, _) => {
                self.tool = Tool::Brush;
                return self.pick(cell);
            }
            _ => Some(Gesture::Drawing { from: cell, to: cell, cells: Vec::new() }),
        };
        self.drag(cell);
    }

    fn pick(&mut self, cell: Cell) {
        self.take_up(Ink::at(self.draft(), cell), vec![cell]);
    }

    pub(super) fn drag(&mut self, cell: Cell) {
        let Self { gesture, history, selection, tool, ink, .. } = self;
        match gesture {
            None => {}
            Some(Gesture::Selecting { from }) => *selection = Some(Region::between(*from, cell)),
            Some(Gesture::Pasting(clip)) => {
                history
                    .try_out(|draft| *selection = Some(paint::stamp(draft, clip, (cell.row.into(), cell.col.into()))));
            }
            Some(Gesture::Moving { from, region }) => history.try_out(|draft| {
                let (clip, (rows, cols)) = (region.copy(draft), paint::offset(*from, cell));
                region.clear(draft);
                let corner = (i32::from(region.first.row) + rows, i32::from(region.first.col) + cols);
                *selection = Some(paint::stamp(draft, &clip, corner));
            }),
            Some(Gesture::Drawing { from, to, cells }) => {
                let (region, last) = (Region::between(*from, cell), std::mem::replace(to, cell));
                // A rectangle of wall is a room. Of anything else it is solid.
                let is_hollow = *ink == Ink::Ground(Terrain::Wall);
                match tool {
                    Tool::Line => *cells = paint::line(*from, cell),
                    Tool::Rectangle => {
                        *cells = region.cells().filter(|&cell| !is_hollow || region.is_rim(cell)).collect()
                    }
                    Tool::Fill => *cells = paint::patch(history.committed(), cell),
                    _ => cells.extend(paint::line(last, cell)),
                }
                history.try_out(|draft| match tool {
                    Tool::Eraser => paint::erase(draft, cells.iter().copied().collect::<BTreeSet<_>>()),
                    _ => ink.paint(draft, cells),
                });
            }
        }
    }

    pub(super) fn release(&mut self) {
        self.history.commit(None);
        match (self.gesture.take(), self.selection) {
            (None, _) => {}
            (Some(Gesture::Drawing { mut cells, .. }), _) => {
                cells.sort();
                cells.dedup();
                cells.retain(|&cell| Ink::at(self.draft(), cell) == self.ink);
                self.take_up(self.ink.clone(), cells);
            }
            (_, Some(region)) if region.first == region.last && self.draft().occupants.contains_key(&region.first) => {
                self.pick(region.first);
            }
            _ => self.subjects.clear(),
        }
    }
}

pub(super) fn touch(world: &mut World, pointer: Pointer) {
    let before = world.resource::<Pointing>().cell;
    let (under, nearest) = (board::point(world, pointer), world.resource::<Viewport>().nearest_cell(pointer.at));
    let mut editor = world.resource_mut::<Editor>();
    // The view is a frame behind a board that has just shrunk.
    if !editor.draft().terrain.contains(nearest) {
        return;
    }
    match (pointer.touch, under) {
        (Touch::Press(MouseButton::Left), Some(cell)) => {
            editor.is_in_panels = false;
            editor.press(cell);
        }
        (Touch::Drag(MouseButton::Left) | Touch::Hover, _) if under.is_none() || under != before => {
            editor.drag(nearest)
        }
        (Touch::Release(MouseButton::Left), _) => editor.release(),
        _ => {}
    }
}

fn pointed_cell(world: &World) -> Option<Cell> {
    world.resource::<Pointing>().cell.filter(|&cell| world.resource::<Editor>().draft().terrain.contains(cell))
}

/// One press paints a cell. A tool that needs two corners takes a second press.
fn confirm(world: &mut World) {
    let Some(cell) = pointed_cell(world) else { return };
    let mut editor = world.resource_mut::<Editor>();
    let is_under_way = editor.gesture.is_some();
    if !is_under_way {
        editor.press(cell);
    }
    if is_under_way || !matches!(editor.tool, Tool::Line | Tool::Rectangle | Tool::Select) {
        editor.release();
    }
}

pub(super) fn offers(is_in_panels: bool) -> Vec<Offer> {
    let moves = Command::MOVES.map(|(command, dir)| {
        Offer::new(command, move |world| {
            Pointing::nudge(world, dir);
            pointed_cell(world).into_iter().for_each(|cell| world.resource_mut::<Editor>().drag(cell));
        })
    });
    let tools = TOOLS.map(|(tool, command, _)| Offer::new(command, acting(move |editor| editor.choose_tool(tool))));
    let confirm = Offer::new(Command::Confirm, confirm).called("use-tool").in_bar();
    moves.into_iter().chain([confirm]).filter(|_| !is_in_panels).chain(tools).map(Offer::not_in_menu).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        app::editor::{document::starter, palette::inks},
        level::Rules,
    };

    fn act(editor: &mut Editor, [kind, choice, a, b, c, d]: [usize; 6]) {
        let (rows, cols) = (editor.draft().terrain.rows(), editor.draft().terrain.cols());
        let (from, to) = (Cell::new(a % rows, b % cols), Cell::new(c % rows, d % cols));
        match kind {
            0 => editor.resize(choice % 4, if a % 2 == 0 { 1 } else { -1 }),
            1 => editor.history.edit(Some(("title", None)), |draft| draft.info.title = a.to_string()),
            2 => {
                editor.let_go();
                editor.history.undo();
            }
            3 => editor.gesture = Some(Gesture::Pasting(Region::between(from, to).copy(editor.draft()))),
            4..=10 => editor.choose_tool(TOOLS[kind - 4].0),
            _ => {}
        }
        if kind >= 3 {
            let inks = inks(editor.draft().rules);
            editor.ink = inks[choice % inks.len()].clone();
            editor.press(from);
            editor.drag(to);
            editor.release();
        }
    }

    proptest! {
        #![proptest_config(crate::level::samples::seeded(200))]

        #[test]
        fn any_edits_all_undone_give_the_first_draft_and_all_redone_the_last(
            sokoban: bool,
            edits in prop::collection::vec([0..13_usize, 0..40, 0..40, 0..40, 0..40, 0..40], 1..40),
        ) {
            let first = starter(if sokoban { Rules::Sokoban } else { Rules::Dungeon });
            let mut editor = Editor::new(first.clone());
            edits.into_iter().for_each(|edit| act(&mut editor, edit));
            let (last, mut undone) = (editor.draft().clone(), 0);
            while editor.history.can_undo() {
                editor.history.undo();
                undone += 1;
            }
            prop_assert_eq!(editor.draft(), &first);
            (0..undone).for_each(|_| editor.history.redo());
            prop_assert_eq!(editor.draft(), &last);
        }
    }

    #[test]
    fn a_selection_moved_past_the_edge_stops_there_and_loses_nothing() {
        let mut editor = Editor::new(starter(Rules::Dungeon));
        let hero = *editor.draft().occupants.keys().next().unwrap();
        editor.choose_tool(Tool::Select);
        for (from, to) in [(hero, hero.shifted(1, 1)), (hero.shifted(1, 1), Cell::default())] {
            editor.press(from);
            editor.drag(to);
            editor.release();
        }
        assert_eq!(editor.draft().occupants.get(&Cell::default()), Some(&crate::level::Occupant::Player));
        assert_eq!(editor.draft().occupants.len(), 2);
    }
}
