//! Saving the pack, and taking in what was changed in its file meanwhile.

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
        assets::{LevelFiles, Reloads},
        library::{LevelWrite, Recent, write_levels},
        platform::{Persistent, files},
        ui::{Action, Answer, ChosenFile, IntoAction, IntoHandler, SaveRequest, Ui, file_name_for},
    },
    level::{Base, Destination, format::Format},
    words::HasWords,
};

/// Goes on to `then` once the pack is saved, or the designer has let it go.
pub fn ask_to_save(ui: &mut Ui, document: &Document, then: Action) {
    let answers = vec![
        Answer::new(say!(ui, "do-save"), save.into_handler().with(then.clone())),
        Answer::losing(say!(ui, "discard"), then),
    ];
    let line = match &document.path {
        Some(path) => say!(ui, "unsaved.text", file = path.display().to_string()),
        None => say!(ui, "unsaved.new"),
    };
    ui.ask(say!(ui, "unsaved"), vec![line], answers);
}

fn save_elsewhere(ui: &Ui, then: &Action) -> Answer {
    Answer::new(
        say!(ui, "do-save-as"),
        save_as.into_handler().with(then.clone()),
    )
}

/// Here and below, `then` runs once the pack is saved.
pub fn save(In(then): In<Action>, mut editor: Editor, mut ui: Ui) {
    let Some(path) = editor.document.path.clone() else {
        ui.run(save_as.into_handler().with(then));
        return;
    };
    let elsewhere = save_elsewhere(&ui, &then);
    let folder = files::folder_of(&path);
    if !files::is_folder(folder) {
        ui.offer_folder(
            folder.to_owned(),
            save.into_handler().with(then),
            vec![elsewhere],
        );
        return;
    }
    let destination = match Destination::open(&path) {
        Ok(destination) => destination,
        Err(cause) => {
            let line = format!("{}: {}", path.display(), cause.message(ui.words()));
            ui.ask(say!(ui, "cannot-save"), vec![line], vec![elsewhere]);
            return;
        }
    };
    let go_ahead = write.into_handler().with((destination.clone(), then));
    let Some(theirs) = destination.levels() else {
        ui.run(go_ahead);
        return;
    };
    let merge = editor.document.merge(Arc::new(theirs));
    if merge
        .as_ref()
        .is_some_and(|merge| !merge.has_conflict && editor.adopt(merge))
    {
        ui.run(go_ahead);
        return;
    }
    let answers = vec![
        elsewhere,
        Answer::losing(
            say!(ui, "take-theirs"),
            take_theirs.into_handler().with(merge.clone()),
        ),
        Answer::losing(
            say!(ui, "replace"),
            keep_ours.into_handler().with((merge, go_ahead)),
        ),
    ];
    let lines = vec![say!(
        ui,
        "changed-outside.text",
        file = path.display().to_string()
    )];
    ui.ask(say!(ui, "changed-outside.title"), lines, answers);
}

fn take_theirs(In(merge): In<Option<Merge>>, mut editor: Editor, mut ui: Ui) {
    let theirs = merge.map(|Merge { base, .. }| Merge {
        pack: base.pack.clone(),
        base,
        has_conflict: false,
    });
    if theirs.is_some_and(|theirs| editor.adopt(&theirs)) {
        ui.tell(say!(ui, "reloaded"));
    } else {
        ui.refuse(say!(ui, "cannot-open"));
    }
}

/// Their changes to other levels are kept.
fn keep_ours(In((merge, go_ahead)): In<(Option<Merge>, Action)>, mut editor: Editor, mut ui: Ui) {
    if let Some(merge) = merge {
        editor.adopt(&merge);
    }
    ui.run(go_ahead);
}

pub fn save_as(In(then): In<Action>, document: Res<Document>, recent: Res<Recent>, mut ui: Ui) {
    let save_there = move |In(chosen): In<ChosenFile>, document: Res<Document>, mut ui: Ui| {
        if document.path.as_deref() == Some(chosen.destination.path()) {
            ui.run(save.into_handler().with(then.clone()));
        } else {
            ui.run(
                write
                    .into_handler()
                    .with((chosen.destination, then.clone())),
            );
        }
    };
    let pack = document.pack();
    let formats = Format::all_for(&pack.drafts());
    let own_name = document
        .path
        .as_deref()
        .and_then(|path| name_to_keep(path, &formats));
    ui.pick_save_path(SaveRequest {
        name: own_name.unwrap_or_else(|| file_name_for(title_of(&document), Format::Ron)),
        formats,
        folder: last_folder(&document, &recent),
        has_levels: true,
        own: document.path.clone(),
        then: save_there.into_handler(),
    });
}

