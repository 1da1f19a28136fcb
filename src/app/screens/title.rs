//! The title screen, with a game playing itself beside the menu.

use bevy::prelude::*;

use crate::{
    app::{
        assets::{Art, Redraw},
        board::Idle,
        game::{LevelToOpen, Session, close_level},
        library::{Campaign, LastPlayed, LevelRef, Progress, Recent, open_file},
        menus::{Topic, open_endless, open_help, open_settings},
        settings::Command,
        state::{Navigate, Phase, Purpose, Screen},
        ui::{
            AddScreen, Area, Element, Interface, IntoAction, Ui, blank_button, clipped, column, entry, icon, key_cap,
            key_name, palette, picture, row, text,
        },
    },
    level::Rules,
};

const LOGO: Vec2 = Vec2::new(176.0, 56.0);
const STEP_SECONDS: f64 = 0.22;
const REST_SECONDS: f64 = 2.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Title>().add_screen(Screen::Title, view, |_| Vec::new());
    app.add_systems(OnEnter(Screen::Title), (find_onward, close_level, next_show).chain());
    app.add_systems(Update, demonstrate.in_set(Phase::Advance).run_if(in_state(Screen::Title)));
}

#[derive(Resource, Default)]
struct Title {
    /// The level that the first button plays.
    onward: Option<LevelRef>,
    /// When the demonstration takes its next step.
    due: f64,
}

/// The level played last, or the next one if that is won, or else the first that is not.
fn find_onward(mut title: ResMut<Title>, last: Res<LastPlayed>, campaign: Res<Campaign>, progress: Res<Progress>) {
    let is_open = |it: &LevelRef| it.level().is_some_and(|level| !progress.is_finished(level));
    let following = std::iter::successors(last.0.clone(), |level| campaign.next(level));
    title.onward =
        following.chain(campaign.levels().cloned()).find(is_open).or_else(|| campaign.levels().next().cloned());
}

fn next_show(mut title: ResMut<Title>, campaign: Res<Campaign>, time: Res<Time<Real>>, mut commands: Commands) {
    let Some(level) = &campaign.title_level else { return };
    let mut session = Session::new(LevelToOpen::unsaved(level.clone(), None));
    session.jump(|timeline| timeline.load(level.moves().to_vec(), 0));
    commands.insert_resource(session);
    title.due = time.elapsed_secs_f64() + REST_SECONDS / 2.0;
}

fn demonstrate(
    mut title: ResMut<Title>,
    mut session: If<ResMut<Session>>,
    idle: Res<Idle>,
    time: Res<Time<Real>>,
    mut redraw: ResMut<Redraw>,
    mut ui: Ui,
) {
    let now = time.elapsed_secs_f64();
    if !idle.lively || ui.dialogs.top().is_some() {
        return;
    }
    if now >= title.due && session.timeline().is_at_end() {
        ui.run(next_show);
    } else if now >= title.due {
        session.advance(|timeline| timeline.seek(timeline.turn() + 1));
        title.due = now + if session.timeline().is_at_end() { REST_SECONDS } else { STEP_SECONDS };
    }
    redraw.request_in(title.due - now);
}

fn view(world: &World) -> Element {
    let first = world.resource::<Title>().onward.clone().map(|level_ref| {
        let id = if world.resource::<Recent>().last.is_some() { "continue" } else { "start-playing" };
        let name = row().with(clipped(text(level_ref.title(world)).small().colour(palette::SOFT)));
        let words = column().grow().with(text(say!(world, id)).size(19.0).bold().colour(palette::GOLD)).with(name);
        let key = key_name(world, Command::Confirm).map(key_cap);
        let button = blank_button().gap(10.0).with(icon("play", 2.0)).with(words).with_all(key).first(true);
        button.on_press(level_ref.opener(Purpose::Play))
    });
    let entries = [
        ("map", "journey", Navigate::Map.into_action()),
        ("flag", "levels", Navigate::Levels.into_action()),
        ("dice", "endless", open_endless.into_action()),
        ("brush", "editor", Navigate::NewLevel(Rules::Dungeon).into_action()),
        ("folder", "do-open", open_file.into_action()),
        ("book", "do-help", open_help(Topic::Dungeon)),
        ("gear", "settings", open_settings.into_action()),
        ("door", "quit", Navigate::Quit.into_action()),
    ];
    let entries = entries.map(|(sprite, id, run)| entry(sprite, say!(world, id), run));
    let scale = world.resource::<Interface>().scale;
    let logo = picture(world.resource::<Art>().logo.clone(), LOGO * (2.0 * scale).floor().max(1.0) / scale);
    let menu = column().width(280.0).gap(4.0).maybe(first).with_all(entries);
    let motto = text(say!(world, "motto")).size(14.0).centred().colour(palette::SOFT);
    let side = column()
        .width(388.0)
        .centre()
        .gap(10.0)
        .fill(palette::PANEL)
        .framed("frame_panel")
        .with(logo)
        .with(motto)
        .with(menu);
    row().stretch().with(side).with(column().grow().area(Area::Board))
}
