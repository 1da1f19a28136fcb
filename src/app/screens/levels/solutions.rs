//! Taking the player's solutions of a collection out to a file, and in from one.

use std::path::PathBuf;

use bevy::prelude::*;

use super::groups::{Group, ListItem};
use crate::{
    app::{
        library::{
            Fault, LevelKey, LevelRef, LevelWrite, Progress, Solution, wins_in, write_levels,
        },
        platform::{Store, files},
        ui::{Action, ChosenFile, IntoHandler, SaveRequest, Ui, file_name_for},
    },
    level::{About, Level, Pack, Save, format::Format, moves},
};

/// The levels that the player has won, each with those wins as its stored games.
fn solved(group: &Group, progress: &Progress) -> Vec<Level> {
    let with_wins = |item: &ListItem| {
        let own = item
            .record(progress)?
            .solutions
            .iter()
            .filter(|solution| solution.own);
        let save = |solution: &Solution| Save {
            title: "Solution".to_owned(),
            moves: moves::parse(&solution.moves).unwrap_or_default(),
            ..default()
        };
        let saves: Vec<Save> = own.map(save).collect();
        let best = saves.first()?.moves.clone();
        Some(item.source.level()?.with_info(|info| {
            info.moves = best;
            info.par = None;
            info.saves = saves;
        }))
    };
    group.items.iter().filter_map(with_wins).collect()
}

#[derive(Clone)]
struct Export {
    pack: Pack,
    picture_folders: Vec<PathBuf>,
}

pub fn export_solutions(group: &Group, progress: &Progress, ui: &mut Ui) {
    let levels = solved(group, progress);
    if levels.is_empty() {
        ui.refuse(say!(ui, "nothing-to-export"));
        return;
    }
    let paths = group.items.iter().filter_map(|item| item.source.path());
    let mut picture_folders: Vec<PathBuf> = paths
        .map(|path| files::pictures_of(path).to_owned())
        .collect();
    picture_folders.dedup();
    let pack = Pack::of_levels(
        About {
            title: group.name(ui),
            ..default()
        },
        &levels,
    );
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

/// Every stored game of the file that wins becomes the player's own record of that level.
pub fn import_solutions(
    In(source): In<LevelRef>,
    mut progress: ResMut<Progress>,
    store: Res<Store>,
    mut ui: Ui,
) {
    let mut count = 0;
    for (_, level) in source.file.levels() {
        let wins = wins_in(level);
        count += usize::from(!wins.is_empty());
        let own_wins = wins.into_iter().map(|win| Solution { own: true, ..win });
        let key = LevelKey::of(level);
        // A stored solution that does not win must not keep out one that does.
        progress.confirm(&store, &key, level);
        progress.add_solutions(&store, &key, level.objective(), own_wins);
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
