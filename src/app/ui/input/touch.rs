//! Tells a tap from a long press, a swipe, a drag and a pinch, and hands each on as the pointer's.
//!
//! A finger points from the moment that it lands, and presses only when it is lifted. So a long
//! press inspects, and does nothing more.

use bevy::{input::touch::TouchPhase, prelude::*};

use super::{pointer, queue::Flow};
use crate::{
    app::ui::{
        key_names::InputDevice,
        page::{
            element::{FingerUse, PointerAction},
            interface::Interface,
            panes::scroll_pane,
        },
    },
    rules::Dir,
};

const LONG_PRESS_SECONDS: f64 = 0.5;
/// In the window's logical pixels, as are all lengths here: how far a tapping finger may slide.
const SLIDE: f32 = 12.0;
/// About a line of a list.
const NOTCH: f32 = 30.0;
/// The change in the gap between two fingers that makes one step of zoom.
const PINCH_STEP: f32 = 1.25;

#[derive(Resource, Default)]
pub struct Hand {
    /// The first two that are down.
    fingers: Vec<Finger>,
    gesture: Gesture,
}

#[derive(Clone, Copy)]
struct Finger {
    id: u64,
    start: Vec2,
    at: Vec2,
}

#[derive(Clone, Copy, Default)]
enum Gesture {
    /// Nothing happens until all fingers are lifted.
    #[default]
    Over,
    Press {
        since: f64,
    },
    Drag,
    Swipe(Entity),
    /// Where a swipe would be, but by a finger that rested first. It inspects what it passes, and
    /// carries what it rested on.
    Roam(Entity),
    Pane(Entity),
    Scroll {
        /// What has not come to a whole notch yet.
        rest: f32,
    },
    Pinch {
        target: Option<Entity>,
        /// At the last step.
        gap: f32,
    },
}

pub(super) fn follow(world: &mut World, touch: &TouchInput, time: f64) -> Flow {
    world.insert_resource(InputDevice::Touch);
    let mut hand = std::mem::take(&mut *world.resource_mut::<Hand>());
    let known = hand.fingers.iter().position(|it| it.id == touch.id);
    let mut flow = Flow::Continue;
    match (touch.phase, known) {
        (TouchPhase::Started, None) => hand.land(world, touch, time),
        (TouchPhase::Moved, Some(index)) => hand.slide(world, index, touch, time),
        (TouchPhase::Ended | TouchPhase::Canceled, Some(index)) => {
            flow = hand.lift(world, index, touch, time);
        }
        _ => {}
    }
    world.insert_resource(hand);
    flow
}

impl Hand {
    fn land(&mut self, world: &mut World, touch: &TouchInput, time: f64) {
        let finger = Finger {
            id: touch.id,
            start: touch.position,
            at: touch.position,
        };
        match self.fingers[..] {
            [] => {
                pointer::place(world, touch.window, Some(finger.at));
                // A card that is to be scrolled must stay on the thing that was pointed at.
                if pointer::pane_under(world).is_none() {
                    pointer::moved(world, touch.window, Some(finger.at));
                }
                self.gesture = Gesture::Press { since: time };
            }
            [first] => {
                self.gesture.cancel(world);
                pointer::release(world, MouseButton::Left);
                pointer::moved(world, touch.window, Some(first.at.midpoint(finger.at)));
                self.gesture = Gesture::Pinch {
                    target: pointer::under(world).map(|target| target.entity),
                    gap: first.at.distance(finger.at),
                };
            }
            _ => return,
        }
        self.fingers.push(finger);
    }

    fn slide(&mut self, world: &mut World, index: usize, touch: &TouchInput, time: f64) {
        let before = self.fingers[index];
        let mut moved = touch.position - before.at;
        self.fingers[index].at = touch.position;
        if let Gesture::Press { since } = self.gesture {
            if before.start.distance(touch.position) < SLIDE {
                return;
            }
            self.gesture = begin_moving(world, time, time - since >= LONG_PRESS_SECONDS);
            moved = touch.position - before.start;
        }
        match self.gesture {
            Gesture::Drag | Gesture::Swipe(_) | Gesture::Roam(_) => {
                pointer::moved(world, touch.window, Some(touch.position));
            }
            Gesture::Pane(pane) => {
                let down = in_interface(world, touch.window, moved.y);
                scroll_pane(world, pane, -down);
            }
            Gesture::Scroll { rest } => {
                let rest = scroll(world, touch.window, moved.y, rest);
                self.gesture = Gesture::Scroll { rest };
            }
            Gesture::Pinch { target, gap } => self.pinch(world, touch.window, moved, target, gap),
            Gesture::Over | Gesture::Press { .. } => {}
        }
    }

