//! What a legend or a place can describe, and how each is spelled.

use serde::Deserialize;

use super::text::fields::Piece;
use crate::{
    level::{
        format::reading::Reading,
        model::{
            draft::{Content, Monster, Occupant},
            looks::{Appearance, Tint},
            rule_set::Rules,
        },
        problem::Cause,
        storage::decode::is_kept_by_reading,
    },
    rules::{Colour, Foe, Item, Shop, Terrain, Trait, Traits},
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
        exp: Option<u32>,
        #[serde(default)]
        gold: u32,
        #[serde(default)]
        traits: Vec<Trait>,
        look: Option<Piece<'a>>,
        tint: Option<Tint>,
    },
    Boss {
        name: String,
        attack: u32,
        #[serde(alias = "defence")]
        defense: u32,
        hp: u32,
        exp: Option<u32>,
        #[serde(default)]
        gold: u32,
        #[serde(default)]
        traits: Vec<Trait>,
        look: Option<Piece<'a>>,
        tint: Option<Tint>,
    },
    Box(Item),
    Door(Colour),
    Plate(Colour),
    CrateOnPlate(Colour),
    Gate(Colour),
    Stairs,
    Trap(u32),
    Seal,
    Shop {
        sells: Item,
        price: u32,
        #[serde(default)]
        rise: u32,
    },
    Sign(String),
}

/// Reads the description of `letter`. A fault is reported here, once, and not at each cell that has
/// the letter.
pub(super) fn read_thing(
    reading: &mut Reading,
    piece: Piece,
    letter: char,
    version: u32,
) -> Option<Content> {
    let Some((terrain, occupant)) = parse_thing(reading, piece, letter, version) else {
        reading.has_holes = true;
        return None;
    };
    let mut problems = occupant
        .as_ref()
        .map(Occupant::value_problems)
        .unwrap_or_default();
    problems.extend(terrain.value_problem());
    if problems.is_empty() {
        return Some((terrain, occupant));
    }
    for cause in problems {
        reading.hole(cause, piece.0);
    }
    None
}

fn parse_thing(reading: &mut Reading, piece: Piece, letter: char, version: u32) -> Option<Content> {
    let thing: Thing = reading.parse(piece)?;
    let boss = matches!(thing, Thing::Boss { .. });
    Some(match thing {
        Thing::Monster {
            name,
            attack,
            defense,
            hp,
            exp,
            gold,
            traits,
            look,
            tint,
        }
        | Thing::Boss {
            name,
            attack,
            defense,
            hp,
            exp,
            gold,
            traits,
            look,
            tint,
        } => {
            let look = match look {
                Some(look) => Some(parse_look(reading, look)?),
                None => None,
            };
            if exp.is_none() && version < 3 {
                reading.report(Cause::MissingField { field: "exp" }, piece.0);
                return None;
            }
            let monster = Monster {
                name: name.into(),
                foe: Foe {
                    attack,
                    defense,
                    hp,
                    exp: exp.unwrap_or(0),
                    boss,
                    gold,
                    traits: gather_traits(reading, piece, &traits)?,
                },
                look,
                tint,
            };
            (Terrain::Floor, Some(Occupant::Monster(monster)))
        }
        Thing::Box(item) => (Terrain::Floor, Some(Occupant::Box(item))),
        Thing::Door(colour) => (Terrain::Floor, Some(Occupant::Door(colour))),
        Thing::Plate(colour) => (Terrain::Plate(colour), None),
        Thing::CrateOnPlate(colour) => (Terrain::Plate(colour), Some(Occupant::Crate)),
        Thing::Gate(colour) => (Terrain::Gate(colour), None),
        Thing::Stairs => (Terrain::Stairs(letter), None),
        Thing::Trap(damage) => (Terrain::Trap(damage), None),
        Thing::Seal => (Terrain::Seal, None),
        Thing::Shop { sells, price, rise } => (
            Terrain::Wall,
            Some(Occupant::Shop(Shop { sells, price, rise })),
        ),
        Thing::Sign(text) => (Terrain::Wall, Some(Occupant::Sign(text.into()))),
    })
}

fn gather_traits(reading: &mut Reading, piece: Piece, listed: &[Trait]) -> Option<Traits> {
    let mut traits = Traits::NONE;
    for &next in listed {
        let repeat = traits.get(next).map(|_| Cause::TraitTwice);
        if let Some(cause) = next.value_problem().or(repeat) {
            reading.report(cause, piece.0);
            return None;
        }
        traits = traits.with(next);
    }
    Some(traits)
}

/// A string is a picture's path, and a bare word is a built-in sprite.
fn parse_look(reading: &mut Reading, piece: Piece) -> Option<Appearance> {
    if piece.0.ends_with(['"', '#']) {
        Some(Appearance::Picture(reading.parse::<String>(piece)?.into()))
    } else {
        Some(Appearance::Sprite(reading.parse(piece)?))
    }
}

/// None for what only has a fixed tile. `rules` are those of the levels that may use it.
pub(super) fn description(content: &Content, rules: Rules) -> Option<String> {
    let (terrain, occupant) = content;
    match occupant {
        Some(Occupant::Monster(monster)) => Some(describe_monster(monster, rules)),
        Some(Occupant::Shop(shop)) => Some(describe_shop(shop)),
        Some(Occupant::Sign(text)) => Some(format!("Sign({})", quoted(text))),
        Some(Occupant::Box(item)) => Some(format!("Box({item:?})")),
        Some(Occupant::Door(colour)) => Some(format!("Door({colour:?})")),
        Some(Occupant::Crate) if matches!(terrain, Terrain::Plate(_)) => {
            Some(format!("CrateOn{terrain:?}"))
        }
        Some(Occupant::Crate | Occupant::Player) | None => describe_tile(*terrain),
    }
}

fn describe_tile(terrain: Terrain) -> Option<String> {
    match terrain {
        Terrain::Void | Terrain::Wall | Terrain::Floor | Terrain::Goal => None,
        Terrain::Stairs(_) => Some("Stairs".to_owned()),
        Terrain::Plate(_) | Terrain::Gate(_) | Terrain::Trap(_) | Terrain::Seal => {
            Some(format!("{terrain:?}"))
        }
    }
}

fn describe_monster(monster: &Monster, rules: Rules) -> String {
    let foe = monster.foe;
    let mut fields = vec![
        format!("name: {}", quoted(&monster.name)),
        format!("attack: {}", foe.attack),
        format!("defense: {}", foe.defense),
        format!("hp: {}", foe.hp),
    ];
    // Before version 3 it may not be left out.
    if foe.exp > 0 || rules != Rules::Classic {
        fields.push(format!("exp: {}", foe.exp));
    }
    if foe.gold > 0 {
        fields.push(format!("gold: {}", foe.gold));
    }
    if foe.traits != Traits::NONE {
        fields.push(format!("traits: {:?}", Vec::from_iter(foe.traits.iter())));
    }
    match &monster.look {
        Some(Appearance::Sprite(look)) => fields.push(format!("look: {look:?}")),
        Some(Appearance::Picture(path)) => fields.push(format!("look: {}", quoted(path))),
        None => {}
    }
    if let Some(tint) = monster.tint {
        fields.push(format!("tint: {tint:?}"));
    }
    let kind = if foe.boss { "Boss" } else { "Monster" };
    format!("{kind}({})", fields.join(", "))
}

fn describe_shop(Shop { sells, price, rise }: &Shop) -> String {
    if *rise == 0 {
        format!("Shop(sells: {sells:?}, price: {price})")
    } else {
        format!("Shop(sells: {sells:?}, price: {price}, rise: {rise})")
    }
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
