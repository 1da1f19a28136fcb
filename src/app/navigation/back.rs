//! A browser's links and its Back, which closes a dialog or a panel, or else goes up a screen.

use bevy::prelude::*;

use crate::app::{
    platform::{IN_BROWSER, News, set_history_depth},
    screens::editor::Document,
    state::{Navigate, Navigating, Phase, Screen, current_screen},
    ui::{Action, Dialogs, IntoAction, Ui, close_dialog, offers_of},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Trail>()
        .add_systems(Update, follow_browser.in_set(Phase::Navigate))
        .add_systems(Last, note_screen.before(report_depth))
        .add_systems(
            Last,
            report_depth
                .run_if(|| IN_BROWSER)
                .run_if(not(resource_exists::<Navigating>)),
        );
}

/// How the player came to the present screen.
#[derive(Resource, Default)]
struct Trail {
    /// The level list or the map, if one has been on show since the title.
    list: Option<Navigate>,
    previous: Screen,
    present: Screen,
}

fn note_screen(screen: Res<State<Screen>>, mut trail: ResMut<Trail>) {
    if trail.present == **screen {
        return;
    }
    trail.previous = trail.present;
    trail.present = **screen;
    match **screen {
        Screen::Title => trail.list = None,
        Screen::Levels => trail.list = Some(Navigate::Levels),
        Screen::Map => trail.list = Some(Navigate::Map),
        _ => {}
    }
}

fn follow_browser(mut news: MessageReader<News>, mut trail: ResMut<Trail>, mut ui: Ui) {
    for news in news.read() {
        if let News::Link(link) = news {
            // A link is opened from the title, wherever the player was.
            *trail = Trail::default();
            ui.run(Navigate::link(link.clone()));
        } else if matches!(news, News::Back) {
            ui.run(go_back);
        }
    }
}

fn go_back(world: &mut World) {
    if let Some(step) = steps_back(world).pop() {
        step.run(world, ());
    }
}

fn report_depth(world: &World) {
    if current_screen(world) != Screen::Loading {
        set_history_depth(steps_back(world).len());
    }
}

/// What each press of Back would do. The first press does the last of them.
fn steps_back(world: &World) -> Vec<Action> {
    let screens = screens_above(world).into_iter();
    let mut steps: Vec<Action> = screens.map(IntoAction::into_action).collect();
    if let Some(offer) = offers_of(world).iter().find(|offer| offer.closes_panel) {
        steps.push(offer.action.clone());
    }
    for _ in 0..world.resource::<Dialogs>().count() {
        steps.push(close_dialog.into_action());
    }
    steps
}

/// From the title down.
fn screens_above(world: &World) -> Vec<Navigate> {
    let screen = current_screen(world);
    match screen {
        Screen::Loading | Screen::Failed | Screen::Title => return Vec::new(),
        Screen::Levels | Screen::Map => return vec![Navigate::Title],
        Screen::Ending | Screen::Play | Screen::Replay | Screen::Editor | Screen::Broken => {}
    }
    let trail = world.resource::<Trail>();
    let mut above = vec![Navigate::Title];
    above.extend(trail.list.clone());
    if screen != Screen::Editor && world.contains_resource::<Document>() {
        above.push(Navigate::BackToEditor { win: None });
    } else if screen == Screen::Replay && trail.previous == Screen::Play {
        above.push(Navigate::BackToGame);
    }
    above
}
