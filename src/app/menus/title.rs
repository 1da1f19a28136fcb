//! The title screen, with a game playing itself beside the menu.

use bevy::prelude::*;

use super::{endless, help, open_file, preferences, quit, to_levels};
use crate::app::{
    Phase, Screen,
    assets::Art,
    board::Pointing,
    editor,
    game::Session,
    go_to,
    input::{Command, key_name},
    library::{self, Bookmark, Campaign, Purpose},
    now,
    pace::Pace,
    storage::{Progress, Recent},
    ui::{self, AddScreen, Area, El, clipped, column, icon, key_cap, palette, picture, plate, row, text},
};

const LOGO: Vec2 = Vec2::new(176.0, 56.0);
const STEP_SECONDS: f64 = 0.22;
const REST_SECONDS: f64 = 2.0;
/// The levels that play themselves: long enough to look lively, and too long to be learned by watching.
const SHOWN: [&str; 3] = ["5-abyss", "6-warehouse", "4-frost"];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Title>().add_screen(Screen::Title, view, |_| Vec::new());
    app.add_systems(Update, demonstrate.in_set(Phase::Advance).run_if(in_state(Screen::Title)));
}

#[derive(Resource, Default)]
struct Title {
    /// The level that the first button plays.
    onward: Option<Bookmark>,
    shows: usize,
    due: f64,
}

pub(in crate::app) fn to_title(world: &mut World) {
    editor::after_asking(world, |world| {
        editor::close(world);
        go_to(world, Screen::Title);
        world.insert_resource(Pointing::default());
        world.resource_mut::<Title>().onward = onward(world);
        next_show(world);
    });
}

/// The level played last, or the next one if that is won, or else the first that is not.
fn onward(world: &World) -> Option<Bookmark> {
    let progress = world.resource::<Progress>();
    let is_open = |bookmark: &Bookmark| bookmark.level().is_some_and(|level| !progress.is_finished(level));

    let campaign = || world.resource::<Campaign>().levels().cloned();
    let following = std::iter::successors(Bookmark::last(world), |bookmark| bookmark.next(world));
    following.chain(campaign()).find(is_open).or_else(|| campaign().next())
}

fn next_show(world: &mut World) {
    let chapter = world.resource::<Campaign>().chapters.get(SHOWN[world.resource::<Title>().shows % SHOWN.len()]);
    let Some(level) = chapter.and_then(|levels| levels.iter().rev().nth(1)?.level()) else { return };
    let mut session = Session::new(level);
    session.jump(|timeline| timeline.load(level.moves().to_vec(), 0));
    world.insert_resource(session);
    let due = now(world) + REST_SECONDS / 2.0;
    let mut title = world.resource_mut::<Title>();
    (title.shows, title.due) = (title.shows + 1, due);
}

fn demonstrate(world: &mut World) {
    let (now, due) = (now(world), world.resource::<Title>().due);
    if !world.resource::<Pace>().lively || ui::dialog_id(world).is_some() {
        return;
    }
    world.resource_mut::<Pace>().wake_in(due - now);
    let Some(mut session) = world.get_resource_mut::<Session>().filter(|_| now >= due) else { return };
    if session.timeline().is_at_end() {
        return next_show(world);
    }
    session.advance(|timeline| timeline.seek(timeline.turn() + 1));
    let pause = if session.timeline().is_at_end() { REST_SECONDS } else { STEP_SECONDS };
    world.resource_mut::<Title>().due = now + pause;
}

fn view(world: &World) -> El {
    let first = world.resource::<Title>().onward.clone().map(|bookmark| {
        let id = if world.resource::<Recent>().last.is_some() { "continue" } else { "start-playing" };
        let name = row().with(clipped(text(bookmark.title(world)).small().colour(palette::SOFT)));
        let words = column().grow().with(text(say!(world, id)).size(19.0).bold().colour(palette::GOLD)).with(name);
        let key = key_name(world, Command::Confirm).map(key_cap);
        let button = plate().gap(10.0).with(icon("play", 2.0)).with(words).with_all(key).first(true);
        button.on_press(move |world| library::begin(world, bookmark.clone(), Purpose::Play))
    });
    let entries: [(&str, &str, fn(&mut World)); 7] = [
        ("flag", "levels", to_levels),
        ("dice", "endless", endless::open),
        ("brush", "editor", |world| editor::open(world, None, 0)),
        ("folder", "do-open", open_file),
        ("book", "do-help", help::open),
        ("gear", "settings", preferences::open),
        ("door", "quit", quit),
    ];
    let entries = entries.map(|(sprite, id, run)| ui::entry(sprite, say!(world, id), run));
    let scale = world.resource::<ui::Interface>().scale;
    let logo = picture(world.resource::<Art>().logo.clone(), LOGO * (2.0 * scale).floor().max(1.0) / scale);
    let menu = column().width(280.0).gap(5.0).maybe(first).with_all(entries);
    let motto = text(say!(world, "motto")).size(14.0).centred().colour(palette::SOFT);
    let side = column().width(388.0).centre().gap(14.0).fill(palette::PANEL).with(logo).with(motto).with(menu);
    row().stretch().with(side).with(column().grow().area(Area::Board))
}
