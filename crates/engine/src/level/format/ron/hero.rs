//! How the starting hero is spelled.

use serde::Deserialize;

use super::text::fields::Piece;
use crate::{
    level::format::reading::Reading,
    rules::{Colour, StartingHero},
};

#[derive(Deserialize)]
#[serde(rename = "Hero", deny_unknown_fields)]
struct HeroFields {
    hp: Option<u32>,
    attack: Option<u32>,
    #[serde(alias = "defence")]
    defense: Option<u32>,
    ward: Option<u32>,
    gold: Option<u32>,
    #[serde(default)]
    keys: Vec<Colour>,
}

pub(super) fn read_hero(reading: &mut Reading, piece: Piece) -> Option<StartingHero> {
    reading.places.hero = Some(reading.span(piece.0));
    let fields: HeroFields = reading.parse(piece)?;
    let usual = StartingHero::default();
    let mut keys = [0; 4];
    for colour in fields.keys {
        keys[colour as usize] += 1;
    }
    Some(StartingHero {
        hp: fields.hp.unwrap_or(usual.hp),
        attack: fields.attack.unwrap_or(usual.attack),
        defense: fields.defense.unwrap_or(usual.defense),
        ward: fields.ward.unwrap_or(usual.ward),
        gold: fields.gold.unwrap_or(usual.gold),
        keys,
    })
}

/// None for the usual hero.
pub(super) fn describe_hero(hero: &StartingHero) -> Option<String> {
    if *hero == StartingHero::default() {
        return None;
    }
    let mut fields = vec![
        format!("hp: {}", hero.hp),
        format!("attack: {}", hero.attack),
        format!("defense: {}", hero.defense),
    ];
    if hero.ward > 0 {
        fields.push(format!("ward: {}", hero.ward));
    }
    if hero.gold > 0 {
        fields.push(format!("gold: {}", hero.gold));
    }
    let keys = hero.in_dungeon().key_list();
    if !keys.is_empty() {
        fields.push(format!("keys: {keys:?}"));
    }
    Some(format!("({})", fields.join(", ")))
}
