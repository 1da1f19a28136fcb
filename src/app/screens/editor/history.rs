//! A pack, the level of it that is being edited, and every change to any of them. A change holds only what differed,
//! so undo can be unlimited on any board.

use std::{mem::swap, sync::Arc};

use crate::{
    app::state::fresh_id,
    level::{Content, Draft, Info, Pack},
    rules::Cell,
};

/// Edits in a row with the same one, such as the letters typed in a field, are undone together.
pub type Run = Option<(&'static str, Option<Cell>)>;

pub struct History {
    pack: Pack,
    /// The index and the draft of the level being edited.
    current: (usize, Arc<Draft>),
    /// That draft with an unfinished gesture on it.
    trial: Option<Draft>,
    /// Each with the state that swapping it leads to.
    done: Vec<(Patch, u64)>,
    undone: Vec<(Patch, u64)>,
    state: u64,
    run: Run,
    /// Changes with what is on show.
    pub version: u64,
    /// Changes with what is committed, and with the level being edited.
    pub revision: u64,
}

/// Swapping it in undoes it, and swapping again redoes it.
enum Patch {
    Cells {
        level: usize,
        cells: Vec<(Cell, Content)>,
        info: Option<Box<Info>>,
    },
    /// Drafts are shared, so this costs little more than those that differ.
    Whole {
        level: usize,
        pack: Box<Pack>,
    },
}

impl Patch {
    /// What brings back `old` as the draft at `level`.
    fn between(old: &Arc<Draft>, pack: &Pack, level: usize, new: &Draft) -> Self {
        let shape = |draft: &Draft| (draft.rules, draft.terrain.rows(), draft.terrain.cols(), draft.floors.clone());
        if shape(old) != shape(new) {
            let mut pack = Box::new(pack.clone());
            pack.slots[level].draft = Ok(old.clone());
            return Self::Whole { level, pack };
        }
        let differs = |&cell: &Cell| {
            old.terrain[cell] != new.terrain[cell] || old.occupants.get(&cell) != new.occupants.get(&cell)
        };
        let cells = old.terrain.cells().filter(differs).map(|cell| (cell, old.content(cell))).collect();
        Self::Cells { level, cells, info: (old.info != new.info).then(|| Box::new(old.info.clone())) }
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
                let Ok(draft) = whole.slots[*level].draft.as_mut().map(Arc::make_mut) else { return };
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
fn editable_near(pack: &Pack, index: usize) -> Option<(usize, Arc<Draft>)> {
    let drafts = pack.slots.iter().enumerate().filter_map(|(at, slot)| Some((at, slot.draft.as_ref().ok()?)));
    drafts.min_by_key(|(at, _)| at.abs_diff(index)).map(|(at, draft)| (at, draft.clone()))
}

impl History {
    /// None if no level of the pack can be edited.
    pub fn new(pack: Pack, index: usize) -> Option<Self> {
        let current = editable_near(&pack, index)?;
        let [state, version, revision] = [(); 3].map(|()| fresh_id());
        Some(Self {
            pack,
            current,
            trial: None,
            done: Vec::new(),
            undone: Vec::new(),
            state,
            run: None,
            version,
            revision,
        })
    }

    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    pub fn index(&self) -> usize {
        self.current.0
    }

    pub fn draft(&self) -> &Draft {
        self.trial.as_ref().unwrap_or(&self.current.1)
    }

    pub fn committed(&self) -> &Draft {
        &self.current.1
    }

    /// Names what is committed. Undoing a change brings back the name that was before it.
    pub fn state(&self) -> u64 {
        self.state
    }

    /// The next edit is undone apart from those before.
    pub fn end_run(&mut self) {
        self.run = None;
    }

    /// Turns to another level.
    pub fn select(&mut self, index: usize) {
        self.current = editable_near(&self.pack, index).unwrap_or(self.current.clone());
        self.trial = None;
        self.run = None;
        self.version = fresh_id();
        self.revision = fresh_id();
    }

    /// Shows a change in place of the one on trial.
    pub fn try_out(&mut self, change: impl FnOnce(&mut Draft)) {
        change(self.trial.insert(Draft::clone(&self.current.1)));
        self.version = fresh_id();
    }

    pub fn revert(&mut self) {
        if self.trial.take().is_some() {
            self.version = fresh_id();
        }
    }

    pub fn commit(&mut self, run: Run) {
        let Some(new) = self.trial.take().filter(|new| *new != *self.current.1).map(Arc::new) else { return };
        let mut level = self.current.0;
        let mut before = std::mem::replace(&mut self.state, fresh_id());
        if let Some((mut last, earlier)) = self.done.pop_if(|_| run.is_some() && run == self.run) {
            last.swap(&mut self.pack, &mut level);
            before = earlier;
        }
        let old = std::mem::replace(&mut self.pack.slots[level].draft, Ok(new.clone())).unwrap_or(new.clone());
        if old == new {
            self.state = before;
        }
        self.done.push((Patch::between(&old, &self.pack, level, &new), before));
        self.undone.clear();
        self.current.1 = new;
        self.run = run;
        self.revision = fresh_id();
    }

    pub fn edit(&mut self, run: Run, change: impl FnOnce(&mut Draft)) {
        self.try_out(change);
        self.commit(run);
    }

    /// Changes the pack, and the index of the level being edited, unless no level would be left to edit.
    pub fn edit_pack(&mut self, run: Run, change: impl FnOnce(&mut Pack, &mut usize)) {
        let mut pack = self.pack.clone();
        let mut index = self.index();
        change(&mut pack, &mut index);
        if pack == self.pack || editable_near(&pack, index).is_none() {
            return;
        }
        let old = Patch::Whole { level: self.index(), pack: Box::new(std::mem::replace(&mut self.pack, pack)) };
        let before = std::mem::replace(&mut self.state, fresh_id());
        self.done.extend((run.is_none() || run != self.run).then_some((old, before)));
        self.undone.clear();
        self.select(index);
        self.run = run;
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        let patch = self.done.pop().map(|patch| self.apply(patch));
        self.undone.extend(patch);
    }

    pub fn redo(&mut self) {
        let patch = self.undone.pop().map(|patch| self.apply(patch));
        self.done.extend(patch);
    }

    fn apply(&mut self, (mut patch, state): (Patch, u64)) -> (Patch, u64) {
        let mut index = self.index();
        patch.swap(&mut self.pack, &mut index);
        self.select(index);
        (patch, std::mem::replace(&mut self.state, state))
    }
}
