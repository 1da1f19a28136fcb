//! The monsters and boxes that a pack's levels share.

use std::{collections::HashMap, sync::Arc};

use crate::{
    level::{Monster, Occupant, Pack},
    rules::Cell,
};

pub fn is_shared(pack: &Pack, thing: &Occupant) -> bool {
    !letters_of(pack, thing).is_empty()
}

/// The letters that stand for `thing` in the pack's legend.
fn letters_of(pack: &Pack, thing: &Occupant) -> Vec<char> {
    let mut letters = Vec::new();
    for (letter, (_terrain, occupant)) in &pack.about.legend {
        if occupant.as_ref() == Some(thing) {
            letters.push(*letter);
        }
    }
    letters
}

/// Where a shared thing stands: its letters in the legend, and its cells in each level.
///
/// This is taken before typing starts. A half-typed value may equal another thing's, and must not
/// then take over that thing's cells.
pub struct Uses {
    letters: Vec<char>,
    cells_by_slot_id: HashMap<u64, Vec<Cell>>,
}

impl Uses {
    /// None if `thing` is not shared.
    pub fn of(pack: &Pack, thing: &Occupant) -> Option<Self> {
        let letters = letters_of(pack, thing);
        if letters.is_empty() {
            return None;
        }
        let mut cells_by_slot_id = HashMap::new();
        for slot in &pack.slots {
            // A level that could not be read has no draft.
            let Some(draft) = slot.get() else { continue };
            let cells = draft.cells_of(|other| other == thing).collect();
            cells_by_slot_id.insert(slot.id, cells);
        }
        Some(Self {
            letters,
            cells_by_slot_id,
        })
    }

    /// Each kind of monster in the slot with the id `only`, or without one in the pack. One that is
    /// shared stands in every level that has it.
    pub fn of_monsters(pack: &Pack, only: Option<u64>) -> HashMap<Monster, Self> {
        let mut kinds = HashMap::new();
        for slot in &pack.slots {
            let Some(draft) = slot.get() else { continue };
            for (cell, monster) in draft.monsters() {
                let uses = kinds.entry(monster.clone()).or_insert_with(|| Self {
                    letters: letters_of(pack, &draft.occupants[&cell]),
                    cells_by_slot_id: HashMap::new(),
                });
                if only.is_none_or(|id| id == slot.id) || !uses.letters.is_empty() {
                    uses.cells_by_slot_id.entry(slot.id).or_default().push(cell);
                }
            }
        }
        kinds.retain(|_, uses| only.is_none_or(|id| uses.cells_by_slot_id.contains_key(&id)));
        kinds
    }

    /// Each as the id of a slot and a cell.
    pub fn places(&self) -> impl Iterator<Item = (u64, Cell)> {
        let slots = self.cells_by_slot_id.iter();
        slots.flat_map(|(&id, cells)| cells.iter().map(move |&cell| (id, cell)))
    }

    pub fn is_in(&self, slot: u64) -> bool {
        self.cells_by_slot_id.contains_key(&slot)
    }

    pub fn first(&self) -> Option<(u64, Cell)> {
        self.places().min()
    }

    pub fn replace(&self, pack: &mut Pack, new: &Occupant) {
        for (letter, (_terrain, occupant)) in &mut pack.about.legend {
            if self.letters.contains(letter) {
                *occupant = Some(new.clone());
            }
        }
        for slot in &mut pack.slots {
            let Ok(draft) = &mut slot.draft else { continue };
            let Some(cells) = self.cells_by_slot_id.get(&slot.id) else {
                continue;
            };
            for &cell in cells {
                Arc::make_mut(draft).occupants.insert(cell, new.clone());
            }
        }
    }
}
