//! Hands the mouse to the element under it, or to the one that it was pressed on.

use bevy::{
    camera::RenderTarget,
    input::mouse::{MouseScrollUnit, MouseWheel},
    picking::{
        backend::PointerHits,
        pointer::{Location, PointerId, PointerLocation},
    },
    prelude::*,
    ui::picking_backend::ui_picking,
    window::WindowRef,
};

use super::{focus, queue::InputQueue};
use crate::app::{
    settings::Command,
    ui::{
        element::{PointerAction, PointerEvent},
        fields::{start_typing, stop_typing, typing_in},
        interface::{Interface, Target},
        key_names::InputDevice,
    },
};

const PIXELS_IN_A_NOTCH: f32 = 60.0;

#[derive(Resource, Default)]
pub struct Mouse {
    location: Option<Location>,
    /// In physical pixels.
    at: Vec2,
    grabbed: Option<(Entity, MouseButton)>,
    /// Scrolling that has not come to a whole notch yet.
    scrolled: f32,
}

/// Asks Bevy's picking about where the mouse was at this event. Left to itself it knows only the frame's last place.
fn under(world: &mut World) -> Option<Target> {
    let location = world.resource::<Mouse>().location.clone();
    let mut pointers = world.query::<(&PointerId, &mut PointerLocation)>();
    pointers.iter_mut(world).find(|(id, _)| id.is_mouse())?.1.location = location;
    world.run_system_cached(ui_picking).ok()?;
    let hits = world.resource_mut::<Messages<PointerHits>>().drain().filter(|hits| hits.pointer.is_mouse()).last()?;
    world.resource::<Interface>().target(hits.picks.last().map(|&(entity, _)| entity)).cloned()
}

/// Says whether the element follows the pointer.
fn send(world: &mut World, entity: Option<Entity>, action: PointerAction, moved: Vec2) -> bool {
    let follow = world.resource::<Interface>().target(entity).and_then(|target| target.behaviour.pointer.clone());
    let Some((follow, rect)) = follow.zip(entity.and_then(|entity| Interface::rect(world, entity))) else {
        return false;
    };
    let at = world.resource::<Mouse>().at;
    let across = ((at - rect.min) / rect.size().max(Vec2::ONE)).clamp(Vec2::ZERO, Vec2::ONE);
    follow.run(world, PointerEvent { action, at, moved, across });
    world.resource_mut::<InputQueue>().offers_are_stale = true;
    true
}

/// Without a position, the mouse has left the window.
pub(super) fn moved(world: &mut World, window: Entity, position: Option<Vec2>) {
    let scale = world.get::<Window>(window).map_or(1.0, Window::scale_factor);
    let surface = RenderTarget::Window(WindowRef::Entity(window)).normalize(None);
    let mut mouse = world.resource_mut::<Mouse>();
    mouse.location = surface.zip(position).map(|(target, position)| Location { target, position });
    let at = position.map_or(mouse.at, |position| position * scale);
    let moved = at - std::mem::replace(&mut mouse.at, at);
    if let Some((entity, button)) = mouse.grabbed {
        send(world, Some(entity), PointerAction::Drag(button), moved);
        return;
    }
    let target = position.and_then(|_| under(world));
    let (entity, is_typing) = (target.as_ref().map(|target| target.entity), typing_in(world).is_some());
    let mut interface = world.resource_mut::<Interface>();
    let before = std::mem::replace(&mut interface.hovered, entity);
    if interface.is_menu && !is_typing && target.is_some_and(|target| target.takes_focus()) {
        interface.focused = entity;
    }
    if before != entity {
        send(world, before, PointerAction::Leave, Vec2::ZERO);
    }
    send(world, entity, PointerAction::Hover, Vec2::ZERO);
}

/// Here and below, `true` means that an element was pressed, which may have changed the page.
pub(super) fn button(world: &mut World, button: MouseButton, down: bool) -> bool {
    if !down {
        let grabbed = world.resource_mut::<Mouse>().grabbed.take_if(|(_, held)| *held == button);
        return send(world, grabbed.map(|(entity, _)| entity), PointerAction::Release(button), Vec2::ZERO);
    }
    world.insert_resource(InputDevice::Keyboard);
    let Some(target) = under(world).filter(|_| world.resource::<Mouse>().grabbed.is_none()) else { return false };
    if target.is_field() {
        world.resource_mut::<Interface>().focused = Some(target.entity);
        if typing_in(world) != Some(target.entity) {
            start_typing(world, target.entity);
        }
        return false;
    }
    stop_typing(world);
    if target.behaviour.press.is_none() && send(world, Some(target.entity), PointerAction::Press(button), Vec2::ZERO) {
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
        let entity = under(world).map(|target| target.entity);
        send(world, entity, PointerAction::Wheel(notches), Vec2::ZERO);
        false
    }
}
