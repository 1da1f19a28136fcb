//! How a tower's plates, gates, stairs, seals and jammed traps stand, for a picture of them.

use std::cmp::Ordering;

use crate::{
    level::{Draft, Fixtures, Occupant},
    rules::{Cell, Colour, Terrain},
    turn::Game,
};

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
    pub fn in_game(game: &Game, cell: Cell) -> Option<Self> {
        let level = game.level();
        let is_held = || cell == game.position() || game.occupant(cell).is_some();
        match level.terrain()[cell] {
            Terrain::Plate(colour) => Some(Self::Plate(colour, is_held())),
            Terrain::Gate(colour) => Some(Self::Gate(colour, game.is_gate_open(colour))),
            Terrain::Trap(_) => {
                (level.is_tower() && !game.terrain(cell).is_trap()).then_some(Self::Jammed)
            }
            Terrain::Seal => Some(Self::Seal(game.terrain(cell) != Terrain::Seal)),
            _ => Self::in_draft(level.draft(), level.fixtures(), cell),
        }
    }

    /// As the editor shows it, with every gate shut.
    pub fn in_draft(draft: &Draft, fixtures: &Fixtures, cell: Cell) -> Option<Self> {
        match draft.terrain[cell] {
            Terrain::Plate(colour) => Some(Self::Plate(
                colour,
                draft.occupants.get(&cell) == Some(&Occupant::Crate),
            )),
            Terrain::Gate(colour) => Some(Self::Gate(colour, false)),
            Terrain::Stairs(_) => Some(Self::Stairs(
                draft
                    .floor_of(fixtures.landing(cell))
                    .cmp(&draft.floor_of(cell)),
            )),
            Terrain::Seal => Some(Self::Seal(false)),
            Terrain::Void | Terrain::Wall | Terrain::Floor | Terrain::Trap(_) | Terrain::Goal => {
                None
            }
        }
    }

    /// Which of its sprite's frames shows it. A gate has one between shut and open.
    pub fn frame(self) -> usize {
        match self {
            Self::Plate(_, true) | Self::Seal(true) => 1,
            Self::Gate(_, true) => 2,
            _ => 0,
        }
    }
}
