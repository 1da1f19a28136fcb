//! From a press, a drag and a release to one change of the draft. Until the release, the change is
//! only on trial in the history.

use super::{
    paint::{Paint, erase},
    region::{Offset, Region, stamp},
    shapes::{flood_fill, rectangle, straight_line},
};
use crate::{
    app::screens::editor::state::{
        Editor,
        tools::{Gesture, Stroke, Tool, Tools},
    },
    level::{Draft, Floor, Symmetry},
    rules::Cell,
};

impl Editor<'_> {
    pub fn press(&mut self, cell: Cell) {
        if self.tools.is_pasting() {
            self.drag(cell);
            return;
        }
        self.tools.gesture = gesture_from(&self.tools, cell);
        if self.tools.tool == Tool::Picker {
            self.tools.tool = Tool::Brush;
            self.pick(cell);
        } else {
            self.drag(cell);
        }
    }

    pub fn drag(&mut self, cell: Cell) {
        let floor = self.floor();
        let Tools {
            gesture,
            selection,
            tool,
            paint,
            ..
        } = &mut *self.tools;
        let history = &mut self.document.history;
        match gesture {
            None => {}
            Some(Gesture::Selecting { from }) => *selection = Some(Region::between(*from, cell)),
            Some(Gesture::Pasting(clip)) => history.try_out(|draft| {
                *selection = Some(stamp(draft, floor, clip, Offset::of(cell)));
            }),
            Some(Gesture::Moving { from, region }) => history.try_out(|draft| {
                let corner = Offset::of(region.first).plus(Offset::between(*from, cell));
                let clip = region.copy(draft);
                region.clear(draft);
                *selection = Some(stamp(draft, floor, &clip, corner));
            }),
            Some(Gesture::Drawing(stroke)) => {
                stroke.draw_to(cell, *tool, paint, history.committed(), floor);
                history.try_out(|draft| stroke.apply(draft, *tool, paint));
            }
        }
    }

    pub fn release(&mut self) {
        self.document.history.commit(None);
        let Some(gesture) = self.tools.gesture.take() else {
            return;
        };
        if let Gesture::Drawing(stroke) = gesture {
            self.mark_painted(stroke.cells);
        } else if let Some(cell) = self.lone_selected_thing() {
            self.pick(cell);
        } else {
            self.tools.marked.clear();
        }
    }

    /// Turns or mirrors the selection, or without one the level.
    pub fn transform(&mut self, symmetry: Symmetry) {
        self.cancel_gesture();
        let floor = self.floor();
        let selection = self.tools.selection;
        self.let_go();
        let Some(region) = selection else {
            self.edit(|draft| symmetry.apply(draft));
            return;
        };
        self.tools.selection = Some(region);
        let mut clip = region.copy(self.draft());
        symmetry.apply(&mut clip);
        let would_be_cut_off = clip.terrain.rows() > floor.rows || clip.terrain.cols() > floor.cols;
        if would_be_cut_off {
            return;
        }
        self.document.history.edit(None, |draft| {
            region.clear(draft);
            self.tools.selection = Some(stamp(draft, floor, &clip, Offset::of(region.first)));
        });
    }

    fn pick(&mut self, cell: Cell) {
        self.choose_paint(Paint::at(self.draft(), cell), vec![cell]);
    }

    /// Marks those of `cells` that now hold the paint.
    fn mark_painted(&mut self, mut cells: Vec<Cell>) {
        cells.sort();
        cells.dedup();
        cells.retain(|&cell| Paint::at(self.draft(), cell) == self.tools.paint);
        self.choose_paint(self.tools.paint.clone(), cells);
    }

    /// The selection, if it is one cell with a thing or a trap on it.
    fn lone_selected_thing(&self) -> Option<Cell> {
        let Region { first, last } = self.tools.selection?;
        let draft = self.draft();
        if first != last {
            return None;
        }
        let has_thing = draft.occupants.contains_key(&first) || draft.terrain[first].is_trap();
        has_thing.then_some(first)
    }
}

/// The gesture that a press on `cell` begins. The picker has none, since it acts at once.
fn gesture_from(tools: &Tools, cell: Cell) -> Option<Gesture> {
    match tools.tool {
        Tool::Picker => None,
        Tool::Select => match tools.selection {
            Some(region) if region.contains(cell) => Some(Gesture::Moving { from: cell, region }),
            _ => Some(Gesture::Selecting { from: cell }),
        },
        Tool::Brush | Tool::Line | Tool::Rectangle | Tool::Fill | Tool::Eraser => {
            Some(Gesture::Drawing(Stroke {
                from: cell,
                to: cell,
                cells: Vec::new(),
            }))
        }
    }
}

impl Stroke {
    /// `draft` is the level as it was before the stroke.
    fn draw_to(&mut self, cell: Cell, tool: Tool, paint: &Paint, draft: &Draft, floor: Floor) {
        match tool {
            Tool::Line => self.cells = straight_line(self.from, cell),
            Tool::Rectangle => self.cells = rectangle(Region::between(self.from, cell), paint),
            Tool::Fill => self.cells = flood_fill(draft, floor, cell),
            // The brush and the eraser go freehand, and leave no gap where the pointer jumps.
            _ => self.cells.extend(straight_line(self.to, cell)),
        }
        self.to = cell;
    }

    fn apply(&self, draft: &mut Draft, tool: Tool, paint: &Paint) {
        if tool == Tool::Eraser {
            erase(draft, &self.cells);
        } else {
            paint.apply(draft, &self.cells);
        }
    }
}
