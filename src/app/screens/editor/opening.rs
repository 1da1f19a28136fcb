//! Opening and closing a document.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{
    balance::{critique::Critique, monster_table::MonsterTable},
    document::{
        Document,
        history::History,
        recovery::{Backup, Orphan},
        starter::starter,
        stored_draft::UnsavedWork,
    },
    pack::{levels::ask_for_rules, review::PackReview},
    solving::{analysis::Analysis, par::store_moves},
    state::{panels::Panels, tools::Tools},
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
        if let Some(path) = source.path()
            && !files::exists(path)
            && source.level().is_none()
        {
            return Some(Self::new_at(path, recent));
        }
        source.file.draft(source.index)?;
        let base = Base::of(source.file.clone());
        Some(Self {
            pack: base.pack.clone(),
            index: source.index,
            path: source.path().map(Path::to_owned),
            base: Some(base),
            came_from,
        })
    }

    /// A new level, of the game that the file's extension suggests.
    fn new_at(path: &Path, recent: &Recent) -> Self {
        let is_sokoban = matches!(Format::of_path(path), Some(Format::Xsb | Format::Slc));
        let rules = if is_sokoban {
            Rules::Sokoban
        } else {
            Rules::Dungeon
        };
        Self {
            path: Some(path.to_owned()),
            ..Self::new(rules, recent)
        }
    }
}

fn begin(In(opening): In<Opening>, mut assets: LevelFiles, mut commands: Commands) {
    let Some(history) = History::new(opening.pack, opening.index) else {
        return;
    };
    let mut document = Document {
        base: opening.base,
        came_from: opening.came_from,
        ..Document::new(history)
    };
    document.set_path(opening.path, &mut assets);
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
    let UnsavedWork {
        pack,
        index,
        path,
        base,
    } = orphan.work.clone();
    let opening = Opening {
        pack,
        index,
        path,
        base,
        came_from: None,
    };
    ui.run(begin.into_handler().with(opening));
    ui.run(|mut document: ResMut<Document>| document.saved = None);
    ui.commands.remove_resource::<Orphan>();
}

/// Drops the document. The caller must already have asked about unsaved work.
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

/// None unless the editor was opened from a game.
pub fn back_to_game(document: &Document) -> Option<Offer> {
    let mut game = document.came_from.clone()?;
    if game.path() == document.path.as_deref()
        && let Some(index) = document.index_in_file(document.history.slot_id())
    {
        game.index = index;
    }
    let play = game.opener(Purpose::Play);
    Some(Offer::new(Command::Original, play).called("back-to-game"))
}
