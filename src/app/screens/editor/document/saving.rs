//! Saving the pack, and exporting it as a zip file. In each step, `then` runs once the pack is saved.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;

use super::{
    Document,
    merging::{keep_ours, take_theirs},
};
use crate::{
    app::{
        assets::LevelFiles,
        library::{LevelWrite, Recent, write_levels},
        platform::{IN_BROWSER, Persistent, adopt_picked, files},
        screens::editor::state::Editor,
        state::Origin,
        ui::{Action, Answer, ChosenFile, IntoAction, IntoHandler, SaveRequest, Ui, file_name_for},
    },
    level::{Base, Destination, format::Format},
    words::HasWords,
};

/// Asks about unsaved work. `then` also runs if the designer discards it.
pub fn ask_to_save(ui: &mut Ui, document: &Document, then: Action) {
    let answers = vec![
        Answer::new(say!(ui, "do-save"), save.into_handler().with(then.clone())),
        Answer::losing(say!(ui, "discard"), then),
    ];
    let line = match &document.path {
        Some(path) => say!(ui, "unsaved.text", file = files::shown(path)),
        None => say!(ui, "unsaved.new"),
    };
    ui.ask(say!(ui, "unsaved"), vec![line], answers);
}

pub fn save(In(then): In<Action>, mut ui: Ui) {
    ui.run(leave_picked_copy);
    ui.run(save_own_file.into_handler().with(then));
}

/// A browser cannot write to a file that was picked, so saving makes it one of the player's own.
fn leave_picked_copy(
    mut document: ResMut<Document>,
    mut assets: LevelFiles,
    mut recent: Persistent<Recent>,
) {
    let Some(picked) = document.path.clone() else {
        return;
    };
    let Some(own) = adopt_picked(&picked) else {
        return;
    };
    if let Some(game) = &mut document.came_from {
        game.origin = Arc::new(Origin::File(own.clone()));
    }
    recent.note_moved(picked, own.clone());
    document.set_path(Some(own), &mut assets);
}

fn save_own_file(In(then): In<Action>, editor: Editor, mut ui: Ui) {
    let Some(path) = editor.document.path.clone() else {
        ui.run(save_as.into_handler().with(then));
        return;
    };
    let elsewhere = save_elsewhere(&ui, &then);
    let folder = files::folder_of(&path);
    if !files::is_folder(folder) {
        let retry = save.into_handler().with(then);
        ui.offer_folder(folder.to_owned(), retry, vec![elsewhere]);
        return;
    }
    match Destination::open(&path) {
        Ok(destination) => merge_and_write(&path, destination, then, editor, &mut ui),
        Err(cause) => {
            let line = format!("{}: {}", files::shown(&path), cause.message(ui.words()));
            ui.ask(say!(ui, "cannot-save"), vec![line], vec![elsewhere]);
        }
    }
}

fn save_elsewhere(ui: &Ui, then: &Action) -> Answer {
    Answer::new(
        say!(ui, "do-save-as"),
        save_as.into_handler().with(then.clone()),
    )
}

/// Takes in what has changed in the file before writing it, and asks if that clashes with ours.
fn merge_and_write(
    path: &Path,
    destination: Destination,
    then: Action,
    mut editor: Editor,
    ui: &mut Ui,
) {
    let go_ahead = write
        .into_handler()
        .with((destination.clone(), then.clone()));
    let Some(theirs) = destination.levels() else {
        ui.run(go_ahead);
        return;
    };
    let merge = editor.document.merge(Arc::new(theirs));
    if editor.adopt_if_clean(merge.as_ref()) {
        ui.run(go_ahead);
        return;
    }
    let reload = take_theirs.into_handler().with(merge.clone());
    let overwrite = keep_ours.into_handler().with((merge, go_ahead));
    let answers = vec![
        save_elsewhere(ui, &then),
        Answer::losing(say!(ui, "take-theirs"), reload),
        Answer::losing(say!(ui, "replace"), overwrite),
    ];
    let file = files::shown(path);
    let id = if IN_BROWSER {
        "changed-in-tab"
    } else {
        "changed-outside.text"
    };
    let line = say!(ui, id, file = file);
    ui.ask(say!(ui, "changed-outside.title"), vec![line], answers);
}

