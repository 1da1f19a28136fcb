//! Keeps a press from acting on what it was not aimed at.

use bevy::prelude::*;

use crate::app::{
    assets::Redraw,
    ui::{
        context::Dialogs,
        interface::{Interface, Page},
    },
};

/// From the mounting of a page until it is on the screen.
const FRAMES_TO_SHOW: u32 = 2;
/// A press that comes sooner than this after a question was under way before it.
const REACTION_SECONDS: f64 = 0.2;
const DOUBLE_CLICK_SECONDS: f64 = 0.5;
/// In pixels of the interface: how far a hand drifts between two clicks.
const DRIFT: f32 = 8.0;

#[derive(Resource, Default)]
pub(super) struct Guard {
    page: Page,
    frames_mounted: u32,
    shown_at: Option<f64>,
    last_click: Option<Click>,
    /// In the window's physical pixels.
    pub pointer: Option<Vec2>,
}

#[derive(Clone, Copy)]
struct Click {
    time: f64,
    at: Vec2,
    page: Page,
}

/// Notes when the page has come on show, and moves a losing answer from under the pointer before that.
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
    let Some(pointer) = world.resource::<Guard>().pointer else { return false };
    let interface = world.resource::<Interface>();
    let losing = interface.targets.iter().filter(|target| target.behaviour.loses_work);
    let mut rects = losing.filter_map(|target| Interface::rect(world, target.entity));
    rects.any(|rect| rect.inflate(DRIFT * interface.scale).contains(pointer))
}

/// Whether a question is open that could not have been read by `time`.
pub(super) fn is_too_early(world: &World, time: f64) -> bool {
    let shown_at = world.resource::<Guard>().shown_at;
    world.resource::<Dialogs>().is_question() && shown_at.is_none_or(|shown_at| time < shown_at + REACTION_SECONDS)
}

/// Says whether a click counts. The second of a double-click does not, if the first has changed the page.
pub(super) fn admit_click(world: &mut World, time: f64) -> bool {
    let Interface { page, scale, .. } = *world.resource::<Interface>();
    let mut guard = world.resource_mut::<Guard>();
    let Some(at) = guard.pointer else { return true };
    if let Some(first) = guard.last_click {
        let is_double = time - first.time < DOUBLE_CLICK_SECONDS && first.at.distance(at) < DRIFT * scale;
        if is_double && first.page != page {
            return false;
        }
    }
    guard.last_click = Some(Click { time, at, page });
    !is_too_early(world, time)
}
