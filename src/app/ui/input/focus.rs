//! Moves the focus between a menu's elements, and presses the one that has it.

use bevy::{
    input_focus::{
        directional_navigation::{AutoNavigationConfig, FocusableArea},
        navigator::find_best_candidate,
    },
    math::CompassOctant,
    prelude::*,
};

use crate::{
    app::{
        settings::Command,
        ui::{
            fields::{start_typing, stop_typing, typing_in},
            page::interface::{Interface, Target},
        },
    },
    rules::Dir,
};

/// Says whether the page had a use for the command.
pub(super) fn run_command(world: &mut World, command: Command) -> bool {
    let interface = world.resource::<Interface>();
    let keyed = interface
        .targets
        .iter()
        .find(|target| target.behaviour.command == Some(command));
    if let Some(target) = keyed.cloned() {
        press(world, &target);
        return true;
    }
    if !interface.is_menu {
        return false;
    }
    let Some(focused) = interface.target(interface.focused).cloned() else {
        return false;
    };
    if command == Command::Confirm {
        // The arrows have shown its tip, which would stay on whatever takes its place.
        world.resource_mut::<Interface>().hovered = None;
        press(world, &focused);
    } else if let Some(dir) = command.dir() {
        move_focus(world, focused.entity, dir);
    } else {
        return false;
    }
    true
}

fn move_focus(world: &mut World, from: Entity, dir: Dir) {
    let next = next_in_group(world.resource(), from, dir)
        .or_else(|| neighbour(world, from, dir))
        .unwrap_or(from);
    stop_typing(world);
    let mut interface = world.resource_mut::<Interface>();
    interface.focused = Some(next);
    interface.hovered = Some(next);
    if let Some(selection) = interface
        .target(Some(next))
        .and_then(|target| target.behaviour.selection.clone())
    {
        selection.select.run(world, ());
    }
}

pub(super) fn press(world: &mut World, target: &Target) {
    if target.is_field() && typing_in(world) != Some(target.entity) {
        start_typing(world, target.entity);
    } else if let Some(action) = &target.behaviour.press {
        action.run(world, ());
    }
}

pub(super) fn submit(world: &mut World, field: Entity) {
    match world
        .resource::<Interface>()
        .target(Some(field))
        .and_then(|field| field.behaviour.press.clone())
    {
        Some(action) => action.run(world, ()),
        None => stop_typing(world),
    }
}

pub(super) fn next_field(world: &mut World, field: Entity, backward: bool) {
    let targets = world.resource::<Interface>().targets.iter();
    let fields: Vec<Entity> = targets
        .filter(|target| target.is_field())
        .map(|target| target.entity)
        .collect();
    if let Some(place) = fields.iter().position(|&other| other == field) {
        start_typing(
            world,
            fields[(place + if backward { fields.len() - 1 } else { 1 }) % fields.len()],
        );
    }
}

/// Left and right go through a group with a selection as through lines of text.
fn next_in_group(interface: &Interface, from: Entity, dir: Dir) -> Option<Entity> {
    let targets = interface.targets.iter();
    let group: Vec<Entity> = targets
        .filter(|target| target.behaviour.selection.is_some())
        .map(|target| target.entity)
        .collect();
    let place = group.iter().position(|&other| other == from)?;
    let next = match dir {
        Dir::Left => place.checked_sub(1)?,
        Dir::Right => place + 1,
        Dir::Up | Dir::Down => return None,
    };
    group.get(next).copied()
}

/// Bevy's choice among the elements in line, or else among all that way. At the end it wraps round.
fn neighbour(world: &World, from: Entity, dir: Dir) -> Option<Entity> {
    let area = |entity| {
        Interface::rect(world, entity).map(|rect| FocusableArea {
            entity,
            position: rect.center(),
            size: rect.size(),
        })
    };
    let interface = world.resource::<Interface>();
    let here = area(from)?;
    let areas: Vec<_> = interface
        .targets
        .iter()
        .filter(|target| target.takes_focus())
        .filter_map(|target| area(target.entity))
        .collect();
    let octant = match dir {
        Dir::Left => CompassOctant::West,
        Dir::Right => CompassOctant::East,
        Dir::Up => CompassOctant::North,
        Dir::Down => CompassOctant::South,
    };
    let way = Vec2::new(dir.offset().1 as f32, dir.offset().0 as f32);
    let is_past = |other: &&FocusableArea| {
        (other.position - here.position).dot(way) + 1.0
            > (other.size + here.size).dot(way.abs()) / 2.0
    };
    let ahead: Vec<_> = areas.iter().filter(is_past).copied().collect();
    let behind_all = FocusableArea {
        position: here.position - way * interface.size * interface.scale,
        ..here
    };
    let in_line = AutoNavigationConfig {
        min_alignment_factor: 0.01,
        ..default()
    };
    find_best_candidate(&here, octant, &ahead, &in_line)
        .or_else(|| find_best_candidate(&here, octant, &ahead, &default()))
        .or_else(|| find_best_candidate(&behind_all, octant, &areas, &in_line))
}
