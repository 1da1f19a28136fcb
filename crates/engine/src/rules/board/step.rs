//! Where a move leads: a bump, a step, a flight of stairs or a push.

use super::{
    colour::Colour,
    grid::{Cell, Dir},
    plates::BarePlates,
    terrain::{Passage, Terrain},
};
use crate::rules::{fight::Foe, hero::Hero};

/// What stands on a cell, as far as a step cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Crate,
    Door(Colour),
    /// A monster, a box, a shop or a sign. No crate may go there, and the hero may unless it is on
    /// a wall.
    Encounter,
    /// A monster that the hero's blow would not hurt, which blocks like a wall.
    Immune,
}

impl Obstacle {
    #[inline]
    pub fn of_monster(foe: &Foe, hero: &Hero) -> Self {
        if hero.can_hurt(foe) {
            Self::Encounter
        } else {
            Self::Immune
        }
    }
}

/// A position, as the game or a search holds it. Sokoban has only the first two.
pub trait Surroundings {
    /// `Void` off the board, and `Floor` where a trap has been jammed or a seal has opened.
    fn terrain(&self, cell: Cell) -> Terrain;

    fn obstacle(&self, cell: Cell) -> Option<Obstacle>;

    fn bare_plates(&self) -> BarePlates {
        BarePlates::default()
    }

    fn has_key(&self, _: Colour) -> bool {
        false
    }

    fn other_stairs(&self, stairs: Cell) -> Cell {
        stairs
    }

    /// Where a hero comes back to, which no crate may take.
    fn revival_cell(&self) -> Option<Cell> {
        None
    }

    /// With the hero on `here`.
    fn is_gate_open(&self, colour: Colour, here: Cell) -> bool {
        self.bare_plates().opens(colour, self.terrain(here))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Blocked,
    Enter(Cell),
    Climb {
        from: Cell,
        to: Cell,
    },
    /// The crate at `from` goes to `to`, and the player follows it.
    Push {
        from: Cell,
        to: Cell,
    },
    /// The same onto a trap, and both are gone.
    Jam {
        from: Cell,
        to: Cell,
    },
}

impl Step {
    /// Always inlined, since the tower searches call it for every crate and gate that they pass.
    #[inline(always)]
    pub fn take(around: &impl Surroundings, here: Cell, dir: Dir) -> Self {
        let ahead = here.toward(dir);
        match around.obstacle(ahead) {
            Some(Obstacle::Crate) => return Self::push(around, here, dir),
            Some(Obstacle::Door(colour)) if !around.has_key(colour) => return Self::Blocked,
            Some(Obstacle::Immune) => return Self::Blocked,
            Some(Obstacle::Door(_) | Obstacle::Encounter) | None => {}
        }
        let terrain = around.terrain(ahead);
        if !lets_in(terrain, around, here) {
            Self::Blocked
        } else if terrain.passage() == Passage::Jump {
            Self::Climb {
                from: ahead,
                to: around.other_stairs(ahead),
            }
        } else {
            Self::Enter(ahead)
        }
    }

    /// The same with a crate ahead.
    #[inline(always)]
    fn push(around: &impl Surroundings, here: Cell, dir: Dir) -> Self {
        let from = here.toward(dir);
        let to = from.toward(dir);
        let terrain = around.terrain(to);
        let is_taken = around.obstacle(to).is_some() || around.revival_cell() == Some(to);
        if is_taken || !lets_in(terrain, around, here) {
            return Self::Blocked;
        }
        match terrain.passage() {
            Passage::Never | Passage::Jump => Self::Blocked,
            Passage::Paid(_) => Self::Jam { from, to },
            Passage::Always | Passage::Conditional => Self::Push { from, to },
        }
    }

    /// Where the player then stands, if they have moved and pushed nothing.
    #[inline]
    pub fn end_on_foot(self) -> Option<Cell> {
        match self {
            Self::Enter(cell) | Self::Climb { to: cell, .. } => Some(cell),
            Self::Blocked | Self::Push { .. } | Self::Jam { .. } => None,
        }
    }

    /// Where the player then stands, if they have moved.
    #[inline]
    pub fn end(self) -> Option<Cell> {
        match self {
            Self::Blocked => None,
            Self::Enter(cell)
            | Self::Climb { to: cell, .. }
            | Self::Push { from: cell, .. }
            | Self::Jam { from: cell, .. } => Some(cell),
        }
    }
}

/// Whether the hero, or a crate, may move onto a tile while the hero stands on `here`.
#[inline(always)]
fn lets_in(terrain: Terrain, around: &impl Surroundings, here: Cell) -> bool {
    match terrain {
        // A seal that has opened is floor.
        Terrain::Void | Terrain::Wall | Terrain::Seal => false,
        Terrain::Gate(colour) => around.is_gate_open(colour, here),
        Terrain::Floor
        | Terrain::Trap(_)
        | Terrain::Goal
        | Terrain::Plate(_)
        | Terrain::Stairs(_) => true,
    }
}