/// The folder of the pack's file, or else the one that was last saved in.
pub fn last_folder(document: &Document, recent: &Recent) -> Option<PathBuf> {
    let own = document.path.as_deref().map(files::folder_of);
    let folder = own.or(recent.folder.as_deref());
    folder
        .filter(|folder| files::is_folder(folder))
        .map(Path::to_owned)
}

/// Writes the pack and its pictures as one zip file. The editor stays with the pack's own file.
pub fn export(document: Res<Document>, recent: Res<Recent>, mut ui: Ui) {
    let name = match document.path.as_deref().and_then(Path::file_name) {
        Some(own) => PathBuf::from(own),
        None => file_name_for(title_of(&document), Format::Ron).into(),
    };
    ui.pick_save_path(SaveRequest {
        name: name.with_extension("zip").display().to_string(),
        formats: Format::all_for(&document.pack().drafts()),
        folder: last_folder(&document, &recent),
        has_levels: true,
        own: document.path.clone(),
        then: export_to.into_handler(),
    });
}

fn export_to(In(chosen): In<ChosenFile>, document: Res<Document>, mut ui: Ui) {
    if document.path.as_deref() == Some(chosen.destination.path()) {
        ui.run(save.into_handler().with(Action::nothing()));
        return;
    }
    let write = LevelWrite {
        destination: chosen.destination,
        format: chosen.format,
        pack: document.pack().clone(),
        base: document.base.clone(),
        picture_folders: document.picture_folders.clone(),
        choose_again: export.into_action(),
        then: Action::nothing(),
    };
    ui.run(write_levels.into_handler().with(write));
}

fn title_of(document: &Document) -> &str {
    let pack = document.pack();
    if pack.slots.len() > 1 {
        &pack.about.title
    } else {
        &document.draft().info.title
    }
}

/// The name of the open file, if the pack can still be saved in the format that it stands for.
fn name_to_keep(path: &Path, formats: &[Format]) -> Option<String> {
    if !formats.contains(&Format::of_path(path)?) {
        return None;
    }
    Some(path.file_name()?.to_str()?.to_owned())
}

fn write(In((destination, then)): In<(Destination, Action)>, document: Res<Document>, mut ui: Ui) {
    let path = destination.path().to_owned();
    let mut format = Format::of_path(&path).unwrap_or(Format::Ron);
    // A file stays in its format, whatever its name says.
    if document.path.as_ref() == Some(&path)
        && let Some(own) = document.base.as_ref().and_then(|base| base.file.format)
    {
        format = own;
    }
    let choose_again = save_as.into_handler().with(then.clone());
    let finish = move |In(written): In<Base>,
                       mut document: ResMut<Document>,
                       mut assets: LevelFiles,
                       mut recent: Persistent<Recent>,
                       mut ui: Ui| {
        // "Prove all" may have stored a par while a question was open.
        if written.pack == *document.pack() {
            document.mark_saved();
        }
        document.base = Some(written);
        document.set_path(Some(path.clone()), &mut assets);
        recent.note_saved(path.clone());
        ui.run(then.clone());
    };
    let write = LevelWrite {
        destination,
        format,
        pack: document.pack().clone(),
        base: document.base.clone(),
        picture_folders: document.picture_folders.clone(),
        choose_again,
        then: finish.into_handler(),
    };
    ui.run(write_levels.into_handler().with(write));
}

pub fn follow_file(mut editor: Editor, mut reloads: Reloads, mut ui: Ui) {
    let document = &editor.document;
    let Some(file) = document.file.as_ref().and_then(|file| reloads.of(file)) else {
        return;
    };
    let is_known = document
        .base
        .as_ref()
        .is_some_and(|base| base.file.source.text == file.source.text);
    if is_known || !document.path.as_deref().is_some_and(files::exists) {
        return;
    }
    if document
        .merge(file)
        .is_some_and(|merge| !merge.has_conflict && editor.adopt(&merge))
    {
        ui.tell(say!(ui, "reloaded"));
    } else {
        ui.refuse(say!(ui, "changed-outside"));
    }
}

impl Editor<'_> {
    /// Takes a merge as a change that can be undone. False if it would leave nothing to edit.
    fn adopt(&mut self, Merge { base, pack, .. }: &Merge) -> bool {
        if pack != self.document.pack() {
            let id = self.document.pack().slots[self.document.history.index()].id;
            let new_index = pack.slots.iter().position(|slot| slot.id == id);
            self.edit_pack(|own, index| {
                *own = pack.clone();
                *index = new_index.unwrap_or(*index);
            });
        }
        if pack != self.document.pack() {
            return false;
        }
        self.document.base = Some(base.clone());
        self.document.saved = (*pack == base.pack).then(|| self.document.history.state());
        true
    }
}
