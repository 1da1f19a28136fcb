//! What the player has chosen, and how it shapes the window.

use std::collections::BTreeMap;

use bevy::{prelude::*, window::WindowMode};
use serde::{Deserialize, Serialize};

use super::{
    Phase,
    speech::Language,
    storage::{Store, Stored},
};

/// The least room, in interface pixels, that every screen is laid out for.
const SMALLEST_LAYOUT: Vec2 = Vec2::new(960.0, 540.0);
const FILE: &str = "settings.ron";

pub(super) fn plugin(app: &mut App) {
    let settings: Settings = app.world().resource::<Store>().load(FILE);
    app.insert_resource(settings).add_systems(Update, shape_window.in_set(Phase::React));
}

/// Amounts are in percent.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Settings {
    pub volume: u32,
    pub animation_speed: u32,
    pub reduced_motion: bool,
    pub interface_scale: u32,
    pub full_screen: bool,
    /// Whether the coach's light is on.
    pub light: bool,
    pub language: Language,
    /// The keys of each command whose keys are not the usual ones.
    pub keys: BTreeMap<String, Vec<String>>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 40,
            animation_speed: 100,
            reduced_motion: false,
            interface_scale: 100,
            full_screen: false,
            light: false,
            language: Language::English,
            keys: BTreeMap::new(),
        }
    }
}

impl Stored for Settings {
    const VERSION: u32 = 1;
}

impl Settings {
    /// How many times faster than usual things move.
    pub fn haste(&self) -> f64 {
        f64::from(self.animation_speed.clamp(25, 400)) / 100.0
    }
}

/// Makes one change here and in the file, which keeps whatever another running copy has changed there.
pub(super) fn change(world: &mut World, change: impl Fn(&mut Settings) + Send + 'static) {
    change(&mut world.resource_mut::<Settings>());
    world.resource::<Store>().update(FILE, change);
}

pub(super) fn toggle_full_screen(world: &mut World) {
    let on = !world.resource::<Settings>().full_screen;
    change(world, move |settings| settings.full_screen = on);
}

fn shape_window(settings: Res<Settings>, mut window: Single<&mut Window>, mut ui_scale: ResMut<UiScale>) {
    let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    let mode = if settings.full_screen { full } else { WindowMode::Windowed };
    if window.mode != mode {
        window.mode = mode;
    }
    let most = (window.size() / SMALLEST_LAYOUT).min_element().max(0.1);
    let usual = ((most * 0.85 * 4.0).floor() / 4.0).max(1.0);
    let scale = (usual * settings.interface_scale.clamp(50, 300) as f32 / 100.0).min(most);
    if ui_scale.0 != scale {
        ui_scale.0 = scale;
    }
}
