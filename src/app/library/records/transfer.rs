//! All progress as one file, to take to another device.

use std::{
    collections::{BTreeMap, HashMap},
    path::PathBuf,
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    attempt::CurrentAttempt, level_key::LevelKey, progress::Progress, record::Record,
    refresh::refresh_progress,
};
use crate::{
    app::{
        library::{campaign::Campaign, level_ref::LevelRef, recent::LastPlayed, run::EndlessRun},
        platform::{
            IN_BROWSER, Misfit, Persistent, Store, Stored, files, parse_stored, stored_text,
        },
        ui::{ChosenFile, IntoHandler, SaveRequest, Ui},
    },
    level::{Collection, Level, decode, format::Format},
    words::HasWords,
};

const FILE_NAME: &str = "rpg-extreme-progress.ron";

#[derive(Default, Serialize, Deserialize)]
struct Transfer {
    /// By the key of the level.
    records: BTreeMap<String, Record>,
    best_streak: u32,
    /// False where the file has no data at all, as a level has none.
    #[serde(skip, default = "is_present")]
    is_present: bool,
}

fn is_present() -> bool {
    true
}

impl Stored for Transfer {
    const VERSION: u32 = 1;
}

pub fn export_progress(mut ui: Ui) {
    ui.pick_save_path(SaveRequest {
        name: FILE_NAME.to_owned(),
        formats: vec![Format::Ron],
        has_levels: false,
        folder: files::home_folder(),
        own: None,
        then: write_afresh.into_handler(),
    });
}

fn write_afresh(In(chosen): In<ChosenFile>, mut ui: Ui) {
    ui.run(refresh_progress);
    ui.run(write.into_handler().with(chosen));
}

fn write(In(chosen): In<ChosenFile>, progress: Res<Progress>, run: Res<EndlessRun>, mut ui: Ui) {
    let records = progress
        .all()
        .filter(|(_, record)| **record != Record::default());
    let transfer = Transfer {
        records: records
            .map(|(key, record)| (key.0.clone(), record.clone()))
            .collect(),
        best_streak: run.best_streak,
        is_present: true,
    };
    let count = transfer.records.len();
    let path = chosen.destination.path();
    let shown = if IN_BROWSER {
        path.file_name().unwrap_or_default()
    } else {
        path.as_os_str()
    };
    let file = shown.display().to_string();
    let mut losses = Vec::new();
    let written = stored_text(transfer)
        .map_err(|error| error.to_string())
        .and_then(|text| {
            let written = chosen
                .destination
                .write_other(text.as_bytes(), |loss| losses.push(loss.clone()));
            written.map_err(|cause| cause.message(ui.words()))
        });
    match written {
        Ok(()) => ui.tell(say!(ui, "progress-exported", count = count, file = file)),
        Err(reason) => ui.warn(say!(ui, "save-failed", file = file, reason = reason)),
    }
    for loss in losses {
        ui.warn(loss.message(ui.words()));
    }
}

/// The open level's game is on the screen, and would not show what is merged into it.
pub fn import_progress(attempt: Option<Res<CurrentAttempt>>, mut ui: Ui) {
    if attempt.is_some_and(|attempt| attempt.is_stored()) {
        ui.refuse(say!(ui, "progress-leave-level"));
    } else {
        ui.pick_other_file("progress-title", files::home_folder(), files::is_ron, read);
    }
}

fn read(
    In(path): In<PathBuf>,
    mut progress: ResMut<Progress>,
    mut run: Persistent<EndlessRun>,
    campaign: Res<Campaign>,
    last: Res<LastPlayed>,
    store: Res<Store>,
    mut ui: Ui,
) {
    let file = path.display().to_string();
    let text = match files::read(&path).and_then(|bytes| decode(&bytes)) {
        Ok(text) => text,
        Err(cause) => return ui.warn(format!("{file}: {}", cause.message(ui.words()))),
    };
    let transfer = match parse_stored::<Transfer>(text.as_bytes()) {
        Ok(transfer) if transfer.is_present => transfer,
        // A level has a version too.
        Err(Misfit::Newer) if Collection::read(text.as_bytes()).levels().next().is_none() => {
            return ui.warn(say!(ui, "progress-newer", file = file));
        }
        _ => return ui.warn(say!(ui, "progress-damaged", file = file)),
    };
    let keyed = |(key, record)| Some((LevelKey::parse(key)?, record));
    let Some(records) = transfer
        .records
        .into_iter()
        .map(keyed)
        .collect::<Option<Vec<_>>>()
    else {
        return ui.warn(say!(ui, "progress-damaged", file = file));
    };
    let of_last_file = last.0.iter().flat_map(|last| last.file.levels());
    let levels: HashMap<LevelKey, &Level> = campaign
        .levels()
        .filter_map(LevelRef::level)
        .chain(of_last_file.map(|(_, level)| level))
        .map(|level| (LevelKey::of(level), level))
        .collect();
    progress.refresh_all(&store);
    let mut count = 0;
    for (key, record) in records {
        let level = levels.get(&key).copied();
        count += usize::from(progress.import(&store, &key, record, level));
    }
    let streak = transfer.best_streak;
    run.change(move |run| run.best_streak = run.best_streak.max(streak));
    ui.tell(say!(ui, "progress-imported", count = count));
}
