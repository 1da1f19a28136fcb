//! The inputs that wait their turn, and the way from a key or button to the page's use for it.

use std::collections::VecDeque;

use bevy::{ecs::system::SystemParam, prelude::*, window::WindowEvent};

use super::{focus, guard, switch::Switch};
use crate::app::{
    assets::Redraw,
    settings::{Command, Settings},
    ui::{
        context::dialog_id,
        offers::{self, offer_for},
        page::interface::{Interface, Page},
    },
};

const REPEAT_DELAY: f64 = 0.25;
const REPEAT_GAP: f64 = 0.09;
/// A held key makes up for a slow frame, but not for a stall that is longer than this.
const LONGEST_FRAME: f64 = 0.35;

pub enum Input {
    Window(WindowEvent),
    Pad(GamepadButton, &'static [Command]),
    PadReleased(GamepadButton),
    /// By a screen reader.
    Press(Entity),
}

pub struct Queued {
    pub input: Input,
    /// The time of the frame in which it came.
    pub time: f64,
}

/// What is left to do in this frame, after an input.
#[derive(Clone, Copy, PartialEq)]
pub enum Flow {
    Continue,
    /// An element was pressed, which may have changed the page. Further input waits until it is
    /// laid out.
    AwaitLayout,
}

#[derive(Clone, Copy)]
struct Held {
    switch: Switch,
    command: Command,
    /// It repeats on this page only.
    page: Page,
    due: f64,
}

#[derive(Resource, Default)]
pub struct InputQueue {
    pub waiting: VecDeque<Queued>,
    held: Option<Held>,
    /// The command that is being carried out is a repeat of the held one.
    is_repeating: bool,
    /// Something has been done since the offers were gathered.
    pub offers_are_stale: bool,
}

impl InputQueue {
    pub fn push(&mut self, input: Input, time: &Time<Real>) {
        self.waiting.push_back(Queued {
            input,
            time: time.elapsed_secs_f64(),
        });
    }

    pub fn release(&mut self, switch: Switch) {
        if self.held.is_some_and(|held| held.switch == switch) {
            self.held = None;
        }
    }

    pub fn release_all(&mut self) {
        self.held = None;
    }
}

/// Lets an action tell a repeat from a press, and stop the repeats.
#[derive(SystemParam)]
pub struct HeldKey<'w> {
    queue: ResMut<'w, InputQueue>,
}

impl HeldKey<'_> {
    pub fn is_repeating(&self) -> bool {
        self.queue.is_repeating
    }

    /// The key does no more until it is pressed anew.
    pub fn let_go(&mut self) {
        self.queue.release_all();
    }
}

/// Carries out the first of `commands` that the page has a use for, and holds it if it repeats.
pub(super) fn press(world: &mut World, switch: Switch, commands: &[Command], time: f64) -> Flow {
    world.resource_mut::<InputQueue>().release_all();
    // Backing out of a question loses nothing.
    if !guard::admit_key(world, switch, time) && !commands.contains(&Command::Menu) {
        return Flow::Continue;
    }
    let page = world.resource::<Interface>().page;
    let Some((command, flow)) = run_first(world, commands) else {
        return Flow::Continue;
    };
    if command.repeats() {
        let due = world.resource::<Time<Real>>().elapsed_secs_f64() + REPEAT_DELAY;
        world.resource_mut::<InputQueue>().held = Some(Held {
            switch,
            command,
            page,
            due,
        });
    }
    flow
}

/// The screen's offers come before its elements, unless a dialog is open.
fn run_first(world: &mut World, commands: &[Command]) -> Option<(Command, Flow)> {
    if world.resource::<InputQueue>().offers_are_stale {
        offers::gather(world);
    }
    world.resource_mut::<InputQueue>().offers_are_stale = true;
    if dialog_id(world).is_none()
        && let Some(offer) = commands
            .iter()
            .find_map(|&command| offer_for(world, command))
            .cloned()
    {
        offer.action.run(world, ());
        return Some((offer.command, Flow::Continue));
    }
    for &command in commands {
        if focus::run_command(world, command) {
            return Some((command, Flow::AwaitLayout));
        }
    }
    None
}

/// Repeats the held command as often as has come due. The system's own repeat is too slow to walk
/// by.
///
/// It runs after all that was waiting, so a key that was let go during this frame does not repeat.
pub(super) fn repeat(world: &mut World) {
    let Some(mut held) = world.resource::<InputQueue>().held else {
        return;
    };
    if held.page != world.resource::<Interface>().page {
        world.resource_mut::<InputQueue>().release_all();
        return;
    }
    let now = world.resource::<Time<Real>>().elapsed_secs_f64();
    let gap = REPEAT_GAP / world.resource::<Settings>().speed_factor().max(1.0);
    if now - held.due > LONGEST_FRAME {
        held.due = now;
    }
    while held.due <= now && Interface::is_current(world) {
        held.due += gap;
        world.resource_mut::<InputQueue>().is_repeating = true;
        let ran = run_first(world, &[held.command]);
        let mut queue = world.resource_mut::<InputQueue>();
        queue.is_repeating = false;
        if queue.held.is_none() {
            return;
        }
        if let Some((_, Flow::AwaitLayout)) = ran {
            break;
        }
    }
    world.resource_mut::<InputQueue>().held = Some(held);
    world.resource_mut::<Redraw>().request();
}
