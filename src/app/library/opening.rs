//! From a path or a bookmark to a game on screen, or to the screen that says what is wrong with it.

use std::{
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use bevy::prelude::*;

use super::{Bookmark, Fault, FileWatch};
use crate::{
    app::{
        Phase, Screen, editor,
        game::Session,
        go_to,
        input::Command,
        menus, play, replay, screen,
        storage::{Place, Progress, Recent},
        ui::{self, AddScreen, El, Offer, column, heading, key_bar},
    },
    rules::Dir,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StartedBroken>().add_screen(Screen::Broken, view, offers);
    app.add_systems(Update, retry.in_set(Phase::Advance).run_if(in_state(Screen::Broken)));
    app.add_systems(OnExit(Screen::Broken), |mut commands: Commands| commands.remove_resource::<Broken>());
}

#[derive(Clone)]
pub(in crate::app) enum Purpose {
    Play,
    Edit,
    /// Without moves, the level's own.
    Watch {
        moves: Option<Vec<Dir>>,
        speed: Option<f32>,
    },
}

impl Purpose {
    pub const WATCH: Self = Self::Watch { moves: None, speed: None };
}

/// Whether the command line named a bad file that was never mended, which makes the exit status 1.
#[derive(Resource, Clone, Default)]
pub(in crate::app) struct StartedBroken(Arc<AtomicBool>);

impl StartedBroken {
    pub fn get(&self) -> bool {
        self.0.load(Relaxed)
    }
}

#[derive(Resource)]
struct Broken {
    fault: Fault,
    purpose: Purpose,
    watch: Option<FileWatch>,
}

/// Without an index, a game starts at the first level that is not yet won.
pub(in crate::app) fn open(world: &mut World, path: &Path, index: Option<usize>, purpose: Purpose) {
    let path = std::fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let Some(first) = Bookmark::read(world, Place::File(path.clone())) else { return };
    let is_won = |level| world.resource::<Progress>().is_finished(level);
    let valid = || (0..first.file.count()).filter_map(|index| Some((index, first.file.level(index)?)));
    let unwon = || valid().find(|(_, level)| !matches!(purpose, Purpose::Play) || !is_won(level));
    let bookmark = first.at(index.or_else(|| unwon().or_else(|| valid().next()).map(|(index, _)| index)).unwrap_or(0));
    if path.is_file() {
        Recent::note_file(world, path);
    }
    if screen(world) == Screen::Ready {
        world.resource::<StartedBroken>().0.store(bookmark.level().is_none(), Relaxed);
    }
    begin(world, bookmark, purpose);
}

/// Opens a file for whatever the player is doing now.
pub(in crate::app) fn open_here(world: &mut World, path: PathBuf) {
    editor::after_asking(world, move |world| match screen(world) {
        Screen::Loading | Screen::Failed => {}
        Screen::Editor => editor::open(world, Some(&path), 0),
        Screen::Replay => open(world, &path, None, Purpose::WATCH),
        _ => open(world, &path, None, Purpose::Play),
    });
}

pub(in crate::app) fn begin(world: &mut World, bookmark: Bookmark, purpose: Purpose) {
    editor::close(world);
    // The old game is left before the new one takes its place.
    go_to(world, Screen::Between);
    let Some(session) = Session::open(world, &bookmark) else {
        go_to(world, Screen::Broken);
        let watch = bookmark.path().and_then(|path| FileWatch::new(world, path));
        return world.insert_resource(Broken { fault: Fault(bookmark), purpose, watch });
    };
    world.insert_resource(session);
    play::import_solutions(world);
    match purpose {
        Purpose::Play => play::resume(world),
        Purpose::Edit => editor::edit(world, &bookmark),
        Purpose::Watch { moves, speed } => replay::start(world, moves, speed),
    }
}

fn retry(world: &mut World) {
    let Broken { fault: Fault(old), purpose, watch } = world.resource();
    if !watch.as_ref().is_some_and(FileWatch::take_change) {
        return;
    }
    let Some(bookmark) = old.read_again(world) else { return };
    if bookmark.level().is_none() {
        return world.resource_mut::<Broken>().fault = Fault(bookmark);
    }
    world.resource::<StartedBroken>().0.store(false, Relaxed);
    begin(world, bookmark, purpose.clone());
}

fn view(world: &World) -> El {
    let card = column().width(680.0).gap(12.0).with(heading(say!(world, "cannot-open")));
    let card = card.with(world.resource::<Broken>().fault.view(world, 3));
    column().with(column().grow().centre().with(card)).with(key_bar(world, None))
}

fn offers(world: &World) -> Vec<Offer> {
    let Fault(bookmark) = &world.resource::<Broken>().fault;
    let mendable = bookmark.file.entries[bookmark.index].invalid.is_some().then(|| bookmark.clone());
    let mend = mendable.map(|bookmark| Offer::new(Command::Edit, move |world| editor::edit(world, &bookmark)));
    let next = bookmark
        .next(world)
        .map(|next| Offer::new(Command::Next, move |world| begin(world, next.clone(), Purpose::Play)));
    let ways_out =
        [Offer::new(Command::Open, menus::open_file), Offer::new(Command::Menu, menus::to_title).called("to-title")];
    mend.into_iter().chain(next).chain(ways_out).map(ui::Offer::in_bar).collect()
}
