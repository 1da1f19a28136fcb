//! The replay theatre.

mod controls;
mod excerpt;
mod judge;
mod marks;
mod output;
mod playback;

use bevy::prelude::*;
use output::PastedOutput;
pub use playback::ReplayEntry;
use playback::{Playback, play_or_pause, seek, step};

use crate::app::{
    board::BoardCursor,
    game::{
        GameLayout, History, PanelParts, Session, Speed, game_offers, improve_offer, leave_offers,
        log_view, move_offers, overview_offer, pick_replay, what_if_offers,
    },
    settings::Command,
    state::{Navigate, Screen},
    ui::{AddScreen, Element, IntoHandler, Offer, Ui, pasting},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(playback::plugin)
        .init_resource::<PastedOutput>()
        .add_screen(Screen::Replay, view, offers);
    app.add_systems(
        OnExit(Screen::Replay),
        |mut pasted: ResMut<PastedOutput>| pasted.0 = None,
    );
}

fn view(world: &World) -> Element {
    let on_pointer = (|In(pointer), mut cursor: BoardCursor| {
        cursor.follow(pointer);
    })
    .into_handler();
    let events = &world.resource::<Playback>().marks.events;
    // A card that changes many times a second could not be read.
    let is_readable = !world.resource::<Playback>().playing || world.resource::<Speed>().0 <= 10.0;
    let card = is_readable.then(|| judge::blows(world, 6)).flatten();
    GameLayout {
        panel: PanelParts {
            card,
            history: History {
                tab: "tab-log",
                is_usual: true,
                view: &|| log_view(world, events, &seek.into_handler()),
            },
            sheet: None,
        },
        on_pointer,
        status: Some(controls::status(world)),
        result: None,
        strip: controls::view(world),
        arrows: "arrows-replay",
    }
    .view(world)
}

fn offers(world: &World) -> Vec<Offer> {
    if let Some(offers) = what_if_offers(world) {
        return offers;
    }
    let playback = world.resource::<Playback>();
    let session = world.resource::<Session>();
    let turn = session.game().turns();
    let go =
        |command, turn: usize| Offer::new(command, seek.into_handler().with(turn)).not_in_menu();
    let mut offers = move_offers(world, step).to_vec();
    offers.extend(overview_offer(session, None));
    offers.extend([
        Offer::new(Command::Confirm, play_or_pause)
            .called(if playback.playing { "pause" } else { "play" })
            .not_in_menu()
            .in_bar(),
        go(Command::Undo, turn.saturating_sub(1)).called("step-back"),
        go(Command::Redo, turn + 1).called("step-on"),
        go(Command::Restart, 0).called("to-start"),
        go(Command::ToEnd, playback.marks.end),
        Offer {
            in_menu: true,
            ..go(Command::PageBack, playback.marks.before(turn)).called("last-event")
        },
        Offer {
            in_menu: true,
            ..go(Command::PageOn, playback.marks.after(turn)).called("next-event")
        },
        Offer::new(Command::TakeOver, Navigate::TakeOver).in_bar(),
        Offer::new(Command::GoTo, go_to_turn).in_bar(),
        Offer::new(Command::Pick, pick_replay).in_bar(),
        Offer::new(Command::Judge, judge::open_judge).in_bar(),
    ]);
    if playback.marks.is_won && !session.is_reversed() {
        offers.push(improve_offer(|session| session.timeline().moves().to_vec()));
    }
    offers.push(
        Offer::new(Command::Original, Navigate::BackToGame)
            .called("back-to-game")
            .in_bar(),
    );
    offers.push(Offer::new(Command::Paste, pasting(judge::paste_in_theatre)));
    offers.extend(leave_offers(world));
    offers.extend(game_offers(world));
    offers
}

fn go_to_turn(session: Res<Session>, mut ui: Ui) {
    ui.prompt(
        "prompt-turn",
        session.game().turns().to_string(),
        |world, typed| {
            let end = world.resource::<Playback>().marks.end;
            let turn = typed
                .parse()
                .ok()
                .filter(|&turn| turn <= end)
                .ok_or_else(|| say!(world, "turn-out-of-range", turns = end))?;
            Ok(seek.into_handler().with(turn))
        },
    );
}
