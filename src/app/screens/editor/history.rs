//! A draft and every change to it. A change holds only what differed, so undo can be unlimited on any board.

use std::mem::swap;

use crate::{
    app::state::fresh_id,
    level::{Draft, Info, Occupant},
    rules::{Cell, Terrain},
};

/// Edits in a row with the same one, such as the letters typed in a field, are undone together.
pub type Run = Option<(&'static str, Option<Cell>)>;

pub struct History {
    committed: Draft,
    /// The committed draft with an unfinished gesture on it.
    trial: Option<Draft>,
    /// Each with the state that swapping it leads to.
    done: Vec<(Patch, u64)>,
    undone: Vec<(Patch, u64)>,
    state: u64,
    run: Run,
    /// Changes with what is on show.
    pub version: u64,
    /// Changes with what is committed.
    pub revision: u64,
}

/// Swapping it with a draft undoes it, and swapping again redoes it.
enum Patch {
    Cells(Vec<(Cell, Terrain, Option<Occupant>)>, Option<Box<Info>>),
    Whole(Box<Draft>),
}

impl Patch {
    fn from(old: Draft, new: &Draft) -> Self {
        let shape = |draft: &Draft| (draft.rules, draft.terrain.rows(), draft.terrain.cols(), draft.floors.clone());
        if shape(&old) != shape(new) {
            return Self::Whole(Box::new(old));
        }
        let differs = |&cell: &Cell| {
            old.terrain[cell] != new.terrain[cell] || old.occupants.get(&cell) != new.occupants.get(&cell)
        };
        let cells = old
            .terrain
            .cells()
            .filter(differs)
            .map(|cell| (cell, old.terrain[cell], old.occupants.get(&cell).cloned()));
        Self::Cells(cells.collect(), (old.info != new.info).then(|| Box::new(old.info)))
    }

    fn swap(&mut self, draft: &mut Draft) {
        match self {
            Self::Whole(other) => swap(&mut **other, draft),
            Self::Cells(cells, info) => {
                for (cell, terrain, occupant) in cells {
                    let now = (draft.terrain[*cell], draft.occupants.remove(cell));
                    draft.put(*cell, *terrain, occupant.take());
                    (*terrain, *occupant) = now;
                }
                info.iter_mut().for_each(|info| swap(&mut **info, &mut draft.info));
            }
        }
    }
}

impl History {
    pub fn new(committed: Draft) -> Self {
        let (version, revision) = (fresh_id(), fresh_id());
        Self {
            committed,
            trial: None,
            done: Vec::new(),
            undone: Vec::new(),
            state: fresh_id(),
            run: None,
            version,
            revision,
        }
    }

    pub fn draft(&self) -> &Draft {
        self.trial.as_ref().unwrap_or(&self.committed)
    }

    pub fn committed(&self) -> &Draft {
        &self.committed
    }

    /// Names what is committed. Undoing a change brings back the name that was before it.
    pub fn state(&self) -> u64 {
        self.state
    }

    /// The next edit is undone apart from those before.
    pub fn end_run(&mut self) {
        self.run = None;
    }

    /// Shows a change in place of the one on trial.
    pub fn try_out(&mut self, change: impl FnOnce(&mut Draft)) {
        change(self.trial.insert(self.committed.clone()));
        self.version = fresh_id();
    }

    pub fn revert(&mut self) {
        if self.trial.take().is_some() {
            self.version = fresh_id();
        }
    }

    pub fn commit(&mut self, run: Run) {
        let Some(new) = self.trial.take().filter(|new| *new != self.committed) else { return };
        let mut old = std::mem::replace(&mut self.committed, new);
        let mut before = std::mem::replace(&mut self.state, fresh_id());
        if let Some((mut last, earlier)) = self.done.pop_if(|_| run.is_some() && run == self.run) {
            last.swap(&mut old);
            before = earlier;
        }
        if old == self.committed {
            self.state = before;
        }
        self.done.push((Patch::from(old, &self.committed), before));
        self.undone.clear();
        (self.run, self.revision) = (run, fresh_id());
    }

    pub fn edit(&mut self, run: Run, change: impl FnOnce(&mut Draft)) {
        self.try_out(change);
        self.commit(run);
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
        patch.swap(&mut self.committed);
        (self.trial, self.run, self.version, self.revision) = (None, None, fresh_id(), fresh_id());
        (patch, std::mem::replace(&mut self.state, state))
    }
}
