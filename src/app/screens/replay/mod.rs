//! The replay theatre.

mod controls;
mod marks;
mod playback;
mod takes;

use bevy::prelude::*;
pub use playback::{Playback, start};
use playback::{play_or_pause, seek, step};

use crate::app::{
    board::BoardCursor,
    game::{GameLayout, Session, game_offers, leave_offers, move_offers},
    settings::Command,
    state::{Navigate, Screen},
    ui::{AddScreen, Element, IntoHandler, Offer, Ui},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(playback::plugin).add_screen(Screen::Replay, view, offers);
}

fn view(world: &World) -> Element {
    let on_pointer = (|In(pointer), mut cursor: BoardCursor| _ = cursor.follow(pointer)).into_handler();
    GameLayout {
        on_pointer,
        status: controls::result(world),
        card: None,
        strip: controls::view(world),
        arrows: "arrows-replay",
    }
    .view(world)
}

fn offers(world: &World) -> Vec<Offer> {
    let (playback, session) = (world.resource::<Playback>(), world.resource::<Session>());
    let turn = session.game().turns();
    let go = |command, turn: usize| Offer::new(command, seek.into_handler().with(turn)).not_in_menu();
    let mut offers = move_offers(world, step).to_vec();
    offers.extend([
        Offer::new(Command::Confirm, play_or_pause)
            .called(if playback.playing { "pause" } else { "play" })
            .not_in_menu()
            .in_bar(),
        go(Command::Undo, turn.saturating_sub(1)).called("step-back"),
        go(Command::Redo, turn + 1).called("step-on"),
        go(Command::Restart, 0).called("to-start"),
        go(Command::ToEnd, playback.marks.end),
        Offer { in_menu: true, ..go(Command::PageBack, playback.marks.before(turn)).called("last-event") },
        Offer { in_menu: true, ..go(Command::PageOn, playback.marks.after(turn)).called("next-event") },
        Offer::new(Command::TakeOver, Navigate::TakeOver).in_bar(),
        Offer::new(Command::GoTo, go_to_turn).in_bar(),
        Offer::new(Command::Pick, takes::pick).in_bar(),
    ]);
    let has_own = session.parked_game.is_some();
    offers.extend(has_own.then(|| Offer::new(Command::Original, Navigate::BackToGame).called("back-to-game").in_bar()));
    offers.extend(leave_offers(world));
    let typing = |offer: Offer| if offer.command == Command::TypeMoves && !has_own { offer.in_bar() } else { offer };
    offers.extend(game_offers(world).into_iter().map(typing));
    offers
}

fn go_to_turn(session: Res<Session>, mut ui: Ui) {
    ui.prompt("prompt-turn", session.game().turns().to_string(), |world, typed| {
        let end = world.resource::<Playback>().marks.end;
        let turn = typed
            .parse()
            .ok()
            .filter(|&turn| turn <= end)
            .ok_or_else(|| say!(world, "turn-out-of-range", turns = end))?;
        Ok(seek.into_handler().with(turn))
    });
}
