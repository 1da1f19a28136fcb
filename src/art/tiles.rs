//! Which tile of the terrain sheet a cell shows.

use super::fixture::Drawing;
use crate::{
    level::{Draft, RulesKind, Theme},
    rules::{Cell, Dir, Grid, Terrain},
};

// Each theme's run of tiles: sixteen walls by their neighbours, then these.
const THIN_ORNAMENTS: u16 = 16;
const THICK_ORNAMENTS: u16 = 20;
const FLOORS: u16 = 22;
const DECALS: u16 = 26;
const UNDER_WALL: u16 = 30;
const BESIDE_WALL: u16 = 31;
const IN_CORNER: u16 = 32;
const LEFT_OF_LAMP: u16 = 33;
const UNDER_LAMP: u16 = 34;
const RIGHT_OF_LAMP: u16 = 35;
const TRAP: u16 = 36;
const GOAL: u16 = 37;
#[cfg(feature = "window")]
const BACKDROPS: u16 = 38;
const PER_THEME: u16 = 42;

/// The ornament that gives light.
const LAMP: u16 = 0;

pub(crate) fn theme_of(draft: &Draft) -> Theme {
    draft.info.theme.unwrap_or(match draft.rules.kind() {
        RulesKind::Dungeon | RulesKind::Classic => Theme::Crypt,
        RulesKind::Sokoban => Theme::Warehouse,
    })
}

/// Of the floor that `cell` is on.
pub(crate) fn theme_at(draft: &Draft, cell: Cell) -> Theme {
    if draft.info.floors.is_empty() {
        return theme_of(draft);
    }
    let floor = draft.info.floors.get(&draft.floor_of(cell));
    floor
        .and_then(|floor| floor.theme)
        .unwrap_or_else(|| theme_of(draft))
}

/// `ground` is what the cell itself is now, which for a jammed trap is not what the level says.
pub(crate) fn tile_of(
    terrain: &Grid<Terrain>,
    ground: Terrain,
    theme: Theme,
    cell: Cell,
) -> Option<u16> {
    let tile = match Drawing::of(ground) {
        Drawing::Nothing => return None,
        Drawing::Wall => wall_tile(terrain, cell),
        Drawing::Trap => TRAP,
        Drawing::Goal => GOAL,
        Drawing::Floor => shade_or_light(terrain, cell).unwrap_or_else(|| open_floor(cell)),
        // No decals, which would blur what lies here.
        Drawing::Fixture(_) => shade_or_light(terrain, cell).unwrap_or(FLOORS),
    };
    Some(theme as u16 * PER_THEME + tile)
}

/// What lies behind and around the board, whose first cell is at row 0 and column 0.
#[cfg(feature = "window")]
pub(crate) fn backdrop_tile(theme: Theme, row: i32, col: i32) -> u16 {
    theme as u16 * PER_THEME + BACKDROPS + (scatter(row, col) % 6).saturating_sub(2)
}

fn is_wall(terrain: &Grid<Terrain>, cell: Cell) -> bool {
    terrain.get(cell) == Some(&Terrain::Wall)
}

fn wall_tile(terrain: &Grid<Terrain>, cell: Cell) -> u16 {
    let joins = |dir| is_wall(terrain, cell.toward(dir));
    let sides = [Dir::Left, Dir::Down, Dir::Right, Dir::Up];
    match ornament(terrain, cell) {
        Some(ornament) if joins(Dir::Up) => THICK_ORNAMENTS + ornament.min(1),
        Some(ornament) => THIN_ORNAMENTS + ornament,
        None => sides
            .into_iter()
            .fold(0, |mask, dir| (mask << 1) | u16::from(joins(dir))),
    }
}

/// What hangs on a cell. Only a wall between two others that faces open ground has anything.
fn ornament(terrain: &Grid<Terrain>, cell: Cell) -> Option<u16> {
    // Lamps are evenly spaced, so that their pools of light never meet.
    let ornament = match (u32::from(cell.col) + u32::from(cell.row) * 2) % 5 {
        2 => LAMP,
        0 => Some(scatter(cell.row.into(), cell.col.into()) % 4).filter(|&pick| pick != LAMP)?,
        _ => return None,
    };
    let in_run = [cell, cell.toward(Dir::Left), cell.toward(Dir::Right)]
        .into_iter()
        .all(|at| is_wall(terrain, at));
    (in_run && terrain.is_open(cell.toward(Dir::Down))).then_some(ornament)
}

fn shade_or_light(terrain: &Grid<Terrain>, cell: Cell) -> Option<u16> {
    let above = cell.toward(Dir::Up);
    let is_lamp = |at| ornament(terrain, at) == Some(LAMP);
    match (
        is_wall(terrain, above),
        is_wall(terrain, cell.toward(Dir::Left)),
    ) {
        (false, false) => None,
        (false, true) => Some(BESIDE_WALL),
        _ if is_lamp(above) => Some(UNDER_LAMP),
        _ if is_lamp(above.toward(Dir::Right)) => Some(LEFT_OF_LAMP),
        _ if is_lamp(above.toward(Dir::Left)) => Some(RIGHT_OF_LAMP),
        (true, false) => Some(UNDER_WALL),
        (true, true) => Some(IN_CORNER),
    }
}

/// Mostly the plain floor. One cell in seven has a decal.
fn open_floor(cell: Cell) -> u16 {
    match scatter(cell.row.into(), cell.col.into()) % 28 {
        pick @ 0..=3 => DECALS + pick,
        pick @ 4..=11 => FLOORS + pick % 4,
        _ => FLOORS,
    }
}

/// A number that looks random, but depends only on the position.
fn scatter(row: i32, col: i32) -> u16 {
    let seed = (row as u32)
        .wrapping_mul(7919)
        .wrapping_add((col as u32).wrapping_mul(104_729));
    let mixed = seed.wrapping_add(1).wrapping_mul(0x9e37_79b1);
    ((mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b) >> 16) as u16
}
