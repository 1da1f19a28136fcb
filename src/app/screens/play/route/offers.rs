//! What the keys do in the editor.

use bevy::prelude::*;

use super::{
    carrying::Stride,
    editing::Editor,
    opening::{catch_up, close_editor, open_editor},
    state::{Editing, Route},
};
use crate::{
    app::{
        board::Pointing,
        game::Session,
        settings::Command,
        ui::{Action, IntoAction, IntoHandler, Offer, Ui, is_touched},
    },
    rules::Dir,
};

const DECISIONS_IN_A_PAGE: usize = 10;

/// A game in reverse has a list, but no editor.
pub fn editor_offer(session: &Session) -> Option<Offer> {
    let open = open_editor.into_handler().with(None);
    (!session.is_reversed()).then(|| Offer::new(Command::EditRoute, open).in_bar())
}

/// Does `act` once the route has taken in any walk that is under way.
pub(super) fn editing(act: impl Fn(&mut Editor) + Clone + Send + Sync + 'static) -> Action {
    let act = (move |mut editor: If<Editor>| act(&mut editor)).into_action();
    let settled = move |mut ui: Ui| {
        catch_up(&mut ui);
        ui.run(act.clone());
    };
    settled.into_action()
}

/// `playing` is what the game offers without the editor.
pub fn with_editor_offers(world: &World, playing: Vec<Offer>) -> Vec<Offer> {
    let Some(state) = world.get_resource::<Editing>() else {
        return playing;
    };
    if state.carry.is_some() {
        return carrying_offers();
    }
    let mut offers = if state.is_on_board {
        let back = editing(|editor| editor.select(editor.editing.selected));
        vec![
            Offer::new(Command::EditRoute, back)
                .called("route-to-list")
                .in_bar(),
        ]
    } else {
        list_offers(world, state)
    };
    for (command, is_redo) in [(Command::Undo, false), (Command::Redo, true)] {
        offers.push(Offer::new(command, editing(move |editor| editor.undo(is_redo))).in_bar());
    }
    for (command, is_later) in [(Command::PageBack, false), (Command::PageOn, true)] {
        let turn_page = editing(move |editor| {
            let rows = editor.scroll.rows as isize * if is_later { 1 } else { -1 };
            editor.select(editor.editing.selected.saturating_add_signed(rows));
        });
        offers.push(Offer::new(command, turn_page).not_in_menu());
    }
    offers.extend([
        Offer::new(Command::Restart, editing(|editor| editor.select(0))).called("to-start"),
        Offer::new(
            Command::ShortenWalks,
            editing(|editor| editor.shorten_walks()),
        ),
        Offer::new(Command::ToEnd, editing(|editor| editor.select(usize::MAX))),
    ]);
    let is_looking = state.is_on_board && world.resource::<Pointing>().by_keys;
    // On a phone the menu's button must stay what it says.
    if !is_touched(world) && !is_looking {
        offers.push(closing(Command::Menu).in_bar());
    }
    if !state.is_on_board {
        offers.push(closing(Command::EditRoute).not_in_menu());
    }
    for offer in playing {
        if offers.iter().all(|own| own.command != offer.command) {
            offers.extend(beside_editor(offer, state));
        }
    }
    offers
}

fn closing(command: Command) -> Offer {
    Offer {
        closes_panel: true,
        ..Offer::new(command, close_editor).called("route-close")
    }
}

/// One of the game's own offers, as it is while the editor is open.
fn beside_editor(offer: Offer, state: &Editing) -> Option<Offer> {
    use Command::*;
    let in_bar = offer.in_bar && matches!(offer.command, Confirm | Look);
    let action = offer.action.clone();
    let close_first = move |mut ui: Ui| {
        ui.run(close_editor);
        ui.run(action.clone());
    };
    match offer.command {
        Hint | Confirm if !state.is_on_board => None,
        // These take the panel, or start another line.
        ShowMe | GoBack | Choices | Table | WhatIf | SortTable | Reverse | Watch => Some(Offer {
            action: close_first.into_action(),
            in_bar,
            ..offer
        }),
        _ => Some(Offer { in_bar, ..offer }),
    }
}

fn list_offers(world: &World, state: &Editing) -> Vec<Offer> {
    let mut offers = Vec::new();
    for (command, dir) in Command::MOVES {
        let action = match dir {
            Dir::Up => editing(|editor| editor.select(editor.editing.selected.saturating_sub(1))),
            Dir::Down => editing(|editor| editor.select(editor.editing.selected + 1)),
            Dir::Left | Dir::Right => editing(move |editor| {
                let row = editor
                    .route
                    .next_floor(editor.editing.selected, dir == Dir::Right);
                editor.select(row);
            }),
        };
        offers.push(Offer::new(command, action).not_in_menu());
    }
    let selected = world.resource::<Route>().decisions_of(state.selected);
    if !selected.is_empty() {
        let pick_up = editing(|editor| editor.pick_up());
        offers.extend([
            Offer::new(Command::Confirm, pick_up)
                .called("route-pick-up")
                .not_in_menu()
                .in_bar(),
            Offer::new(Command::Delete, editing(|editor| editor.delete())).in_bar(),
            Offer::new(Command::Earlier, editing(|editor| editor.shift(false))),
            Offer::new(Command::Later, editing(|editor| editor.shift(true))),
        ]);
    }
    let to_board = editing(|editor| editor.go_to_board());
    offers.push(
        Offer::new(Command::Look, to_board)
            .called("route-to-board")
            .not_in_menu()
            .in_bar(),
    );
    offers
}

fn carrying_offers() -> Vec<Offer> {
    let mut offers = Vec::new();
    for (commands, stride) in [
        ([Command::Up, Command::Down], Stride::Decisions(1)),
        (
            [Command::PageBack, Command::PageOn],
            Stride::Decisions(DECISIONS_IN_A_PAGE),
        ),
        (
            [Command::Restart, Command::ToEnd],
            Stride::Decisions(usize::MAX),
        ),
        ([Command::Left, Command::Right], Stride::Floor),
    ] {
        for (command, is_later) in commands.into_iter().zip([false, true]) {
            offers.push(Offer::new(
                command,
                editing(move |editor| editor.carry_on(is_later, stride)),
            ));
        }
    }
    let cancel = editing(|editor| {
        editor.editing.carry = None;
        editor.editing.pressed_at = None;
    });
    let put_down = editing(|editor| editor.drop_carried());
    offers.extend([
        Offer::new(Command::Confirm, put_down)
            .called("route-put-down")
            .in_bar(),
        Offer::new(Command::Menu, cancel.clone())
            .called("cancel")
            .in_bar(),
        Offer::new(Command::Undo, cancel),
    ]);
    offers
}
