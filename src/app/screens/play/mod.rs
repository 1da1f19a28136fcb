//! Playing a level.

mod autosave;
mod coach;
mod ending;
mod entering;
mod help;
mod hint;
mod lines;
mod reason;
mod reverse;
mod review;
mod route;
mod runs;
mod search;
mod story;
mod strip;
mod walking;

use bevy::prelude::*;
use coach::{Coach, Request};
pub use entering::PlayEntry;
use entering::TakenOver;
#[cfg(test)]
pub use lines::go_to_line;
use walking::{Walker, Walking};

use crate::{
    app::{
        board::Pointing,
        game::{
            GameLayout, History, PanelParts, Planning, Session, game_offers, improve_offer,
            leave_offers, move_offers, overview_offer, pick_replay, what_if_offers,
        },
        platform::Persistent,
        settings::{Command, Settings},
        state::{Navigate, Phase, Screen, take_entry},
        ui::{AddScreen, Element, InputDevice, IntoHandler, Offer, Ui, column},
    },
    level::Objective,
    turn::{Outcome, Timeline},
};

pub(super) fn plugin(app: &mut App) {
    let playing = || in_state(Screen::Play);
    app.init_resource::<Coach>()
        .init_resource::<Walking>()
        .add_screen(Screen::Play, view, offers);
    app.add_plugins((
        autosave::plugin,
        review::plugin,
        lines::plugin,
        route::plugin,
    ));
    app.add_systems(
        OnEnter(Screen::Play),
        take_entry::<PlayEntry>.pipe(entering::enter),
    );
    app.add_systems(
        Update,
        (
            walking::walk_on,
            reverse::finish,
            route::follow_game,
            coach::advise,
            walking::preview,
        )
            .chain()
            .in_set(Phase::Advance)
            .run_if(playing()),
    );
    app.add_systems(
        PostUpdate,
        (walking::draw, coach::draw, reverse::draw)
            .chain()
            .in_set(Phase::Decorate)
            .run_if(playing()),
    );
    app.add_systems(
        OnExit(Screen::Play),
        |mut coach: ResMut<Coach>, mut walking: ResMut<Walking>| {
            *coach = Coach::default();
            *walking = Walking::default();
        },
    );
}

fn view(world: &World) -> Element {
    let status = strip::status(world);
    let strip = column()
        .rigid()
        .maybe(review::reminder(world))
        .with(strip::view(world));
    let panel = PanelParts {
        // The steppers of an imagined hero need its room.
        card: story::card(world).filter(|_| world.resource::<Planning>().imagined.is_none()),
        history: History {
            tab: "tab-route",
            is_usual: false,
            view: &|| route::brief_list(world),
        },
        sheet: None,
    };
    let arrows = if world.resource::<Walking>().shown {
        "arrows-shown"
    } else {
        "arrows-move"
    };
    let layout = GameLayout {
        panel,
        on_pointer: walking::on_pointer.into_handler(),
        status,
        result: ending::card(world),
        strip,
        arrows,
    };
    let layout = route::with_editor(world, layout);
    let layout = lines::with_comparison(world, layout);
    review::with_open_list(world, layout).view(world)
}

/// An offer that changes the timeline, once a clicked walk has come to its end.
fn travel(
    command: Command,
    change: impl Fn(&mut Session) + Clone + Send + Sync + 'static,
) -> Offer {
    Offer::new(command, move |mut walker: Walker| {
        walker.end_walk();
        change(&mut walker.session);
    })
}

/// A thumb may hit this by mistake, so it is told the way back.
fn restart(mut walker: Walker, device: Res<InputDevice>, mut ui: Ui) {
    walker.end_walk();
    let game = walker.session.game();
    if *device == InputDevice::Touch && game.turns() > 0 && !game.is_over() {
        ui.tell(say!(ui, "restarted"));
    }
    walker.session.jump(|timeline| timeline.seek(0));
}

fn offers(world: &World) -> Vec<Offer> {
    let of_panel = review::list_offers(world)
        .or_else(|| lines::comparison_offers(world))
        .or_else(|| what_if_offers(world));
    of_panel.unwrap_or_else(|| route::with_editor_offers(world, playing_offers(world)))
}

