//! What a level may say about its appearance.

use serde::Deserialize;

/// A set of terrain tiles, in the order of the terrain sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum Theme {
    Crypt,
    Moss,
    Forge,
    Frost,
    Abyss,
    Warehouse,
}

impl Theme {
    pub const ALL: [Self; 6] = [Self::Crypt, Self::Moss, Self::Forge, Self::Frost, Self::Abyss, Self::Warehouse];
}

/// A monster's sprite: the ordinary ones from weak to strong, then the bosses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub(crate) enum Look {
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
            Rat, Bat, Slime, Spider, Snake, Mushroom, Goblin, Skeleton, Wolf, Ghost, Wizard, Orc, Knight, Golem,
            Tyrant, Lich, Dragon, Reaper, Treant, Djinn, Yeti, Minotaur, Automaton, Hydra, Watcher,
        ]
    };

    /// Whether version 1 of the RON format has it.
    pub fn is_in_version_one(self) -> bool {
        self as usize <= Self::Dragon as usize
    }
}
