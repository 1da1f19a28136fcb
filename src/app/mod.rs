//! Everything with a window, in layers that each import only from those listed before them.
//!
//! A screen is two functions of the world: what it shows, and what it offers to do. Keys, clicks
//! and gamepad buttons all end in one of those offers.

mod state;

mod platform;

mod settings;

mod assets;

mod ui;

mod board;

mod library;

mod menus;

mod game;

mod screens;

mod navigation;

mod launch;

#[cfg(test)]
mod tests;

pub(crate) use launch::run;
pub(crate) use state::{Navigate, Origin, Purpose};