pub fn save_as(In(then): In<Action>, document: Res<Document>, recent: Res<Recent>, mut ui: Ui) {
    let save_there = move |In(chosen): In<ChosenFile>, document: Res<Document>, mut ui: Ui| {
        let then = then.clone();
        if is_own_file(&document, &chosen.destination) {
            ui.run(save.into_handler().with(then));
        } else {
            ui.run(write.into_handler().with((chosen.destination, then)));
        }
    };
    let formats = Format::all_for(&document.pack().drafts());
    let own_name = document
        .path
        .as_deref()
        .and_then(|path| name_to_keep(path, &formats));
    ui.pick_save_path(SaveRequest {
        name: own_name.unwrap_or_else(|| name_from_title(&document)),
        formats,
        folder: last_folder(&document, &recent),
        has_levels: true,
        own: document.path.clone(),
        is_kept: true,
        then: save_there.into_handler(),
    });
}

fn write(In((destination, then)): In<(Destination, Action)>, document: Res<Document>, mut ui: Ui) {
    let path = destination.path().to_owned();
    let format = format_for(&document, &destination);
    let choose_again = save_as.into_handler().with(then.clone());
    let finish = move |In(base): In<Base>, mut ui: Ui| {
        let written = Written {
            base,
            path: path.clone(),
            then: then.clone(),
        };
        ui.run(finish_saving.into_handler().with(written));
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

/// A save that has reached the disk.
#[derive(Clone)]
struct Written {
    base: Base,
    path: PathBuf,
    then: Action,
}

fn finish_saving(
    In(written): In<Written>,
    mut document: ResMut<Document>,
    mut assets: LevelFiles,
    mut recent: Persistent<Recent>,
    mut ui: Ui,
) {
    // "Prove all" may have stored a par while a question was open.
    if written.base.pack == *document.pack() {
        document.mark_saved();
    }
    document.base = Some(written.base);
    document.set_path(Some(written.path.clone()), &mut assets);
    recent.note_saved(written.path);
    ui.run(written.then);
}

/// The document's own file stays in its format, whatever its name says.
fn format_for(document: &Document, destination: &Destination) -> Format {
    if is_own_file(document, destination)
        && let Some(base) = &document.base
        && let Some(own) = base.file.format
    {
        return own;
    }
    Format::of_path(destination.path()).unwrap_or(Format::Ron)
}

/// Writes the pack and its pictures as one zip file. The editor stays with the pack's own file.
pub fn export(document: Res<Document>, recent: Res<Recent>, mut ui: Ui) {
    let name = match document.path.as_deref().and_then(Path::file_name) {
        Some(own) => PathBuf::from(own),
        None => name_from_title(&document).into(),
    };
    ui.pick_save_path(SaveRequest {
        name: name.with_extension("zip").display().to_string(),
        formats: Format::all_for(&document.pack().drafts()),
        folder: last_folder(&document, &recent),
        has_levels: true,
        own: document.path.clone(),
        is_kept: false,
        then: export_to.into_handler(),
    });
}

fn export_to(In(chosen): In<ChosenFile>, document: Res<Document>, mut ui: Ui) {
    if is_own_file(&document, &chosen.destination) {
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

fn is_own_file(document: &Document, destination: &Destination) -> bool {
    document.path.as_deref() == Some(destination.path())
}

/// The folder of the pack's file, or else the one that was last saved in.
pub fn last_folder(document: &Document, recent: &Recent) -> Option<PathBuf> {
    let own = document.path.as_deref().map(files::folder_of);
    let folder = own.or(recent.folder.as_deref());
    folder
        .filter(|folder| files::is_folder(folder))
        .map(Path::to_owned)
}

/// A file name from the title of the pack, or of its only level.
fn name_from_title(document: &Document) -> String {
    let pack = document.pack();
    let title = if pack.slots.len() > 1 {
        &pack.about.title
    } else {
        &document.draft().info.title
    };
    file_name_for(title, Format::Ron)
}

/// The name of the open file, if the pack can still be saved in the format that it stands for.
fn name_to_keep(path: &Path, formats: &[Format]) -> Option<String> {
    if !formats.contains(&Format::of_path(path)?) {
        return None;
    }
    Some(path.file_name()?.to_str()?.to_owned())
}
