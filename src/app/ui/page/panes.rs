//! A pane is an element that scrolls what it has no room for.

use bevy::{prelude::*, ui::IgnoreScroll};

use super::{element::Element, interface::Interface};
use crate::app::{assets::Redraw, ui::widgets::scroll_bar};

/// What the pane said when it was last mounted.
#[derive(Component, PartialEq)]
struct Said(String);

pub(super) fn is_pane(node: &Node) -> bool {
    node.overflow.y == OverflowAxis::Scroll
}

/// In physical pixels, as last laid out.
fn hidden_height(layout: &ComputedNode) -> f32 {
    /// Layout rounds each box by itself.
    const ROUNDING: f32 = 2.0;
    let hidden = layout.content_size.y - layout.size.y;
    if hidden > ROUNDING { hidden } else { 0.0 }
}

/// Gives the pane a bar as its last child, and goes back to the top if it has something else to say.
pub(super) fn prepare(world: &mut World, pane: Entity, el: &mut Element) {
    let said = Said(el.words_shown());
    if world.get(pane) != Some(&said) {
        world
            .entity_mut(pane)
            .insert((said, ScrollPosition::default()));
    }
    let layout: ComputedNode = world.get(pane).copied().unwrap_or_default();
    let shown = layout.size.y as usize;
    let whole = shown + hidden_height(&layout) as usize;
    let bar = scroll_bar(layout.scroll_position.y as usize, shown, whole);
    el.children.push(bar.style(|node| {
        node.position_type = PositionType::Absolute;
        node.top = px(0);
        node.bottom = px(0);
        node.right = px(0);
    }));
}

/// Keeps the bar in its place while the rest scrolls. An entity that was the bar may now be content.
pub(super) fn pin_bar(world: &mut World, child: Entity, is_bar: bool) {
    if world.entity(child).contains::<IgnoreScroll>() == is_bar {
        return;
    }
    if is_bar {
        world.entity_mut(child).insert(IgnoreScroll(BVec2::TRUE));
    } else {
        world.entity_mut(child).remove::<IgnoreScroll>();
    }
}

/// The topmost pane at this physical pixel that has more than it shows.
pub fn pane_at(world: &World, pixel: Vec2) -> Option<Entity> {
    let targets = world.resource::<Interface>().targets.iter();
    targets.map(|target| target.entity).rfind(|&entity| {
        let has_more = world.get(entity).map_or(0.0, hidden_height) > 0.0;
        let is_there = Interface::rect(world, entity).is_some_and(|rect| rect.contains(pixel));
        world.get(entity).is_some_and(is_pane) && has_more && is_there
    })
}

/// `down` is in the interface's pixels.
pub fn scroll_pane(world: &mut World, pane: Entity, down: f32) {
    let scale = world.resource::<Interface>().scale;
    let most = world.get(pane).map_or(0.0, hidden_height) / scale;
    if let Some(mut position) = world.get_mut::<ScrollPosition>(pane) {
        position.y = (position.y + down).clamp(0.0, most);
    }
    world.resource_mut::<Redraw>().request();
}
