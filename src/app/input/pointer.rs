//! Hands the mouse to the element under it, or to the one that it was pressed on.

use bevy::{
    input::mouse::{MouseScrollUnit, MouseWheel},
    prelude::*,
};

use super::{Command, Inputs, focus};
use crate::app::ui::{self, Interface, Pointer, Target, Touch};

const PIXELS_IN_A_NOTCH: f32 = 60.0;

#[derive(Resource, Default)]
pub(super) struct Mouse {
    /// In physical pixels.
    at: Vec2,
    grabbed: Option<(Entity, MouseButton)>,
    /// Scrolling that has not come to a whole notch yet.
    scrolled: f32,
}

fn under(world: &World) -> Option<Target> {
    let at = world.resource::<Mouse>().at;
    let is_under = |target: &&Target| Interface::rect(world, target.entity).is_some_and(|rect| rect.contains(at));
    world.resource::<Interface>().targets.iter().rfind(is_under).cloned()
}

/// Says whether the element follows the pointer.
fn send(world: &mut World, entity: Option<Entity>, touch: Touch, moved: Vec2) -> bool {
    let follow = world.resource::<Interface>().target(entity).and_then(|target| target.behaviour.pointer);
    let Some((follow, rect)) = follow.zip(entity.and_then(|entity| Interface::rect(world, entity))) else {
        return false;
    };
    let at = world.resource::<Mouse>().at;
    let across = ((at - rect.min) / rect.size().max(Vec2::ONE)).clamp(Vec2::ZERO, Vec2::ONE);
    follow(world, Pointer { touch, at, moved, across });
    true
}

fn hover(world: &mut World, target: Option<Target>) {
    let (entity, is_typing) = (target.as_ref().map(|target| target.entity), ui::typing_in(world).is_some());
    let mut interface = world.resource_mut::<Interface>();
    let before = std::mem::replace(&mut interface.hovered, entity);
    if interface.is_menu && !is_typing && target.is_some_and(|target| target.takes_focus()) {
        interface.focused = entity;
    }
    if before != entity {
        send(world, before, Touch::Leave, Vec2::ZERO);
    }
    send(world, entity, Touch::Hover, Vec2::ZERO);
}

pub(super) fn moved(world: &mut World, window: Entity, position: Vec2) {
    let at = position * world.get::<Window>(window).map_or(1.0, Window::scale_factor);
    let mut mouse = world.resource_mut::<Mouse>();
    let moved = at - std::mem::replace(&mut mouse.at, at);
    match mouse.grabbed {
        Some((entity, button)) => _ = send(world, Some(entity), Touch::Drag(button), moved),
        None => hover(world, under(world)),
    }
}

pub(super) fn left(world: &mut World) {
    if world.resource::<Mouse>().grabbed.is_none() {
        hover(world, None);
    }
}

pub(super) fn button(world: &mut World, button: MouseButton, down: bool) -> bool {
    if !down {
        let grabbed = world.resource_mut::<Mouse>().grabbed.take_if(|(_, held)| *held == button);
        return send(world, grabbed.map(|(entity, _)| entity), Touch::Release(button), Vec2::ZERO);
    }
    world.resource_mut::<Inputs>().on_gamepad = false;
    let Some(target) = under(world).filter(|_| world.resource::<Mouse>().grabbed.is_none()) else { return false };
    if target.is_field() {
        world.resource_mut::<Interface>().focused = Some(target.entity);
        if ui::typing_in(world) != Some(target.entity) {
            ui::start_typing(world, target.entity);
        }
        return false;
    }
    ui::stop_typing(world);
    if send(world, Some(target.entity), Touch::Press(button), Vec2::ZERO) {
        world.resource_mut::<Mouse>().grabbed = Some((target.entity, button));
        return false;
    }
    if button == MouseButton::Left {
        focus::press(world, &target);
    }
    true
}

pub(super) fn wheel(world: &mut World, wheel: &MouseWheel) -> bool {
    let mut mouse = world.resource_mut::<Mouse>();
    mouse.scrolled += if wheel.unit == MouseScrollUnit::Line { wheel.y } else { wheel.y / PIXELS_IN_A_NOTCH };
    let notches = mouse.scrolled.trunc();
    mouse.scrolled -= notches;
    if notches == 0.0 {
        false
    } else if world.resource::<Interface>().is_menu {
        focus::obey(world, if notches > 0.0 { Command::PageBack } else { Command::PageOn })
    } else {
        send(world, under(world).map(|target| target.entity), Touch::Wheel(notches), Vec2::ZERO);
        false
    }
}
