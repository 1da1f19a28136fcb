//! Playing a level.

mod autosave;
mod bookmarks;
mod coach;
mod ending;
mod hint;
mod story;
mod strip;
mod walking;

pub use autosave::{import_solutions, resume};
use bevy::prelude::*;
use coach::{Coach, Request};
use story::Prologue;
use walking::{Walker, Walking};

use crate::{
    app::{
        board::Pointing,
        game::{
            Events, GameLayout, PanelParts, Session, game_offers, improve_offer, leave_offers, move_offers, pick_take,
        },
        platform::Persistent,
        settings::{Command, Settings},
        state::{Navigate, Phase, Screen},
        ui::{AddScreen, Element, IntoAction, IntoHandler, Offer, Ui},
    },
    turn::{Outcome, Timeline},
};

pub(super) fn plugin(app: &mut App) {
    let playing = || in_state(Screen::Play);
    app.init_resource::<Coach>().init_resource::<Walking>().add_screen(Screen::Play, view, offers);
    app.add_plugins(autosave::plugin)
        .init_resource::<Prologue>()
        .add_systems(OnEnter(Screen::Play), story::begin_prologue);
    app.add_systems(
        Update,
        (walking::walk_on, coach::advise, walking::preview, story::end_prologue)
            .chain()
            .in_set(Phase::Advance)
            .run_if(playing()),
    );
    app.add_systems(PostUpdate, (walking::draw, coach::draw).chain().in_set(Phase::Decorate).run_if(playing()));
    app.add_systems(OnExit(Screen::Play), |mut coach: ResMut<Coach>, mut walking: ResMut<Walking>| {
        (*coach, *walking) = default()
    });
}

fn view(world: &World) -> Element {
    let (status, card, strip) =
        (strip::light(world), ending::card(world).or_else(|| story::card(world)), strip::view(world));
    let seek = |In(turn), mut walker: Walker| {
        walker.cut_short();
        walker.session.jump(|timeline| timeline.seek(turn));
    };
    let panel = PanelParts { card: None, events: Events::Played, seek: seek.into_handler() };
    let arrows = if world.resource::<Walking>().shown { "arrows-shown" } else { "arrows-move" };
    GameLayout { panel, on_pointer: walking::on_pointer.into_handler(), status, card, strip, arrows }.view(world)
}

/// An offer that changes the timeline, once a clicked walk has come to its end.
fn travel(command: Command, change: impl Fn(&mut Session) + Clone + Send + Sync + 'static) -> Offer {
    Offer::new(command, move |mut walker: Walker| {
        walker.cut_short();
        change(&mut walker.session);
    })
}

fn offers(world: &World) -> Vec<Offer> {
    let (session, coach) = (world.resource::<Session>(), world.resource::<Coach>());
    let mut offers = move_offers(world, walking::step).to_vec();
    if world.resource::<Pointing>().by_keys {
        offers.push(Offer::new(Command::Confirm, walking::confirm).called("go-here").not_in_menu().in_bar());
    }
    offers.extend([
        travel(Command::Undo, |session| session.jump(Timeline::undo)).in_bar(),
        travel(Command::Redo, |session| session.advance(Timeline::redo)).in_bar(),
        travel(Command::Restart, |session| session.jump(|timeline| timeline.seek(0))).in_bar(),
    ]);
    if let Some(turn) = coach.lost_at(session).and_then(|turn| turn.checked_sub(1)) {
        offers.push(travel(Command::GoBack, move |session| session.jump(|timeline| timeline.seek(turn))));
    }
    if !session.game().is_over() {
        offers.push(Offer::new(Command::Hint, coach::ask(Request::Hint)).in_bar());
        offers.push(Offer::new(Command::ShowMe, coach::ask(Request::ShowMe)).in_bar());
    }
    offers.push(Offer::new(Command::Bookmarks, bookmarks::open_bookmarks));
    if session.game().outcome() == Outcome::Won {
        offers.push(improve_offer(|session| session.timeline().played().to_vec()));
        let store = |session: Res<Session>, mut ui: Ui| {
            ui.run(Navigate::BackToEditor(Some(session.timeline().played().to_vec())))
        };
        offers.extend(session.source.is_none().then(|| Offer::new(Command::StoreRoute, store)));
    }
    offers.push(Offer::new(Command::Light, |mut settings: Persistent<Settings>| {
        let light = !settings.light;
        settings.change(move |settings| settings.light = light);
    }));
    offers.extend(
        session.parked_replay.is_some().then(|| Offer::new(Command::Original, Navigate::BackToReplay).in_bar()),
    );
    offers.push(Offer::new(Command::Watch, |mut walker: Walker, mut ui: Ui| {
        walker.cut_short();
        ui.run(if walker.session.game().turns() == 0 {
            pick_take.into_action()
        } else {
            Navigate::WatchOwnGame.into_action()
        });
    }));
    offers.extend(leave_offers(world));
    offers.extend(
        session.source.is_some().then(|| Offer::new(Command::Pick, Navigate::Levels).called("levels").not_in_menu()),
    );
    let usual: &[Command] = match session.game().outcome() {
        Outcome::Won if session.source.is_none() => &[Command::Edit],
        Outcome::Won => &[Command::Next, Command::Pick],
        Outcome::Dead => &[Command::GoBack, Command::Undo],
        Outcome::Unfinished => &[],
    };
    let onward = usual.iter().find_map(|&command| offers.iter().find(|offer| offer.command == command)).cloned();
    offers.extend(onward.map(|offer| Offer { command: Command::Confirm, in_bar: false, in_menu: false, ..offer }));
    let look =
        |offer: Offer| if matches!(offer.command, Command::Look | Command::Table) { offer.in_bar() } else { offer };
    offers.extend(game_offers(world).into_iter().map(look));
    offers
}
