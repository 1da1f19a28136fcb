//! From a press, a drag and a release to one change of the draft.

use std::collections::BTreeSet;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    document::Document,
    history::History,
    paint,
    paint::{Paint, Region},
    shared::Uses,
};
use crate::{
    app::{
        board::{BoardCursor, Pointing},
        settings::Command,
        ui::{Offer, PointerAction, PointerEvent},
    },
    level::{Draft, Occupant, Symmetry},
    rules::{Cell, Terrain},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Brush,
    Line,
    Rectangle,
    Fill,
    Eraser,
    Picker,
    Select,
}

pub const TOOLS: [(Tool, Command, &str); 7] = [
    (Tool::Brush, Command::Brush, "brush"),
    (Tool::Line, Command::Line, "line"),
    (Tool::Rectangle, Command::Rectangle, "rectangle"),
    (Tool::Fill, Command::Fill, "fill"),
    (Tool::Eraser, Command::Eraser, "eraser"),
    (Tool::Picker, Command::Picker, "picker"),
    (Tool::Select, Command::Select, "select"),
];

pub enum Gesture {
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
    Pasting(Box<Draft>),
}

#[derive(Resource)]
pub struct Tools {
    pub tool: Tool,
    pub paint: Paint,
    pub gesture: Option<Gesture>,
    pub selection: Option<Region>,
    /// The monsters or boxes, all alike, that the inspector changes along with the paint.
    pub subjects: Vec<Cell>,
    /// Where the right button went down. Let go there, it erases.
    right_press: Option<Vec2>,
}

impl Default for Tools {
    fn default() -> Self {
        Self {
            tool: Tool::Brush,
            paint: Paint::Ground(Terrain::Wall),
            gesture: None,
            selection: None,
            subjects: Vec::new(),
            right_press: None,
        }
    }
}

/// A page of the panel on the right.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tab {
    #[default]
    Level,
    Floor,
    Hero,
    Thing,
}

/// What stands in the middle of the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Page {
    #[default]
    Board,
    /// The overview of all levels.
    Pack,
    Balance,
}

/// What the panels round the board show.
#[derive(Resource, Default)]
pub struct Panels {
    /// The arrow keys move among the buttons, and not over the board.
    pub have_focus: bool,
    pub page: Page,
    /// The turn of the route that the pointer is on, in the chart of HP.
    pub pointed_turn: Option<usize>,
    pub tab: Tab,
    /// The inspector shows a monster's looks, and not how it fights.
    pub shows_looks: bool,
    pub shows_route: bool,
    pub monster_page: usize,
    /// The one on show, unless the draft no longer has so many.
    pub floor: usize,
    /// Of the palette's plate, gate, door and key.
    pub colour: usize,
    /// The field whose text cannot be used, and why.
    pub refusal: Option<(&'static str, String)>,
    pub typing: Option<Typing>,
}

/// A value that is being typed. On its way it may equal another thing's, so what it changes is
/// settled at the start.
pub struct Typing {
    pub field: &'static str,
    pub before: Occupant,
    pub uses: Option<Uses>,
    /// The thing and the history's state after the latest key. Any other change ends the typing.
    pub latest: (Occupant, u64),
}

impl Panels {
    pub fn floor_in(&self, draft: &Draft) -> usize {
        self.floor.min(draft.floor_count() - 1)
    }
}

/// For a change to the draft that the tools and panels must follow.
#[derive(SystemParam)]
pub struct Editor<'w> {
    pub document: ResMut<'w, Document>,
    pub tools: ResMut<'w, Tools>,
    pub panels: ResMut<'w, Panels>,
}

