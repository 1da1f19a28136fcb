//! Which tile of the terrain sheet a cell shows.

use crate::{
    level::{Draft, Rules, Theme},
    rules::{Cell, Dir, Grid, Terrain},
};

// Each theme's run of tiles: sixteen walls by their neighbours, then these.
const FLOORS: u16 = 16;
const SHADED_FLOORS: u16 = 20;
const TRAP: u16 = 24;
const GOAL: u16 = 25;
const PER_THEME: u16 = 26;

pub(crate) fn theme_of(draft: &Draft) -> Theme {
    draft.info.theme.unwrap_or(if draft.rules == Rules::Sokoban { Theme::Warehouse } else { Theme::Crypt })
}

pub(crate) fn tile_of(terrain: &Grid<Terrain>, theme: Theme, cell: Cell) -> Option<u16> {
    let is_wall = |dir| terrain.get(cell.toward(dir)) == Some(&Terrain::Wall);
    let tile = match terrain.get(cell)? {
        Terrain::Void => return None,
        Terrain::Wall => [Dir::Left, Dir::Down, Dir::Right, Dir::Up]
            .into_iter()
            .fold(0, |mask, dir| mask << 1 | u16::from(is_wall(dir))),
        Terrain::Trap => TRAP,
        Terrain::Goal => GOAL,
        Terrain::Floor => {
            // Scattered by position, and mostly the plain one.
            let mixed = (u32::from(cell.row) * 7919 + u32::from(cell.col) * 104_729).wrapping_mul(0x9e37_79b1);
            let scatter = ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 29) as u16;
            (if is_wall(Dir::Up) { SHADED_FLOORS } else { FLOORS }) + scatter.saturating_sub(4)
        }
    };
    Some(theme as u16 * PER_THEME + tile)
}
