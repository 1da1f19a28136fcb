//! How each kind of tile is drawn, and how those that change in play stand.

use std::cmp::Ordering;

use crate::{
    level::{Draft, Fixtures, Occupant, Theme},
    rules::{Cell, Colour, Terrain},
    turn::Game,
};

/// A kind of tile is in the terrain sheet, or is a sprite that lies on plain floor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Drawing {
    Nothing,
    Wall,
    Floor,
    Trap,
    Goal,
    Fixture(Fixture),
}

impl Drawing {
    pub fn of(terrain: Terrain) -> Self {
        match terrain {
            Terrain::Void => Self::Nothing,
            Terrain::Wall => Self::Wall,
            Terrain::Floor => Self::Floor,
            Terrain::Trap(_) => Self::Trap,
            Terrain::Goal => Self::Goal,
            Terrain::Plate(colour) => Self::Fixture(Fixture::Plate(colour, false)),
            Terrain::Gate(colour) => Self::Fixture(Fixture::Gate(colour, false)),
            Terrain::Stairs(_) => Self::Fixture(Fixture::Stairs(Ordering::Greater)),
            Terrain::Seal => Self::Fixture(Fixture::Seal(false)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fixture {
    /// With whether it is held.
    Plate(Colour, bool),
    /// With whether it is open.
    Gate(Colour, bool),
    /// With how the floor at the other end compares to this one.
    Stairs(Ordering),
    Jammed,
    /// With whether it is open.
    Seal(bool),
}

impl Fixture {
    /// As the palette shows it. None for a tile of the terrain sheet.
    pub fn of(terrain: Terrain) -> Option<Self> {
        let Drawing::Fixture(fixture) = Drawing::of(terrain) else {
            return None;
        };
        Some(fixture)
    }

    /// As the editor shows it, with every gate shut.
    pub fn in_draft(draft: &Draft, fixtures: &Fixtures, cell: Cell) -> Option<Self> {
        let fixture = Self::of(draft.terrain[cell])?;
        Some(match fixture {
            Self::Plate(colour, _) => {
                let is_held = draft.occupants.get(&cell) == Some(&Occupant::Crate);
                Self::Plate(colour, is_held)
            }
            Self::Stairs(_) => {
                let other_floor = draft.floor_of(fixtures.landing(cell));
                Self::Stairs(other_floor.cmp(&draft.floor_of(cell)))
            }
            Self::Gate(..) | Self::Jammed | Self::Seal(_) => fixture,
        })
    }

    pub fn in_game(game: &Game, cell: Cell) -> Option<Self> {
        let level = game.level();
        if level.terrain()[cell].is_trap() {
            let is_jammed = level.is_tower() && !game.terrain(cell).is_trap();
            return is_jammed.then_some(Self::Jammed);
        }
        let fixture = Self::in_draft(level.draft(), level.fixtures(), cell)?;
        Some(match fixture {
            Self::Plate(colour, _) => {
                let is_held = cell == game.position() || game.occupant(cell).is_some();
                Self::Plate(colour, is_held)
            }
            Self::Gate(colour, _) => Self::Gate(colour, game.is_gate_open(colour)),
            Self::Seal(_) => Self::Seal(game.terrain(cell) != Terrain::Seal),
            Self::Stairs(_) | Self::Jammed => fixture,
        })
    }

    pub(super) fn sprite_name(self, theme: Theme) -> String {
        let name = match self {
            Self::Plate(colour, _) => format!("{theme:?}_plate_{colour:?}"),
            Self::Gate(colour, _) => format!("{theme:?}_gate_{colour:?}"),
            Self::Stairs(Ordering::Greater) => format!("{theme:?}_stairs_up"),
            Self::Stairs(Ordering::Less) => format!("{theme:?}_stairs_down"),
            Self::Stairs(Ordering::Equal) => format!("{theme:?}_stairs_level"),
            Self::Jammed => format!("{theme:?}_jammed"),
            Self::Seal(_) => "seal".to_owned(),
        };
        name.to_lowercase()
    }

    /// Which of its sprite's frames shows it. A gate has one between shut and open.
    pub fn frame(self) -> usize {
        match self {
            Self::Plate(_, is_held) => is_held.into(),
            Self::Seal(is_open) => is_open.into(),
            Self::Gate(_, true) => 2,
            Self::Gate(_, false) | Self::Stairs(_) | Self::Jammed => 0,
        }
    }
}
