//! The one observer of `Navigate`: it asks about unsaved work, waits for the file, and changes the state.

use std::sync::Arc;

use bevy::{prelude::*, state::state::StateTransitionSystems};

use crate::app::{
    assets::{Art, LevelFile, LevelFiles, Redraw, Sounds},
    board::Pointing,
    game::{Line, Session},
    library::{Campaign, Fault, LastPlayed, LevelRef, Progress, Recent},
    platform::{Persistent, files},
    screens::{
        broken::BrokenLevel,
        editor,
        editor::{Document, Opening},
        play, replay,
        replay::Playback,
    },
    state::{Navigate, Navigating, Origin, Phase, Purpose, Screen},
    ui::{Action, IntoAction, IntoHandler, Ui},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<StartedBroken>().add_observer(navigate);
    app.add_systems(Update, arrive.in_set(Phase::Navigate).run_if(resource_exists::<Pending>));
    app.add_systems(
        StateTransition,
        hand_over.in_set(StateTransitionSystems::TransitionSchedules).run_if(resource_exists::<Handover>),
    );
    app.add_systems(OnEnter(Screen::Failed), abandon);
}

/// Where to go, and the file that it waits for.
#[derive(Resource)]
struct Pending {
    to: Navigate,
    file: Option<(Origin, Handle<LevelFile>)>,
}

/// What the next screen needs. It is put in place after the old screen has stored its own, and before the new sets up.
#[derive(Resource)]
struct Handover(Action);

/// The bad file that the command line named, until it is mended. It makes the exit status 1.
#[derive(Resource, Default)]
struct StartedBroken(Option<Arc<Origin>>);

fn navigate(to: On<Navigate>, document: Option<Res<Document>>, mut ui: Ui) {
    let leave = load.into_handler().with(to.clone());
    if closes_draft(&to) && document.is_some_and(|document| document.is_unsaved()) {
        editor::ask_to_save(&mut ui, leave);
    } else {
        ui.run(leave);
    }
}

fn closes_draft(to: &Navigate) -> bool {
    use Navigate::*;
    match to {
        Title | Levels | Map | Chapter(_) | Ending | Quit | Open { .. } | NewLevel(_) | RecoveredDraft => true,
        Watch(_) | WatchOwnGame | TakeOver | BackToReplay | BackToGame | Playtest(..) | BackToEditor(_) => false,
    }
}