impl Editor<'_> {
    pub fn draft(&self) -> &Draft {
        self.document.draft()
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Draft)) {
        self.cancel_gesture();
        self.document.history.edit(None, change);
    }

    pub fn take_up(&mut self, paint: Paint, subjects: Vec<Cell>) {
        if paint.has_values() {
            self.panels.tab = Tab::Thing;
        } else if paint == Paint::Thing(Occupant::Player) && self.draft().rules.has_fights() {
            self.panels.tab = Tab::Hero;
        } else if self.panels.tab == Tab::Thing {
            self.panels.tab = Tab::Level;
        }
        self.panels.refusal = None;
        self.tools.paint = paint;
        self.tools.subjects = subjects;
    }

    /// Opens `page`, or goes back from it to the board.
    pub fn toggle_page(&mut self, page: Page) {
        self.let_go();
        let is_open = self.panels.page == page;
        self.panels.page = if is_open { Page::Board } else { page };
    }

    /// Lets go of whatever names cells, before the board changes under it.
    pub fn let_go(&mut self) {
        self.document.history.revert();
        self.tools.gesture = None;
        self.tools.selection = None;
        self.panels.refusal = None;
        self.tools.subjects.clear();
    }

    pub fn replace(&mut self, draft: Draft) {
        self.travel(|history| history.edit(None, |old| *old = draft));
    }

    /// For a change that may bring the other rule set, for which the paint would be wrong.
    pub fn travel(&mut self, change: impl FnOnce(&mut History)) {
        self.let_go();
        let rules = self.draft().rules;
        change(&mut self.document.history);
        if rules != self.draft().rules {
            self.take_up(Paint::Ground(Terrain::Wall), Vec::new());
        }
    }

    /// Turns or mirrors the selection, or without one the level.
    pub fn transform(&mut self, symmetry: Symmetry) {
        self.cancel_gesture();
        let floor = self.floor();
        let selection = self.tools.selection;
        self.let_go();
        let Some(region) = selection else {
            return self.edit(|draft| symmetry.apply(draft));
        };
        let mut clip = region.copy(self.draft());
        symmetry.apply(&mut clip);
        // Turned, it would be cut off.
        let fits = clip.terrain.rows() <= floor.rows && clip.terrain.cols() <= floor.cols;
        self.tools.selection = Some(region);
        if fits {
            self.document.history.edit(None, |draft| {
                region.clear(draft);
                let corner = paint::offset(Cell::default(), region.first);
                self.tools.selection = Some(paint::stamp(draft, floor, &clip, corner));
            });
        }
    }

    pub fn choose_tool(&mut self, tool: Tool) {
        self.cancel_gesture();
        self.tools.tool = tool;
        self.tools.selection = None;
    }

    pub fn cancel_gesture(&mut self) {
        if self.tools.gesture.is_some() {
            self.let_go();
        }
    }

    pub fn press(&mut self, cell: Cell) {
        self.tools.gesture = match (
            self.tools.gesture.take(),
            self.tools.tool,
            self.tools.selection,
        ) {
            (Some(pasting @ Gesture::Pasting(_)), ..) => Some(pasting),
            (_, Tool::Select, Some(region)) if region.contains(cell) => {
                Some(Gesture::Moving { from: cell, region })
            }
            (_, Tool::Select, _) => Some(Gesture::Selecting { from: cell }),
            (_, Tool::Picker, _) => {
                self.tools.tool = Tool::Brush;
                return self.pick(cell);
            }
            _ => Some(Gesture::Drawing {
                from: cell,
                to: cell,
                cells: Vec::new(),
            }),
        };
        self.drag(cell);
    }

    fn pick(&mut self, cell: Cell) {
        self.take_up(Paint::at(self.draft(), cell), vec![cell]);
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
            Some(Gesture::Pasting(clip)) => {
                history.try_out(|draft| {
                    *selection = Some(paint::stamp(
                        draft,
                        floor,
                        clip,
                        (cell.row.into(), cell.col.into()),
                    ));
                });
            }
            Some(Gesture::Moving { from, region }) => history.try_out(|draft| {
                let clip = region.copy(draft);
                let (rows, cols) = paint::offset(*from, cell);
                region.clear(draft);
                let corner = (
                    i32::from(region.first.row) + rows,
                    i32::from(region.first.col) + cols,
                );
                *selection = Some(paint::stamp(draft, floor, &clip, corner));
            }),
            Some(Gesture::Drawing { from, to, cells }) => {
                let region = Region::between(*from, cell);
                let last = std::mem::replace(to, cell);
                // A rectangle of wall is a room. Of anything else it is solid.
                let is_hollow = *paint == Paint::Ground(Terrain::Wall);
                match tool {
                    Tool::Line => *cells = paint::line(*from, cell),
                    Tool::Rectangle => {
                        *cells = region
                            .cells()
                            .filter(|&cell| !is_hollow || region.is_rim(cell))
                            .collect();
                    }
                    Tool::Fill => *cells = paint::patch(history.committed(), floor, cell),
                    _ => cells.extend(paint::line(last, cell)),
                }
                history.try_out(|draft| match tool {
                    Tool::Eraser => {
                        paint::erase(draft, cells.iter().copied().collect::<BTreeSet<_>>());
                    }
                    _ => paint.apply(draft, cells),
                });
            }
        }
    }

    pub fn release(&mut self) {
        self.document.history.commit(None);
        match (self.tools.gesture.take(), self.tools.selection) {
            (None, _) => {}
            (Some(Gesture::Drawing { mut cells, .. }), _) => {
                cells.sort();
                cells.dedup();
                cells.retain(|&cell| Paint::at(self.draft(), cell) == self.tools.paint);
                self.take_up(self.tools.paint.clone(), cells);
            }
            (_, Some(region))
                if region.first == region.last
                    && (self.draft().occupants.contains_key(&region.first)
                        || self.draft().terrain[region.first].is_trap()) =>
            {
                self.pick(region.first);
            }
            _ => self.tools.subjects.clear(),
        }
    }
}

