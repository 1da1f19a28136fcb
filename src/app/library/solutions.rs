//! Taking the player's lines out to a level file, and in from one.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    fault::Fault,
    level_ref::LevelRef,
    records::{
        level_key::LevelKey,
        progress::Progress,
        stored_games::{import_lines, with_lines},
    },
    writing::{LevelWrite, write_levels},
};
use crate::{
    app::{
        platform::{Store, files},
        ui::{Action, ChosenFile, IntoHandler, SaveRequest, Ui, file_name_for},
    },
    level::{About, Level, Pack, format::Format},
};

#[derive(Clone)]
struct Export {
    pack: Pack,
    picture_folders: Vec<PathBuf>,
}

/// Writes those of `sources` that the player has lines of, with those as their stored games.
pub fn export_solutions(title: String, sources: &[&LevelRef], progress: &Progress, ui: &mut Ui) {
    let played = |level: &Level| with_lines(level, progress.of(&LevelKey::of(level))?);
    let levels = sources.iter().filter_map(|source| source.level());
    let levels: Vec<Level> = levels.filter_map(played).collect();
    if levels.is_empty() {
        ui.refuse(say!(ui, "nothing-to-export"));
        return;
    }
    let paths = sources.iter().filter_map(|source| source.path());
    let mut picture_folders: Vec<PathBuf> = paths
        .map(|path| files::pictures_of(path).to_owned())
        .collect();
    picture_folders.dedup();
    let pack = Pack::of_levels(About { title, ..default() }, &levels);
    ui.run(ask_where.into_handler().with(Export {
        pack,
        picture_folders,
    }));
}

fn ask_where(In(export): In<Export>, mut ui: Ui) {
    let is_sokoban = Format::Xsb.can_hold(&export.pack.drafts()).is_ok();
    let formats = if is_sokoban {
        vec![Format::Xsb, Format::Ron]
    } else {
        vec![Format::Ron]
    };
    let name = file_name_for(
        &format!("{} solutions", export.pack.about.title),
        formats[0],
    )
    .replace(".xsb", ".sok");
    let save = move |In(chosen): In<ChosenFile>, mut ui: Ui| {
        let write = LevelWrite {
            destination: chosen.destination,
            format: chosen.format,
            pack: export.pack.clone(),
            base: None,
            picture_folders: export.picture_folders.clone(),
            choose_again: ask_where.into_handler().with(export.clone()),
            then: Action::nothing(),
        };
        ui.run(write_levels.into_handler().with(write));
    };
    ui.pick_save_path(SaveRequest {
        name,
        formats,
        folder: None,
        has_levels: true,
        is_kept: true,
        own: None,
        then: save.into_handler(),
    });
}

/// Every stored game of the file becomes one of the player's lines of that level.
pub fn import_solutions(
    In(source): In<LevelRef>,
    mut progress: ResMut<Progress>,
    store: Res<Store>,
    mut ui: Ui,
) {
    let mut count = 0;
    for (_, level) in source.file.levels() {
        count += usize::from(import_lines(level, &mut progress, &store) > 0);
    }
    if let Some(faulty) = source.siblings().find(|level| level.level().is_none()) {
        ui.warn(Fault(faulty).headline(&ui));
    }
    if count == 0 {
        ui.refuse(say!(ui, "imported-solutions.none"));
    } else {
        ui.tell(say!(ui, "imported-solutions", count = count));
    }
}
