//! What the things of the game are called.

use crate::{
    level::{Draft, Objective, Rules},
    rules::{Colour, Item, Terrain, Trait},
    words::{HasWords, sentence_id},
};

pub const ENGLISH_GAME: &str = include_str!("../../assets/locales/en/game.ftl");

/// At most five letters, as in `1200` or `45k`.
pub fn short_number(value: u64) -> String {
    number_in(5, value)
}

/// Rounded down to thousands, millions and so on until it has no more than `letters`.
pub fn number_in(letters: usize, mut value: u64) -> String {
    let mut written = value.to_string();
    for unit in ["k", "M", "G", "T"] {
        if written.len() > letters {
            value /= 1000;
            written = format!("{value}{unit}");
        }
    }
    written
}

/// The id of a tile's name and `.text`. A place such as the poster may have words of its own for a
/// tile, under an id like `poster-trap`.
pub fn tile_sentence(words: &impl HasWords, place: &str, terrain: Terrain) -> String {
    let name = terrain.facts().name;
    let own = format!("{place}-{name}");
    if words.words().has(&own) {
        own
    } else {
        name.to_owned()
    }
}

/// As sentences select it. Empty for a thing that has none.
pub fn colour_name(colour: Option<Colour>) -> &'static str {
    colour.map_or("", Colour::name)
}

/// The id of its name and `.text`.
pub fn item_sentence(item: Item) -> String {
    if let Item::Accessory(accessory) = item {
        sentence_id("accessory", accessory)
    } else {
        item.facts().name.to_owned()
    }
}

pub fn item_name(words: &impl HasWords, item: Item) -> String {
    let value = item.value().unwrap_or(0);
    let colour = colour_name(item.facts().colour);
    say!(words, item_sentence(item), value = value, colour = colour)
}

/// An item that acts otherwise under the classic rules has a `.classic` sentence.
pub fn item_text(words: &impl HasWords, item: Item, rules: Rules) -> String {
    let id = item_sentence(item);
    let classic = format!("{id}.classic");
    if !rules.has_levels() && words.words().has(&classic) {
        say!(words, classic)
    } else {
        say!(words, id + ".text")
    }
}

pub fn trait_name(words: &impl HasWords, kind: Trait) -> String {
    say!(words, format!("trait-{}", kind.name()))
}

pub fn trait_text(words: &impl HasWords, kind: Trait) -> String {
    say!(
        words,
        format!("trait-{}.text", kind.name()),
        number = kind.number().unwrap_or(0)
    )
}

/// Its own name, or else "Floor 3". `floor` is an index.
pub fn floor_name(words: &impl HasWords, draft: &Draft, floor: usize) -> String {
    match draft.info.floor(floor).name {
        name if name.is_empty() => say!(words, "floor-number", floor = floor + 1),
        name => name,
    }
}

/// As in "12 turns" or "56 HP".
pub fn score_words(words: &impl HasWords, objective: Objective, score: usize) -> String {
    say!(words, format!("count-{}", objective.name()), count = score)
}
