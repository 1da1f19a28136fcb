//! Lets the window sleep whenever nothing on it is changing.

use std::time::Duration;

use bevy::{
    prelude::*,
    winit::{UpdateMode, WinitSettings},
};

use super::settings::Settings;

const FRAME: f64 = 1.0 / 60.0;
/// A change takes this many frames to pass through layout and the render thread.
const SETTLING_FRAMES: u8 = 3;
/// Gamepads do not wake a window, so they are polled: often when one is there, rarely to notice a new one.
const GAMEPAD_POLL: f64 = 0.03;
const DEEP_SLEEP: f64 = 8.0;
const BEAT: f64 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Pace { frames: 30, ..default() }).add_systems(Last, choose_sleep);
}

#[derive(Resource, Default)]
pub(super) struct Pace {
    frames: u8,
    alarm: Option<f64>,
    /// Whether things may move just for show: the window has the focus and motion is not reduced.
    pub lively: bool,
    /// The beat of the idle animation.
    pub beat: usize,
}

impl Pace {
    /// Something changed or is moving.
    pub fn stir(&mut self) {
        self.frames = self.frames.max(SETTLING_FRAMES);
    }

    /// Asks for a frame in this many seconds. The request holds for this frame only.
    pub fn wake_in(&mut self, seconds: f64) {
        self.alarm = Some(self.alarm.map_or(seconds, |alarm| alarm.min(seconds)));
    }
}

fn choose_sleep(
    mut pace: ResMut<Pace>,
    window: Single<&Window>,
    gamepads: Query<(), With<Gamepad>>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    winit: Option<ResMut<WinitSettings>>,
) {
    pace.lively = window.focused && !settings.reduced_motion;
    if pace.lively {
        let beats = time.elapsed_secs_f64() / BEAT;
        if std::mem::replace(&mut pace.beat, beats as usize) != beats as usize {
            pace.frames = pace.frames.max(2);
        }
        pace.wake_in(BEAT * (1.0 - beats.fract()));
    }
    if window.focused && !gamepads.is_empty() {
        pace.wake_in(GAMEPAD_POLL);
    }
    let alarm = pace.alarm.take().unwrap_or(DEEP_SLEEP);
    let sleep = if pace.frames > 0 { FRAME } else { alarm.clamp(FRAME, DEEP_SLEEP) };
    pace.frames = pace.frames.saturating_sub(1);
    if let Some(mut winit) = winit {
        let mode = UpdateMode::reactive_low_power(Duration::from_secs_f64(sleep));
        *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
    }
}
