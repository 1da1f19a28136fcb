//! Opening a draft, and following the file that it came from.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Editor, after_asking, come_back, palette};
use crate::{
    app::{
        Screen, go_to,
        input::Command,
        library::{self, Bookmark, FileWatch, Purpose, Whereabouts},
        speech::id_of,
        storage::{Place, Recent, Store},
        ui::{self, Offer, action},
    },
    level::{Collection, Draft, Occupant, Rules, format::Format},
    rules::{Cell, Terrain},
};

/// The place in a file where the draft is saved.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Home {
    pub path: PathBuf,
    pub level: Whereabouts,
    /// A digest of the text as the editor last read or wrote it. None if there was no file.
    pub seen: Option<[u8; 32]>,
}

impl Home {
    pub fn of(path: &Path, index: usize, file: Option<&Collection>) -> Self {
        let seen = file.map(digest);
        Self { path: path.to_owned(), level: Whereabouts::of(file.unwrap_or(&Collection::default()), index), seen }
    }

    /// The file as it is now, and whether someone else has changed it.
    pub fn read(&self) -> (Option<Collection>, bool) {
        let file = self.path.exists().then(|| Collection::open(&self.path));
        let changed = file.as_ref().is_some_and(|file| Some(digest(file)) != self.seen);
        (file, changed)
    }
}

fn digest(file: &Collection) -> [u8; 32] {
    Sha256::digest(&file.source.text).into()
}

/// A small room that can be won as it stands.
pub(super) fn starter(rules: Rules) -> Draft {
    let (rows, cols) = if rules == Rules::Dungeon { (9, 13) } else { (7, 9) };
    let mut draft = Draft::filled(rules, rows - 2, cols - 2, Terrain::Floor).resized([1; 4], Terrain::Wall);
    let along = |col| Cell::new(rows / 2, col);
    draft.put(along(2), Terrain::Floor, Some(Occupant::Player));
    if rules == Rules::Dungeon {
        draft.put(along(cols - 3), Terrain::Floor, Some(palette::new_monster(true)));
    } else {
        draft.put(along(cols / 2), Terrain::Floor, Some(Occupant::Crate));
        draft.put(along(cols - 3), Terrain::Goal, None);
    }
    draft
}

pub(super) fn draft_of(file: &Collection, index: usize) -> Option<Draft> {
    let entry = file.entries.get(index)?;
    entry.level.as_ref().map(|level| level.draft()).or(entry.invalid.as_deref()).cloned()
}

/// A path that does not exist yet is where a new level will be saved.
pub(in crate::app) fn open(world: &mut World, path: Option<&Path>, index: usize) {
    match path.map(|path| std::fs::canonicalize(path).map_err(|_| path)) {
        None => begin(world, starter(Rules::Dungeon), None),
        Some(Err(new)) => {
            let is_sokoban = matches!(Format::of_path(new), Some(Format::Xsb | Format::Slc));
            let home = Home::of(&std::path::absolute(new).unwrap_or_else(|_| new.to_owned()), 0, None);
            begin(world, starter(if is_sokoban { Rules::Sokoban } else { Rules::Dungeon }), Some(home));
        }
        Some(Ok(path)) => {
            Recent::note_file(world, path.clone());
            Bookmark::read(world, Place::File(path)).into_iter().for_each(|first| edit(world, &first.at(index)));
        }
    }
}

pub(in crate::app) fn edit(world: &mut World, bookmark: &Bookmark) {
    let home = bookmark.path().map(|path| Home::of(path, bookmark.index, Some(&bookmark.file)));
    match draft_of(&bookmark.file, bookmark.index) {
        Some(draft) => begin(world, draft, home),
        None => library::begin(world, bookmark.clone(), Purpose::Edit),
    }
}

