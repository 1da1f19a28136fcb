//! The monsters and boxes that a pack's levels share.

use std::{collections::HashMap, sync::Arc};

use crate::{
    level::{Occupant, Pack, Slot},
    rules::Cell,
};

pub fn is_shared(pack: &Pack, thing: &Occupant) -> bool {
    pack.about
        .legend
        .iter()
        .any(|(_, (_, known))| known.as_ref() == Some(thing))
}

/// Where a shared thing stands: its letters in the legend, and its cells in each level.
pub struct Uses {
    letters: Vec<char>,
    cells: HashMap<u64, Vec<Cell>>,
}

impl Uses {
    /// None if `thing` is not shared.
    pub fn of(pack: &Pack, thing: &Occupant) -> Option<Self> {
        is_shared(pack, thing).then(|| {
            let listed = pack
                .about
                .legend
                .iter()
                .filter(|(_, (_, known))| known.as_ref() == Some(thing));
            let placed = |slot: &Slot| {
                Some((
                    slot.id,
                    slot.get()?.cells_of(|other| other == thing).collect(),
                ))
            };
            Self {
                letters: listed.map(|(letter, _)| *letter).collect(),
                cells: pack.slots.iter().filter_map(placed).collect(),
            }
        })
    }

    pub fn replace(&self, pack: &mut Pack, new: &Occupant) {
        let listed = pack
            .about
            .legend
            .iter_mut()
            .filter(|(letter, _)| self.letters.contains(letter));
        for (_, (_, thing)) in listed {
            *thing = Some(new.clone());
        }
        for Slot { id, draft } in &mut pack.slots {
            if let (Ok(draft), Some(cells)) =
                (draft, self.cells.get(id).filter(|cells| !cells.is_empty()))
            {
                Arc::make_mut(draft)
                    .occupants
                    .extend(cells.iter().map(|&cell| (cell, new.clone())));
            }
        }
    }
}
