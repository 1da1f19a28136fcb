//! Puts a RON level's map or floors, legend and places together into a draft.

use std::collections::BTreeMap;

use crate::{
    level::{
        format::{
            reading::Reading,
            ron::{
                legend::{Legend, SharedLegend},
                text::fields::{Fields, FloorFields, Piece, pairs_of},
                thing::read_thing,
                tiles::{MONSTER, fixed_content, is_mark, mark_of},
            },
        },
        model::{
            draft::{Content, Draft, Occupant},
            floor::Floor,
            looks::FloorInfo,
            rule_set::Rules,
        },
        problem::{Cause, excerpt},
    },
    rules::{Cell, Grid, Terrain},
};

const BARE_FLOOR: Content = (Terrain::Floor, None);

/// What a legend key stands for.
struct Meaning<'a> {
    key: Piece<'a>,
    value: Piece<'a>,
    /// None where the value is faulty.
    content: Option<Content>,
    is_used: bool,
}

struct Row<'a> {
    tiles: String,
    piece: Piece<'a>,
}

/// A level's board while it is being read.
struct Board {
    draft: Draft,
    floors: Vec<Floor>,
    /// As they are typed.
    tiles: Grid<char>,
    occupants: Vec<(Cell, Occupant)>,
}

/// The letters that a pack gives all its levels.
pub(super) fn shared_legend(
    reading: &mut Reading,
    entries: &[(Piece, Piece)],
    version: u32,
) -> Legend {
    let meanings = read_legend(reading, entries, version);
    meanings
        .into_iter()
        .filter_map(|(letter, meaning)| Some((letter, meaning.content?)))
        .collect()
}

pub(super) fn read(
    reading: &mut Reading,
    fields: &Fields,
    shared: &SharedLegend,
    version: u32,
) -> Option<Draft> {
    let mut legend = read_legend(reading, pairs_of(&fields.legend), version);
    let maps = read_maps(reading, fields)?;
    let mut board = Board::for_maps(reading, &maps)?;
    for (floor, rows) in board.floors.clone().into_iter().zip(&maps) {
        for (index, row) in rows.iter().enumerate() {
            note_row(reading, row);
            for (col, tile) in row.tiles.chars().enumerate() {
                let cell = floor.global(Cell::new(index, col));
                board.tiles[cell] = tile;
                if let Some((terrain, occupant)) =
                    read_tile(reading, tile, cell, &mut legend, shared)
                {
                    board.draft.terrain[cell] = terrain;
                    board
                        .occupants
                        .extend(occupant.map(|occupant| (cell, occupant)));
                }
            }
        }
    }
    for (letter, meaning) in legend {
        if !meaning.is_used {
            reading.report(
                Cause::UnusedKey {
                    key: letter.to_string(),
                },
                meaning.key.0,
            );
        }
    }
    board.read_places(reading, pairs_of(&fields.places), version);
    Some(Draft {
        occupants: board.occupants.into_iter().collect(),
        ..board.draft
    })
}

fn note_row(reading: &mut Reading, row: &Row) {
    match row
        .piece
        .0
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
    {
        Some(literal) if literal == row.tiles => reading.add_row(literal, true),
        _ => reading.add_row(row.piece.0, false),
    }
}

fn read_tile(
    reading: &mut Reading,
    tile: char,
    cell: Cell,
    legend: &mut BTreeMap<char, Meaning>,
    shared: &SharedLegend,
) -> Option<Content> {
    if is_mark(tile) {
        Some(BARE_FLOOR)
    } else if let Some(content) = fixed_content(tile) {
        Some(content)
    } else if let Some(meaning) = legend.get_mut(&tile) {
        meaning.is_used = true;
        reading
            .places
            .descriptions
            .push((cell, reading.span(meaning.value.0)));
        Some(meaning.content.clone().unwrap_or(BARE_FLOOR))
    } else if let Some(content) = shared.content(tile) {
        Some(content.clone())
    } else {
        reading.has_holes = true;
        reading.add(
            Cause::NotInLegend {
                key: excerpt(&tile.to_string()),
            }
            .at(cell),
        );
        None
    }
}

/// Each floor's rows.
fn read_maps<'a>(reading: &mut Reading, fields: &Fields<'a>) -> Option<Vec<Vec<Row<'a>>>> {
    let maps: Vec<Vec<Piece>> = match (fields.map, fields.floors) {
        (Some(_), Some(floors)) => {
            reading.report(Cause::MapAndFloors, floors.0);
            return None;
        }
        (Some(map), None) => vec![reading.parse(map)?],
        (None, Some(floors)) => read_floors(reading, floors)?,
        (None, None) => return None,
    };
    reading.places.head = reading.span(fields.map.or(fields.floors)?.0);
    maps.into_iter()
        .map(|pieces| read_rows(reading, pieces))
        .collect()
}

