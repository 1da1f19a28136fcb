//! Writing an export.

use bevy::prelude::*;

use super::{file::Transfer, own_files};
use crate::{
    app::{
        library::{
            records::{progress::Progress, record::Record, refresh::refresh_progress},
            run::EndlessRun,
        },
        platform::{Store, download, files, stored_text},
        ui::{ChosenFile, IntoHandler, SaveRequest, Ui},
    },
    level::{format::Format, limits},
    words::HasWords,
};

const FILE_NAME: &str = "rpg-extreme-progress.ron";
/// Base64 makes them a third larger, and the records need room too in a file that can be read.
const MOST_MIB_OF_FILES: usize = limits::FILE_MIB / 2;

pub fn export_progress(mut ui: Ui) {
    ui.pick_save_path(SaveRequest {
        name: FILE_NAME.to_owned(),
        formats: vec![Format::Ron],
        has_levels: false,
        is_kept: false,
        folder: files::home_folder(),
        own: None,
        then: write_afresh.into_handler(),
    });
}

fn write_afresh(In(chosen): In<ChosenFile>, mut ui: Ui) {
    ui.run(refresh_progress);
    ui.run(write.into_handler().with(chosen));
}

fn write(
    In(chosen): In<ChosenFile>,
    progress: Res<Progress>,
    run: Res<EndlessRun>,
    store: Res<Store>,
    mut ui: Ui,
) {
    let path = chosen.destination.path();
    let own = own_files::gather(&store, MOST_MIB_OF_FILES << 20);
    let records = progress
        .all()
        .filter(|(_, record)| **record != Record::default());
    let transfer = Transfer {
        records: records
            .map(|(key, record)| (key.0.clone(), record.clone()))
            .collect(),
        best_streak: run.best_streak,
        files: own.files,
        is_present: true,
    };
    let file = files::shown(path);
    let summary = say!(
        ui,
        "progress-exported",
        count = transfer.records.len(),
        files = transfer.files.len(),
        file = &*file
    );
    let mut losses = Vec::new();
    let written = stored_text(transfer)
        .map_err(|error| error.to_string())
        .and_then(|text| {
            let written = chosen
                .destination
                .write_other(text.as_bytes(), |loss| losses.push(loss.clone()));
            written.map_err(|cause| cause.message(ui.words()))
        });
    if let Err(reason) = written {
        return ui.warn(say!(ui, "save-failed", file = file, reason = reason));
    }
    download(path);
    ui.tell(summary);
    for loss in losses {
        ui.warn(loss.message(ui.words()));
    }
    if let Some(first) = own.left_out.first() {
        ui.warn(say!(
            ui,
            "progress-left-out",
            count = own.left_out.len(),
            file = files::shown(first),
            limit = MOST_MIB_OF_FILES
        ));
    }
}
