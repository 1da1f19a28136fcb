//! The one observer of `Navigate`: it asks about unsaved work, waits for the file, and enters the
//! next screen.

use std::sync::Arc;

use bevy::prelude::*;

use crate::app::{
    assets::{Art, LevelFile, LevelFiles, Redraw, Sounds},
    board::Pointing,
    game::{LevelToOpen, Session, close_level},
    library::{
        Campaign, Fault, LastPlayed, LevelRef, Progress, Recent, import_file, is_export,
        refresh_progress,
    },
    platform::{Persistent, Store, files},
    screens::{
        broken::BrokenLevel,
        editor::{self, Document, EditorEntry, Opening},
        play::PlayEntry,
        replay::ReplayEntry,
    },
    state::{Entry, Line, Navigate, Navigating, Origin, Phase, Purpose, Screen},
    ui::{IntoHandler, Ui},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StartedBroken>().add_observer(navigate);
    app.add_systems(
        Update,
        arrive
            .in_set(Phase::Navigate)
            .run_if(resource_exists::<Pending>),
    );
    app.add_systems(OnEnter(Screen::Failed), stop_waiting);
}

/// Where to go, and the file that it waits for.
#[derive(Resource)]
struct Pending {
    to: Navigate,
    file: Option<(Origin, Handle<LevelFile>)>,
}

/// The bad file that the command line named, until it is mended. It makes the exit status 1.
#[derive(Resource, Default)]
struct StartedBroken(Option<Arc<Origin>>);

fn navigate(to: On<Navigate>, document: Option<Res<Document>>, mut ui: Ui) {
    let leave = set_out.into_handler().with(to.clone());
    if closes_draft(&to)
        && let Some(document) = document
        && document.is_unsaved()
    {
        editor::ask_to_save(&mut ui, &document, leave);
    } else {
        ui.run(leave);
    }
}

/// Whether going there closes the editor, which first asks about unsaved work.
fn closes_draft(to: &Navigate) -> bool {
    use Navigate::*;
    match to {
        Title
        | Levels
        | Map
        | Chapter(_)
        | Ending
        | Quit
        | Import(_)
        | Open { .. }
        | NewLevel(_)
        | RecoveredDraft => true,
        WatchForeign(_)
        | Replay { .. }
        | TakeOver
        | BackToGame
        | Playtest { .. }
        | WatchDraft { .. }
        | BackToEditor { .. } => false,
    }
}

/// Starts to load the file that the next screen needs.
fn set_out(
    In(mut to): In<Navigate>,
    screen: Res<State<Screen>>,
    recent: Res<Recent>,
    mut assets: LevelFiles,
    mut ui: Ui,
) {
    let origin = match &mut to {
        Navigate::Quit => return ui.run(quit),
        _ if *screen == Screen::Failed => return,
        Navigate::Title | Navigate::Import(_) | Navigate::Levels | Navigate::Map => {
            recent.last.clone().map(|(origin, _)| origin)
        }
        Navigate::Open {
            origin,
            index,
            purpose,
            ..
        } => {
            if let Origin::File(path) = origin {
                *path = files::resolve(path);
                if index.is_none() {
                    assets.refresh(path);
                }
            }
            if *purpose == Purpose::Current {
                *purpose = purpose_of(**screen);
            }
            Some(origin.clone())
        }
        _ => None,
    };
    let file = origin.map(|origin| (origin.clone(), assets.load(&origin)));
    ui.commands.insert_resource(Pending { to, file });
    ui.commands.insert_resource(Navigating);
    // At once where nothing has to be waited for, so that the next key finds the new screen.
    ui.run(arrive);
}

fn purpose_of(screen: Screen) -> Purpose {
    match screen {
        Screen::Editor => Purpose::Edit,
        Screen::Replay => Purpose::WATCH,
        _ => Purpose::Play,
    }
}

