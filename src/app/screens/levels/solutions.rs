//! Taking the player's solutions of a collection out to a file, and in from one.

use std::path::PathBuf;

use bevy::prelude::*;

use super::groups::{Group, ListItem};
use crate::{
    app::{
        assets::LevelFiles,
        library::{Fault, LevelKey, LevelRef, Progress, Solution, save_levels, wins_in},
        platform::Store,
        ui::{IntoHandler, SaveRequest, Ui, file_name_for},
    },
    level::{About, Level, Rules, Save, format::Format, moves},
};

/// The levels that the player has won, each with those wins as its stored games.
fn solved(group: &Group, progress: &Progress) -> Vec<Level> {
    let with_wins = |item: &ListItem| {
        let own = item.record(progress)?.solutions.iter().filter(|solution| solution.own);
        let save = |solution: &Solution| Save {
            title: "Solution".to_owned(),
            moves: moves::parse(&solution.moves).unwrap_or_default(),
            ..default()
        };
        let saves: Vec<Save> = own.map(save).collect();
        let best = saves.first()?.moves.clone();
        Some(item.source.level()?.with_info(|info| (info.moves, info.par, info.saves) = (best, None, saves)))
    };
    group.items.iter().filter_map(with_wins).collect()
}

pub fn export_solutions(group: &Group, progress: &Progress, ui: &mut Ui) {
    let (levels, title) = (solved(group, progress), group.name(ui));
    if levels.is_empty() {
        return ui.refuse(say!(ui, "nothing-to-export"));
    }
    let is_sokoban = levels.iter().all(|level| level.rules() == Rules::Sokoban);
    let formats: &[Format] = if is_sokoban { &[Format::Xsb, Format::Ron] } else { &[Format::Ron] };
    let name = file_name_for(&format!("{title} solutions"), formats[0]).replace(".xsb", ".sok");
    let save = move |In((path, format)): In<(PathBuf, Format)>, mut files: LevelFiles, mut ui: Ui| {
        let about = About { title: title.clone(), ..default() };
        save_levels(&mut files, &mut ui, &path, format.write(&about, &levels));
    };
    ui.pick_save_path(SaveRequest { name, formats, folder: None, own: None, then: save.into_handler() });
}

/// Every stored game of the file that wins becomes the player's own record of that level.
pub fn import_solutions(In(source): In<LevelRef>, mut progress: ResMut<Progress>, store: Res<Store>, mut ui: Ui) {
    let mut count = 0;
    for (_, level) in source.file.levels() {
        let wins = wins_in(level);
        count += usize::from(!wins.is_empty());
        progress.change(&store, &LevelKey::of(level), |record| {
            wins.into_iter().for_each(|win| record.add(Solution { own: true, ..win }))
        });
    }
    if let Some(faulty) = source.siblings().find(|level| level.level().is_none()) {
        ui.warn(Fault(faulty).headline(&ui));
    }
    ui.tell(say!(ui, "imported-solutions", count = count));
}
