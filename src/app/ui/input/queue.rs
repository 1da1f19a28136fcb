//! The inputs that wait their turn, and the way from a key or button to the page's use for it.

use std::collections::VecDeque;

use bevy::{prelude::*, window::WindowEvent};

use super::focus;
use crate::app::{
    assets::Redraw,
    settings::{Command, Settings},
    ui::{context::dialog_id, offers as page_offers, offers::offer_for},
};

const REPEAT_DELAY: f64 = 0.25;
const REPEAT_GAP: f64 = 0.09;

/// Something that can be held down.
#[derive(Clone, Copy, PartialEq)]
pub enum Switch {
    Key(KeyCode),
    Pad(GamepadButton),
}

pub enum Input {
    Window(WindowEvent),
    Pad(GamepadButton, &'static [Command]),
    PadReleased(GamepadButton),
    Repeat(Command),
}

#[derive(Resource, Default)]
pub struct InputQueue {
    pub waiting: VecDeque<Input>,
    /// The switch that repeats, its command, and when it next does.
    pub held: Option<(Switch, Command, f64)>,
    /// Something has been done since the offers were gathered.
    pub offers_are_stale: bool,
}

impl InputQueue {
    pub fn release(&mut self, switch: Switch) {
        self.held.take_if(|(held, ..)| *held == switch);
    }
}

/// Says whether an element was pressed, which may have changed the page.
pub(super) fn press(world: &mut World, switch: Switch, commands: &[Command]) -> bool {
    let (obeyed, pressed) = obey(world, commands);
    let due = world.resource::<Time<Real>>().elapsed_secs_f64() + REPEAT_DELAY;
    world.resource_mut::<InputQueue>().held =
        obeyed.filter(|command| command.repeats()).map(|command| (switch, command, due));
    pressed
}

/// Carries out the first of `commands` that the page has a use for. Returns it, and whether it pressed an element.
pub(super) fn obey(world: &mut World, commands: &[Command]) -> (Option<Command>, bool) {
    if std::mem::replace(&mut world.resource_mut::<InputQueue>().offers_are_stale, true) {
        page_offers::gather(world);
    }
    let offer = commands.iter().find_map(|&command| offer_for(world, command)).filter(|_| dialog_id(world).is_none());
    if let Some(offer) = offer.cloned() {
        offer.action.run(world, ());
        return (Some(offer.command), false);
    }
    let obeyed = commands.iter().copied().find(|&command| focus::obey(world, command));
    (obeyed, obeyed.is_some())
}

/// The system's repeat is too slow to walk by.
pub(super) fn repeat(
    queue: ResMut<InputQueue>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut redraw: ResMut<Redraw>,
) {
    let InputQueue { held: Some((_, command, due)), waiting, .. } = queue.into_inner() else { return };
    if waiting.is_empty() && time.elapsed_secs_f64() >= *due {
        *due = time.elapsed_secs_f64() + REPEAT_GAP / settings.speed_factor().max(1.0);
        waiting.push_back(Input::Repeat(*command));
    }
    redraw.request();
}
