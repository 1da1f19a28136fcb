//! A tile or a thing to paint with, and what painting does to a draft.

use std::collections::BTreeSet;

use crate::{
    art::{Fixture, SpriteId},
    level::{Draft, Fixtures, Occupant, Rules, Theme},
    rules::{Cell, Colour, Terrain},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Paint {
    Ground(Terrain),
    Thing(Occupant),
}

impl Paint {
    pub const WALL: Self = Self::Ground(Terrain::Wall);

    /// The top layer of `cell`.
    pub fn at(draft: &Draft, cell: Cell) -> Self {
        match draft.occupants.get(&cell) {
            Some(thing) => Self::Thing(thing.clone()),
            None => Self::Ground(draft.terrain[cell]),
        }
    }

    /// Whether the Thing tab has a form for it.
    pub fn has_values(&self) -> bool {
        match self {
            Self::Ground(terrain) => terrain.is_trap(),
            Self::Thing(thing) => thing.has_values(),
        }
    }

    /// None for ground that is drawn from the theme's tiles.
    pub fn sprite(&self, rules: Rules, theme: Theme) -> Option<SpriteId> {
        match self {
            Self::Thing(thing) => Some(SpriteId::standing(thing, rules, theme, Terrain::Floor)),
            &Self::Ground(terrain) => Some(SpriteId::fixture(theme, Fixture::of(terrain)?)),
        }
    }

    pub fn has_colour(&self) -> bool {
        self.in_colour(Colour::Red) != self.in_colour(Colour::Blue)
    }

    /// The same in another colour, if it has one.
    pub fn in_colour(&self, colour: Colour) -> Self {
        match self {
            Self::Ground(terrain) => Self::Ground(terrain.in_colour(colour)),
            Self::Thing(thing) => Self::Thing(thing.in_colour(colour)),
        }
    }

    /// Stairs, the hero and the boss go only on the last of the cells.
    pub fn apply(&self, draft: &mut Draft, cells: &[Cell]) {
        match self {
            Self::Ground(terrain) => paint_ground(draft, *terrain, cells),
            Self::Thing(thing) => paint_thing(draft, thing, cells),
        }
    }
}

fn paint_ground(draft: &mut Draft, terrain: Terrain, cells: &[Cell]) {
    if is_stairs(terrain) {
        if let Some(&last) = cells.last() {
            place_stairs(draft, last);
        }
        return;
    }
    for &cell in cells {
        let standing = draft.occupants.get(&cell);
        if standing.is_some_and(|thing| can_lie_under(terrain, thing)) {
            draft.terrain[cell] = terrain;
        } else {
            draft.put(cell, terrain, None);
        }
    }
}

fn paint_thing(draft: &mut Draft, thing: &Occupant, mut cells: &[Cell]) {
    if is_unique(thing) {
        make_room_for(draft, thing);
        cells = &cells[cells.len().saturating_sub(1)..];
    }
    for &cell in cells {
        let old = draft.terrain[cell];
        let ground = if can_lie_under(old, thing) {
            old
        } else {
            thing.ground()
        };
        draft.put(cell, ground, Some(thing.clone()));
    }
}

/// A goal lies under a crate or the worker, and a plate under a crate. Nothing else shares a cell.
fn can_lie_under(terrain: Terrain, thing: &Occupant) -> bool {
    let is_plate = matches!(terrain, Terrain::Plate(_));
    terrain == Terrain::Goal || (is_plate && *thing == Occupant::Crate)
}

pub fn is_stairs(terrain: Terrain) -> bool {
    matches!(terrain, Terrain::Stairs(_))
}

/// Stairs become the other end of a flight that has only one, or else start a new flight.
fn place_stairs(draft: &mut Draft, cell: Cell) {
    if is_stairs(draft.terrain[cell]) {
        return;
    }
    let unpaired = Fixtures::of(draft).unpaired;
    let stairs = match unpaired.into_iter().find(|&(_, ends)| ends == 1) {
        Some((lone_end, _)) => draft.terrain[lone_end],
        None => Terrain::Stairs(draft.free_stairs_letter()),
    };
    draft.put(cell, stairs, None);
}

/// A level has one hero and one boss.
fn is_unique(thing: &Occupant) -> bool {
    thing.is_boss() || *thing == Occupant::Player
}

/// Takes away the old hero or boss, if `thing` is a new one.
pub fn make_room_for(draft: &mut Draft, thing: &Occupant) {
    if thing.is_boss() {
        draft.occupants.retain(|_, other| !other.is_boss());
    } else if *thing == Occupant::Player {
        draft
            .occupants
            .retain(|_, other| *other != Occupant::Player);
    }
}

/// Takes the top layer off each cell, once even if the cell is listed twice.
pub fn erase(draft: &mut Draft, cells: &[Cell]) {
    let distinct: BTreeSet<Cell> = cells.iter().copied().collect();
    for cell in distinct {
        if draft.occupants.remove(&cell).is_none() {
            draft.terrain[cell] = Terrain::Floor;
        }
    }
}
