//! Playing a level.

mod advice;
mod coach;
mod ending;
mod hint;
mod keeping;
mod strip;
mod walking;

use bevy::prelude::*;
use coach::{Coach, Request};
pub(super) use keeping::{import_solutions, keep_now, resume};
use walking::Walking;

use super::{
    Phase, Screen,
    board::Pointing,
    game::{self, Layer, Layout, Session},
    go_to,
    input::Command,
    library::Purpose,
    menus, replay, settings,
    settings::Settings,
    ui::{AddScreen, El, Offer},
};
use crate::turn::{Outcome, Timeline};

pub(super) fn plugin(app: &mut App) {
    let playing = || in_state(Screen::Play);
    app.init_resource::<Coach>().init_resource::<Walking>().add_screen(Screen::Play, view, offers);
    app.add_systems(
        Update,
        (walking::walk_on, coach::advise, walking::preview).chain().in_set(Phase::Advance).run_if(playing()),
    );
    app.add_systems(Update, keeping::keep.in_set(Phase::React).run_if(playing()));
    app.add_systems(
        PostUpdate,
        ((walking::draw, hint::draw_way).chain().in_set(Layer::Under), hint::draw_marks.in_set(Layer::Over))
            .run_if(playing()),
    );
    app.add_systems(OnExit(Screen::Play), |mut coach: ResMut<Coach>| *coach = Coach::default());
}

/// Plays the open session from where it stands.
pub(super) fn start(world: &mut World) {
    world.insert_resource(Walking::default());
    world.insert_resource(Pointing::default());
    keeping::note_level(world);
    go_to(world, Screen::Play);
}

fn view(world: &World) -> El {
    let (status, card, strip) = (strip::light(world), ending::card(world), strip::view(world));
    Layout { touch: walking::touch, status, card, strip, arrows: "arrows-move" }.view(world)
}

/// An offer that changes the timeline, once a clicked walk has come to its end.
fn travel(command: Command, change: impl Fn(&mut Session) + Send + Sync + 'static) -> Offer {
    Offer::new(command, move |world| {
        walking::cut_short(world);
        change(&mut world.resource_mut::<Session>());
    })
}

fn offers(world: &World) -> Vec<Offer> {
    let (session, coach) = (world.resource::<Session>(), world.resource::<Coach>());
    let mut offers = game::move_offers(world, walking::step).to_vec();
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
    } else if !session.game().is_over() {
        offers.push(Offer::new(Command::Hint, |world| coach::ask(world, Request::Hint)).in_bar());
        offers.push(Offer::new(Command::ShowMe, |world| coach::ask(world, Request::ShowMe)).in_bar());
    }
    let light = !world.resource::<Settings>().light;
    offers
        .push(Offer::new(Command::Light, move |world| settings::change(world, move |settings| settings.light = light)));
    offers.extend(replay::original(world).map(Offer::in_bar));
    offers.push(Offer::new(Command::Watch, |world| {
        walking::cut_short(world);
        replay::watch_own(world);
    }));
    offers.extend(game::leave_offers(world, Purpose::Play));
    offers.extend(
        session.bookmark.is_some().then(|| Offer::new(Command::Pick, menus::to_levels).called("levels").not_in_menu()),
    );
    let usual: &[Command] = match session.game().outcome() {
        Outcome::Won if session.bookmark.is_none() => &[Command::Edit],
        Outcome::Won => &[Command::Next, Command::Pick],
        Outcome::Dead => &[Command::GoBack, Command::Undo],
        Outcome::Unfinished => &[],
    };
    let onward = usual.iter().find_map(|&command| offers.iter().find(|offer| offer.command == command)).cloned();
    offers.extend(onward.map(|offer| Offer { command: Command::Confirm, in_bar: false, in_menu: false, ..offer }));
    let look = |offer: Offer| if offer.command == Command::Look { offer.in_bar() } else { offer };
    offers.extend(game::common_offers(world).into_iter().map(look));
    offers
}
