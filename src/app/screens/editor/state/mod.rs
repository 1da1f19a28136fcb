//! The tools and the panels, and [`Editor`], which keeps both in step with the document.

pub mod panels;
pub mod tools;

use bevy::{ecs::system::SystemParam, prelude::*};
use panels::{Page, Panels, Tab};
use tools::{Tool, Tools};

use super::{
    canvas::paint::Paint,
    document::{Document, history::History},
};
use crate::{
    level::{Draft, Floor, Occupant, Pack},
    rules::Cell,
};

/// For a change to the document that the tools and panels must follow. Each feature adds its own
/// methods to it.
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

    /// The floor on show.
    pub fn floor(&self) -> Floor {
        self.draft().floor(self.panels.floor)
    }

    /// Changes the level as one step of the history.
    pub fn edit(&mut self, change: impl FnOnce(&mut Draft)) {
        self.cancel_gesture();
        self.document.history.edit(None, change);
    }

    /// Takes `paint` in hand and opens its tab, where it is edited along with the `marked` cells.
    pub fn choose_paint(&mut self, paint: Paint, marked: Vec<Cell>) {
        if paint.has_values() {
            self.panels.tab = Tab::Thing;
        } else if paint == Paint::Thing(Occupant::Player) && self.draft().rules.has_fights() {
            self.panels.tab = Tab::Hero;
        } else if self.panels.tab == Tab::Thing {
            self.panels.tab = Tab::Level;
        }
        self.panels.refusal = None;
        self.tools.paint = paint;
        self.tools.marked = marked;
    }

    pub fn choose_tool(&mut self, tool: Tool) {
        self.cancel_gesture();
        self.tools.tool = tool;
        self.tools.selection = None;
    }

    /// Opens `page`, or goes back from it to the board.
    pub fn toggle_page(&mut self, page: Page) {
        self.let_go();
        let is_open = self.panels.page == page;
        self.panels.page = if is_open { Page::Board } else { page };
    }

    /// Drops the gesture, the selection and the marks. Call it before a change that moves cells.
    pub fn let_go(&mut self) {
        self.document.history.revert();
        self.tools.gesture = None;
        self.tools.selection = None;
        self.panels.refusal = None;
        self.tools.marked.clear();
    }

    pub fn cancel_gesture(&mut self) {
        if self.tools.gesture.is_some() {
            self.let_go();
        }
    }

    pub fn replace_draft(&mut self, draft: Draft) {
        self.change_history(|history| history.edit(None, |old| *old = draft));
    }

    /// If the change leads to a level with other rules, the paint goes back to wall, which all have.
    pub fn change_history(&mut self, change: impl FnOnce(&mut History)) {
        self.let_go();
        let rules = self.draft().rules;
        change(&mut self.document.history);
        if rules != self.draft().rules {
            self.choose_paint(Paint::WALL, Vec::new());
        }
    }

    /// Changes the pack, and the index of the level being edited, as one step of the history.
    pub fn edit_pack(&mut self, change: impl FnOnce(&mut Pack, &mut usize)) {
        self.change_history(|history| history.edit_pack(None, change));
    }

    pub fn select_level(&mut self, index: usize) {
        self.change_history(|history| history.select(index));
    }
}
