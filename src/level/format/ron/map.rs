//! Puts a RON level's map, legend and places together into a draft.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{
    syntax::Fields,
    tiles::{ALPHABET, BOX, MONSTER, mark_of},
};
use crate::{
    level::{Cause, Draft, Look, Monster, Occupant, Rules, format::reading::Reading, problem::excerpt},
    rules::{Cell, Foe, Grid, Item, Terrain},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
enum Thing {
    Monster {
        name: String,
        attack: u32,
        #[serde(alias = "defence")]
        defense: u32,
        hp: u32,
        exp: u32,
        look: Option<Look>,
    },
    Boss {
        name: String,
        attack: u32,
        #[serde(alias = "defence")]
        defense: u32,
        hp: u32,
        exp: u32,
        look: Option<Look>,
    },
    Box(Item),
}

/// What a legend key stands for.
struct Meaning<'a> {
    key: &'a str,
    value: &'a str,
    /// None where the value is faulty.
    occupant: Option<Occupant>,
    used: bool,
}

pub(super) fn read(reading: &mut Reading, fields: &Fields) -> Option<Draft> {
    let mut legend = legend(reading, fields.get("legend"));
    let pieces = reading.list(fields.get("map")?)?;
    let rows: Vec<Option<String>> = pieces.iter().map(|&piece| reading.parse(piece)).collect();
    let rows: Vec<String> = rows.into_iter().collect::<Option<_>>()?;
    reading.places.head = reading.span(fields.get("map")?);
    reading.has_holes |= reading.rules.is_none();
    let cols = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    let mut draft = reading.board(reading.rules.unwrap_or(Rules::Dungeon), rows.len(), cols, Terrain::Void)?;
    let mut tiles = draft.terrain.like(' ');
    for (row, (text, piece)) in rows.iter().zip(&pieces).enumerate() {
        let literal = piece.get(1..piece.len() - 1).filter(|inner| inner == text);
        reading.places.rows.push((reading.span(literal.unwrap_or(piece)), literal.is_some()));
        for (col, tile) in text.chars().enumerate() {
            let cell = Cell::new(row, col);
            tiles[cell] = tile;
            if let Some((_, terrain, occupant)) = ALPHABET.iter().find(|(known, ..)| *known == tile) {
                draft.put(cell, *terrain, occupant.clone());
            } else if let Some(meaning) = legend.as_mut().and_then(|legend| legend.get_mut(&tile)) {
                meaning.used = true;
                reading.places.descriptions.push((cell, reading.span(meaning.value)));
                draft.put(cell, Terrain::Floor, meaning.occupant.clone());
            } else if tile != MONSTER && tile != BOX && legend.is_some() {
                reading.has_holes = true;
                reading.add(Cause::NotInLegend { key: excerpt(&tile.to_string()) }.at(cell));
            }
        }
    }
    for (key, meaning) in legend.iter().flatten().filter(|(_, meaning)| !meaning.used) {
        reading.report(Cause::UnusedKey { key: key.to_string() }, meaning.key);
    }
    places(reading, fields.get("places"), &tiles, &mut draft);
    Some(draft)
}

/// None where the legend as a whole cannot be read.
fn legend<'a>(reading: &mut Reading, piece: Option<&'a str>) -> Option<BTreeMap<char, Meaning<'a>>> {
    let mut legend = BTreeMap::new();
    for (key, value) in pairs(reading, piece)? {
        let (letter, occupant) = (reading.parse::<char>(key), occupant(reading, value));
        match letter {
            Some(letter) if [MONSTER, BOX].contains(&letter) || ALPHABET.iter().any(|(known, ..)| *known == letter) => {
                reading.report(Cause::ReservedKey { key: letter.to_string() }, key);
            }
            Some(letter) if legend.contains_key(&letter) => reading.report(Cause::DescribedTwice, key),
            Some(letter) => drop(legend.insert(letter, Meaning { key, value, occupant, used: false })),
            None => {}
        }
    }
    Some(legend)
}

fn places(reading: &mut Reading, piece: Option<&str>, tiles: &Grid<char>, draft: &mut Draft) {
    let Some(pairs) = pairs(reading, piece) else { return };
    let mut described = tiles.like(false);
    for (key, value) in pairs {
        let (position, occupant) = (reading.parse::<(u16, u16)>(key), occupant(reading, value));
        let Some((row, col)) = position else { continue };
        let cell = Cell { row, col }.shifted(-1, -1);
        match tiles.get(cell) {
            None => reading.report(Cause::OffTheBoard { rows: tiles.rows(), cols: tiles.cols() }, key),
            Some(_) if std::mem::replace(&mut described[cell], true) => reading.report(Cause::DescribedTwice, key),
            Some(&tile) if occupant.as_ref().is_some_and(|occupant| mark_of(occupant) != tile) => {
                reading.hole(Cause::NothingToDescribe { tile: excerpt(&tile.to_string()) }, key);
            }
            Some(_) => {
                reading.places.descriptions.push((cell, reading.span(value)));
                draft.put(cell, Terrain::Floor, occupant);
            }
        }
    }
    for cell in tiles.cells().filter(|&cell| [MONSTER, BOX].contains(&tiles[cell]) && !described[cell]) {
        reading.has_holes = true;
        reading.add(Cause::Undescribed { tile: tiles[cell].to_string() }.at(cell));
    }
}

fn pairs<'a>(reading: &mut Reading, piece: Option<&'a str>) -> Option<Vec<(&'a str, &'a str)>> {
    let pairs = piece.map_or(Some(Vec::new()), |piece| reading.pairs(piece));
    reading.has_holes |= pairs.is_none();
    pairs
}

fn occupant(reading: &mut Reading, piece: &str) -> Option<Occupant> {
    let occupant = reading.parse::<Thing>(piece).map(|thing| {
        let boss = matches!(thing, Thing::Boss { .. });
        match thing {
            Thing::Monster { name, attack, defense, hp, exp, look }
            | Thing::Boss { name, attack, defense, hp, exp, look } => {
                Occupant::Monster(Monster { name: name.into(), foe: Foe { attack, defense, hp, exp, boss }, look })
            }
            Thing::Box(item) => Occupant::Box(item),
        }
    });
    // Reported here, once, and not at each cell that uses it.
    let faults: Vec<Cause> = occupant.iter().flat_map(Occupant::value_problems).collect();
    let occupant = occupant.filter(|_| faults.is_empty());
    faults.into_iter().for_each(|cause| reading.report(cause, piece));
    reading.has_holes |= occupant.is_none();
    occupant
}
