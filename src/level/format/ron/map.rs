//! Puts a RON level's map or floors, legend and places together into a draft.

use std::{collections::BTreeMap, sync::Arc};

use ron::value::RawValue;
use serde::Deserialize;

use super::{
    syntax::Fields,
    tiles::{ALPHABET, BOX, MONSTER, mark_of},
};
use crate::{
    level::{
        Appearance, Cause, Content, Draft, Floor, Monster, Occupant, Rules, format::reading::Reading, problem::excerpt,
    },
    rules::{Cell, Colour, Foe, Grid, Item, Terrain},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
enum Thing<'a> {
    Monster {
        name: String,
        attack: u32,
        #[serde(alias = "defence")]
        defense: u32,
        hp: u32,
        exp: u32,
        #[serde(borrow)]
        look: Option<&'a RawValue>,
    },
    Boss {
        name: String,
        attack: u32,
        #[serde(alias = "defence")]
        defense: u32,
        hp: u32,
        exp: u32,
        #[serde(borrow)]
        look: Option<&'a RawValue>,
    },
    Box(Item),
    Door(Colour),
    Plate(Colour),
    CrateOnPlate(Colour),
    Gate(Colour),
    Stairs,
}

/// What a legend key stands for.
struct Meaning<'a> {
    key: &'a str,
    value: &'a str,
    /// None where the value is faulty.
    content: Option<Content>,
    used: bool,
}

/// The letters that a pack gives all its levels.
pub(super) fn shared_legend(reading: &mut Reading, piece: Option<&str>) -> Vec<(char, Content)> {
    legend(reading, piece).into_iter().flatten().filter_map(|(key, meaning)| Some((key, meaning.content?))).collect()
}

pub(super) fn read(reading: &mut Reading, fields: &Fields, shared: &[(char, Content)]) -> Option<Draft> {
    let mut legend = legend(reading, fields.get("legend"));
    let maps = maps(reading, fields)?;
    reading.has_holes |= reading.rules.is_none();
    let width = |rows: &[(String, &str)]| rows.iter().map(|(row, _)| row.chars().count()).max().unwrap_or(0);
    let sizes: Vec<_> = maps.iter().map(|rows| (rows.len(), width(rows))).collect();
    let floors = reading.fits(&sizes).then(|| Floor::lay_out(&sizes))?;
    let mut draft = Draft::on_floors(reading.rules.unwrap_or(Rules::Dungeon), floors.clone());
    reading.places.floors.clone_from(&draft.floors);
    let (mut tiles, mut things) = (draft.terrain.like(' '), Vec::new());
    for (floor, row, (text, piece)) in floors
        .iter()
        .zip(&maps)
        .flat_map(|(floor, rows)| rows.iter().enumerate().map(move |(row, line)| (floor, row, line)))
    {
        let literal = piece.get(1..piece.len() - 1).filter(|inner| inner == text);
        reading.places.rows.push((reading.span(literal.unwrap_or(piece)), literal.is_some()));
        for (col, tile) in text.chars().enumerate() {
            let cell = floor.global(Cell::new(row, col));
            tiles[cell] = tile;
            let (terrain, thing) = if tile == MONSTER || tile == BOX {
                (Terrain::Floor, None)
            } else if let Some((_, terrain, thing)) = ALPHABET.iter().find(|(known, ..)| *known == tile) {
                (*terrain, thing.clone())
            } else if let Some(meaning) = legend.as_mut().and_then(|legend| legend.get_mut(&tile)) {
                meaning.used = true;
                reading.places.descriptions.push((cell, reading.span(meaning.value)));
                meaning.content.clone().unwrap_or((Terrain::Floor, None))
            } else if let Some((_, content)) = shared.iter().find(|(key, _)| *key == tile) {
                content.clone()
            } else {
                if legend.is_some() {
                    reading.has_holes = true;
                    reading.add(Cause::NotInLegend { key: excerpt(&tile.to_string()) }.at(cell));
                }
                continue;
            };
            draft.terrain[cell] = terrain;
            things.extend(thing.map(|thing| (cell, thing)));
        }
    }
    for (key, meaning) in legend.iter().flatten().filter(|(_, meaning)| !meaning.used) {
        reading.report(Cause::UnusedKey { key: key.to_string() }, meaning.key);
    }
    places(reading, fields, &floors, &tiles, &mut things);
    Some(Draft { occupants: things.into_iter().collect(), ..draft })
}

/// Each floor's rows, with the piece of the file that each is.
fn maps<'a>(reading: &mut Reading, fields: &Fields<'a>) -> Option<Vec<Vec<(String, &'a str)>>> {
    let (whole, lists) = match (fields.get("map"), fields.get("floors")) {
        (Some(_), Some(floors)) => {
            reading.report(Cause::MapAndFloors, floors);
            return None;
        }
        (None, Some(floors)) => (floors, reading.list(floors)?),
        (map, None) => (map?, vec![map?]),
    };
    reading.places.head = reading.span(whole);
    let mut rows_of = |list| {
        let rows: Vec<_> = reading.list(list)?.into_iter().map(|piece| Some((reading.parse(piece)?, piece))).collect();
        rows.into_iter().collect::<Option<Vec<_>>>()
    };
    lists.into_iter().map(&mut rows_of).collect()
}