pub fn on_pointer(In(pointer): In<PointerEvent>, mut cursor: BoardCursor, mut editor: Editor) {
    let before = cursor.pointing.cell;
    let under = cursor.follow(pointer);
    let nearest = cursor.viewport.nearest_cell(pointer.at);
    // The view is a frame behind a board that has just shrunk.
    if !editor.floor().contains(nearest) {
        return;
    }
    match (pointer.action, under) {
        (PointerAction::Press(MouseButton::Left), Some(cell)) => {
            editor.panels.have_focus = false;
            editor.press(cell);
        }
        (PointerAction::Drag(MouseButton::Left) | PointerAction::Hover, _)
            if under.is_none() || under != before =>
        {
            editor.drag(nearest);
        }
        (PointerAction::Release(MouseButton::Left), _) => editor.release(),
        (PointerAction::Press(MouseButton::Right), _) => {
            editor.tools.right_press = Some(pointer.at);
        }
        (PointerAction::Drag(MouseButton::Right), _) => {
            // Past this many pixels it is a pan, and erases nothing.
            const DRIFT: f32 = 6.0;
            editor
                .tools
                .right_press
                .take_if(|at| at.distance(pointer.at) > DRIFT);
        }
        (PointerAction::Release(MouseButton::Right), Some(cell))
            if editor.tools.right_press.is_some() =>
        {
            editor.edit(|draft| paint::erase(draft, [cell]));
        }
        _ => {}
    }
}

/// One press paints a cell. A tool that needs two corners takes a second press.
fn confirm(pointing: Res<Pointing>, mut editor: Editor) {
    let Some(cell) = pointing.cell.filter(|&cell| editor.floor().contains(cell)) else {
        return;
    };
    let is_under_way = editor.tools.gesture.is_some();
    if !is_under_way {
        editor.press(cell);
    }
    if is_under_way
        || !matches!(
            editor.tools.tool,
            Tool::Line | Tool::Rectangle | Tool::Select
        )
    {
        editor.release();
    }
}

pub fn offers(is_in_panels: bool) -> Vec<Offer> {
    let moves = Command::MOVES.map(|(command, dir)| {
        Offer::new(
            command,
            move |mut cursor: BoardCursor, mut editor: Editor| {
                cursor.nudge(dir);
                if let Some(cell) = cursor
                    .pointing
                    .cell
                    .filter(|&cell| editor.floor().contains(cell))
                {
                    editor.drag(cell);
                }
            },
        )
    });
    let tools = TOOLS.map(|(tool, command, _)| {
        Offer::new(command, move |mut editor: Editor| editor.choose_tool(tool))
    });
    let confirm = Offer::new(Command::Confirm, confirm)
        .called("use-tool")
        .in_bar();
    let mut offers = Vec::new();
    if !is_in_panels {
        offers.extend(moves);
        offers.push(confirm);
    }
    offers.extend(tools);
    offers.into_iter().map(Offer::not_in_menu).collect()
}
