//! Merging an export into what this device has.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use bevy::prelude::*;

use super::{
    file::{Content, Transfer},
    own_files::{add_drafts, add_levels},
};
use crate::{
    app::{
        library::{
            campaign::Campaign,
            level_ref::LevelRef,
            recent::LastPlayed,
            records::{
                attempt::CurrentAttempt,
                level_key::LevelKey,
                progress::{Progress, key_of_file},
                record::Record,
            },
            run::EndlessRun,
        },
        platform::{
            Misfit, Persistent, Store, StoredResource, files, parse_stored, protect_storage,
        },
        ui::{IntoHandler, Ui},
    },
    level::{Collection, Level, decode},
    words::HasWords,
};

/// An import has brought unsaved work.
#[derive(Event)]
pub struct DraftsImported {
    /// Of its files in the folder of drafts.
    pub stems: Vec<String>,
}

/// The open level's game is on the screen, and would not show what is merged into it.
pub fn import_progress(attempt: Option<Res<CurrentAttempt>>, mut ui: Ui) {
    if attempt.is_some_and(|attempt| attempt.is_stored()) {
        ui.refuse(say!(ui, "progress-leave-level"));
    } else {
        let home = files::home_folder();
        ui.pick_other_file("progress-title", home, files::is_ron, import_file);
    }
}

/// Only while no level is open.
pub fn import_file(In(path): In<PathBuf>, store: Res<Store>, mut ui: Ui) {
    let file = files::shown(&path);
    let mut transfer = match read(&path, &ui) {
        Ok(transfer) => transfer,
        Err(warning) => return ui.warn(warning),
    };
    let Some(mut scores) = Scores::take_from(&mut transfer) else {
        return ui.warn(say!(ui, "progress-damaged", file = file));
    };
    protect_storage();
    let damaged = scores.add_stored_files(&transfer);
    if damaged > 0 {
        ui.warn(say!(ui, "progress-skipped", count = damaged));
    }
    let mut warn = |error: std::io::Error| {
        ui.warn(say!(
            ui,
            "progress-files-failed",
            reason = error.to_string()
        ));
    };
    let levels = add_levels(&store, &transfer.files).map_err(&mut warn);
    let stems = add_drafts(&store, &transfer.files).map_err(&mut warn);
    let stems = stems.unwrap_or_default();
    let new_files = NewFiles {
        levels: levels.unwrap_or(0),
        drafts: stems.len(),
    };
    ui.run(merge.into_handler().with((scores, new_files)));
    ui.commands.trigger(DraftsImported { stems });
}

/// An error is the warning to give.
fn read(path: &Path, ui: &Ui) -> Result<Transfer, String> {
    let file = files::shown(path);
    let text = files::read(path).and_then(|bytes| decode(&bytes));
    let text = text.map_err(|cause| format!("{file}: {}", cause.message(ui.words())))?;
    match parse_stored::<Transfer>(text.as_bytes()) {
        Ok(transfer) if transfer.is_present => Ok(transfer),
        // A level has a version too.
        Err(Misfit::Newer) if Collection::read(text.as_bytes()).levels().next().is_none() => {
            Err(say!(ui, "progress-newer", file = file))
        }
        _ => Err(say!(ui, "progress-damaged", file = file)),
    }
}

/// What an export has of the player's games.
#[derive(Clone)]
struct Scores {
    records: Vec<(LevelKey, Record)>,
    best_streak: u32,
}

impl Scores {
    /// None if one of its keys is not that of a level.
    fn take_from(transfer: &mut Transfer) -> Option<Self> {
        let mut records = Vec::new();
        for (key, record) in std::mem::take(&mut transfer.records) {
            records.push((LevelKey::parse(key)?, record));
        }
        Some(Self {
            records,
            best_streak: transfer.best_streak,
        })
    }

    /// The page's own export has the files as they were stored. Returns how many of them are damaged.
    fn add_stored_files(&mut self, transfer: &Transfer) -> usize {
        let mut damaged = 0;
        for (name, Content(bytes)) in &transfer.files {
            if let Some(key) = key_of_file(name) {
                match parse_stored(bytes) {
                    Ok(record) => self.records.push((key, record)),
                    Err(_) => damaged += 1,
                }
            } else if name == EndlessRun::FILE {
                match parse_stored::<EndlessRun>(bytes) {
                    Ok(run) => self.best_streak = self.best_streak.max(run.best_streak),
                    Err(_) => damaged += 1,
                }
            }
        }
        damaged
    }
}

#[derive(Clone, Copy)]
struct NewFiles {
    levels: usize,
    drafts: usize,
}

fn merge(
    In((scores, new_files)): In<(Scores, NewFiles)>,
    mut progress: ResMut<Progress>,
    mut run: Persistent<EndlessRun>,
    campaign: Res<Campaign>,
    last: Res<LastPlayed>,
    store: Res<Store>,
    mut ui: Ui,
) {
    let of_last_file = last.0.iter().flat_map(|last| last.file.levels());
    let levels: HashMap<LevelKey, &Level> = campaign
        .levels()
        .filter_map(LevelRef::level)
        .chain(of_last_file.map(|(_, level)| level))
        .map(|level| (LevelKey::of(level), level))
        .collect();
    progress.refresh_all(&store);
    let mut count = 0;
    for (key, record) in scores.records {
        let level = levels.get(&key).copied();
        count += usize::from(progress.import(&store, &key, record, level));
    }
    let streak = scores.best_streak;
    run.change(move |run| run.best_streak = run.best_streak.max(streak));

    let mut sentences = Vec::new();
    for (id, count) in [
        ("progress-imported", count),
        ("progress-imported.levels", new_files.levels),
        ("progress-imported.drafts", new_files.drafts),
    ] {
        if count > 0 {
            sentences.push(say!(ui, id, count = count));
        }
    }
    if sentences.is_empty() {
        sentences.push(say!(ui, "progress-imported.nothing"));
    }
    ui.tell(sentences.join(" "));
}
