//! Keeps a press from acting on what it was not aimed at.

use bevy::prelude::*;

use super::switch::Switch;
use crate::app::{
    assets::Redraw,
    ui::{
        context::Dialogs,
        page::interface::{Interface, Page, Target},
    },
};

/// From the mounting of a page until it is on the screen.
const FRAMES_TO_SHOW: u32 = 2;
/// A press that comes sooner than this after a question was under way before it.
const REACTION_SECONDS: f64 = 0.3;
/// Two presses of one button or key within this time are one double press.
const DOUBLE_PRESS_SECONDS: f64 = 0.6;
/// In pixels of the interface: how far a hand drifts between two clicks.
const DRIFT: f32 = 8.0;

#[derive(Resource, Default)]
pub(super) struct Guard {
    page: Page,
    frames_mounted: u32,
    shown_at: Option<f64>,
    last_click: Option<Click>,
    last_key: Option<KeyPress>,
    /// In the window's physical pixels.
    pub pointer: Option<Vec2>,
}

#[derive(Clone, Copy)]
struct Click {
    time: f64,
    at: Vec2,
    page: Page,
}

#[derive(Clone, Copy)]
struct KeyPress {
    time: f64,
    switch: Switch,
    page: Page,
}

/// Notes when the page has come on show, and moves a losing answer from under the pointer before
/// that.
pub(super) fn follow_page(world: &mut World) {
    let page = world.resource::<Interface>().page;
    let now = world.resource::<Time<Real>>().elapsed_secs_f64();
    let mut guard = world.resource_mut::<Guard>();
    if guard.page != page {
        guard.page = page;
        guard.frames_mounted = 0;
        guard.shown_at = None;
    }
    if guard.shown_at.is_some() {
        return;
    }
    guard.frames_mounted += 1;
    if guard.frames_mounted >= FRAMES_TO_SHOW {
        guard.shown_at = Some(now);
    }
    world.resource_mut::<Redraw>().request();
    if is_pointer_on_losing_answer(world) {
        world.resource_mut::<Interface>().lowered_dialog = page.dialog;
    }
}

fn is_pointer_on_losing_answer(world: &World) -> bool {
    let Some(pointer) = world.resource::<Guard>().pointer else {
        return false;
    };
    let interface = world.resource::<Interface>();
    let losing = interface
        .targets
        .iter()
        .filter(|target| target.behaviour.loses_work);
    let mut rects = losing.filter_map(|target| Interface::rect(world, target.entity));
    rects.any(|rect| rect.inflate(DRIFT * interface.scale).contains(pointer))
}

/// Whether a question is open that could not have been read by `time`.
fn is_too_early(world: &World, time: f64) -> bool {
    let shown_at = world.resource::<Guard>().shown_at;
    world.resource::<Dialogs>().is_question()
        && shown_at.is_none_or(|shown_at| time < shown_at + REACTION_SECONDS)
}

/// Says whether a key counts. The second of a double press does not answer the question that the
/// first has opened.
pub(super) fn admit_key(world: &mut World, switch: Switch, time: f64) -> bool {
    let page = world.resource::<Interface>().page;
    if let Some(first) = world.resource::<Guard>().last_key {
        let is_double = first.switch == switch && time - first.time < DOUBLE_PRESS_SECONDS;
        if is_double && first.page != page && world.resource::<Dialogs>().is_question() {
            return false;
        }
    }
    if is_too_early(world, time) {
        return false;
    }
    world.resource_mut::<Guard>().last_key = Some(KeyPress { time, switch, page });
    true
}

/// Says whether a click on `target` counts. The second of a double-click does not if the first has
/// changed the page, or if it would delete a second thing.
pub(super) fn admit_click(world: &mut World, target: &Target, time: f64) -> bool {
    let Interface { page, scale, .. } = *world.resource::<Interface>();
    let mut guard = world.resource_mut::<Guard>();
    let Some(at) = guard.pointer else { return true };
    if let Some(first) = guard.last_click {
        let is_double =
            time - first.time < DOUBLE_PRESS_SECONDS && first.at.distance(at) < DRIFT * scale;
        if is_double && (first.page != page || target.behaviour.deletes) {
            return false;
        }
    }
    guard.last_click = Some(Click { time, at, page });
    !is_too_early(world, time)
}
