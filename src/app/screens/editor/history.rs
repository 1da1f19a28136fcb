//! A pack, the level of it that is being edited, and every change to any of them. A change holds
//! only what differed, so undo can be unlimited on any board.

use std::{mem::swap, sync::Arc};

use crate::{
    app::state::fresh_id,
    level::{Content, Draft, Info, Pack},
    rules::Cell,
};

/// Edits in a row with the same one, such as the letters typed in a field, are undone together.
#[derive(Clone, Copy, PartialEq)]
pub enum UndoGroup {
    /// By the name of a field, or of other work that comes in many steps.
    Named(&'static str),
    /// A field of the things of which the first is on this cell.
    Placed(&'static str, Option<Cell>),
    /// A field of a thing that the pack shares.
    Shared(&'static str),
}

pub struct History {
    pack: Pack,
    current: Current,
    /// That draft with an unfinished gesture on it.
    trial: Option<Draft>,
    done: Vec<Change>,
    undone: Vec<Change>,
    state: u64,
    group: Option<UndoGroup>,
    /// Changes with what is on show.
    pub version: u64,
    /// Changes with what is committed, and with the level being edited.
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
    /// What swapping the patch in leads to.
    state: u64,
}

/// Swapping it in undoes it, and swapping again redoes it.
enum Patch {
    Cells {
        level: usize,
        cells: Vec<(Cell, Content)>,
        info: Option<Box<Info>>,
    },
    /// Drafts are shared, so this costs little more than those that differ.
    Whole { level: usize, pack: Box<Pack> },
}

impl Patch {
    /// What brings back `old` as the draft at `level`.
    fn between(old: &Arc<Draft>, pack: &Pack, level: usize, new: &Draft) -> Self {
        if !old.has_shape_of(new) || old.hero != new.hero {
            let mut pack = Box::new(pack.clone());
            pack.slots[level].draft = Ok(old.clone());
            return Self::Whole { level, pack };
        }
        let differs = |&cell: &Cell| {
            old.terrain[cell] != new.terrain[cell]
                || old.occupants.get(&cell) != new.occupants.get(&cell)
        };
        let cells = old
            .terrain
            .cells()
            .filter(differs)
            .map(|cell| (cell, old.content(cell)))
            .collect();
        Self::Cells {
            level,
            cells,
            info: (old.info != new.info).then(|| Box::new(old.info.clone())),
        }
    }

    /// `shown` is the level being edited, and becomes the one that changed.
    fn swap(&mut self, whole: &mut Pack, shown: &mut usize) {
        match self {
            Self::Whole { level, pack } => {
                swap(&mut **pack, whole);
                swap(level, shown);
            }
            Self::Cells { level, cells, info } => {
                *shown = *level;
                let Ok(draft) = whole.slots[*level].draft.as_mut().map(Arc::make_mut) else {
                    return;
                };
                for (cell, content) in cells {
                    let (terrain, thing) = std::mem::replace(content, draft.content(*cell));
                    draft.put(*cell, terrain, thing);
                }
                if let Some(info) = info {
                    swap(&mut **info, &mut draft.info);
                }
            }
        }
    }
}

/// The level nearest to `index` that can be edited.
fn editable_near(pack: &Pack, index: usize) -> Option<Current> {
    let drafts = pack
        .slots
        .iter()
        .enumerate()
        .filter_map(|(at, slot)| Some((at, slot.draft.as_ref().ok()?)));
    drafts
        .min_by_key(|(at, _)| at.abs_diff(index))
        .map(|(index, draft)| Current {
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

    pub fn draft(&self) -> &Draft {
        self.trial.as_ref().unwrap_or(&self.current.draft)
    }

    pub fn committed(&self) -> &Draft {
        &self.current.draft
    }

    /// Names what is committed. Undoing a change brings back the name that was before it.
    pub fn state(&self) -> u64 {
        self.state
    }

    /// The next edit is undone apart from those before.
    pub fn end_group(&mut self) {
        self.group = None;
    }

    /// Turns to another level.
    pub fn select(&mut self, index: usize) {
        self.current = editable_near(&self.pack, index).unwrap_or(self.current.clone());
        self.trial = None;
        self.group = None;
        self.version = fresh_id();
        self.revision = fresh_id();
    }

    /// Shows a change in place of the one on trial.
    pub fn try_out(&mut self, change: impl FnOnce(&mut Draft)) {
        change(self.trial.insert(Draft::clone(&self.current.draft)));
        self.version = fresh_id();
    }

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
        let old = std::mem::replace(&mut self.pack.slots[level].draft, Ok(new.clone()))
            .unwrap_or(new.clone());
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
        let old = std::mem::replace(&mut self.pack, pack);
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

    /// Leaves `change` as the way back.
    fn apply(&mut self, change: &mut Change) {
        let mut index = self.index();
        change.patch.swap(&mut self.pack, &mut index);
        swap(&mut change.state, &mut self.state);
        self.select(index);
    }
}
