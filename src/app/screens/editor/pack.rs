//! Changes to the pack as a whole: its levels and their order, and the monsters that they share.

use bevy::prelude::*;

use super::{document::Document, paints::starter, tools::Editor};
use crate::{
    app::{
        assets::LevelFiles,
        library::{Fault, LevelRef, Recent, pick_levels},
        settings::{Command, Settings},
        ui::{Action, Answer, InputDevice, IntoHandler, Offer, Ui, pasting},
    },
    level::{About, Draft, Occupant, Pack, Rules, Slot},
    words::sentence_id,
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
            pack.slots
                .splice(*index..*index, drafts.into_iter().map(Slot::new));
        });
    }

    /// Gives `thing` a letter of the pack's, or takes its letter away.
    pub fn toggle_sharing(&mut self, thing: &Occupant) {
        self.document.history.edit_pack(None, |pack, _| {
            let legend = &mut pack.about.legend;
            if let Some(place) = legend
                .iter()
                .position(|(_, (_, known))| known.as_ref() == Some(thing))
            {
                legend.remove(place);
            } else if let Some(letter) = free_letter(&pack.about, thing) {
                pack.about
                    .legend
                    .push((letter, (thing.ground(), Some(thing.clone()))));
            }
        });
    }
}

/// One from a monster's name if it can be.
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
    let about = &editor.document.pack().about;
    draft.info.author = if about.author.is_empty() {
        recent.author.clone()
    } else {
        String::new()
    };
    if rules == editor.draft().rules {
        draft.info.theme = editor.draft().info.theme;
    }
    editor.insert([draft]);
}

/// Adds every level of a file that can be edited.
pub fn import(In(source): In<LevelRef>, mut editor: Editor, mut ui: Ui) {
    let file = &source.file;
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
    if let Some(faulty) = source
        .siblings()
        .find(|level| file.draft(level.index).is_none())
    {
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
    let mut offers = vec![Offer::new(Command::Duplicate, duplicate)];
    if count > 1 {
        offers.push(
            Offer::new(Command::Delete, delete)
                .called("delete-level")
                .in_bar(),
        );
    }
    if index > 0 {
        offers.push(Offer::new(
            Command::MoveEarlier,
            move_to.into_handler().with(index - 1),
        ));
    }
    if index + 1 < count {
        offers.push(Offer::new(
            Command::MoveLater,
            move_to.into_handler().with(index + 1),
        ));
    }
    offers.push(Offer::new(
        Command::Import,
        pick_levels(import.into_handler()),
    ));
    offers.push(Offer::new(Command::Paste, pasting(paste)).called("paste-levels"));
    offers
}

fn duplicate(mut editor: Editor) {
    editor.insert([editor.draft().clone()]);
}

fn delete(mut editor: Editor, settings: Res<Settings>, mut ui: Ui) {
    let number = editor.document.history.index() + 1;
    editor.edit_pack(|pack, index| {
        pack.slots.remove(*index);
    });
    let key = InputDevice::Keyboard
        .key_name(&settings, Command::Undo)
        .unwrap_or_default();
    ui.tell(say!(ui, "deleted-level", number = number, key = key));
}

fn move_to(In(to): In<usize>, mut editor: Editor) {
    editor.edit_pack(|pack, index| {
        pack.slots.swap(*index, to);
        *index = to;
    });
}

fn paste(In(text): In<String>, mut assets: LevelFiles, mut ui: Ui) {
    if let Some(pasted) = LevelRef::pasted(text, &mut assets) {
        ui.run(import.into_handler().with(pasted));
    }
}

/// To the levels before and after this one.
pub fn neighbours(document: &Document) -> impl Iterator<Item = Offer> {
    let index = document.history.index();
    let slots = &document.pack().slots;
    let is_editable = |at: &usize| slots[*at].get().is_some();
    let turn_to =
        |command, to: usize| Offer::new(command, move |mut editor: Editor| editor.select(to));
    let before = (0..index)
        .rfind(is_editable)
        .map(|to| turn_to(Command::PageBack, to).called("do-previous"));
    let after = (index + 1..slots.len())
        .find(is_editable)
        .map(|to| turn_to(Command::PageOn, to).called("do-next"));
    before.into_iter().chain(after)
}
