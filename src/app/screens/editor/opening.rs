//! Opening and closing a draft.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{
    analysis::Analysis,
    critique::Critique,
    document::Document,
    history::History,
    monster_table::MonsterTable,
    pack::ask_for_rules,
    pack_review::PackReview,
    paints::starter,
    par::store_moves,
    recovery::{Backup, Orphan},
    tools::{Panels, Tools},
};
use crate::{
    app::{
        assets::LevelFiles,
        library::{LevelRef, Recent},
        platform::{Store, files},
        settings::Command,
        state::{Navigate, Purpose},
        ui::{IntoAction, IntoHandler, Offer, Ui},
    },
    level::{Base, Pack, Rules, format::Format},
    rules::Dir,
};

#[derive(Clone)]
pub enum EditorEntry {
    Open(Box<Opening>),
    /// The unsaved draft that was found at the start.
    Recover,
    /// The draft is still open. `win` is to be stored in its level.
    FromPlaytest {
        win: Option<Vec<Dir>>,
    },
}

pub fn enter(In(entry): In<EditorEntry>, mut ui: Ui) {
    match entry {
        EditorEntry::Open(opening) => ui.run(begin.into_handler().with(*opening)),
        EditorEntry::Recover => ui.run(recover),
        EditorEntry::FromPlaytest { win: Some(moves) } => {
            ui.run(store_moves.into_handler().with(moves));
        }
        EditorEntry::FromPlaytest { win: None } => {}
    }
}

/// A pack to edit, and the file that it belongs to.
#[derive(Clone)]
pub struct Opening {
    pack: Pack,
    index: usize,
    path: Option<PathBuf>,
    base: Option<Base>,
    came_from: Option<LevelRef>,
}

impl Opening {
    pub fn new(rules: Rules, recent: &Recent) -> Self {
        let mut draft = starter(rules);
        draft.info.author.clone_from(&recent.author);
        Self {
            pack: Pack::of([draft]),
            index: 0,
            path: None,
            base: None,
            came_from: None,
        }
    }

    /// None if too little of the level could be read. A path that does not exist yet is where a new
    /// level will be saved.
    pub fn of(source: &LevelRef, came_from: Option<LevelRef>, recent: &Recent) -> Option<Self> {
        let path = source.path().map(Path::to_owned);
        if let Some(new) = source
            .path()
            .filter(|path| !files::exists(path) && source.level().is_none())
        {
            let is_sokoban = matches!(Format::of_path(new), Some(Format::Xsb | Format::Slc));
            return Some(Self {
                path,
                ..Self::new(
                    if is_sokoban {
                        Rules::Sokoban
                    } else {
                        Rules::Dungeon
                    },
                    recent,
                )
            });
        }
        source.file.draft(source.index)?;
        let base = Base::of(source.file.clone());
        Some(Self {
            pack: base.pack.clone(),
            index: source.index,
            path,
            base: Some(base),
            came_from,
        })
    }
}

fn begin(
    In(Opening {
        pack,
        index,
        path,
        base,
        came_from,
    }): In<Opening>,
    mut assets: LevelFiles,
    mut commands: Commands,
) {
    let Some(history) = History::new(pack, index) else {
        return;
    };
    let mut document = Document {
        base,
        came_from,
        ..Document::new(history)
    };
    document.set_path(path, &mut assets);
    commands.insert_resource(document);
    commands.insert_resource(PackReview::default());
    commands.insert_resource(Tools::default());
    commands.insert_resource(Panels::default());
    commands.insert_resource(Analysis::default());
    commands.insert_resource(Critique::default());
    commands.insert_resource(MonsterTable::default());
}

fn recover(orphan: Res<Orphan>, mut backup: ResMut<Backup>, mut ui: Ui) {
    backup.adopt(&orphan);
    let Orphan {
        pack,
        index,
        path,
        base,
        ..
    } = orphan.clone();
    ui.run(begin.into_handler().with(Opening {
        pack,
        index,
        path,
        base,
        came_from: None,
    }));
    ui.run(|mut document: ResMut<Document>| document.saved = None);
    ui.commands.remove_resource::<Orphan>();
}

/// Drops the draft. Whoever calls this has asked first.
pub fn close(mut backup: ResMut<Backup>, store: Res<Store>, mut commands: Commands) {
    backup.forget(&store);
    commands.remove_resource::<Document>();
    commands.remove_resource::<Analysis>();
    commands.remove_resource::<Critique>();
    commands.remove_resource::<PackReview>();
}

pub fn ask_for_new(mut ui: Ui) {
    let title = say!(ui, "do-new");
    ask_for_rules(&mut ui, title, |rules| {
        Navigate::NewLevel(rules).into_action()
    });
}

/// Back to the game that the editor was opened from.
pub fn way_back(document: &Document) -> Option<Offer> {
    let game = document.came_from.as_ref()?;
    let id = document.pack().slots[document.history.index()].id;
    let is_same_file = game.path() == document.path.as_deref();
    let saved_at = if is_same_file {
        document.base.as_ref()
    } else {
        None
    };
    let index = saved_at
        .and_then(|base| base.pack.slots.iter().position(|slot| slot.id == id))
        .unwrap_or(game.index);
    Some(
        Offer::new(
            Command::Original,
            LevelRef {
                index,
                ..game.clone()
            }
            .opener(Purpose::Play),
        )
        .called("back-to-game"),
    )
}
