//! The settings as they are stored.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::app::platform::{Stored, StoredResource, browser_prefers_korean};

/// Amounts are in percent.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub volume: u32,
    pub animation_speed: u32,
    pub reduced_motion: bool,
    pub interface_scale: u32,
    /// A browser neither reads nor changes it.
    pub full_screen: bool,
    /// Whether the coach's light is on.
    pub light: bool,
    /// Whether all that is free is gathered after every decision.
    pub gathers: bool,
    /// Whether a Sokoban level's dead squares are marked.
    pub dead_squares: bool,
    pub language: Language,
    /// A file in the folder of skins, or nothing for our own art.
    pub skin: String,
    /// The keys of each command whose keys are not the usual ones.
    pub keys: BTreeMap<String, Vec<String>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    English,
    Korean,
}

impl Default for Settings {
    fn default() -> Self {
        let language = if browser_prefers_korean() {
            Language::Korean
        } else {
            Language::English
        };
        Self {
            volume: 40,
            animation_speed: 100,
            reduced_motion: false,
            interface_scale: 100,
            full_screen: false,
            light: false,
            gathers: false,
            dead_squares: false,
            language,
            skin: String::new(),
            keys: BTreeMap::new(),
        }
    }
}

impl Stored for Settings {
    const VERSION: u32 = 1;
}

impl StoredResource for Settings {
    const FILE: &str = "settings.ron";
}

impl Settings {
    /// How many times faster than usual things move.
    pub fn speed_factor(&self) -> f64 {
        f64::from(self.animation_speed.clamp(25, 400)) / 100.0
    }
}
