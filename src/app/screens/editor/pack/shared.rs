//! The monsters and boxes that a pack's levels share. Those are the ones in the pack's legend.

use std::{collections::HashMap, sync::Arc};

use crate::{
    level::{About, Monster, Occupant, Pack},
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

/// Gives `thing` a letter in the pack's legend, or takes its letter away.
pub fn toggle_sharing(pack: &mut Pack, thing: &Occupant) {
    let about = &mut pack.about;
    let entry = about
        .legend
        .iter()
        .position(|(_letter, (_terrain, occupant))| occupant.as_ref() == Some(thing));
    if let Some(entry) = entry {
        about.legend.remove(entry);
    } else if let Some(letter) = free_letter(about, thing) {
        let content = (thing.ground(), Some(thing.clone()));
        about.legend.push((letter, content));
    }
}

/// One from a monster's name, if any of those is free.
fn free_letter(about: &About, thing: &Occupant) -> Option<char> {
    let name = thing
        .monster()
        .map_or("", |monster| &monster.name)
        .to_ascii_uppercase();
    let is_free = |letter: &char| {
        letter.is_ascii_alphabetic() && about.legend.iter().all(|(key, _)| key != letter)
    };
    name.chars().chain('A'..='Z').chain('a'..='z').find(is_free)
}

/// A cell of one of the pack's levels.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub slot_id: u64,
    pub cell: Cell,
}

/// Where a kind of thing stands: its letters in the legend, and its cells in each level.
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

    /// Each kind of monster in the pack.
    pub fn of_all_monsters(pack: &Pack) -> HashMap<Monster, Self> {
        let mut kinds = HashMap::new();
        for slot in &pack.slots {
            let Some(draft) = slot.get() else { continue };
            for (cell, monster) in draft.monsters() {
                let uses = kinds.entry(monster.clone()).or_insert_with(|| Self {
                    letters: letters_of(pack, &draft.occupants[&cell]),
                    cells_by_slot_id: HashMap::new(),
                });
                uses.cells_by_slot_id.entry(slot.id).or_default().push(cell);
            }
        }
        kinds
    }

    /// Each kind of monster in one level. Only a shared one keeps its uses in the other levels.
    pub fn of_monsters_in(pack: &Pack, slot_id: u64) -> HashMap<Monster, Self> {
        let mut kinds = Self::of_all_monsters(pack);
        kinds.retain(|_, uses| uses.is_in(slot_id));
        for uses in kinds.values_mut() {
            if uses.letters.is_empty() {
                uses.cells_by_slot_id.retain(|&id, _| id == slot_id);
            }
        }
        kinds
    }

    pub fn places(&self) -> impl Iterator<Item = Place> {
        let slots = self.cells_by_slot_id.iter();
        slots.flat_map(|(&slot_id, cells)| cells.iter().map(move |&cell| Place { slot_id, cell }))
    }

    pub fn is_in(&self, slot_id: u64) -> bool {
        self.cells_by_slot_id.contains_key(&slot_id)
    }

    pub fn first(&self) -> Option<Place> {
        self.places().min()
    }

    /// Puts `new` in every one of these places, and under these letters.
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
