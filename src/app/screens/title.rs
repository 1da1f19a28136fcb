//! The title screen, with a game playing itself beside the menu.

use bevy::prelude::*;

use crate::{
    app::{
        assets::{Art, Redraw},
        board::Idle,
        game::{LevelToOpen, Session, close_level},
        library::{Campaign, LastPlayed, LevelRef, Progress, Recent, open_file},
        menus::{Topic, open_endless, open_help, open_settings},
        platform::IN_BROWSER,
        settings::Command,
        state::{Navigate, Phase, Purpose, Screen},
        ui::{
            AddScreen, Area, Element, Interface, Shape, Ui, blank_button, clipped, column, entry,
            icon, key_cap, key_name, palette, picture, row, shape, text,
        },
    },
    level::Rules,
};

const LOGO: Vec2 = Vec2::new(176.0, 56.0);
const STEP_SECONDS: f64 = 0.22;
const REST_SECONDS: f64 = 2.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Title>()
        .add_screen(Screen::Title, view, |_| Vec::new());
    app.add_systems(
        OnEnter(Screen::Title),
        (find_onward, close_level, next_show).chain(),
    );
    app.add_systems(
        Update,
        // An import may have won the level that was next.
        (
            find_onward.run_if(resource_changed::<Progress>),
            demonstrate,
        )
            .in_set(Phase::Advance)
            // Asked for each, since a level that was generated may be opened between them.
            .distributive_run_if(in_state(Screen::Title)),
    );
}

#[derive(Resource, Default)]
struct Title {
    /// The level that the first button plays.
    onward: Option<LevelRef>,
    /// When the demonstration takes its next step.
    due: f64,
}

/// The level played last, or the next one if that is won, or else the first that is not.
fn find_onward(
    mut title: ResMut<Title>,
    last: Res<LastPlayed>,
    campaign: Res<Campaign>,
    progress: Res<Progress>,
) {
    let is_open = |it: &LevelRef| it.level().is_some_and(|level| !progress.is_finished(level));
    let following = std::iter::successors(last.0.clone(), |level| campaign.next(level));
    title.onward = following
        .chain(campaign.levels().cloned())
        .find(is_open)
        .or_else(|| campaign.levels().next().cloned());
}

fn next_show(
    mut title: ResMut<Title>,
    campaign: Res<Campaign>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let Some(level) = &campaign.title_level else {
        return;
    };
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
        title.due = now
            + if session.timeline().is_at_end() {
                REST_SECONDS
            } else {
                STEP_SECONDS
            };
    }
    redraw.request_in(title.due - now);
}

fn view(world: &World) -> Element {
    // Whole pixels of the screen for each pixel of the art.
    let scale = world.resource::<Interface>().scale;
    let times = if shape(world) == Shape::Sideways {
        1.4
    } else {
        2.0
    };
    let logo_scale = (times * scale).floor().max(1.0) / scale;
    let side = column()
        .centre()
        .gap(10.0)
        .fill(palette::PANEL)
        .framed("frame_panel")
        .with(picture(
            world.resource::<Art>().logo.clone(),
            LOGO * logo_scale,
        ))
        .with(
            text(say!(world, "motto"))
                .size(14.0)
                .centred()
                .colour(palette::SOFT),
        )
        .with(menu(world));
    let board = column().grow().area(Area::Board);
    if shape(world) == Shape::Upright {
        column().with(board).with(side.rigid().pad(12.0, 20.0))
    } else {
        row().stretch().with(side.width(388.0)).with(board)
    }
}

fn menu(world: &World) -> Element {
    let mut entries = vec![
        entry("map", say!(world, "journey"), Navigate::Map),
        entry("floors", say!(world, "classic-towers"), open_classic),
        entry("flag", say!(world, "levels"), Navigate::Levels),
        entry("dice", say!(world, "endless"), open_endless),
        entry(
            "brush",
            say!(world, "editor"),
            Navigate::NewLevel(Rules::Dungeon),
        ),
        entry("folder", say!(world, "do-open"), open_file),
        entry("book", say!(world, "do-help"), open_help(Topic::Dungeon)),
        entry("gear", say!(world, "settings"), open_settings),
    ];
    if !IN_BROWSER {
        entries.push(entry("door", say!(world, "quit"), Navigate::Quit));
    }
    let menu = column().gap(4.0).maybe(play_button(world));
    if shape(world) == Shape::Wide {
        return menu.width(280.0).with_all(entries);
    }
    let for_thumbs = entries
        .into_iter()
        .map(|entry| entry.width(169.0).height(38.0));
    menu.width(344.0).with(
        row()
            .wrap()
            .gap(4.0)
            .style(|node| node.justify_content = JustifyContent::SpaceBetween)
            .with_all(for_thumbs),
    )
}

fn open_classic(campaign: Res<Campaign>, progress: Res<Progress>, mut ui: Ui) {
    if let Some(chapter) = campaign.classic_chapter(&progress) {
        ui.run(Navigate::Chapter(chapter.folder.clone()));
    }
}

fn play_button(world: &World) -> Option<Element> {
    let level = world.resource::<Title>().onward.as_ref()?;
    let id = if world.resource::<Recent>().last.is_some() {
        "continue"
    } else {
        "start-playing"
    };
    let verb = text(say!(world, id))
        .size(19.0)
        .bold()
        .colour(palette::GOLD);
    let name = text(level.title(world)).small().colour(palette::SOFT);
    let button = blank_button()
        .gap(10.0)
        .with(icon("play", 2.0))
        .with(column().grow().with(verb).with(row().with(clipped(name))))
        .maybe(key_name(world, Command::Confirm).map(key_cap))
        .first(true)
        .on_press(level.opener(Purpose::Play));
    Some(button)
}