fn playing_offers(world: &World) -> Vec<Offer> {
    let session = world.resource::<Session>();
    let mut offers = move_offers(world, walking::step).to_vec();
    if world.resource::<Pointing>().by_keys {
        offers.push(
            Offer::new(Command::Confirm, walking::confirm)
                .called("go-here")
                .not_in_menu()
                .in_bar(),
        );
    }
    offers.extend(walking::gather_offers(world));
    offers.extend([
        travel(Command::Undo, |session| session.jump(Timeline::undo)).in_bar(),
        travel(Command::Redo, |session| session.advance(Timeline::redo)).in_bar(),
        Offer::new(Command::Restart, restart).in_bar(),
    ]);
    if let Some(lost_at @ 1..) = world.resource::<Coach>().lost_at(session) {
        offers.push(travel(Command::GoBack, move |session| {
            session.jump(|timeline| timeline.seek(lost_at - 1));
        }));
    } else {
        offers.extend(review::review_offer(world));
    }
    if !session.game().is_over() && session.level().objective() == Objective::Hp {
        offers.push(
            Offer::new(
                Command::Improve,
                coach::ask.into_handler().with(Request::BestHp),
            )
            .called("do-reach")
            .in_bar(),
        );
    }
    if !session.game().is_over() {
        offers.push(
            Offer::new(Command::Hint, coach::ask.into_handler().with(Request::Hint)).in_bar(),
        );
        let show_me = coach::ask.into_handler().with(Request::ShowMe);
        offers.push(Offer {
            in_bar: has_room_in_bar(session),
            ..Offer::new(Command::ShowMe, show_me)
        });
    }
    offers.extend(review::choices_offer(session));
    offers.extend(overview_offer(
        session,
        Some(walking::walk_to_floor.into_handler()),
    ));
    offers.extend(reverse::offer(world));
    offers.extend(route::editor_offer(session));
    offers.push(Offer::new(Command::Lines, lines::open_lines));
    if session.game().outcome() == Outcome::Won {
        offers.push(improve_offer(|session| {
            session.timeline().played().to_vec()
        }));
        if session.source().is_none() {
            offers.push(Offer::new(Command::StoreRoute, store_in_editor));
        }
    }
    offers.push(Offer::new(Command::Light, toggle_light));
    if world.contains_resource::<TakenOver>() {
        offers.push(Offer::new(Command::Original, back_to_replay).in_bar());
    }
    offers.push(Offer::new(Command::Watch, watch));
    offers.extend(leave_offers(world));
    if session.source().is_some() {
        offers.push(
            Offer::new(Command::Pick, Navigate::Levels)
                .called("levels")
                .not_in_menu(),
        );
    }
    offers.extend(way_on(session, &offers));
    for mut offer in game_offers(world) {
        offer.in_bar |=
            matches!(offer.command, Command::Look | Command::Table) && has_room_in_bar(session);
        offers.push(offer);
    }
    offers
}

/// A classic tower has more keys to show, and the bar is to stay one line.
fn has_room_in_bar(session: &Session) -> bool {
    session.level().objective() != Objective::Hp
}

/// What Enter does once the game is over: the same as the likeliest of the other offers.
fn way_on(session: &Session, offers: &[Offer]) -> Option<Offer> {
    let likeliest: &[Command] = match session.game().outcome() {
        Outcome::Won if session.source().is_none() => &[Command::Edit],
        Outcome::Won => &[Command::Next, Command::Pick],
        Outcome::Dead => &[Command::GoBack, Command::Undo],
        Outcome::Unfinished => &[],
    };
    let offer = likeliest
        .iter()
        .find_map(|&command| offers.iter().find(|offer| offer.command == command))?;
    Some(Offer {
        command: Command::Confirm,
        in_bar: false,
        in_menu: false,
        ..offer.clone()
    })
}

fn store_in_editor(session: Res<Session>, mut ui: Ui) {
    ui.run(Navigate::BackToEditor {
        win: Some(session.timeline().played().to_vec()),
    });
}

fn toggle_light(mut settings: Persistent<Settings>) {
    let light = !settings.light;
    settings.change(move |settings| settings.light = light);
}

fn back_to_replay(taken_over: Res<TakenOver>, mut ui: Ui) {
    ui.run(Navigate::Replay {
        line: taken_over.replay.clone(),
        is_playing: false,
    });
}

/// The game so far or, before its first move, one to choose.
fn watch(mut walker: Walker, mut ui: Ui) {
    walker.end_walk();
    let line = walker.session.line().played();
    if line.moves.is_empty() {
        ui.run(pick_replay);
    } else {
        ui.run(Navigate::Replay {
            line: line.at_start(),
            is_playing: true,
        });
    }
}
