//! Saving, with a question before anything would be lost.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::{document::Document, locating::SaveTarget, tools::Editor};
use crate::{
    app::{
        assets::{HasWords, LevelFiles, Reloads},
        library::Recent,
        platform::{Persistent, files},
        ui::{Action, IntoHandler, SaveRequest, Ui, file_name_for},
    },
    level::{
        About, Collection,
        format::{Format, Written, draft_to_ron},
    },
};

/// What to do once the draft is saved.
type Then = Option<Action>;

/// Goes on to `then` once the draft is saved, or the designer has let it go.
pub fn ask_to_save(ui: &mut Ui, then: Action) {
    let answers =
        vec![(say!(ui, "do-save"), save.into_handler().with(Some(then.clone()))), (say!(ui, "discard"), then)];
    ui.ask(say!(ui, "unsaved"), vec![say!(ui, "unsaved.text")], answers);
}

/// The text of a file with the draft in it: alone, or in place of one level of `around`.
pub fn compose(
    document: &Document,
    ui: &Ui,
    format: Format,
    around: Option<(&Collection, usize)>,
) -> Result<Written, String> {
    let written = match (document.level(ui), around) {
        (Ok(level), Some((file, index))) => file.with_level(index, &level),
        (Ok(level), None) => format.write(&About::default(), &[level]),
        // Our own format can hold a level that is not finished.
        (Err(_), _)
            if format == Format::Ron
                && around.is_none_or(|(file, _)| file.count() == 1 && file.about == About::default()) =>
        {
            let losses = around.and_then(|(file, _)| format.lost_comments(&file.source.text));
            Ok(Written { text: draft_to_ron(document.history.committed()), losses: losses.into_iter().collect() })
        }
        (Err(reason), _) => return Err(say!(ui, "only-ron-holds-errors", reason = reason)),
    };
    written.map_err(|cause| cause.message(ui.words()))
}

pub fn save(In(then): In<Then>, document: Res<Document>, mut ui: Ui) {
    let Some(target) = &document.target else { return ui.run(save_as.into_handler().with(then)) };
    let replace = save_into_target.into_handler().with(then.clone());
    let Some(theirs) = files::about_to_be_replaced(&target.path).filter(|file| target.differs_from(file)) else {
        return ui.run(replace);
    };
    let answers = vec![
        (say!(ui, "do-save-as"), save_as.into_handler().with(then)),
        (say!(ui, "take-theirs"), take_theirs.into_handler().with((Arc::new(theirs), "cannot-open"))),
        (say!(ui, "replace"), replace),
    ];
    let lines = vec![say!(ui, "changed-outside.text", file = target.path.display().to_string())];
    ui.ask(say!(ui, "changed-outside.title"), lines, answers);
}

fn save_into_target(In(then): In<Then>, document: Res<Document>, mut ui: Ui) {
    let Some(SaveTarget { path, level, .. }) = &document.target else { return };
    let file = files::about_to_be_replaced(path).filter(|file| file.format.is_some());
    let format = file.as_ref().and_then(|file| file.format).or(Format::of_path(path)).unwrap_or(Format::Ron);
    // A file of one level is replaced whole, whatever has become of that level.
    let index = file
        .as_ref()
        .map_or(Some(0), |file| level.find_in(file).or((file.count() == 1 && level.count == 1).then_some(0)));
    let written = index
        .ok_or_else(|| say!(ui, "level-gone"))
        .and_then(|index| compose(&document, &ui, format, file.as_ref().map(|file| (file, index))));
    propose(&mut ui, path.clone(), index.unwrap_or(0), written, then);
}

pub fn save_as(In(then): In<Then>, document: Res<Document>, mut ui: Ui) {
    let save_there = move |In((path, format)): In<(PathBuf, Format)>, document: Res<Document>, mut ui: Ui| {
        // Its own file keeps its other levels.
        if document.target.as_ref().is_some_and(|target| target.path == path) {
            return ui.run(save.into_handler().with(then.clone()));
        }
        let written = compose(&document, &ui, format, None);
        propose(&mut ui, path, 0, written, then.clone());
    };
    let (name, formats) = (file_name_for(&document.draft().info.title, Format::Ron), Format::all_for(document.draft()));
    let own = document.target.as_ref().map(|target| target.path.clone());
    ui.pick_save_path(SaveRequest { name, formats, own, then: save_there.into_handler() });
}

fn propose(ui: &mut Ui, path: PathBuf, index: usize, written: Result<Written, String>, then: Then) {
    let elsewhere = (say!(ui, "do-save-as"), save_as.into_handler().with(then.clone()));
    let Written { text, losses } = match written {
        Ok(written) => written,
        Err(reason) => return ui.ask(say!(ui, "cannot-save"), vec![reason], vec![elsewhere]),
    };
    let write = write.into_handler().with((path, index, text, then));
    if losses.is_empty() {
        return ui.run(write);
    }
    let lines = losses.iter().map(|loss| format!("• {}", loss.message(ui.words()))).collect();
    ui.ask(say!(ui, "save-loses"), lines, vec![(say!(ui, "save-anyway"), write), elsewhere]);
}

fn write(
    In((path, index, text, then)): In<(PathBuf, usize, String, Then)>,
    mut document: ResMut<Document>,
    mut assets: LevelFiles,
    mut recent: Persistent<Recent>,
    mut ui: Ui,
) {
    let name = path.display().to_string();
    let file = match assets.save(&path, text.as_bytes()) {
        Ok(file) => file,
        Err(error) => return ui.warn(say!(ui, "save-failed", file = name, reason = error.to_string())),
    };
    document.set_target(Some(SaveTarget::of(&path, index, Some(&file))), &mut assets);
    document.mark_saved();
    recent.note_file(path);
    ui.tell(say!(ui, "saved-to", file = name));
    then.into_iter().for_each(|then| ui.run(then));
}

pub fn follow_file(document: Res<Document>, mut reloads: Reloads, mut ui: Ui) {
    let Some((target, file)) = document.target.as_ref().zip(document.file.as_ref().and_then(|file| reloads.of(file)))
    else {
        return;
    };
    match (target.differs_from(&file) && files::exists(&target.path), document.is_unsaved()) {
        (false, _) => {}
        (true, true) => ui.refuse(say!(ui, "changed-outside")),
        (true, false) => ui.run(take_theirs.into_handler().with((file, "changed-outside"))),
    }
}

/// Takes the file's version in place of the draft, as a change that can be undone. `failure` is the id of a notice.
fn take_theirs(In((file, failure)): In<(Arc<Collection>, &'static str)>, mut editor: Editor, mut ui: Ui) {
    let Some(SaveTarget { path, level, .. }) = editor.document.target.clone() else { return };
    let Some((index, draft)) = level.find_in(&file).and_then(|index| Some((index, file.draft(index)?))) else {
        return ui.refuse(say!(ui, failure));
    };
    editor.replace(draft.clone());
    editor.document.target = Some(SaveTarget::of(&path, index, Some(&file)));
    editor.document.mark_saved();
    ui.tell(say!(ui, "reloaded"));
}
