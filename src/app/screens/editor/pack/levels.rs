//! Adding, removing and reordering the pack's levels, and turning from one to another.

use bevy::prelude::*;

use crate::{
    app::{
        assets::LevelFiles,
        library::{Fault, LevelRef, Recent, pick_levels},
        screens::editor::{
            document::{Document, starter::starter},
            state::Editor,
        },
        settings::{Command, Settings},
        ui::{Action, Answer, InputDevice, IntoHandler, Offer, Ui, pasting},
    },
    level::{Collection, Draft, Rules, Slot},
    words::sentence_id,
};

/// The offers of the overview.
pub fn offers(document: &Document) -> Vec<Offer> {
    let index = document.history.index();
    let count = document.pack().slots.len();
    let mut offers = vec![Offer::new(Command::Duplicate, duplicate)];
    if count > 1 {
        let offer = Offer::new(Command::Delete, delete);
        offers.push(offer.called("delete-level").in_bar());
    }
    if index > 0 {
        let earlier = move_to.into_handler().with(index - 1);
        offers.push(Offer::new(Command::MoveEarlier, earlier));
    }
    if index + 1 < count {
        let later = move_to.into_handler().with(index + 1);
        offers.push(Offer::new(Command::MoveLater, later));
    }
    offers.extend([
        Offer::new(Command::Import, pick_levels(import.into_handler())),
        Offer::new(Command::Paste, pasting(paste)).called("paste-levels"),
    ]);
    offers
}

/// To the nearest levels before and after this one that can be edited.
pub fn neighbour_offers(document: &Document) -> Vec<Offer> {
    let index = document.history.index();
    let slots = &document.pack().slots;
    let is_editable = |&other: &usize| slots[other].get().is_some();
    let select = |other: usize| move |mut editor: Editor| editor.select_level(other);

    let mut offers = Vec::new();
    if let Some(previous) = (0..index).rfind(is_editable) {
        offers.push(Offer::new(Command::PageBack, select(previous)).called("do-previous"));
    }
    if let Some(next) = (index + 1..slots.len()).find(is_editable) {
        offers.push(Offer::new(Command::PageOn, select(next)).called("do-next"));
    }
    offers
}

impl Editor<'_> {
    /// Puts levels after the one being edited, and turns to the first of them.
    fn insert_levels(&mut self, drafts: impl IntoIterator<Item = Draft>) {
        let slots = drafts.into_iter().map(Slot::new);
        self.edit_pack(|pack, index| {
            *index += 1;
            pack.slots.splice(*index..*index, slots);
        });
    }
}

/// Asks which game a new level is for.
pub fn ask_for_rules(ui: &mut Ui, title: String, then: impl Fn(Rules) -> Action) {
    let answers = [Rules::Dungeon, Rules::Classic, Rules::Sokoban]
        .map(|rules| Answer::new(say!(ui, sentence_id("rules", rules)), then(rules)));
    ui.ask(title, vec![say!(ui, "which-rules")], answers.to_vec());
}

pub fn ask_to_add(mut ui: Ui) {
    let title = say!(ui, "do-add-level");
    ask_for_rules(&mut ui, title, |rules| add.into_handler().with(rules));
}

fn add(In(rules): In<Rules>, mut editor: Editor, recent: Res<Recent>) {
    let mut draft = starter(rules);
    // A level with no author of its own has the pack's.
    if editor.document.pack().about.author.is_empty() {
        draft.info.author.clone_from(&recent.author);
    }
    if rules == editor.draft().rules {
        draft.info.theme = editor.draft().info.theme;
    }
    editor.insert_levels([draft]);
}

/// Adds every level of a file that can be edited, and warns of the first that cannot.
pub fn import(In(source): In<LevelRef>, mut editor: Editor, mut ui: Ui) {
    let file = &source.file;
    let is_unreadable = |level: &LevelRef| file.draft(level.index).is_none();
    if let Some(faulty) = source.siblings().find(is_unreadable) {
        ui.warn(Fault(faulty).headline(&ui));
    }
    let drafts = drafts_with_authors(file);
    if drafts.is_empty() {
        return;
    }
    ui.tell(say!(ui, "imported-levels", count = drafts.len()));
    editor.insert_levels(drafts);
    if let Some(path) = source.path() {
        editor.document.note_pictures_beside(path);
    }
}

/// A level with no author takes that of the pack which it leaves.
fn drafts_with_authors(file: &Collection) -> Vec<Draft> {
    let mut drafts = Vec::new();
    for index in 0..file.count() {
        let Some(mut draft) = file.draft(index).cloned() else {
            continue;
        };
        if draft.info.author.is_empty() {
            draft.info.author.clone_from(&file.view(index).about.author);
        }
        drafts.push(draft);
    }
    drafts
}

fn paste(In(text): In<String>, mut assets: LevelFiles, mut ui: Ui) {
    if let Some(pasted) = LevelRef::pasted(text, &mut assets) {
        ui.run(import.into_handler().with(pasted));
    }
}

fn duplicate(mut editor: Editor) {
    editor.insert_levels([editor.draft().clone()]);
}

fn delete(mut editor: Editor, settings: Res<Settings>, device: Res<InputDevice>, mut ui: Ui) {
    let number = editor.document.history.index() + 1;
    editor.edit_pack(|pack, index| {
        pack.slots.remove(*index);
    });
    ui.tell(match device.key_name(&settings, Command::Undo) {
        Some(key) => say!(ui, "deleted-level", number = number, key = key),
        None => say!(ui, "deleted-level.touch", number = number),
    });
}

fn move_to(In(to): In<usize>, mut editor: Editor) {
    editor.edit_pack(|pack, index| {
        pack.slots.swap(*index, to);
        *index = to;
    });
}
