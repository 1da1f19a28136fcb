//! What a legend or a place can describe, and how each is spelled.

use serde::Deserialize;

use super::fields::Piece;
use crate::{
    level::{
        decode::is_kept_by_reading,
        draft::{Content, Monster, Occupant},
        format::reading::Reading,
        looks::Appearance,
    },
    rules::{Colour, Foe, Item, Terrain},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
enum Thing<'a> {
    Monster {
        name: String,
        attack: u32,
        #[serde(alias = "defence")]
        defense: u32,
        hp: u32,
        exp: u32,
        look: Option<Piece<'a>>,
    },
    Boss {
        name: String,
        attack: u32,
        #[serde(alias = "defence")]
        defense: u32,
        hp: u32,
        exp: u32,
        look: Option<Piece<'a>>,
    },
    Box(Item),
    Door(Colour),
    Plate(Colour),
    CrateOnPlate(Colour),
    Gate(Colour),
    Stairs,
}

/// Reads the description of `letter`. A fault is reported here, once, and not at each cell that has
/// the letter.
pub(super) fn read_thing(reading: &mut Reading, piece: Piece, letter: char) -> Option<Content> {
    let mut content = parse_thing(reading, piece, letter);
    if let Some((_, Some(occupant))) = &content
        && !occupant.is_sound()
    {
        for cause in occupant.value_problems() {
            reading.report(cause, piece.0);
        }
        content = None;
    }
    if content.is_none() {
        reading.has_holes = true;
    }
    content
}

fn parse_thing(reading: &mut Reading, piece: Piece, letter: char) -> Option<Content> {
    let thing: Thing = reading.parse(piece)?;
    let boss = matches!(thing, Thing::Boss { .. });
    Some(match thing {
        Thing::Monster {
            name,
            attack,
            defense,
            hp,
            exp,
            look,
        }
        | Thing::Boss {
            name,
            attack,
            defense,
            hp,
            exp,
            look,
        } => {
            let look = match look {
                Some(look) => Some(parse_look(reading, look)?),
                None => None,
            };
            let monster = Monster {
                name: name.into(),
                foe: Foe {
                    attack,
                    defense,
                    hp,
                    exp,
                    boss,
                },
                look,
            };
            (Terrain::Floor, Some(Occupant::Monster(monster)))
        }
        Thing::Box(item) => (Terrain::Floor, Some(Occupant::Box(item))),
        Thing::Door(colour) => (Terrain::Floor, Some(Occupant::Door(colour))),
        Thing::Plate(colour) => (Terrain::Plate(colour), None),
        Thing::CrateOnPlate(colour) => (Terrain::Plate(colour), Some(Occupant::Crate)),
        Thing::Gate(colour) => (Terrain::Gate(colour), None),
        Thing::Stairs => (Terrain::Stairs(letter), None),
    })
}

/// A string is a picture's path, and a bare word is a built-in sprite.
fn parse_look(reading: &mut Reading, piece: Piece) -> Option<Appearance> {
    if piece.0.ends_with(['"', '#']) {
        Some(Appearance::Picture(reading.parse::<String>(piece)?.into()))
    } else {
        Some(Appearance::Sprite(reading.parse(piece)?))
    }
}

/// None for what has a fixed tile, and so needs no description.
pub(super) fn description(content: &Content) -> Option<String> {
    Some(match content {
        (_, Some(Occupant::Monster(monster))) => describe_monster(monster),
        (_, Some(Occupant::Box(item))) => format!("Box({item:?})"),
        (_, Some(Occupant::Door(colour))) => format!("Door({colour:?})"),
        (Terrain::Plate(colour), Some(Occupant::Crate)) => format!("CrateOnPlate({colour:?})"),
        (Terrain::Stairs(_), _) => "Stairs".to_owned(),
        (fixture @ (Terrain::Plate(_) | Terrain::Gate(_)), _) => format!("{fixture:?}"),
        _ => return None,
    })
}

fn describe_monster(monster: &Monster) -> String {
    let Foe {
        attack,
        defense,
        hp,
        exp,
        boss,
    } = monster.foe;
    let kind = if boss { "Boss" } else { "Monster" };
    let name = quoted(&monster.name);
    let look = match &monster.look {
        Some(Appearance::Sprite(look)) => format!(", look: {look:?}"),
        Some(Appearance::Picture(path)) => format!(", look: {}", quoted(path)),
        None => String::new(),
    };
    format!(
        "{kind}(name: {name}, attack: {attack}, defense: {defense}, hp: {hp}, exp: {exp}{look})"
    )
}

/// A string as it was typed. Both Rust and the `ron` crate would escape the vowel signs and joiners
/// of many scripts.
pub(super) fn quoted(text: &str) -> String {
    in_quotes(text, '"')
}

pub(super) fn quoted_letter(letter: char) -> String {
    in_quotes(&letter.to_string(), '\'')
}

fn in_quotes(text: &str, quote: char) -> String {
    let mut spelled = String::from(quote);
    for letter in text.chars() {
        if letter == quote || letter == '\\' || letter.is_control() || !is_kept_by_reading(letter) {
            spelled.extend(letter.escape_default());
        } else {
            spelled.push(letter);
        }
    }
    spelled.push(quote);
    spelled
}
