//! Puts the engine and the layers together, and opens the window.

use bevy::{
    app::PluginGroupBuilder,
    asset::{AssetMetaCheck, UnapprovedPathMode},
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    log,
    log::LogPlugin,
    prelude::*,
    render::RenderPlugin,
};

use crate::app::{
    assets, board, game, library, menus, navigation, platform,
    platform::{Store, TaskKind},
    screens, settings, state,
    state::Navigate,
    ui,
};

/// All that a web worker may be asked to do.
pub const TASKS: &[TaskKind] = &[
    TaskKind::of::<game::BestWin>(),
    TaskKind::of::<game::Improve>(),
    TaskKind::of::<game::LookBack>(),
    TaskKind::of::<game::ReviewReplay>(),
    TaskKind::of::<game::ReviewWin>(),
    TaskKind::of::<game::WeighChoices>(),
    TaskKind::of::<menus::Generate>(),
    TaskKind::of::<screens::editor::FindRoute>(),
    TaskKind::of::<screens::editor::Inquiry>(),
];

/// Runs until the window closes, and returns the exit status. An error says why there can be no
/// window.
pub fn run(start: Navigate) -> Result<u8, String> {
    platform::throw_panics();
    if platform::serve_if_worker(TASKS) {
        return Ok(0);
    }
    platform::require_display()?;
    let start = platform::take_link().map_or(start, Navigate::link);
    let mut app = App::new();
    assets::register_sources(&mut app, assets::built_in());
    app.add_plugins(engine())
        .insert_resource(Store::in_data_folder());
    add_game(&mut app, start);
    app.add_plugins((platform::use_wall_clock, platform::join_system));
    Ok(match app.run() {
        AppExit::Success => 0,
        AppExit::Error(status) => status.get(),
    })
}

pub fn engine() -> PluginGroupBuilder {
    let window = WindowPlugin {
        primary_window: Some(settings::usual_window()),
        close_when_requested: false,
        ..default()
    };
    let assets = AssetPlugin {
        meta_check: AssetMetaCheck::Never,
        unapproved_path_mode: UnapprovedPathMode::Deny,
        ..default()
    };
    // A file that cannot be loaded is explained in the window.
    let filter = "wgpu_hal=off,icu_provider=off,bevy_asset=off".to_owned();
    let plugins = DefaultPlugins
        .set(window)
        .set(assets)
        .set(ImagePlugin::default_nearest())
        // It would hand keys to a text field ahead of the clicks and keys that came before them.
        .disable::<bevy::input_focus::InputDispatchPlugin>()
        // In a browser it would put its own hook in the place of ours.
        .disable::<bevy::app::PanicHandlerPlugin>()
        // A shader that finished later would not wake a sleeping window.
        .set(RenderPlugin {
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .set(LogPlugin {
            level: log::Level::ERROR,
            filter,
            ..default()
        });
    // Nor would Bevy's handler of Ctrl+C.
    #[cfg(not(target_family = "wasm"))]
    let plugins = plugins.disable::<bevy::app::TerminalCtrlCHandlerPlugin>();
    plugins
}

pub fn add_game(app: &mut App, start: Navigate) {
    // The systems are so short that handing them to other threads costs more than running them.
    for label in [PreUpdate.intern(), Update.intern(), PostUpdate.intern()] {
        app.edit_schedule(label, |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
        });
    }
    app.add_plugins((
        state::plugin,
        platform::plugin,
        settings::plugin,
        assets::plugin,
        ui::plugin,
        board::plugin,
    ));
    app.add_plugins((
        library::plugin,
        menus::plugin,
        game::plugin,
        screens::plugin,
        navigation::plugin,
    ));
    app.add_systems(Startup, move |mut commands: Commands| {
        commands.trigger(start.clone());
    });
}
