//! One change to a pack. It holds only what differed, so undo can be unlimited on any board.

use std::{mem, sync::Arc};

use crate::{
    level::{Content, Draft, Info, Pack},
    rules::Cell,
};

/// Swapping it in undoes the change, and swapping it again redoes it.
pub enum Patch {
    /// A change within one level that keeps its shape and its hero.
    Cells {
        level: usize,
        cells: Vec<(Cell, Content)>,
        /// None if that did not change.
        info: Option<Box<Info>>,
    },
    /// Any other change. Packs share their drafts, so only those that differ take memory.
    Whole { level: usize, pack: Box<Pack> },
}

impl Patch {
    /// The patch that turns `new`, the draft at `level` in `pack`, back into `old`.
    pub fn between(old: &Arc<Draft>, pack: &Pack, level: usize, new: &Draft) -> Self {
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

    /// Trades its contents with those of `whole`. `shown` is the index of the level being edited, and
    /// becomes that of the level that changed.
    pub fn swap(&mut self, whole: &mut Pack, shown: &mut usize) {
        match self {
            Self::Whole { level, pack } => {
                mem::swap(&mut **pack, whole);
                mem::swap(level, shown);
            }
            Self::Cells { level, cells, info } => {
                *shown = *level;
                let Ok(draft) = whole.slots[*level].draft.as_mut().map(Arc::make_mut) else {
                    return;
                };
                for (cell, content) in cells {
                    let (terrain, thing) = mem::replace(content, draft.content(*cell));
                    draft.put(*cell, terrain, thing);
                }
                if let Some(info) = info {
                    mem::swap(&mut **info, &mut draft.info);
                }
            }
        }
    }
}
