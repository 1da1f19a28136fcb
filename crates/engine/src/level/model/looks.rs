//! What a level may say about its appearance.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// A set of terrain tiles, in the order of the terrain sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    Crypt,
    Moss,
    Forge,
    Frost,
    Abyss,
    Warehouse,
}

impl Theme {
    pub const ALL: [Self; 6] = [
        Self::Crypt,
        Self::Moss,
        Self::Forge,
        Self::Frost,
        Self::Abyss,
        Self::Warehouse,
    ];
}

/// What a floor may have of its own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FloorInfo {
    pub name: String,
    pub theme: Option<Theme>,
}

/// A colour for a monster's sprite, so that one sprite makes a family.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Tint {
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Violet,
    White,
    Black,
}

impl Tint {
    pub const ALL: [Self; 8] = [
        Self::Red,
        Self::Orange,
        Self::Yellow,
        Self::Green,
        Self::Blue,
        Self::Violet,
        Self::White,
        Self::Black,
    ];
}

/// What a file says that a monster looks like.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Appearance {
    Sprite(Look),
    /// A PNG, by its path from the level's folder.
    Picture(#[serde(with = "crate::level::transit::shared_text")] Arc<str>),
}

impl Appearance {
    /// Whether version 1 of the RON format has it.
    pub fn is_in_version_one(&self) -> bool {
        matches!(*self, Self::Sprite(look) if look as usize <= Look::Dragon as usize)
    }

    /// A picture's path is a level's text, so it must lead nowhere else on any system.
    pub fn is_sound(&self) -> bool {
        let is_plain = |part: &str| !part.trim_matches(['.', ' ']).is_empty() || part == ".";
        let Self::Picture(path) = self else {
            return true;
        };
        !path.contains([':', '\\', '\0']) && path.split('/').all(is_plain)
    }
}

/// A monster's sprite: the ordinary ones from weak to strong, then the bosses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Look {
    Rat,
    Bat,
    Slime,
    Spider,
    Snake,
    Mushroom,
    Goblin,
    Skeleton,
    Wolf,
    Ghost,
    Wizard,
    Orc,
    Knight,
    Golem,
    Tyrant,
    Lich,
    Dragon,
    Reaper,
    Treant,
    Djinn,
    Yeti,
    Minotaur,
    Automaton,
    Hydra,
    Watcher,
}

impl Look {
    pub const ALL: [Self; 25] = {
        use Look::*;
        [
            Rat, Bat, Slime, Spider, Snake, Mushroom, Goblin, Skeleton, Wolf, Ghost, Wizard, Orc,
            Knight, Golem, Tyrant, Lich, Dragon, Reaper, Treant, Djinn, Yeti, Minotaur, Automaton,
            Hydra, Watcher,
        ]
    };
}
