//! Saving, with a question before anything would be lost.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{
    Editor,
    document::{self, Home},
};
use crate::{
    app::{
        menus,
        speech::words,
        storage::Recent,
        ui::{self, Action, action},
    },
    level::{
        About, Collection, files,
        format::{Format, Written, draft_to_ron},
    },
};

/// Does `then` once there is no unsaved work, or the designer has let it go.
pub(in crate::app) fn after_asking(world: &mut World, then: impl Fn(&mut World) + Send + Sync + 'static) {
    if !world.get_resource::<Editor>().is_some_and(Editor::is_unsaved) {
        return then(world);
    }
    let discard = action(then);
    let then = discard.clone();
    let answers = vec![
        (say!(world, "do-save"), action(move |world| save(world, Some(then.clone())))),
        (say!(world, "discard"), discard),
    ];
    ui::ask(world, say!(world, "unsaved"), vec![say!(world, "unsaved.text")], answers);
}

/// The text of a file with the draft in it: alone, or in place of one level of `around`.
pub(super) fn compose(world: &World, format: Format, around: Option<(&Collection, usize)>) -> Result<Written, String> {
    let written = match (super::level(world), around) {
        (Ok(level), Some((file, index))) => file.with_level(index, &level),
        (Ok(level), None) => format.write(&About::default(), &[level]),
        // Our own format can hold a level that is not finished.
        (Err(_), _)
            if format == Format::Ron
                && around.is_none_or(|(file, _)| file.count() == 1 && file.about == About::default()) =>
        {
            let losses = around.and_then(|(file, _)| format.lost_comments(&file.source.text));
            Ok(Written {
                text: draft_to_ron(world.resource::<Editor>().history.committed()),
                losses: losses.into_iter().collect(),
            })
        }
        (Err(reason), _) => return Err(say!(world, "only-ron-holds-errors", reason = reason)),
    };
    written.map_err(|cause| cause.message(words(world)))
}

pub(super) fn save(world: &mut World, then: Option<Action>) {
    let Some(home) = world.resource::<Editor>().home.clone() else { return save_as(world, then) };
    let (file, changed) = home.read();
    if !changed {
        return save_into(world, &home, file.as_ref(), then);
    }
    let (lines, afterwards) =
        (vec![say!(world, "changed-outside.text", file = home.path.display().to_string())], then.clone());
    let reload = |world: &mut World| {
        if !document::reload(world) {
            ui::warn(world, say!(world, "cannot-open"));
        }
    };
    let answers = vec![
        (say!(world, "do-save-as"), action(move |world| save_as(world, afterwards.clone()))),
        (say!(world, "take-theirs"), action(reload)),
        (say!(world, "replace"), action(move |world| save_into(world, &home, home.read().0.as_ref(), then.clone()))),
    ];
    ui::ask(world, say!(world, "changed-outside.title"), lines, answers);
}

fn save_into(world: &mut World, home: &Home, file: Option<&Collection>, then: Option<Action>) {
    let file = file.filter(|file| file.format.is_some());
    let format = file.and_then(|file| file.format).or(Format::of_path(&home.path)).unwrap_or(Format::Ron);
    // A file of one level is replaced whole, whatever has become of that level.
    let index = file
        .map_or(Some(0), |file| home.level.find_in(file).or((file.count() == 1 && home.level.count == 1).then_some(0)));
    let written = index
        .ok_or_else(|| say!(world, "level-gone"))
        .and_then(|index| compose(world, format, file.map(|file| (file, index))));
    propose(world, home.path.clone(), index.unwrap_or(0), written, then);
}

pub(super) fn save_as(world: &mut World, then: Option<Action>) {
    let editor = world.resource::<Editor>();
    let (home, name, rules) = (editor.home.clone(), editor.draft().info.title.clone(), editor.draft().rules);
    let own = home.as_ref().map(|home| home.path.clone());
    menus::save_file(world, own, &name, rules, move |world, path, format| match &home {
        // Its own file keeps its other levels.
        Some(home) if path.canonicalize().is_ok_and(|path| path == home.path) => save(world, then.clone()),
        _ => propose(world, path.to_owned(), 0, compose(world, format, None), then.clone()),
    });
}

fn propose(world: &mut World, path: PathBuf, index: usize, written: Result<Written, String>, then: Option<Action>) {
    let afterwards = then.clone();
    let elsewhere = (say!(world, "do-save-as"), action(move |world| save_as(world, afterwards.clone())));
    match written {
        Err(reason) => ui::ask(world, say!(world, "cannot-save"), vec![reason], vec![elsewhere]),
        Ok(Written { text, losses }) if losses.is_empty() => write(world, &path, index, &text, then),
        Ok(Written { text, losses }) => {
            let lines = losses.iter().map(|loss| format!("• {}", loss.message(words(world)))).collect();
            let anyway = action(move |world| write(world, &path, index, &text, then.clone()));
            ui::ask(world, say!(world, "save-loses"), lines, vec![(say!(world, "save-anyway"), anyway), elsewhere]);
        }
    }
}

fn write(world: &mut World, path: &Path, index: usize, text: &str, then: Option<Action>) {
    let file = path.display().to_string();
    if let Err(error) = files::write(path, text.as_bytes(), true) {
        return ui::warn(world, say!(world, "save-failed", file = file, reason = error.to_string()));
    }
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    document::settle(world, Some(Home::of(&path, index, Some(&Collection::read(text.as_bytes())))));
    let mut editor = world.resource_mut::<Editor>();
    editor.saved = Some(editor.history.committed().clone());
    Recent::note_file(world, path);
    ui::tell(world, say!(world, "saved-to", file = file));
    then.into_iter().for_each(|then| then(world));
}
