//! Opening and closing a draft.

use bevy::prelude::*;

use super::{
    analysis::Analysis,
    document::Document,
    locating::SaveTarget,
    paints::starter,
    recovery::{Backup, Orphan},
    tools::{Panels, Tools},
};
use crate::{
    app::{
        assets::{LevelFiles, id_of},
        library::{LevelRef, Locator},
        platform::{Store, files},
        settings::Command,
        state::{Navigate, Purpose},
        ui::{IntoAction, IntoHandler, Offer, Ui},
    },
    level::{Draft, Rules, format::Format},
};

/// What the editor starts with.
#[derive(Clone)]
pub struct Opening {
    draft: Draft,
    target: Option<SaveTarget>,
    came_from: Option<LevelRef>,
    is_saved: bool,
}

impl Opening {
    pub fn new(rules: Rules) -> Self {
        Self { draft: starter(rules), target: None, came_from: None, is_saved: true }
    }

    /// None if too little of the level could be read. A path that does not exist yet is where a new level will be saved.
    pub fn of(source: &LevelRef, came_from: Option<LevelRef>) -> Option<Self> {
        if let Some(new) = source.path().filter(|path| !files::exists(path) && source.level().is_none()) {
            let rules = if let Some(Format::Xsb | Format::Slc) = Format::of_path(new) {
                Rules::Sokoban
            } else {
                Rules::Dungeon
            };
            return Some(Self { target: Some(SaveTarget::of(new, 0, None)), ..Self::new(rules) });
        }
        let target = source.path().map(|path| SaveTarget::of(path, source.index, Some(&source.file)));
        Some(Self { draft: source.file.draft(source.index)?.clone(), target, came_from, is_saved: true })
    }
}

pub fn begin(In(opening): In<Opening>, mut assets: LevelFiles, mut commands: Commands) {
    let mut document = Document { came_from: opening.came_from, ..Document::new(opening.draft) };
    document.saved.take_if(|_| !opening.is_saved);
    document.set_target(opening.target, &mut assets);
    commands.insert_resource(document);
    commands.insert_resource(Tools::default());
    commands.insert_resource(Panels::default());
    commands.insert_resource(Analysis::default());
}

pub fn recover(orphan: Res<Orphan>, mut backup: ResMut<Backup>, mut ui: Ui) {
    backup.adopt(&orphan);
    ui.run(begin.into_handler().with(Opening {
        draft: orphan.draft.clone(),
        target: orphan.target.clone(),
        came_from: None,
        is_saved: false,
    }));
    ui.commands.remove_resource::<Orphan>();
}

/// Drops the draft. Whoever calls this has asked first.
pub fn close(mut backup: ResMut<Backup>, store: Res<Store>, mut commands: Commands) {
    backup.forget(&store);
    commands.remove_resource::<Document>();
    commands.remove_resource::<Analysis>();
}

pub fn ask_for_new(mut ui: Ui) {
    let answers = [Rules::Dungeon, Rules::Sokoban]
        .map(|rules| (say!(ui, id_of("rules", rules)), Navigate::NewLevel(rules).into_action()));
    ui.ask(say!(ui, "do-new"), vec![say!(ui, "which-rules")], answers.to_vec());
}

/// To the levels before and after this one in its file, and back to the game.
pub fn ways_out(document: &Document) -> Vec<Offer> {
    let mut offers = Vec::new();
    if let Some(SaveTarget { path, level: Locator { index, count, .. }, .. }) = &document.target {
        for (command, id, to) in
            [(Command::PageBack, "level-before", index.wrapping_sub(1)), (Command::PageOn, "do-next", index + 1)]
        {
            offers.extend(
                (to < *count)
                    .then(|| Offer::new(command, Navigate::file(path.clone(), Some(to), Purpose::Edit)).called(id)),
            );
        }
    }
    let back = |game: &LevelRef| {
        let moved = document.target.as_ref().filter(|target| game.path() == Some(&target.path));
        LevelRef { index: moved.map_or(game.index, |target| target.level.index), ..game.clone() }.opener(Purpose::Play)
    };
    offers.extend(
        document.came_from.as_ref().map(|game| Offer::new(Command::Original, back(game)).called("back-to-game")),
    );
    offers
}