fn load(
    In(mut to): In<Navigate>,
    screen: Res<State<Screen>>,
    recent: Res<Recent>,
    broken: Res<StartedBroken>,
    mut assets: LevelFiles,
    mut ui: Ui,
) {
    let origin = match &mut to {
        Navigate::Quit => {
            let failed = *screen == Screen::Failed || broken.0.is_some();
            ui.run(editor::discard_backup);
            ui.commands.write_message(if failed { AppExit::error() } else { AppExit::Success });
            return;
        }
        _ if *screen == Screen::Failed => return,
        Navigate::Title | Navigate::Levels | Navigate::Map => recent.last.clone().map(|(origin, _)| origin),
        Navigate::Open { origin, index, purpose, .. } => {
            if let Origin::File(path) = origin {
                *path = files::resolve(path);
                index.is_none().then(|| assets.refresh(path));
            }
            if *purpose == Purpose::Current {
                *purpose = match **screen {
                    Screen::Editor => Purpose::Edit,
                    Screen::Replay => Purpose::WATCH,
                    _ => Purpose::Play,
                };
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

fn abandon(mut commands: Commands) {
    commands.remove_resource::<Pending>();
    commands.remove_resource::<Navigating>();
}

fn arrive(
    pending: Res<Pending>,
    assets: LevelFiles,
    built_in: (Option<Res<Campaign>>, Option<Res<Art>>, Option<Res<Sounds>>),
    recent: Res<Recent>,
    mut redraw: ResMut<Redraw>,
    mut ui: Ui,
) {
    redraw.request();
    let file =
        pending.file.clone().map(|(origin, handle)| Some(LevelRef::new(origin, handle.clone(), assets.get(&handle)?)));
    if !matches!(built_in, (Some(_), Some(_), Some(_))) || matches!(file, Some(None)) {
        return;
    }
    ui.run(abandon);
    if closes_draft(&pending.to) {
        // The editor's own screen must be left first, so the draft goes with the handover.
        ui.commands.insert_resource(ClosesDraft);
    }
    match (pending.to.clone(), file.flatten()) {
        (Navigate::Title, last) => enter(&mut ui, Screen::Title, note_last.into_handler().with(last)),
        (Navigate::Levels, last) => enter(&mut ui, Screen::Levels, note_last.into_handler().with(last)),
        (Navigate::Map, last) => enter(&mut ui, Screen::Map, note_last.into_handler().with(last)),
        (Navigate::Chapter(folder), _) => enter(
            &mut ui,
            Screen::Levels,
            move |mut last: ResMut<LastPlayed>, campaign: Res<Campaign>, progress: Res<Progress>| {
                last.0 = campaign
                    .chapter(&folder)
                    .and_then(|chapter| chapter.next_up(&progress).or(chapter.levels.first()))
                    .cloned();
            },
        ),
        (Navigate::Ending, _) => enter(&mut ui, Screen::Ending, || {}),
        (Navigate::Open { index, recipe, purpose, .. }, Some(first)) => {
            ui.run(open.into_handler().with((LevelRef { recipe, ..first }, index, purpose)));
        }
        (Navigate::Watch(moves), _) => {
            watch(&mut ui, move |_| Some(Line { moves: moves.clone(), turn: 0, helped: true }), true)
        }
        (Navigate::WatchOwnGame, _) => {
            watch(
                &mut ui,
                |game| Some(Line { moves: game.timeline().played().to_vec(), turn: 0, helped: game.helped }),
                true,
            );
        }
        (Navigate::BackToReplay, _) => watch(&mut ui, |game| game.parked_replay.clone(), false),
        (Navigate::TakeOver, _) => {
            enter(&mut ui, Screen::Play, |mut session: ResMut<Session>| session.parked_replay = Some(session.line()))
        }
        (Navigate::BackToGame, _) => enter(&mut ui, Screen::Play, |mut session: ResMut<Session>| {
            session.parked_replay = None;
            session.parked_game.take().into_iter().for_each(|line| session.load(line));
        }),
        (Navigate::NewLevel(rules), _) => {
            enter(&mut ui, Screen::Editor, editor::begin.into_handler().with(Opening::new(rules, &recent)))
        }
        (Navigate::RecoveredDraft, _) => enter(&mut ui, Screen::Editor, editor::recover),
        (Navigate::Playtest(level, folder), _) => enter(&mut ui, Screen::Play, move |mut commands: Commands| {
            commands.insert_resource(Session::new(&level).with_pictures_in(folder.clone()))
        }),
        (Navigate::BackToEditor(win), _) => enter(&mut ui, Screen::Editor, move |mut ui: Ui| {
            win.iter().for_each(|moves| ui.run(editor::store_moves.into_handler().with(moves.clone())))
        }),
        (Navigate::Quit | Navigate::Open { .. }, _) => {}
    }
}

#[derive(Resource)]
struct ClosesDraft;

fn enter<M>(ui: &mut Ui, screen: Screen, handover: impl IntoAction<M>) {
    ui.dialogs.close_all();
    ui.commands.insert_resource(Handover(handover.into_action()));
    ui.commands.set_state(screen);
    ui.commands.run_schedule(StateTransition);
}

fn hand_over(handover: Res<Handover>, closes_draft: Option<Res<ClosesDraft>>, screen: Res<State<Screen>>, mut ui: Ui) {
    if closes_draft.is_some() {
        ui.run(editor::close);
    }
    if !matches!(**screen, Screen::Play | Screen::Replay) {
        ui.commands.remove_resource::<Session>();
    }
    ui.commands.insert_resource(Pointing::default());
    ui.commands.remove_resource::<ClosesDraft>();
    ui.commands.remove_resource::<Handover>();
    ui.run(handover.0.clone());
}

fn note_last(In(file): In<Option<LevelRef>>, recent: Res<Recent>, mut last: ResMut<LastPlayed>) {
    last.0 = file.zip(recent.last.as_ref()).map(|(first, &(_, index))| first.at(index));
}

fn watch(ui: &mut Ui, line: impl Fn(&Session) -> Option<Line> + Clone + Send + Sync + 'static, plays: bool) {
    ui.run(|mut session: ResMut<Session>, screen: Res<State<Screen>>| {
        // A game that was itself taken over from a replay does not displace the player's own.
        if *screen == Screen::Play && session.parked_replay.is_none() {
            session.parked_game = Some(session.line());
        }
    });
    enter(ui, Screen::Replay, move |mut session: ResMut<Session>, mut playback: ResMut<Playback>| {
        line(&session).into_iter().for_each(|line| session.load(line));
        playback.cue(plays);
    });
}

fn open(
    In((first, index, purpose)): In<(LevelRef, Option<usize>, Purpose)>,
    (progress, screen, session): (Res<Progress>, Res<State<Screen>>, Option<Res<Session>>),
    mut recent: Persistent<Recent>,
    mut started_broken: ResMut<StartedBroken>,
    mut ui: Ui,
) {
    let valid = || first.file.levels();
    let unwon = || valid().find(|(_, level)| purpose == Purpose::Play && !progress.is_finished(level));
    let usual =
        || unwon().or_else(|| valid().next()).filter(|_| purpose != Purpose::Edit).map_or(0, |(index, _)| index);
    let source = first.at(index.unwrap_or_else(usual));
    source.path().filter(|path| files::is_file(path)).into_iter().for_each(|path| recent.note_file(path.to_owned()));

    let came_from = session.and_then(|session| session.source.clone()).filter(|game| game.is(&source));
    let opening = (purpose == Purpose::Edit).then(|| Opening::of(&source, came_from, &recent)).flatten();
    let level = source.level().cloned();
    if *screen == Screen::Loading && level.is_none() && opening.is_none() {
        started_broken.0 = Some(source.origin.clone());
    }
    started_broken.0.take_if(|origin| level.is_some() && *origin == source.origin);
    let (next, start) = match (opening, &level, purpose) {
        (Some(opening), ..) => return enter(&mut ui, Screen::Editor, editor::begin.into_handler().with(opening)),
        (_, None, purpose) => {
            let show = move |mut commands: Commands| {
                commands.insert_resource(BrokenLevel { fault: Fault(source.clone()), purpose: purpose.clone() })
            };
            return enter(&mut ui, Screen::Broken, show);
        }
        (.., Purpose::Watch { moves, speed }) => (Screen::Replay, replay::start.into_handler().with((moves, speed))),
        _ => (Screen::Play, play::resume.into_action()),
    };
    enter(&mut ui, next, move |mut ui: Ui| {
        level.iter().for_each(|level| ui.commands.insert_resource(Session::new(level).from(source.clone())));
        ui.run(play::import_solutions);

        ui.run(start.clone());
    });
}
