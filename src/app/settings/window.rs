//! The window's size and mode.

use bevy::{
    prelude::*,
    window::{Monitor, PrimaryMonitor, WindowMode, WindowResizeConstraints},
};

use super::values::Settings;
use crate::app::{
    platform::{IN_BROWSER, Persistent, is_page_full_screen, set_page_full_screen},
    state::Phase,
};

const USUAL_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
const SMALLEST_SIZE: Vec2 = Vec2::new(480.0, 270.0);
/// The share of a small screen that is taken, which leaves room for a title bar and a task bar.
const SHARE_OF_SCREEN: f32 = 0.9;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (fit_screen, follow_settings)
            .chain()
            .run_if(|| !IN_BROWSER)
            .in_set(Phase::React),
    );
}

pub fn usual_window() -> Window {
    if IN_BROWSER {
        return Window {
            title: "RPG Extreme".to_owned(),
            canvas: Some("#game".to_owned()),
            fit_canvas_to_parent: true,
            // The page decides which keys stay the browser's.
            prevent_default_event_handling: false,
            ..default()
        };
    }
    Window {
        title: "RPG Extreme".to_owned(),
        name: Some("rpg-extreme".to_owned()),
        resolution: USUAL_SIZE.as_uvec2().into(),
        resize_constraints: WindowResizeConstraints {
            min_width: SMALLEST_SIZE.x,
            min_height: SMALLEST_SIZE.y,
            ..default()
        },
        ..default()
    }
}

/// None where there is no full screen. In a browser it is a state of the page, and is not stored.
pub fn is_full_screen(settings: &Settings) -> Option<bool> {
    if IN_BROWSER {
        is_page_full_screen()
    } else {
        Some(settings.full_screen)
    }
}

pub fn toggle_full_screen(mut settings: Persistent<Settings>) {
    let Some(was_on) = is_full_screen(&settings) else {
        return;
    };
    if IN_BROWSER {
        set_page_full_screen(!was_on);
    } else {
        settings.change(move |settings| settings.full_screen = !was_on);
    }
}

/// Once, when the screen is first known.
fn fit_screen(
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    mut window: Single<&mut Window>,
    mut done: Local<bool>,
) {
    if *done {
        return;
    }
    let Some((monitor, _)) = monitors.iter().max_by_key(|&(_, is_primary)| is_primary) else {
        return;
    };
    *done = true;
    let screen = monitor.physical_size().as_vec2() / monitor.scale_factor as f32;
    if screen.cmplt(USUAL_SIZE).any() {
        let size = (screen * SHARE_OF_SCREEN)
            .clamp(SMALLEST_SIZE, USUAL_SIZE)
            .floor();
        window.resolution.set(size.x, size.y);
    }
}

fn follow_settings(settings: Res<Settings>, mut window: Single<&mut Window>) {
    let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    let mode = if settings.full_screen {
        full
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}
