//! What stands over the board: the level's title, how things stand, and the floor on show.

use bevy::prelude::*;

use super::{
    about::{location_line, notes_offer},
    session::Session,
};
use crate::app::{
    board::{floor_arrows, floor_label, zoom_tools},
    settings::Command,
    ui::{
        Element, Interface, Shape, clipped, column, offer_tool, palette, row, shape, shortened,
        text,
    },
};

/// In narrow letters, as are the next two.
const LONGEST_TITLE: usize = 50;
/// More would leave the title no room in the smallest window.
const LONGEST_FLOOR_NAME: usize = 24;
const LONGEST_FLOOR_NAME_ON_A_PHONE: usize = 50;
/// Chips go to a line of their own rather than leave the words beside them less than this.
const LEAST_WORDS_WIDTH: f32 = 130.0;
/// In a narrower window, a wide panel leaves the title no room beside the zoom buttons.
const LEAST_WIDTH_FOR_ALL: f32 = 1100.0;
const THUMB_WIDTH: f32 = 44.0;

/// `status` has the chips. In each layout the buttons keep to an edge, where no text moves them.
///
/// `is_narrow` says that the side panel is wider than usual.
pub fn view(world: &World, status: Option<Element>, is_narrow: bool) -> Element {
    let head = match shape(world) {
        Shape::Wide => wide(world, status, is_narrow),
        Shape::Upright => upright(world, status),
        Shape::Sideways => sideways(world, status),
    };
    head.rigid().fill(palette::BACKGROUND)
}

fn wide(world: &World, status: Option<Element>, is_narrow: bool) -> Element {
    let location = location(world).map(|line| row().with(clipped(line)));
    let words = column()
        .grow()
        .with(row().with(clipped(title(world))))
        .maybe(location);
    // A wide panel leaves no room for both the title and the floor's name.
    let name = if is_narrow {
        String::new()
    } else {
        floor_name(world, LONGEST_FLOOR_NAME)
    };
    let has_zoom = !is_narrow || world.resource::<Interface>().size.x >= LEAST_WIDTH_FOR_ALL;
    row()
        .height(40.0)
        .gap(6.0)
        .pad(12.0, 0.0)
        .with(words)
        .maybe(status)
        .maybe(floor_switch(world, &name))
        .maybe(notes_button(world))
        .with_all(zoom_tools(world).into_iter().filter(|_| has_zoom))
}

fn upright(world: &World, status: Option<Element>) -> Element {
    // It is as tall as a chip, so that one which comes and goes does not move the board.
    let standing = beside_chips(column().maybe(location(world)), status).least_height(28.0);
    let words = column().grow().with(title(world)).with(standing);
    let floors = has_floors(world).then(|| {
        let [down, up] = floor_arrows(world).map(|arrow| arrow.width(THUMB_WIDTH));
        let name = floor_name(world, LONGEST_FLOOR_NAME_ON_A_PHONE);
        row()
            .gap(6.0)
            .with(down)
            .with(label(world, &name).centred().grow())
            .with(up)
            .maybe(overview_button(world).map(|button| button.width(THUMB_WIDTH)))
    });
    column()
        .gap(2.0)
        .pad(12.0, 3.0)
        .with(row().gap(6.0).with(words).maybe(notes_button(world)))
        .maybe(floors)
}

fn sideways(world: &World, status: Option<Element>) -> Element {
    let name = floor_name(world, LONGEST_FLOOR_NAME_ON_A_PHONE);
    let floor = has_floors(world).then(|| label(world, &name).size(12.0));
    let words = column()
        .with(title(world))
        .maybe(floor.or_else(|| location(world)));
    let arrows = has_floors(world).then(|| row().gap(6.0).rigid().with_all(floor_arrows(world)));
    let buttons = row()
        .height(36.0)
        .gap(6.0)
        .style(|node| node.align_self = AlignSelf::Start)
        .maybe(arrows)
        .maybe(overview_button(world))
        .maybe(notes_button(world));
    row()
        .gap(6.0)
        .pad(12.0, 2.0)
        .with(beside_chips(words, status).grow())
        .with(buttons)
}

fn beside_chips(words: Element, status: Option<Element>) -> Element {
    let words = words
        .grow()
        .style(|node| node.flex_basis = px(LEAST_WORDS_WIDTH));
    row()
        .wrap()
        .style(|node| node.align_content = AlignContent::Center)
        .with(words)
        .maybe(status)
}

fn title(world: &World) -> Element {
    let title = world.resource::<Session>().title(world);
    text(shortened(title, LONGEST_TITLE)).size(16.0).bold()
}

fn location(world: &World) -> Option<Element> {
    let line = location_line(world);
    (!line.is_empty()).then(|| text(line).size(11.0).colour(palette::FAINT))
}

fn has_floors(world: &World) -> bool {
    let draft = world.resource::<Session>().level().draft();
    draft.floor_count() > 1 || !draft.info.floor(0).name.is_empty()
}

fn floor_name(world: &World, most_letters: usize) -> String {
    let session = world.resource::<Session>();
    let name = session.floor_name(world, session.shown_floor());
    shortened(name, most_letters)
}

fn label(world: &World, name: &str) -> Element {
    let session = world.resource::<Session>();
    floor_label(world, session.level().draft(), session.shown_floor(), name)
}

fn floor_switch(world: &World, name: &str) -> Option<Element> {
    has_floors(world).then(|| {
        row()
            .gap(6.0)
            .pad(8.0, 0.0)
            .rigid()
            .with(label(world, name).one_line())
            .with_all(floor_arrows(world))
            .maybe(overview_button(world))
    })
}

/// It keeps its place while it is not on offer, as does the next.
fn overview_button(world: &World) -> Option<Element> {
    let floors = world.resource::<Session>().level().draft().floor_count();
    (floors > 1).then(|| offer_tool(world, Command::Overview, "floors"))
}

fn notes_button(world: &World) -> Option<Element> {
    notes_offer(world.resource()).map(|_| offer_tool(world, Command::Notes, "book"))
}
