//! The pack at a glance: a card for each level, and the pack's own words beside them.

use bevy::prelude::*;

use super::{
    about,
    cards::{self, PAGE_MARGIN, card_paging},
    review::{PackReview, prove_all},
};
use crate::app::{
    screens::editor::{state::Editor, widgets::CommandButton},
    settings::Command,
    ui::{Element, Paging, button, column, palette, row},
};

const HEAD_HEIGHT: f32 = 44.0;
const BUTTONS: [CommandButton; 7] = [
    CommandButton::new(Command::AddLevel, "plus"),
    CommandButton::new(Command::Duplicate, "copy"),
    CommandButton::new(Command::Delete, "trash"),
    CommandButton::new(Command::MoveEarlier, "step_back"),
    CommandButton::new(Command::MoveLater, "step_forward"),
    CommandButton::new(Command::Import, "import"),
    CommandButton::new(Command::Export, "export"),
];

pub fn view(world: &World) -> Element {
    let paging = card_paging(world.resource(), world.resource());
    let page = column()
        .grow()
        .pad(PAGE_MARGIN, 0.0)
        .with(head(world, paging))
        .with(cards::view(world, paging));
    row()
        .grow()
        .stretch()
        .fill(palette::BACKGROUND)
        .solid()
        .with(page)
        .with(about::view(world))
}

fn head(world: &World, paging: Paging) -> Element {
    let turn_to = move |In(page): In<usize>, mut editor: Editor| {
        editor.select_level(page * paging.per_page);
    };
    row()
        .height(HEAD_HEIGHT)
        .gap(3.0)
        .with_all(BUTTONS.map(|button| button.view(world)))
        .with(row().grow().pad(10.0, 0.0).with(prove_button(world)))
        .maybe(paging.controls(world, true, turn_to))
}

fn prove_button(world: &World) -> Element {
    let label = match world.resource::<PackReview>().to_prove.len() {
        0 => say!(world, "do-prove-all"),
        left => say!(world, "proving", left = left),
    };
    button(label, prove_all).pad(10.0, 4.0)
}
