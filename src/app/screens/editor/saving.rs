//! Saving the pack, with a question before anything would be lost.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;

use super::{
    document::{Document, Merge},
    tools::Editor,
};
use crate::{
    app::{
        assets::{HasWords, LevelFiles, Reloads},
        library::Recent,
        platform::{Persistent, files},
        ui::{Action, IntoAction, IntoHandler, SaveRequest, Ui, file_name_for},
    },
    level::{Base, Pack, Saved, Slot, format::Format},
};

/// What to do once the pack is saved.
type Then = Option<Action>;

/// Goes on to `then` once the pack is saved, or the designer has let it go.
pub fn ask_to_save(ui: &mut Ui, then: Action) {
    let answers =
        vec![(say!(ui, "do-save"), save.into_handler().with(Some(then.clone()))), (say!(ui, "discard"), then)];
    ui.ask(say!(ui, "unsaved"), vec![say!(ui, "unsaved.text")], answers);
}

pub fn save(In(then): In<Then>, mut editor: Editor, mut ui: Ui) {
    let Some(path) = editor.document.path.clone() else { return ui.run(save_as.into_handler().with(then)) };
    let (folder, elsewhere) =
        (files::folder_of(&path), (say!(ui, "do-save-as"), save_as.into_handler().with(then.clone())));
    if !files::is_folder(folder) {
        return ui.offer_folder(folder.to_owned(), save.into_handler().with(then), vec![elsewhere]);
    }
    let theirs = files::about_to_be_replaced(&path).map(|theirs| editor.document.merge(Arc::new(theirs)));
    let Some(merge) =
        theirs.filter(|merge| merge.as_ref().is_none_or(|merge| merge.has_conflict || !editor.adopt(merge)))
    else {
        return ui.run(propose.into_handler().with((path, then)));
    };
    let theirs = merge.clone().map(|Merge { base, .. }| Merge { pack: base.pack.clone(), base, has_conflict: false });
    let take_theirs = move |mut editor: Editor, mut ui: Ui| match theirs.as_ref().is_some_and(|it| editor.adopt(it)) {
        true => ui.tell(say!(ui, "reloaded")),
        false => ui.refuse(say!(ui, "cannot-open")),
    };
    let lines = vec![say!(ui, "changed-outside.text", file = path.display().to_string())];
    let replace = move |mut editor: Editor, mut ui: Ui| {
        merge.iter().for_each(|merge| _ = editor.adopt(merge));
        ui.run(propose.into_handler().with((path.clone(), then.clone())));
    };
    let answers = vec![
        elsewhere,
        (say!(ui, "take-theirs"), take_theirs.into_action()),
        (say!(ui, "replace"), replace.into_action()),
    ];
    ui.ask(say!(ui, "changed-outside.title"), lines, answers);
}

pub fn save_as(In(then): In<Then>, document: Res<Document>, recent: Res<Recent>, mut ui: Ui) {
    let save_there =
        move |In((path, _)): In<(PathBuf, Format)>, document: Res<Document>, mut ui: Ui| match document.path.as_ref()
            == Some(&path)
        {
            true => ui.run(save.into_handler().with(then.clone())),
            false => ui.run(propose.into_handler().with((path, then.clone()))),
        };
    let (pack, own) = (document.pack(), document.path.clone());
    let title = if pack.slots.len() > 1 { &pack.about.title } else { &document.draft().info.title };
    let formats = pack.slots.iter().filter_map(Slot::get).map(Format::all_for).min_by_key(|formats| formats.len());
    let (name, formats) = (file_name_for(title, Format::Ron), formats.unwrap_or(&[Format::Ron]));
    let folder = document.folder().map(Path::to_owned).or(recent.folder.clone()).filter(|it| files::is_folder(it));
    ui.pick_save_path(SaveRequest { name, formats, folder, own, then: save_there.into_handler() });
}

fn propose(In((path, then)): In<(PathBuf, Then)>, document: Res<Document>, mut ui: Ui) {
    let elsewhere = (say!(ui, "do-save-as"), save_as.into_handler().with(then.clone()));
    // A file stays in its format, whatever its name says.
    let own =
        document.base.as_ref().filter(|_| document.path.as_ref() == Some(&path)).and_then(|base| base.file.format);
    let format = own.or(Format::of_path(&path)).unwrap_or(Format::Ron);
    let Saved { bytes, losses } = match document.pack().write(format, document.base.as_ref()) {
        Ok(saved) => saved,
        Err(cause) => return ui.ask(say!(ui, "cannot-save"), vec![cause.message(ui.words())], vec![elsewhere]),
    };
    let write = write.into_handler().with((path, bytes, document.pack().clone(), then));
    if losses.is_empty() {
        return ui.run(write);
    }
    let lines = losses.iter().map(|loss| format!("• {}", loss.message(ui.words()))).collect();
    ui.ask(say!(ui, "save-loses"), lines, vec![(say!(ui, "save-anyway"), write), elsewhere]);
}

fn write(
    In((path, bytes, pack, then)): In<(PathBuf, Vec<u8>, Pack, Then)>,
    mut document: ResMut<Document>,
    mut assets: LevelFiles,
    mut recent: Persistent<Recent>,
    mut ui: Ui,
) {
    let name = path.display().to_string();
    let file = match assets.save(&path, &bytes) {
        Ok(file) => file,
        Err(error) => return ui.warn(say!(ui, "save-failed", file = name, reason = error.to_string())),
    };
    ui.tell(say!(ui, "saved-levels", count = pack.slots.len(), file = name));
    // "Prove all" may have stored a par while a question was open.
    if pack == *document.pack() {
        document.mark_saved();
    }
    document.base = Some(Base { file, pack });
    document.set_path(Some(path.clone()), &mut assets);
    recent.note_saved(path);
    then.into_iter().for_each(|then| ui.run(then));
}

pub fn follow_file(mut editor: Editor, mut reloads: Reloads, mut ui: Ui) {
    let document = &editor.document;
    let Some(file) = document.file.as_ref().and_then(|file| reloads.of(file)) else { return };
    let is_known = document.base.as_ref().is_some_and(|base| base.file.source.text == file.source.text);
    if is_known || !document.path.as_deref().is_some_and(files::exists) {
        return;
    }
    match document.merge(file).is_some_and(|merge| !merge.has_conflict && editor.adopt(&merge)) {
        true => ui.tell(say!(ui, "reloaded")),
        false => ui.refuse(say!(ui, "changed-outside")),
    }
}

impl Editor<'_> {
    /// Takes a merge as a change that can be undone. False if it would leave nothing to edit.
    fn adopt(&mut self, Merge { base, pack, .. }: &Merge) -> bool {
        if pack != self.document.pack() {
            let id = self.document.pack().slots[self.document.history.index()].id;
            let moved = pack.slots.iter().position(|slot| slot.id == id);
            self.travel(|history| {
                history.edit_pack(None, |old, index| (*old, *index) = (pack.clone(), moved.unwrap_or(*index)))
            });
        }
        let is_taken = pack == self.document.pack();
        if is_taken {
            self.document.base = Some(base.clone());
            self.document.saved = (*pack == base.pack).then(|| self.document.history.state());
        }
        is_taken
    }
}