fn quit(screen: Res<State<Screen>>, started_broken: Res<StartedBroken>, mut ui: Ui) {
    let has_failed = *screen == Screen::Failed || started_broken.0.is_some();
    ui.run(editor::discard_backup);
    ui.commands.write_message(if has_failed {
        AppExit::error()
    } else {
        AppExit::Success
    });
}

fn stop_waiting(mut commands: Commands) {
    commands.remove_resource::<Pending>();
    commands.remove_resource::<Navigating>();
}

/// Goes on once the built-in assets and the pending file are there.
fn arrive(
    pending: Res<Pending>,
    assets: LevelFiles,
    campaign: Option<Res<Campaign>>,
    art: Option<Res<Art>>,
    sounds: Option<Res<Sounds>>,
    mut redraw: ResMut<Redraw>,
    mut ui: Ui,
) {
    redraw.request();
    if campaign.is_none() || art.is_none() || sounds.is_none() {
        return;
    }
    let mut first_level = None;
    if let Some((origin, handle)) = &pending.file {
        let Some(file) = assets.get(handle) else {
            return;
        };
        first_level = Some(LevelRef::new(origin.clone(), handle.clone(), file));
    }
    ui.run(stop_waiting);
    if closes_draft(&pending.to) {
        ui.run(editor::close);
    }
    if shows_progress(&pending.to) {
        ui.run(refresh_progress);
    }
    if let Some(first) = &first_level {
        ui.run(confirm_imported.into_handler().with(first.clone()));
    }
    ui.run(go.into_handler().with((pending.to.clone(), first_level)));
}

/// Whether what is there depends on the records of more levels than one.
fn shows_progress(to: &Navigate) -> bool {
    use Navigate::*;
    matches!(
        to,
        Title | Levels | Map | Chapter(_) | Ending | Open { index: None, .. }
    )
}

fn confirm_imported(In(first): In<LevelRef>, mut progress: ResMut<Progress>, store: Res<Store>) {
    progress.confirm_imported(&store, &first.file);
}

fn go(
    In((to, first_level)): In<(Navigate, Option<LevelRef>)>,
    recent: Res<Recent>,
    campaign: Res<Campaign>,
    progress: Res<Progress>,
    mut last_played: ResMut<LastPlayed>,
    mut ui: Ui,
) {
    if matches!(
        to,
        Navigate::Title | Navigate::Import(_) | Navigate::Levels | Navigate::Map
    ) {
        let index = recent.last.as_ref().map_or(0, |&(_, index)| index);
        last_played.0 = first_level.as_ref().map(|first| first.at(index));
    }
    match to {
        Navigate::Title => enter(&mut ui, Screen::Title),
        Navigate::Import(path) => {
            enter(&mut ui, Screen::Title);
            ui.run(import_file.into_handler().with(path));
        }
        Navigate::Levels => enter(&mut ui, Screen::Levels),
        Navigate::Map => enter(&mut ui, Screen::Map),
        Navigate::Ending => enter(&mut ui, Screen::Ending),
        Navigate::Chapter(folder) => {
            let chapter = campaign.chapter(&folder);
            last_played.0 = chapter
                .and_then(|chapter| chapter.next_up(&progress).or(chapter.levels.first()))
                .cloned();
            enter(&mut ui, Screen::Levels);
        }
        Navigate::Open {
            index,
            recipe,
            purpose,
            ..
        } => {
            let Some(first) = first_level else { return };
            let index = index.unwrap_or_else(|| usual_index(&first, &purpose, &progress));
            let source = LevelRef {
                recipe,
                ..first.at(index)
            };
            ui.run(open.into_handler().with((source, purpose)));
        }
        Navigate::WatchForeign(moves) => {
            let line = Line {
                moves,
                helped: true,
                ..default()
            };
            enter_with(
                &mut ui,
                Screen::Replay,
                ReplayEntry::Line {
                    line,
                    is_playing: true,
                },
            );
        }
        Navigate::Replay { line, is_playing } => {
            enter_with(
                &mut ui,
                Screen::Replay,
                ReplayEntry::Line { line, is_playing },
            );
        }
        Navigate::TakeOver => enter_with(&mut ui, Screen::Play, PlayEntry::TakeOver),
        Navigate::BackToGame => enter_with(&mut ui, Screen::Play, PlayEntry::OwnGame),
        Navigate::Playtest {
            level,
            picture_folder,
        } => {
            enter_with(
                &mut ui,
                Screen::Play,
                PlayEntry::Level(LevelToOpen::unsaved(level, picture_folder)),
            );
        }
        Navigate::WatchDraft {
            level,
            picture_folder,
            line,
        } => {
            let level = LevelToOpen::unsaved(level, picture_folder);
            enter_with(&mut ui, Screen::Replay, ReplayEntry::Draft { level, line });
        }
        Navigate::NewLevel(rules) => {
            enter_with(
                &mut ui,
                Screen::Editor,
                EditorEntry::Open(Box::new(Opening::new(rules, &recent))),
            );
        }
        Navigate::RecoveredDraft => enter_with(&mut ui, Screen::Editor, EditorEntry::Recover),
        Navigate::BackToEditor { win } => {
            enter_with(&mut ui, Screen::Editor, EditorEntry::FromPlaytest { win });
        }
        Navigate::Quit => {}
    }
}

