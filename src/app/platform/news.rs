//! What a browser or a job has to tell the game beside its input.

use std::path::PathBuf;

use bevy::prelude::*;

#[derive(Message, Clone)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
pub enum News {
    /// The answer to `pick_files`.
    Picked(PathBuf),
    /// The page's address has changed to this link.
    Link(String),
    /// The browser's Back.
    Back,
    /// A screen reader has pressed this button of the page's mirror.
    Pressed(Entity),
    /// The id of a notice, for something that the page has finished.
    Done(String),
    /// The id of a warning, and the system's own words for the cause.
    Trouble { id: String, reason: String },
}
