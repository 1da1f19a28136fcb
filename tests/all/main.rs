//! The product from outside. One binary, so that Bevy is linked once.

mod api;
mod archives;
mod authoring;
mod campaign;
mod classic;
mod commands;
#[cfg(target_os = "linux")]
mod contest;
mod files;
mod judge;
mod layers;
mod links;
mod manual;
mod packs;
mod rules;
mod solving;
mod support;
mod towers;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;
mod writing;
