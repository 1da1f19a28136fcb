//! The product from outside. One binary, so that Bevy is linked once.

mod api;
mod authoring;
mod campaign;
mod classic;
mod commands;
mod contest;
mod formats;
mod judge;
mod layers;
mod manual;
mod review;
mod rules;
mod solving;
mod strength;
mod support;
mod towers;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;
