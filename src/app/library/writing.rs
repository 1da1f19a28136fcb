//! The window's one way to write a file of levels. It asks before anything would be lost.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::{
    app::{
        assets::LevelFiles,
        platform::{IN_BROWSER, Store, download, files::shown, protect_storage},
        ui::{Action, Answer, IntoHandler, Ui},
    },
    level::{Base, Cause, Destination, Pack, Plan, Writing, archive::is_archive, format::Format},
    words::HasWords,
};

#[derive(Clone)]
pub struct LevelWrite {
    pub destination: Destination,
    pub format: Format,
    pub pack: Pack,
    /// The file that the pack was read from, of which all that has not changed is kept.
    pub base: Option<Base>,
    /// Where the levels' own pictures are now.
    pub picture_folders: Vec<PathBuf>,
    /// Lets the player choose another file.
    pub choose_again: Action,
    /// Gets the file as it was written.
    pub then: Action<Base>,
}

pub fn write_levels(In(write): In<LevelWrite>, mut ui: Ui) {
    let choose_again = Answer::new(say!(ui, "do-save-as"), write.choose_again.clone());
    let plan = write.destination.clone().plan(
        &write.pack,
        write.format,
        write.base.as_ref(),
        &write.picture_folders,
    );
    match plan {
        Ok(Plan::Whole(writing)) => ui.run(carry_out.into_handler().with((writing, write))),
        Ok(Plan::Lossy { losses, writing }) => {
            let lines = losses
                .iter()
                .map(|loss| format!("• {}", loss.message(ui.words())))
                .collect();
            let anyway = Answer::losing(
                say!(ui, "save-anyway"),
                carry_out.into_handler().with((writing, write)),
            );
            ui.ask(say!(ui, "save-loses"), lines, vec![choose_again, anyway]);
        }
        Err(cause) => {
            let mut lines = vec![cause.message(ui.words())];
            let mut answers = vec![choose_again];
            if matches!(cause, Cause::DoesNotFitLayout { .. }) {
                let rewrite = write_levels.into_handler().with(LevelWrite {
                    base: None,
                    ..write
                });
                lines.push(say!(ui, "lay-out-anew.text"));
                answers.push(Answer::losing(say!(ui, "lay-out-anew"), rewrite));
            }
            ui.ask(say!(ui, "cannot-save"), lines, answers);
        }
    }
}

fn carry_out(
    In((writing, write)): In<(Writing, LevelWrite)>,
    mut files: LevelFiles,
    store: Res<Store>,
    mut ui: Ui,
) {
    let name = shown(writing.path());
    match files.save(&writing) {
        Ok(file) => {
            download(writing.path());
            protect_storage();
            ui.tell(if IN_BROWSER {
                downloaded(&ui, writing.path(), &store)
            } else {
                say!(
                    ui,
                    "saved-levels",
                    count = write.pack.slots.len(),
                    file = name
                )
            });
            if IN_BROWSER && !is_archive(writing.path()) && names_pictures(&write.pack) {
                ui.warn(say!(ui, "downloaded.no-pictures"));
            }
            ui.run(write.then.with(Base {
                file,
                pack: write.pack,
            }));
        }
        Err(cause) => ui.warn(say!(
            ui,
            "save-failed",
            file = name,
            reason = cause.message(ui.words())
        )),
    }
}

/// Whether any monster of the pack has a picture of its own.
pub fn names_pictures(pack: &Pack) -> bool {
    let drafts = pack.drafts();
    drafts.iter().any(|draft| !draft.pictures().is_empty())
}

fn downloaded(ui: &Ui, path: &Path, store: &Store) -> String {
    let file = shown(path);
    if path.starts_with(store.levels_folder()) {
        say!(ui, "downloaded.listed", file = file)
    } else {
        say!(ui, "downloaded", file = file)
    }
}
