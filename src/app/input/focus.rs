//! Moves the focus between a menu's elements, and presses the one that has it.

use bevy::prelude::*;

use super::Command;
use crate::{
    app::ui::{self, Interface, Target},
    rules::Dir,
};

/// Says whether the page had a use for the command.
pub(super) fn obey(world: &mut World, command: Command) -> bool {
    let interface = world.resource::<Interface>();
    let keyed = interface.targets.iter().find(|target| target.behaviour.command == Some(command));
    let focused = interface.target(interface.focused).filter(|_| interface.is_menu);
    if let Some(target) = keyed.or(focused.filter(|_| command == Command::Confirm)).cloned() {
        press(world, &target);
    } else if let Some((from, dir)) = focused.zip(command.dir()) {
        let next = neighbour(world, from.entity, dir).unwrap_or(from.entity);
        ui::stop_typing(world);
        let mut interface = world.resource_mut::<Interface>();
        (interface.focused, interface.hovered) = (Some(next), Some(next));
    } else {
        return false;
    }
    true
}

pub(super) fn press(world: &mut World, target: &Target) {
    match (&target.behaviour.press, ui::typing_in(world) == Some(target.entity)) {
        (_, false) if target.is_field() => ui::start_typing(world, target.entity),
        (Some(action), _) => action(world),
        (None, _) => {}
    }
}

pub(super) fn submit(world: &mut World, field: Entity) {
    match world.resource::<Interface>().target(Some(field)).and_then(|field| field.behaviour.press.clone()) {
        Some(action) => action(world),
        None => ui::stop_typing(world),
    }
}

pub(super) fn next_field(world: &mut World, field: Entity, backward: bool) {
    let targets = world.resource::<Interface>().targets.iter();
    let fields: Vec<Entity> = targets.filter(|target| target.is_field()).map(|target| target.entity).collect();
    if let Some(place) = fields.iter().position(|&other| other == field) {
        ui::start_typing(world, fields[(place + if backward { fields.len() - 1 } else { 1 }) % fields.len()]);
    }
}

/// The nearest element that way, where lying off to the side counts against one. At the end it wraps round.
fn neighbour(world: &World, from: Entity, dir: Dir) -> Option<Entity> {
    let (here, (rows, cols)) = (Interface::rect(world, from)?, dir.offset());
    let way = Vec2::new(cols as f32, rows as f32);
    let cost = |target: &Target| {
        let there = Interface::rect(world, target.entity)?;
        let apart = there.center() - here.center();
        let gap = apart.abs() - here.half_size() - there.half_size();
        let (ahead, aside) = (apart.dot(way), gap.dot(way.perp().abs()).max(0.0));
        let cost = ahead + 4.0 * aside + 0.05 * apart.dot(way.perp()).abs();
        // Behind is the last resort, and then the farthest is best.
        (gap.dot(way.abs()) > -1.0).then_some(((ahead < 0.0, cost as i32), target.entity))
    };
    let others =
        world.resource::<Interface>().targets.iter().filter(|target| target.takes_focus() && target.entity != from);
    others.filter_map(cost).min().map(|(_, entity)| entity)
}