/// None where the legend as a whole cannot be read.
fn legend<'a>(reading: &mut Reading, piece: Option<&'a str>) -> Option<BTreeMap<char, Meaning<'a>>> {
    let mut legend = BTreeMap::new();
    for (key, value) in pairs(reading, piece)? {
        let letter = reading.parse::<char>(key);
        let content = content(reading, value, letter.unwrap_or_default());
        match letter {
            Some(letter) if [MONSTER, BOX].contains(&letter) || ALPHABET.iter().any(|(known, ..)| *known == letter) => {
                reading.report(Cause::ReservedKey { key: letter.to_string() }, key);
            }
            Some(letter) if legend.contains_key(&letter) => reading.report(Cause::DescribedTwice, key),
            Some(letter) => drop(legend.insert(letter, Meaning { key, value, content, used: false })),
            None => {}
        }
    }
    Some(legend)
}

/// A place is its row and column, and where there are several floors its floor before those.
fn places(
    reading: &mut Reading,
    fields: &Fields,
    floors: &[Floor],
    tiles: &Grid<char>,
    things: &mut Vec<(Cell, Occupant)>,
) {
    let Some(pairs) = pairs(reading, fields.get("places")) else { return };
    let mut described = tiles.like(false);
    for (key, value) in pairs {
        let position = match floors.len() > 1
            || key.matches(',').count() > 1 && !key.trim_end_matches([' ', ')']).ends_with(',')
        {
            true => reading.parse::<(usize, u16, u16)>(key),
            false => reading.parse::<(u16, u16)>(key).map(|(row, col)| (1, row, col)),
        };
        let content = content(reading, value, MONSTER);
        let Some((number, row, col)) = position else { continue };
        let floor = floors.get(number.wrapping_sub(1)).copied().unwrap_or_default();
        let cell = floor.global(Cell { row, col }.shifted(-1, -1));
        let fits =
            |tile: char| content.as_ref().is_none_or(|(_, thing)| thing.as_ref().and_then(mark_of) == Some(tile));
        match tiles.get(cell).filter(|_| floor.contains(cell)) {
            None => reading.report(Cause::OffTheBoard { rows: floor.rows, cols: floor.cols }, key),
            Some(_) if std::mem::replace(&mut described[cell], true) => reading.report(Cause::DescribedTwice, key),
            Some(&tile) if !fits(tile) => {
                reading.hole(Cause::NothingToDescribe { tile: excerpt(&tile.to_string()) }, key)
            }
            Some(_) => {
                reading.places.descriptions.push((cell, reading.span(value)));
                things.extend(content.and_then(|(_, thing)| Some((cell, thing?))));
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

fn content(reading: &mut Reading, piece: &str, letter: char) -> Option<Content> {
    let content = reading.parse::<Thing>(piece).and_then(|thing| {
        let boss = matches!(thing, Thing::Boss { .. });
        Some(match thing {
            Thing::Monster { name, attack, defense, hp, exp, look }
            | Thing::Boss { name, attack, defense, hp, exp, look } => {
                let foe = Foe { attack, defense, hp, exp, boss };
                let look = match look.map(|look| look.trim().get_ron()) {
                    Some(path) if path.ends_with(['"', '#']) => {
                        Some(Appearance::Picture(reading.parse::<String>(path)?.into()))
                    }
                    Some(name) => Some(Appearance::Sprite(reading.parse(name)?)),
                    None => None,
                };
                (Terrain::Floor, Some(Occupant::Monster(Monster { name: Arc::from(name), foe, look })))
            }
            Thing::Box(item) => (Terrain::Floor, Some(Occupant::Box(item))),
            Thing::Door(colour) => (Terrain::Floor, Some(Occupant::Door(colour))),
            Thing::Plate(colour) => (Terrain::Plate(colour), None),
            Thing::CrateOnPlate(colour) => (Terrain::Plate(colour), Some(Occupant::Crate)),
            Thing::Gate(colour) => (Terrain::Gate(colour), None),
            Thing::Stairs => (Terrain::Stairs(letter), None),
        })
    });
    // Reported here, once, and not at each cell that uses it.
    let unsound = content.as_ref().and_then(|(_, thing)| thing.as_ref()).filter(|thing| !thing.is_sound()).cloned();
    unsound.iter().flat_map(Occupant::value_problems).for_each(|cause| reading.report(cause, piece));
    let content = content.filter(|_| unsound.is_none());
    reading.has_holes |= content.is_none();
    content
}