/// Edits the level that is being played, with a way back to the game.
pub(in crate::app) fn edit_from_game(world: &mut World, bookmark: &Bookmark) {
    edit(world, bookmark);
    world.get_resource_mut::<Editor>().into_iter().for_each(|mut editor| editor.came_from = Some(bookmark.clone()));
}

pub(super) fn way_back(editor: &Editor) -> Option<Offer> {
    let bookmark = editor.came_from.clone()?;
    let go = move |world: &mut World| {
        bookmark.read_again(world).into_iter().for_each(|bookmark| library::begin(world, bookmark, Purpose::Play));
    };
    Some(Offer::new(Command::Original, move |world| after_asking(world, go.clone())).called("back-to-game"))
}

pub(super) fn begin(world: &mut World, draft: Draft, home: Option<Home>) {
    let clip = world.get_resource_mut::<Editor>().and_then(|mut old| old.clip.take());
    close(world);
    go_to(world, Screen::Between);
    world.insert_resource(Editor { clip, ..Editor::new(draft) });
    settle(world, home);
    come_back(world);
}

pub(super) fn settle(world: &mut World, home: Option<Home>) {
    let watch = home.as_ref().and_then(|home| FileWatch::new(world, &home.path));
    let mut editor = world.resource_mut::<Editor>();
    (editor.home, editor.watch) = (home, watch);
}

/// Drops the draft. Whoever calls this has asked first.
pub(in crate::app) fn close(world: &mut World) {
    if world.contains_resource::<Editor>() {
        go_to(world, Screen::Between);
        world
            .remove_resource::<Editor>()
            .into_iter()
            .for_each(|mut editor| editor.keeper.forget(world.resource::<Store>()));
    }
}

pub(super) fn ask_for_new(world: &mut World) {
    let answer = |rules: Rules| {
        let start = move |world: &mut World| after_asking(world, move |world| begin(world, starter(rules), None));
        (say!(world, id_of("rules", rules)), action(start))
    };
    let answers = vec![answer(Rules::Dungeon), answer(Rules::Sokoban)];
    ui::ask(world, say!(world, "do-new"), vec![say!(world, "which-rules")], answers);
}

/// The ways to the levels before and after this one in its file.
pub(super) fn neighbours(editor: &Editor) -> Vec<Offer> {
    let Some(Home { path, level: Whereabouts { index, count, .. }, .. }) = &editor.home else { return Vec::new() };
    let turn = |(command, id, to): (Command, &'static str, usize)| {
        let path = path.clone();
        let run = move |world: &mut World| {
            let path = path.clone();
            after_asking(world, move |world| open(world, Some(&path), to));
        };
        (to < *count).then(|| Offer::new(command, run).called(id))
    };
    let ways = [(Command::PageBack, "level-before", index.wrapping_sub(1)), (Command::PageOn, "do-next", index + 1)];
    ways.into_iter().filter_map(turn).collect()
}

pub(super) fn follow_file(world: &mut World) {
    let editor = world.resource::<Editor>();
    let is_changed = |home: &&Home| editor.watch.as_ref().is_some_and(FileWatch::take_change) && home.read().1;
    if editor.home.as_ref().filter(is_changed).is_some() && (editor.is_unsaved() || !reload(world)) {
        ui::refuse(world, say!(world, "changed-outside"));
    }
}

/// Takes the file's version in place of the draft, as a change that can be undone. Says whether it could.
pub(super) fn reload(world: &mut World) -> bool {
    let mut editor = world.resource_mut::<Editor>();
    let Some((Home { path, level, .. }, (Some(file), _))) =
        editor.home.clone().zip(editor.home.as_ref().map(Home::read))
    else {
        return false;
    };
    let Some((index, draft)) = level.find_in(&file).and_then(|index| Some((index, draft_of(&file, index)?))) else {
        return false;
    };
    editor.replace(draft.clone());
    (editor.saved, editor.home) = (Some(draft), Some(Home::of(&path, index, Some(&file))));
    ui::tell(world, say!(world, "reloaded"));
    true
}
