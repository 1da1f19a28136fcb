//! Everything with a window.
//!
//! A screen is two functions of the world: what it shows, and what it offers to do. Keys, clicks and gamepad buttons
//! all end in one of those offers.

#[macro_use]
mod speech;

mod assets;
mod board;
mod editor;
mod frame_log;
mod game;
mod input;
mod job;
mod launch;
mod library;
mod menus;
mod pace;
mod play;
mod replay;
mod settings;
mod sound;
mod storage;
#[cfg(test)]
mod tests;
mod ui;

use std::path::PathBuf;

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};
pub(crate) use launch::run;

use crate::rules::Dir;

/// What the command line asked for.
#[derive(Resource, Clone)]
pub(crate) enum Start {
    Title,
    Play { path: PathBuf, index: Option<usize> },
    Replay { path: PathBuf, index: Option<usize>, moves: Option<Vec<Dir>>, speed: Option<f32> },
    Edit { path: Option<PathBuf>, index: usize },
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Screen {
    #[default]
    Loading,
    /// Something built in could not be loaded.
    Failed,
    /// Passed through once, to do what the command line asked for.
    Ready,
    /// Passed through on the way to another level.
    Between,
    Title,
    Levels,
    Play,
    Replay,
    Editor,
    /// A file that has not held a valid level yet.
    Broken,
}

/// The order of a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Input,
    /// Whatever moves on its own: walks, replays, answers from other threads, files that changed.
    Advance,
    /// Animation, sound and storage hear what happened.
    React,
    Interface,
    // These follow the interface's layout, which says how much room the board has.
    Aim,
    Draw,
    Present,
}

fn plugin(app: &mut App) {
    app.init_state::<Screen>();
    // The systems are so short that handing them to other threads costs more than running them.
    for label in [PreUpdate.intern(), Update.intern(), PostUpdate.intern()] {
        app.edit_schedule(label, |schedule| _ = schedule.set_executor(SingleThreadedExecutor::new()));
    }
    app.configure_sets(Update, (Phase::Input, Phase::Advance, Phase::React, Phase::Interface).chain());
    let board = (Phase::Aim, Phase::Draw, Phase::Present).chain();
    app.configure_sets(PostUpdate, board.after(bevy::ui::UiSystems::Layout).before(TransformSystems::Propagate));
    app.add_plugins((pace::plugin, ui::plugin, settings::plugin, storage::plugin, speech::plugin, assets::plugin));
    app.add_plugins((input::plugin, board::plugin, library::plugin, game::plugin, sound::plugin, frame_log::plugin));
    app.add_plugins((menus::plugin, play::plugin, replay::plugin, editor::plugin));
    app.add_systems(Update, start.run_if(in_state(Screen::Ready)).before(Phase::Input));
}

fn start(world: &mut World) {
    match world.resource::<Start>().clone() {
        Start::Title => menus::to_title(world),
        Start::Play { path, index } => library::open(world, &path, index, library::Purpose::Play),
        Start::Replay { path, index, moves, speed } => {
            library::open(world, &path, index, library::Purpose::Watch { moves, speed });
        }
        Start::Edit { path, index } => editor::open(world, path.as_deref(), index),
    }
    editor::offer_recovery(world);
}

/// Changes screen at once, so that the next key in this frame already finds the new one.
fn go_to(world: &mut World, screen: Screen) {
    play::keep_now(world);
    ui::close_dialogs(world);
    world.resource_mut::<NextState<Screen>>().set(screen);
    world.run_schedule(StateTransition);
}

fn screen(world: &World) -> Screen {
    *world.resource::<State<Screen>>().get()
}

/// Seconds since the window opened.
fn now(world: &World) -> f64 {
    world.resource::<Time<Real>>().elapsed_secs_f64()
}

/// A number that nothing else has had, to tell one version of something from another.
fn fresh_id() -> u64 {
    static NEXT: std::sync::atomic::AtomicU64 = std::sync::atomic::AtomicU64::new(1);
    NEXT.fetch_add(1, std::sync::atomic::Ordering::Relaxed)
}
