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

use super::{
    focus,
    guard::{self, Guard},
    queue::{Flow, InputQueue},
};
use crate::app::{
    platform::IN_BROWSER,
    settings::Command,
    ui::{
        fields::{start_typing, stop_typing, type_on_phone, typing_in},
        key_names::is_touched,
        page::{
            element::{PointerAction, PointerEvent},
            interface::{Interface, Target},
            panes::{pane_at, scroll_pane},
        },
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

/// Asks Bevy's picking about where the mouse was at this event. Left to itself it knows only the
/// frame's last place.
pub(super) fn under(world: &mut World) -> Option<Target> {
    let location = world.resource::<Mouse>().location.clone();
    let mut pointers = world.query::<(&PointerId, &mut PointerLocation)>();
    pointers
        .iter_mut(world)
        .find(|(id, _)| id.is_mouse())?
        .1
        .location = location;
    world.run_system_cached(ui_picking).ok()?;
    let hits = world
        .resource_mut::<Messages<PointerHits>>()
        .drain()
        .filter(|hits| hits.pointer.is_mouse())
        .last()?;
    world
        .resource::<Interface>()
        .target(hits.picks.last().map(|&(entity, _)| entity))
        .cloned()
}

/// Says whether the element follows the pointer.
pub(super) fn send(
    world: &mut World,
    entity: Option<Entity>,
    action: PointerAction,
    moved: Vec2,
) -> bool {
    let follow = world
        .resource::<Interface>()
        .target(entity)
        .and_then(|target| target.behaviour.pointer.clone());
    let Some((follow, rect)) = follow.zip(entity.and_then(|entity| Interface::rect(world, entity)))
    else {
        return false;
    };
    let at = world.resource::<Mouse>().at;
    let across = ((at - rect.min) / rect.size().max(Vec2::ONE)).clamp(Vec2::ZERO, Vec2::ONE);
    follow.run(
        world,
        PointerEvent {
            action,
            at,
            moved,
            across,
        },
    );
    world.resource_mut::<InputQueue>().offers_are_stale = true;
    true
}

/// The pane under the pointer, if it has more than it shows.
pub(super) fn pane_under(world: &World) -> Option<Entity> {
    pane_at(world, world.resource::<Mouse>().at)
}

/// Moves the pointer without telling any element. Returns how far it went, in physical pixels.
pub(super) fn place(world: &mut World, window: Entity, position: Option<Vec2>) -> Vec2 {
    let scale = world
        .get::<Window>(window)
        .map_or(1.0, Window::scale_factor);
    let surface = RenderTarget::Window(WindowRef::Entity(window)).normalize(None);
    let physical = position.map(|position| position * scale);
    world.resource_mut::<Guard>().pointer = physical;
    let mut mouse = world.resource_mut::<Mouse>();
    mouse.location = surface
        .zip(position)
        .map(|(target, position)| Location { target, position });
    let moved = physical.map_or(Vec2::ZERO, |at| at - mouse.at);
    mouse.at = physical.unwrap_or(mouse.at);
    moved
}

/// Without a position, the mouse has left the window.
pub(super) fn moved(world: &mut World, window: Entity, position: Option<Vec2>) {
    let moved = place(world, window, position);
    if let Some((entity, button)) = world.resource::<Mouse>().grabbed {
        send(world, Some(entity), PointerAction::Drag(button), moved);
        return;
    }
    let target = if position.is_some() {
        under(world)
    } else {
        None
    };
    hover(world, target);
}

fn hover(world: &mut World, target: Option<Target>) {
    let entity = target.as_ref().map(|target| target.entity);
    let is_typing = typing_in(world).is_some();
    // Passing over a losing answer does not arm it for Enter.
    let draws_focus =
        target.is_some_and(|target| target.takes_focus() && !target.behaviour.loses_work);
    let mut interface = world.resource_mut::<Interface>();
    let before = std::mem::replace(&mut interface.hovered, entity);
    // Where the arrows move a selection, they must go on from it wherever the pointer has been.
    let has_selection = interface
        .targets
        .iter()
        .any(|target| target.behaviour.selection.is_some());
    if interface.is_menu && draws_focus && !is_typing && !has_selection {
        interface.focused = entity;
    }
    if before != entity {
        send(world, before, PointerAction::Leave, Vec2::ZERO);
    }
    send(world, entity, PointerAction::Hover, Vec2::ZERO);
}

/// The element that a button was pressed on hears of its release, wherever that is.
pub(super) fn release(world: &mut World, button: MouseButton) -> Flow {
    let grabbed = world
        .resource_mut::<Mouse>()
        .grabbed
        .take_if(|(_, held)| *held == button);
    let entity = grabbed.map(|(entity, _)| entity);
    if send(world, entity, PointerAction::Release(button), Vec2::ZERO) {
        Flow::AwaitLayout
    } else {
        Flow::Continue
    }
}

pub(super) fn press(world: &mut World, button: MouseButton, time: f64) -> Flow {
    if world.resource::<Mouse>().grabbed.is_some() {
        return Flow::Continue;
    }
    let Some(target) = under(world) else {
        return Flow::Continue;
    };
    if !guard::admit_click(world, &target, time) {
        return Flow::Continue;
    }
    if target.is_field() || target.behaviour.selection.is_some() {
        world.resource_mut::<Interface>().focused = Some(target.entity);
    }
    if target.is_field() {
        if IN_BROWSER && is_touched(world) {
            type_on_phone(world, &target);
        } else if typing_in(world) != Some(target.entity) {
            start_typing(world, target.entity);
        }
        return Flow::Continue;
    }
    stop_typing(world);
    if target.behaviour.press.is_none()
        && send(
            world,
            Some(target.entity),
            PointerAction::Press(button),
            Vec2::ZERO,
        )
    {
        world.resource_mut::<Mouse>().grabbed = Some((target.entity, button));
        return Flow::Continue;
    }
    if button == MouseButton::Left {
        focus::press(world, &target);
    }
    Flow::AwaitLayout
}

pub(super) fn wheel(world: &mut World, wheel: &MouseWheel) -> Flow {
    let mut mouse = world.resource_mut::<Mouse>();
    mouse.scrolled += if wheel.unit == MouseScrollUnit::Line {
        wheel.y
    } else {
        wheel.y / PIXELS_IN_A_NOTCH
    };
    let notches = mouse.scrolled.trunc();
    mouse.scrolled -= notches;
    if notches == 0.0 {
        return Flow::Continue;
    }
    scroll(world, notches)
}

/// Up for a positive number.
pub(super) fn scroll(world: &mut World, notches: f32) -> Flow {
    if Interface::scroll_dialog(world, -notches * PIXELS_IN_A_NOTCH) {
        return Flow::Continue;
    }
    if let Some(pane) = pane_under(world) {
        scroll_pane(world, pane, -notches * PIXELS_IN_A_NOTCH);
        return Flow::Continue;
    }
    if world.resource::<Interface>().is_menu {
        let command = if notches > 0.0 {
            Command::PageBack
        } else {
            Command::PageOn
        };
        return if focus::run_command(world, command) {
            Flow::AwaitLayout
        } else {
            Flow::Continue
        };
    }
    let entity = under(world).map(|target| target.entity);
    send(world, entity, PointerAction::Wheel(notches), Vec2::ZERO);
    Flow::Continue
}
