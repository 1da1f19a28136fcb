//! The keys while a hero is imagined.

use bevy::prelude::*;

use super::{
    controls::{change, stop},
    imagined::Stat,
};
use crate::{
    app::{
        board::Pointing,
        game::{
            layout::{game_offers, move_offers},
            planning::Planning,
            side_panel::overview::overview_offer,
        },
        settings::Command,
        ui::{InputDevice, IntoHandler, Offer, Ui, is_touched, type_in_first_field},
    },
    rules::Dir,
};

/// All that is on offer, while a hero is imagined.
pub fn what_if_offers(world: &World) -> Option<Vec<Offer>> {
    let imagined = world.resource::<Planning>().imagined?;
    let mut offers = move_offers(world, steer).to_vec();
    offers.push(confirm_offer(world, imagined.step).not_in_menu().in_bar());
    offers.extend(overview_offer(world.resource(), None));
    // On a phone the menu's button must stay what it says, and a cursor is put away first.
    let is_menu_the_way_back = !is_touched(world) && !world.resource::<Pointing>().by_keys;
    for mut offer in game_offers(world) {
        let is_usual_menu = offer.command == Command::Menu && !is_menu_the_way_back;
        if only_looks(offer.command) || is_usual_menu {
            offer.in_bar |= matches!(offer.command, Command::Look | Command::Table);
            offers.push(offer);
        }
    }
    if is_menu_the_way_back {
        let back = Offer::new(Command::Menu, stop).called("what-if-back");
        offers.push(back.not_in_menu().in_bar());
    }
    Some(offers)
}

fn only_looks(command: Command) -> bool {
    use Command::*;
    matches!(
        command,
        WhatIf
            | Look
            | Table
            | SortTable
            | Notes
            | PageBack
            | PageOn
            | FloorDown
            | FloorUp
            | ZoomIn
            | ZoomOut
            | ZoomFit
    )
}

/// A gamepad cannot type, so it takes longer steps.
fn confirm_offer(world: &World, step: u32) -> Offer {
    if *world.resource::<InputDevice>() != InputDevice::Gamepad && step == 1 {
        return Offer::new(Command::Confirm, type_in_first_field).called("what-if-type");
    }
    let (next, label) = match step {
        1 => (10, "what-if-by-ten"),
        10 => (100, "what-if-by-hundred"),
        _ => (1, "what-if-by-one"),
    };
    let set = move |mut planning: ResMut<Planning>| {
        if let Some(imagined) = &mut planning.imagined {
            imagined.step = next;
        }
    };
    Offer::new(Command::Confirm, set).called(label)
}

/// Up and down choose a number, and left and right change it.
fn steer(In(dir): In<Dir>, mut planning: ResMut<Planning>, mut ui: Ui) {
    let Some(imagined) = &mut planning.imagined else {
        return;
    };
    let chosen = imagined.chosen;
    let count = Stat::ALL.len();
    match dir {
        Dir::Up => imagined.chosen = Stat::ALL[(chosen as usize + count - 1) % count],
        Dir::Down => imagined.chosen = Stat::ALL[(chosen as usize + 1) % count],
        Dir::Left => ui.run(change.into_handler().with((chosen, -1))),
        Dir::Right => ui.run(change.into_handler().with((chosen, 1))),
    }
}