fn read_floors<'a>(reading: &mut Reading, floors: Piece<'a>) -> Option<Vec<Vec<Piece<'a>>>> {
    let floors: Vec<Piece> = reading.parse(floors)?;
    let mut maps = Vec::new();
    for (index, floor) in floors.into_iter().enumerate() {
        if floor.is_list() || floor.0.starts_with('"') {
            maps.push(reading.parse(floor)?);
            continue;
        }
        let fields: FloorFields = reading.parse(floor)?;
        let info = FloorInfo {
            name: reading.text(fields.name),
            theme: fields.theme.and_then(|theme| reading.parse(theme)),
        };
        reading.info.set_floor(index, info);
        maps.push(reading.parse(fields.map)?);
    }
    Some(maps)
}

/// Reports every faulty row, and not only the first.
fn read_rows<'a>(reading: &mut Reading, pieces: Vec<Piece<'a>>) -> Option<Vec<Row<'a>>> {
    let rows: Vec<Row> = pieces
        .iter()
        .filter_map(|&piece| {
            Some(Row {
                tiles: reading.parse(piece)?,
                piece,
            })
        })
        .collect();
    (rows.len() == pieces.len()).then_some(rows)
}

fn read_legend<'a>(
    reading: &mut Reading,
    entries: &[(Piece<'a>, Piece<'a>)],
    version: u32,
) -> BTreeMap<char, Meaning<'a>> {
    let mut legend = BTreeMap::new();
    for &(key, value) in entries {
        // A key in the wrong quotes is reported once, and not again at each of its cells.
        let meant = key.0.trim_matches('"').parse().ok();
        let letter = reading.parse::<char>(key).or(meant);
        let content = read_thing(reading, value, letter.unwrap_or_default(), version);
        let Some(letter) = letter else { continue };
        if is_mark(letter) || fixed_content(letter).is_some() {
            reading.report(
                Cause::ReservedKey {
                    key: letter.to_string(),
                },
                key.0,
            );
        } else if legend
            .insert(
                letter,
                Meaning {
                    key,
                    value,
                    content,
                    is_used: false,
                },
            )
            .is_some()
        {
            reading.report(Cause::DescribedTwice, key.0);
        }
    }
    legend
}

impl Board {
    fn for_maps(reading: &mut Reading, maps: &[Vec<Row>]) -> Option<Self> {
        if reading.rules.is_none() {
            reading.has_holes = true;
        }
        let width = |rows: &[Row]| {
            rows.iter()
                .map(|row| row.tiles.chars().count())
                .max()
                .unwrap_or(0)
        };
        let sizes: Vec<_> = maps.iter().map(|rows| (rows.len(), width(rows))).collect();
        if !reading.fits(&sizes) {
            return None;
        }
        let floors = Floor::lay_out(&sizes);
        let draft = Draft::on_floors(reading.rules.unwrap_or(Rules::Dungeon), floors.clone());
        reading.places.floors.clone_from(&draft.floors);
        Some(Self {
            tiles: draft.terrain.like(' '),
            draft,
            floors,
            occupants: Vec::new(),
        })
    }

    fn read_places(&mut self, reading: &mut Reading, places: &[(Piece, Piece)], version: u32) {
        let mut is_described = self.tiles.like(false);
        for &(key, value) in places {
            let cell = self.read_position(reading, key);
            let content = read_thing(reading, value, MONSTER, version);
            let Some(cell) = cell else { continue };
            if std::mem::replace(&mut is_described[cell], true) {
                reading.report(Cause::DescribedTwice, key.0);
                continue;
            }
            let tile = self.tiles[cell];
            match content {
                Some((_, Some(occupant))) if mark_of(&occupant) == Some(tile) => {
                    self.occupants.push((cell, occupant));
                }
                Some(_) => reading.hole(
                    Cause::NothingToDescribe {
                        tile: excerpt(&tile.to_string()),
                    },
                    key.0,
                ),
                None => {}
            }
            reading
                .places
                .descriptions
                .push((cell, reading.span(value.0)));
        }
        for cell in self.tiles.cells() {
            if is_mark(self.tiles[cell]) && !is_described[cell] {
                reading.has_holes = true;
                reading.add(
                    Cause::Undescribed {
                        tile: self.tiles[cell].to_string(),
                    }
                    .at(cell),
                );
            }
        }
    }

    /// A place is its row and column, from 1. Where there are several floors, its floor stands
    /// before those.
    fn read_position(&self, reading: &mut Reading, key: Piece) -> Option<Cell> {
        let numbers = key.0.trim_end_matches([' ', ')', ',']).split(',').count();
        let (number, row, col) = if self.floors.len() > 1 || numbers > 2 {
            reading.parse::<(usize, u16, u16)>(key)?
        } else {
            reading
                .parse::<(u16, u16)>(key)
                .map(|(row, col)| (1, row, col))?
        };
        let floor = self
            .floors
            .get(number.wrapping_sub(1))
            .copied()
            .unwrap_or_default();
        let cell = floor.global(Cell { row, col }.shifted(-1, -1));
        if !floor.contains(cell) {
            reading.report(
                Cause::OffTheBoard {
                    rows: floor.rows,
                    cols: floor.cols,
                },
                key.0,
            );
            return None;
        }
        Some(cell)
    }
}
