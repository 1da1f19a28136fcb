//! Changes to the pack as a whole: its levels and their order, and the monsters that they share.

use bevy::prelude::*;

use super::{document::Document, paints::starter, tools::Editor};
use crate::{
    app::{
        assets::LevelFiles,
        library::{Fault, LevelRef, Recent, pick_levels},
        platform::SystemClipboard,
        settings::Command,
        ui::{IntoHandler, Offer, Ui},
    },
    level::{About, Draft, Occupant, Pack, Slot},
    rules::Terrain,
};

impl Editor<'_> {
    pub fn edit_pack(&mut self, change: impl FnOnce(&mut Pack, &mut usize)) {
        self.travel(|history| history.edit_pack(None, change));
    }

    pub fn select(&mut self, index: usize) {
        self.travel(|history| history.select(index));
    }

    /// Puts levels after the one being edited, and turns to the first of them.
    fn insert(&mut self, drafts: impl IntoIterator<Item = Draft>) {
        self.edit_pack(|pack, index| {
            *index += 1;
            pack.slots.splice(*index..*index, drafts.into_iter().map(Slot::new));
        });
    }

    /// Gives `thing` a letter of the pack's, or takes its letter away.
    pub fn toggle_sharing(&mut self, thing: &Occupant) {
        self.document.history.edit_pack(None, |Pack { about: About { legend, .. }, .. }, _| {
            let is_free = |letter: &char| letter.is_ascii_alphabetic() && legend.iter().all(|(key, _)| key != letter);
            let name = thing.monster().map_or("", |monster| &monster.name).to_ascii_uppercase();
            match legend.iter().position(|(_, (_, known))| known.as_ref() == Some(thing)) {
                Some(place) => drop(legend.remove(place)),
                None => {
                    let letter = name.chars().chain('A'..='Z').chain('a'..='z').find(is_free);
                    legend.extend(letter.map(|letter| (letter, (Terrain::Floor, Some(thing.clone())))));
                }
            }
        });
    }
}

fn add(mut editor: Editor, recent: Res<Recent>) {
    let mut draft = starter(editor.draft().rules);
    let about = &editor.document.pack().about;
    draft.info.author = if about.author.is_empty() { recent.author.clone() } else { String::new() };
    draft.info.theme = editor.draft().info.theme;
    editor.insert([draft]);
}

/// Adds every level of a file that can be edited.
pub fn import(In(source): In<LevelRef>, mut editor: Editor, mut ui: Ui) {
    let file = &source.file;
    let credit = source.file.about.author.clone();
    let mut drafts: Vec<Draft> = (0..file.count()).filter_map(|index| file.draft(index).cloned()).collect();
    for draft in &mut drafts {
        if draft.info.author.is_empty() {
            draft.info.author.clone_from(&credit);
        }
    }
    if let Some(faulty) = source.siblings().find(|level| file.draft(level.index).is_none()) {
        ui.warn(Fault(faulty).headline(&ui));
    }
    if !drafts.is_empty() {
        ui.tell(say!(ui, "imported-levels", count = drafts.len()));
        editor.insert(drafts);
        if let Some(path) = source.path() {
            editor.document.note_pictures_beside(path);
        }
    }
}

/// The offers of the overview.
pub fn offers(document: &Document) -> Vec<Offer> {
    let index = document.history.index();
    let count = document.pack().slots.len();
    let shift = |command, to: usize| {
        let swap = move |pack: &mut Pack, index: &mut usize| pack.slots.swap(std::mem::replace(index, to), to);
        (to < count).then(|| Offer::new(command, move |mut editor: Editor| editor.edit_pack(swap)))
    };
    let paste = |mut clipboard: SystemClipboard, mut assets: LevelFiles, mut ui: Ui| {
        let pasted = ui.paste(&mut clipboard).and_then(|text| LevelRef::pasted(text, &mut assets));
        if let Some(pasted) = pasted {
            ui.run(import.into_handler().with(pasted));
        }
    };
    let duplicate = |mut editor: Editor| editor.insert([editor.draft().clone()]);
    let delete = |mut editor: Editor| editor.edit_pack(|pack, index| drop(pack.slots.remove(*index)));
    let offers = [
        Some(Offer::new(Command::AddLevel, add)),
        Some(Offer::new(Command::Duplicate, duplicate)),
        (count > 1).then(|| Offer::new(Command::Delete, delete).called("delete-level")),
        shift(Command::MoveEarlier, index.wrapping_sub(1)),
        shift(Command::MoveLater, index + 1),
        Some(Offer::new(Command::Import, pick_levels(import.into_handler()))),
        Some(Offer::new(Command::Paste, paste).called("paste-levels")),
    ];
    offers.into_iter().flatten().collect()
}

/// To the levels before and after this one.
pub fn neighbours(document: &Document) -> impl Iterator<Item = Offer> {
    let index = document.history.index();
    let slots = &document.pack().slots;
    let before = (Command::PageBack, "do-previous", (0..index).rfind(|&at| slots[at].get().is_some()));
    let after = (Command::PageOn, "do-next", (index + 1..slots.len()).find(|&at| slots[at].get().is_some()));
    [before, after].into_iter().filter_map(|(command, id, to)| {
        to.map(|to| Offer::new(command, move |mut editor: Editor| editor.select(to)).called(id))
    })
}
