//! The three steppers under the monster table.

use bevy::prelude::*;

use super::imagined::{Imagined, Stat};
use crate::{
    app::{
        game::{planning::Planning, session::Session},
        settings::Command,
        ui::{
            Element, Interface, IntoHandler, Offer, Shape, Ui, column, field, icon, is_touched,
            palette, row, shape, stop_typing, text, tool,
        },
    },
    art::short_number,
    rules::Hero,
};

const GAP: f32 = 2.0;
const PADDING: f32 = 3.0;
/// Of a name that stands over its stepper.
const NAME_HEIGHT: f32 = 16.0;
/// Enough for seven figures.
const FIELD_WIDTH: f32 = 72.0;

/// None once the game is over.
pub fn offer(world: &World) -> Option<Offer> {
    let game = world.resource::<Session>().game();
    if game.is_over() || game.hero().is_none() {
        return None;
    }
    if world.resource::<Planning>().imagined.is_none() {
        return Some(Offer::new(Command::WhatIf, start));
    }
    Some(Offer {
        closes_panel: true,
        ..Offer::new(Command::WhatIf, stop).called("what-if-back")
    })
}

fn start(mut planning: ResMut<Planning>, session: Res<Session>, interface: Res<Interface>) {
    planning.imagined = session.game().living_hero().as_ref().map(Imagined::like);
    // The steppers are in the table.
    planning.show_table(interface.shape);
}

pub fn stop(mut planning: ResMut<Planning>) {
    planning.imagined = None;
}

pub fn change(
    In((stat, steps)): In<(Stat, i32)>,
    mut planning: ResMut<Planning>,
    session: Res<Session>,
    mut commands: Commands,
) {
    if let Some(imagined) = &mut planning.imagined
        && let Some(real) = session.game().living_hero()
    {
        imagined.change(stat, steps, &real);
    }
    // A field that is being typed in would go on showing its own text.
    commands.queue(stop_typing);
}

fn take_typed(
    In((stat, typed)): In<(Stat, String)>,
    mut planning: ResMut<Planning>,
    session: Res<Session>,
    mut ui: Ui,
) {
    if typed.trim().is_empty() {
        return;
    }
    let Some(value) = number_typed(&typed) else {
        return ui.refuse(say!(ui, "what-if-not-a-number"));
    };
    if let Some(imagined) = &mut planning.imagined
        && let Some(real) = session.game().living_hero()
    {
        imagined.set(stat, value, &real);
    }
}

/// None for anything but figures, and the commas or spaces that group them.
fn number_typed(typed: &str) -> Option<u32> {
    let figures = typed.replace([',', ' '], "");
    let is_number = !figures.is_empty() && figures.bytes().all(|it| it.is_ascii_digit());
    is_number.then(|| figures.parse().unwrap_or(u32::MAX))
}

/// Where the table is broad enough, the steppers share a line, and leave it more rows.
fn are_side_by_side(world: &World) -> bool {
    match shape(world) {
        Shape::Wide => world.resource::<Planning>().is_wide,
        Shape::Upright => true,
        Shape::Sideways => false,
    }
}

fn button_side(world: &World) -> f32 {
    if is_touched(world) { 30.0 } else { 24.0 }
}

/// What they take of the table's room.
pub fn height(world: &World) -> f32 {
    if world.resource::<Planning>().imagined.is_none() {
        return 0.0;
    }
    let steppers = if are_side_by_side(world) {
        NAME_HEIGHT + button_side(world)
    } else {
        3.0 * button_side(world) + 2.0 * GAP
    };
    steppers + 2.0 * PADDING
}

/// None while no hero is imagined. A long card may leave `room` only for the chosen one.
pub fn view(world: &World, room: f32) -> Option<Element> {
    let imagined = world.resource::<Planning>().imagined?;
    let real = world.resource::<Session>().game().living_hero()?;
    let mut all = if are_side_by_side(world) {
        row().gap(6.0)
    } else {
        column().gap(GAP)
    };
    for stat in Stat::ALL {
        let is_shown = room >= height(world) || are_side_by_side(world) || stat == imagined.chosen;
        let name = name(world, stat, &imagined, &real);
        let stepper = stepper(world, stat, &imagined, &real);
        let line = if are_side_by_side(world) {
            column().grow().with(name.height(NAME_HEIGHT)).with(stepper)
        } else {
            let width = FIELD_WIDTH + 2.0 * (button_side(world) + GAP);
            row().with(name.grow()).with(stepper.width(width))
        };
        all = all.maybe(is_shown.then_some(line));
    }
    let all = all.rigid().pad(PADDING, PADDING);
    Some(all.fill(palette::BACKGROUND).round(6.0))
}

/// With the difference from the real hero.
fn name(world: &World, stat: Stat, imagined: &Imagined, real: &Hero) -> Element {
    let value = stat.of(&imagined.hero(real));
    let sign = if value < stat.of(real) { "−" } else { "+" };
    let difference = value.abs_diff(stat.of(real));
    let figures = short_number(difference.into());
    let figures = text(format!("{sign}{figures}")).size(11.0).one_line();
    let mut name = text(say!(world, stat.id())).size(11.0).one_line();
    if is_chosen(world, stat, imagined) {
        name = name.bold().colour(palette::GOLD);
    }
    row()
        .gap(3.0)
        .with(icon(stat.sprite(), 1.0))
        .with(name)
        .maybe((difference > 0).then(|| figures.colour(palette::BLUE)))
}

/// A finger has no use for the choice.
fn is_chosen(world: &World, stat: Stat, imagined: &Imagined) -> bool {
    imagined.chosen == stat && !is_touched(world)
}

fn stepper(world: &World, stat: Stat, imagined: &Imagined, real: &Hero) -> Element {
    let side = button_side(world);
    let name = say!(world, stat.id());
    let step = |sprite, id: &str, steps: i32| {
        let tip = say!(world, id, name = name.clone());
        let run = change.into_handler().with((stat, steps));
        tool(sprite, tip, run).width(side).height(side)
    };
    let typed = move |In(typed): In<String>, mut commands: Commands| {
        commands.run_system_cached_with(take_typed, (stat, typed));
    };
    let value = stat.of(&imagined.hero(real)).to_string();
    let mut number = field(name.clone(), &value, typed)
        .grow()
        .pad(3.0, (side - 20.0) / 2.0)
        .first(imagined.chosen == stat);
    if is_chosen(world, stat, imagined) {
        number = number.edge(palette::BLUE);
    }
    row()
        .gap(GAP)
        .with(step("minus", "what-if-less", -1))
        .with(number)
        .with(step("plus", "what-if-more", 1))
}
