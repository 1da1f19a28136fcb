//! What is mounted now: the things that can be pointed at or pressed, and which has the focus.

use std::collections::HashMap;

use bevy::{prelude::*, ui::UiGlobalTransform};

use super::{
    context::dialog_id,
    element::{Area, Behaviour},
};

#[derive(Resource, Default)]
pub struct Interface {
    pub(super) page: Page,
    /// The dialog that is set lower than usual, since its losing answer would have been under the
    /// pointer.
    pub(super) lowered_dialog: Option<u64>,
    /// What the top page lets one point at or press, the topmost last.
    pub targets: Vec<Target>,
    pub(super) areas: HashMap<Area, Entity>,
    pub hovered: Option<Entity>,
    pub focused: Option<Entity>,
    /// The arrow keys move the focus, and do not play.
    pub is_menu: bool,
    /// Physical pixels to one of the interface.
    pub scale: f32,
    /// The window in the interface's pixels.
    pub size: Vec2,
}

/// Tells one page from another.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Page {
    /// It despawns with the screen.
    pub root: Option<Entity>,
    pub dialog: Option<u64>,
}

#[derive(Clone)]
pub struct Target {
    pub entity: Entity,
    pub behaviour: Behaviour,
}

impl Target {
    pub fn is_field(&self) -> bool {
        self.behaviour.typed.is_some()
    }

    pub fn takes_focus(&self) -> bool {
        self.behaviour.press.is_some() || self.is_field()
    }
}

/// In the window's physical pixels, as last laid out.
pub fn node_rect((node, place): (&ComputedNode, &UiGlobalTransform)) -> Rect {
    Rect::from_center_size(place.translation, node.size())
}

impl Interface {
    pub fn rect(world: &World, entity: Entity) -> Option<Rect> {
        world.get(entity).zip(world.get(entity)).map(node_rect)
    }

    /// Has the focus go to where it would on a new page.
    pub fn refocus(&mut self) {
        self.focused = None;
    }

    pub fn area(&self, area: Area) -> Option<Entity> {
        self.areas.get(&area).copied()
    }

    pub fn target(&self, entity: Option<Entity>) -> Option<&Target> {
        self.targets
            .iter()
            .find(|target| Some(target.entity) == entity)
    }

    /// Whether the page that is mounted is still the one that is open.
    pub(super) fn is_current(world: &World) -> bool {
        let Page { root, dialog } = world.resource::<Self>().page;
        root.is_some_and(|root| world.get_entity(root).is_ok()) && dialog == dialog_id(world)
    }
}
