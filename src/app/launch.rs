//! Opens the window, or says in a sentence why there can be none.

use std::{
    io::Write,
    panic::{self, PanicHookInfo},
};

use bevy::{
    app::PluginGroupBuilder,
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    window::WindowResizeConstraints,
};

use super::{Start, assets, library::StartedBroken, storage::Store};

const INSTEAD: &str = "`rpg-extreme run` plays a level without a window";

/// Runs until the window closes. An error without words has been shown already.
pub(crate) fn run(start: Start) -> Result<(), Option<String>> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(target_os = "linux") && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set) {
        return Err(Some(format!("there is no display to open a window on; {INSTEAD}")));
    }
    // Bevy has no other way to say that it found no display or no driver.
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| match missing(panic) {
        Some(what) => {
            let _ = writeln!(std::io::stderr(), "error: {what}; {INSTEAD}");
            std::process::exit(1);
        }
        None => usual(panic),
    }));
    let mut app = App::new();
    assets::register_source(&mut app, assets::built_in());
    app.add_plugins(engine())
        .insert_resource(Store::in_data_folder())
        .insert_resource(start)
        .add_plugins(super::plugin);
    let broken = app.world().resource::<StartedBroken>().clone();
    if app.run().is_success() && !broken.get() { Ok(()) } else { Err(None) }
}

pub(super) fn engine() -> PluginGroupBuilder {
    let window = Window {
        title: "RPG Extreme".to_owned(),
        name: Some("rpg-extreme".to_owned()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints { min_width: 640.0, min_height: 360.0, ..default() },
        ..default()
    };
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        .set(ImagePlugin::default_nearest())
        // It would hand keys to a text field ahead of the clicks and keys that came before them.
        .disable::<bevy::input_focus::InputDispatchPlugin>()
        // A sleeping window would not wake for a shader that finished later.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .set(LogPlugin { level: Level::ERROR, filter: "wgpu_hal=off,icu_provider=off".to_owned(), ..default() })
}

fn missing(panic: &PanicHookInfo) -> Option<&'static str> {
    let (message, file) = (panic.payload_as_str()?, panic.location()?.file());
    if message.contains("Failed to build event loop") || file.contains("xkbcommon-dl") {
        Some("the display cannot be opened, or a library for it is not installed")
    } else if message.contains("Unable to find a GPU") || message.contains("Failed to create wgpu surface") {
        Some("no graphics driver was found")
    } else {
        None
    }
}