    /// Two fingers move the view, and zoom it by their gap.
    fn pinch(
        &mut self,
        world: &mut World,
        window: Entity,
        moved: Vec2,
        target: Option<Entity>,
        gap: f32,
    ) {
        let [one, other] = self.fingers[..] else {
            return;
        };
        pointer::moved(world, window, Some(one.at.midpoint(other.at)));
        let pan = moved / 2.0 * scale_factor(world, window);
        pointer::send(world, target, PointerAction::Drag(MouseButton::Middle), pan);
        let new_gap = one.at.distance(other.at);
        let steps = (new_gap / gap).log(PINCH_STEP).trunc();
        if steps != 0.0 {
            pointer::send(
                world,
                target,
                PointerAction::Wheel(steps.signum()),
                Vec2::ZERO,
            );
            self.gesture = Gesture::Pinch {
                target,
                gap: new_gap,
            };
        }
    }

    fn lift(&mut self, world: &mut World, index: usize, touch: &TouchInput, time: f64) -> Flow {
        let finger = self.fingers.remove(index);
        let way = main_direction(finger.at - finger.start);
        match std::mem::take(&mut self.gesture) {
            Gesture::Drag => _ = pointer::release(world, MouseButton::Left),
            // The system has taken the finger for a gesture of its own.
            gesture if touch.phase == TouchPhase::Canceled => gesture.cancel(world),
            // What it points at stays on show.
            Gesture::Press { since } if time - since >= LONG_PRESS_SECONDS => {
                return Flow::Continue;
            }
            Gesture::Pane(_) => return Flow::Continue,
            Gesture::Roam(entity) => {
                pointer::send(world, Some(entity), PointerAction::Lift, Vec2::ZERO);
                return Flow::AwaitLayout;
            }
            Gesture::Press { .. } => {
                pointer::press(world, MouseButton::Left, time);
                pointer::release(world, MouseButton::Left);
            }
            Gesture::Swipe(entity) => {
                pointer::send(world, Some(entity), PointerAction::Swipe(way), Vec2::ZERO);
            }
            Gesture::Scroll { .. } if turns_pages(world) => {
                let is_back = matches!(way, Dir::Right | Dir::Down);
                pointer::scroll(world, if is_back { 1.0 } else { -1.0 });
            }
            Gesture::Scroll { .. } | Gesture::Pinch { .. } | Gesture::Over => {}
        }
        pointer::moved(world, touch.window, None);
        Flow::AwaitLayout
    }
}

impl Gesture {
    /// Has the element let go of what the finger was carrying.
    fn cancel(self, world: &mut World) {
        if let Self::Swipe(entity) | Self::Roam(entity) = self {
            pointer::send(world, Some(entity), PointerAction::Cancel, Vec2::ZERO);
        }
    }
}

/// The pointer is still where the finger landed.
fn begin_moving(world: &mut World, time: f64, has_rested: bool) -> Gesture {
    if let Some(pane) = pointer::pane_under(world) {
        return Gesture::Pane(pane);
    }
    let target = pointer::under(world).map(|target| (target.entity, target.behaviour.finger));
    match target {
        Some((_, FingerUse::Drags)) => {
            pointer::press(world, MouseButton::Left, time);
            Gesture::Drag
        }
        Some((entity, FingerUse::Swipes)) => {
            pointer::send(world, Some(entity), PointerAction::SwipeStart, Vec2::ZERO);
            if has_rested {
                Gesture::Roam(entity)
            } else {
                Gesture::Swipe(entity)
            }
        }
        Some((_, FingerUse::Scrolls)) | None => Gesture::Scroll { rest: 0.0 },
    }
}

/// A list in a menu has pages, and a swipe turns one of them.
fn turns_pages(world: &World) -> bool {
    world.resource::<Interface>().is_menu && Interface::dialog_overflow(world) == 0.0
}

/// Returns what has not come to a whole notch.
fn scroll(world: &mut World, window: Entity, down: f32, rest: f32) -> f32 {
    let length = in_interface(world, window, down);
    if turns_pages(world) || Interface::scroll_dialog(world, -length) {
        return 0.0;
    }
    let notches = ((rest + down) / NOTCH).trunc();
    if notches != 0.0 {
        pointer::scroll(world, notches);
    }
    rest + down - notches * NOTCH
}

fn in_interface(world: &World, window: Entity, length: f32) -> f32 {
    length * scale_factor(world, window) / world.resource::<Interface>().scale
}

fn scale_factor(world: &World, window: Entity) -> f32 {
    world.get(window).map_or(1.0, Window::scale_factor)
}

fn main_direction(way: Vec2) -> Dir {
    if way.x.abs() > way.y.abs() {
        if way.x < 0.0 { Dir::Left } else { Dir::Right }
    } else if way.y < 0.0 {
        Dir::Up
    } else {
        Dir::Down
    }
}
