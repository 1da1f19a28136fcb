//! What is mounted now: the things that can be pointed at or pressed, and which has the focus.

use std::collections::HashMap;

use bevy::{prelude::*, ui::UiGlobalTransform};

use super::element::{Area, Behaviour};
use crate::{app::ui::context::dialog_id, art::TILE};

#[derive(Resource, Default)]
pub struct Interface {
    pub(crate) page: Page,
    /// The dialog that is set lower than usual, since its losing answer would have been under the
    /// pointer.
    pub(crate) lowered_dialog: Option<u64>,
    /// What the top page lets one point at or press, the topmost last.
    pub targets: Vec<Target>,
    pub(crate) areas: HashMap<Area, Entity>,
    pub hovered: Option<Entity>,
    pub focused: Option<Entity>,
    /// The arrow keys move the focus, and do not play.
    pub is_menu: bool,
    /// Physical pixels to one of the interface.
    pub scale: f32,
    /// The window in the interface's pixels.
    pub size: Vec2,
    pub shape: Shape,
    /// How far a dialog that is taller than the window has been moved up.
    pub(crate) dialog_scroll: f32,
}

/// Which layout a screen takes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Shape {
    #[default]
    Wide,
    /// A phone held upright.
    Upright,
    /// A phone on its side.
    Sideways,
}

impl Shape {
    /// In the interface's pixels. A smaller window shows the layout shrunk.
    pub(crate) fn least_room(self) -> Vec2 {
        match self {
            Self::Wide => Vec2::new(960.0, 540.0),
            Self::Upright => Vec2::new(380.0, 640.0),
            Self::Sideways => Vec2::new(720.0, 360.0),
        }
    }
}

pub fn shape(world: &World) -> Shape {
    world.resource::<Interface>().shape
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

    /// By how much the open dialog is taller than the window.
    pub(crate) fn dialog_overflow(world: &World) -> f32 {
        let interface = world.resource::<Self>();
        let rect = interface
            .area(Area::Dialog)
            .and_then(|dialog| Self::rect(world, dialog));
        let height = rect.map_or(0.0, |rect| rect.height() / interface.scale);
        (height - interface.size.y).floor().max(0.0)
    }

    /// Says whether there is a dialog that needs scrolling.
    pub(crate) fn scroll_dialog(world: &mut World, down: f32) -> bool {
        let overflow = Self::dialog_overflow(world);
        let mut interface = world.resource_mut::<Self>();
        interface.dialog_scroll = (interface.dialog_scroll + down).clamp(0.0, overflow);
        overflow > 0.0
    }

    /// Has the focus go to where it would on a new page.
    pub fn refocus(&mut self) {
        self.focused = None;
    }

    /// Of an icon that is about `times` larger than life: it has whole pixels of the screen for each
    /// pixel of the art.
    pub fn icon_side(&self, times: f32) -> f32 {
        (times * self.scale).round().max(1.0) * TILE as f32 / self.scale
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
    pub(crate) fn is_current(world: &World) -> bool {
        let Page { root, dialog } = world.resource::<Self>().page;
        root.is_some_and(|root| world.get_entity(root).is_ok()) && dialog == dialog_id(world)
    }
}
