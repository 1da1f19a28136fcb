//! A pack, the level of it that is being edited, and the changes that can be undone and redone.

use std::{mem, sync::Arc};

use super::patch::Patch;
use crate::{
    app::state::fresh_id,
    level::{Draft, Pack},
    rules::Cell,
};

/// Edits in a row of the same group, such as the letters typed in a field, are undone together.
#[derive(Clone, Copy, PartialEq)]
pub enum UndoGroup {
    /// By the name of a field, or of other work that comes in many steps.
    Named(&'static str),
    /// A field of some things on the board, which are told from others by their first cell.
    Placed {
        field: &'static str,
        first: Option<Cell>,
    },
    /// A field of a thing that the pack shares.
    Shared(&'static str),
}

pub struct History {
    pack: Pack,
    current: Current,
    /// The current draft with an unfinished gesture on it.
    trial: Option<Draft>,
    done: Vec<Change>,
    undone: Vec<Change>,
    state: u64,
    /// The group of the latest edit, which the next one may join.
    group: Option<UndoGroup>,
    /// Changes whenever the draft on show changes, even by a trial.
    pub version: u64,
    /// Changes whenever an edit is committed or undone, or another level is selected.
    pub revision: u64,
}

/// The level being edited.
#[derive(Clone)]
struct Current {
    index: usize,
    draft: Arc<Draft>,
}

struct Change {
    patch: Patch,
    /// The history's state once the patch is swapped in.
    state: u64,
}

/// The level nearest to `index` that can be edited.
fn editable_near(pack: &Pack, index: usize) -> Option<Current> {
    let editable = pack
        .slots
        .iter()
        .enumerate()
        .filter_map(|(index, slot)| Some((index, slot.draft.as_ref().ok()?)));
    let (index, draft) = editable.min_by_key(|(other, _)| other.abs_diff(index))?;
    Some(Current {
        index,
        draft: draft.clone(),
    })
}

impl History {
    /// None if no level of the pack can be edited.
    pub fn new(pack: Pack, index: usize) -> Option<Self> {
        let current = editable_near(&pack, index)?;

        Some(Self {
            pack,
            current,
            trial: None,
            done: Vec::new(),
            undone: Vec::new(),
            state: fresh_id(),
            group: None,
            version: fresh_id(),
            revision: fresh_id(),
        })
    }

    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    pub fn index(&self) -> usize {
        self.current.index
    }

    /// The id of the level being edited. Unlike its index, it outlasts a change of the order.
    pub fn slot_id(&self) -> u64 {
        self.pack.slots[self.current.index].id
    }

    /// The level being edited, with any change that is on trial.
    pub fn draft(&self) -> &Draft {
        self.trial.as_ref().unwrap_or(&self.current.draft)
    }

    /// The same without the trial.
    pub fn committed(&self) -> &Draft {
        &self.current.draft
    }

    /// Identifies the pack's contents. Undoing a change brings back the state that was before it.
    pub fn state(&self) -> u64 {
        self.state
    }

    /// Makes the next edit a step of its own.
    pub fn end_group(&mut self) {
        self.group = None;
    }

    /// Turns to the level at `index`, or to the nearest that can be edited.
    pub fn select(&mut self, index: usize) {
        if let Some(current) = editable_near(&self.pack, index) {
            self.current = current;
        }
        self.trial = None;
        self.group = None;
        self.version = fresh_id();
        self.revision = fresh_id();
    }

    /// Shows a change without committing it. It replaces any earlier trial.
    pub fn try_out(&mut self, change: impl FnOnce(&mut Draft)) {
        let trial = self.trial.insert(Draft::clone(&self.current.draft));
        change(trial);
        self.version = fresh_id();
    }

    /// Drops the change on trial.
    pub fn revert(&mut self) {
        if self.trial.take().is_some() {
            self.version = fresh_id();
        }
    }

    /// Makes the change on trial one that can be undone.
    pub fn commit(&mut self, group: Option<UndoGroup>) {
        let Some(new) = self.trial.take() else { return };
        if new == *self.current.draft {
            return;
        }
        let new = Arc::new(new);
        let mut level = self.current.index;
        let mut state_before = self.state;
        // The group's earlier edits are taken back, and one patch then covers them all.
        if self.continues(group)
            && let Some(mut last) = self.done.pop()
        {
            last.patch.swap(&mut self.pack, &mut level);
            state_before = last.state;
        }
        let replaced = mem::replace(&mut self.pack.slots[level].draft, Ok(new.clone()));
        let old = replaced.unwrap_or(new.clone());
        self.state = if old == new { state_before } else { fresh_id() };
        self.done.push(Change {
            patch: Patch::between(&old, &self.pack, level, &new),
            state: state_before,
        });
        self.undone.clear();
        self.current.draft = new;
        self.group = group;
        self.revision = fresh_id();
    }

    fn continues(&self, group: Option<UndoGroup>) -> bool {
        group.is_some() && group == self.group
    }

    pub fn edit(&mut self, group: Option<UndoGroup>, change: impl FnOnce(&mut Draft)) {
        self.try_out(change);
        self.commit(group);
    }

    /// Changes the pack, and the index of the level being edited, unless no level would be left to
    /// edit.
    pub fn edit_pack(
        &mut self,
        group: Option<UndoGroup>,
        change: impl FnOnce(&mut Pack, &mut usize),
    ) {
        let mut pack = self.pack.clone();
        let mut index = self.index();
        change(&mut pack, &mut index);
        if pack == self.pack || editable_near(&pack, index).is_none() {
            return;
        }
        let old = mem::replace(&mut self.pack, pack);
        if !self.continues(group) {
            let patch = Patch::Whole {
                level: self.index(),
                pack: Box::new(old),
            };
            self.done.push(Change {
                patch,
                state: self.state,
            });
        }
        self.state = fresh_id();
        self.undone.clear();
        self.select(index);
        self.group = group;
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(mut change) = self.done.pop() {
            self.apply(&mut change);
            self.undone.push(change);
        }
    }

    pub fn redo(&mut self) {
        if let Some(mut change) = self.undone.pop() {
            self.apply(&mut change);
            self.done.push(change);
        }
    }

    /// Swaps `change` in, which turns it into its own reverse.
    fn apply(&mut self, change: &mut Change) {
        let mut index = self.index();
        change.patch.swap(&mut self.pack, &mut index);
        mem::swap(&mut change.state, &mut self.state);
        self.select(index);
    }
}