/// Where a file opens if no level is asked for: a game at the first that is not yet won.
fn usual_index(first: &LevelRef, purpose: &Purpose, progress: &Progress) -> usize {
    let first_valid = first.file.levels().next();
    let chosen = match purpose {
        Purpose::Edit => None,
        Purpose::Play => first
            .file
            .levels()
            .find(|(_, level)| !progress.is_finished(level))
            .or(first_valid),
        Purpose::Watch { .. } | Purpose::Current => first_valid,
    };
    chosen.map_or(0, |(index, _)| index)
}

fn open(
    In((source, purpose)): In<(LevelRef, Purpose)>,
    screen: Res<State<Screen>>,
    session: Option<Res<Session>>,
    mut recent: Persistent<Recent>,
    mut started_broken: ResMut<StartedBroken>,
    mut ui: Ui,
) {
    if let Some(path) = source.path()
        && source.level().is_none()
        && is_export(path)
    {
        return ui.run(Navigate::Import(path.to_owned()));
    }
    if let Some(path) = source.path()
        && files::is_file(path)
    {
        recent.note_file(path.to_owned());
    }
    if source.level().is_some() && started_broken.0.as_ref() == Some(&source.origin) {
        started_broken.0 = None;
    }
    if purpose == Purpose::Edit {
        let open_level = session.and_then(|session| session.source().cloned());
        let came_from = open_level.filter(|game| game.is(&source));
        if let Some(opening) = Opening::of(&source, came_from, &recent) {
            enter_with(
                &mut ui,
                Screen::Editor,
                EditorEntry::Open(Box::new(opening)),
            );
            return;
        }
    }
    let Some(level) = LevelToOpen::at(&source) else {
        if *screen == Screen::Loading {
            started_broken.0 = Some(source.origin.clone());
        }
        enter_with(
            &mut ui,
            Screen::Broken,
            BrokenLevel {
                fault: Fault(source),
                purpose,
            },
        );
        return;
    };
    match purpose {
        Purpose::Watch { moves, speed } => {
            enter_with(
                &mut ui,
                Screen::Replay,
                ReplayEntry::Level {
                    level,
                    moves,
                    speed,
                },
            );
        }
        Purpose::Play | Purpose::Edit | Purpose::Current => {
            enter_with(&mut ui, Screen::Play, PlayEntry::Level(level));
        }
    }
}

fn enter_with<T: Send + Sync + 'static>(ui: &mut Ui, screen: Screen, entry: T) {
    ui.commands.insert_resource(Entry(entry));
    enter(ui, screen);
}

fn enter(ui: &mut Ui, screen: Screen) {
    ui.dialogs.close_all();
    ui.commands.insert_resource(Pointing::default());
    ui.commands.set_state(screen);
    ui.commands.run_schedule(StateTransition);
    if !screen.shows_game() {
        ui.run(close_level);
    }
}
