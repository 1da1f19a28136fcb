//! Finds the texts that cannot be read whole, by the layout of the last frame.

use bevy::{prelude::*, text::TextLayoutInfo};

use crate::app::{
    tests::Rig,
    ui::{Area, Interface},
};

/// In pixels. A line of text has about this much air above and below its letters.
const SLACK: Vec2 = Vec2::new(1.5, 3.0);
const SPACE: f32 = 4.0;

impl Rig {
    /// Those that leave the window or a box that they lie in, unless scrolling reaches them.
    pub(in crate::app::tests) fn cut_texts(&self) -> Vec<String> {
        let mut cut = Vec::new();
        for (entity, words) in self.texts() {
            if is_cut(self.world(), entity) {
                cut.push(words);
            }
        }
        cut
    }
}

fn is_cut(world: &World, text: Entity) -> bool {
    let interface = world.resource::<Interface>();
    let dialog = interface.area(Area::Dialog);
    let mut letters = letters_rect(world, text);
    let mut inner = text;
    // The last of these boxes covers the window.
    while let Some(child_of) = world.get::<ChildOf>(inner) {
        let outer = child_of.parent();
        let room = Interface::rect(world, outer).unwrap();
        let is_pane = world.get::<Node>(outer).unwrap().overflow.y == OverflowAxis::Scroll;
        if is_pane || Some(inner) == dialog {
            letters.min.y = letters.min.y.clamp(room.min.y, room.max.y);
            letters.max.y = letters.max.y.clamp(room.min.y, room.max.y);
        }
        let beyond = (room.min - letters.min).max(letters.max - room.max);
        if beyond.cmpgt(SLACK).any() {
            return true;
        }
        inner = outer;
    }
    false
}

/// Letters that do not wrap can reach out of their node.
fn letters_rect(world: &World, text: Entity) -> Rect {
    let node = Interface::rect(world, text).unwrap();
    let scale = world.resource::<Interface>().scale;
    let size = world.get::<TextLayoutInfo>(text).unwrap().size * scale;
    let mut letters = Rect::from_corners(node.min, node.min + size);
    // The width of wrapped text counts the space at which a line breaks.
    if world.get::<TextLayout>(text).unwrap().linebreak != LineBreak::NoWrap {
        letters.min.x += SPACE / 2.0;
        letters.max.x = letters.max.x.min(node.max.x - SPACE / 2.0);
    }
    letters
}
