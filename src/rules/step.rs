//! Where a move leads: a bump, a step, a flight of stairs or a push.

use super::{
    colour::Colour,
    fight::Foe,
    grid::{Cell, Dir, Terrain},
    hero::Hero,
    plates::BarePlates,
};

/// What stands on a cell, as far as a step cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    Crate,
    Door(Colour),
    /// A monster, a box, a shop or a sign. No crate may go there, and the hero may unless it is on
    /// a wall.
    Encounter,
    /// A monster that the hero's blow would not hurt, which blocks like a wall.
    Immune,
}

impl Obstacle {
    pub fn of_monster(foe: &Foe, hero: &Hero) -> Self {
        if hero.can_hurt(foe) {
            Self::Encounter
        } else {
            Self::Immune
        }
    }
}

/// A position, as the game or a search holds it. Sokoban has only the first two.
pub(crate) trait Surroundings {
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
pub(crate) enum Step {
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
        let is_passable = |terrain: Terrain| match terrain {
            Terrain::Gate(colour) => around.is_gate_open(colour, here),
            Terrain::Seal => false,
            terrain => terrain.is_open(),
        };
        let ahead = here.toward(dir);
        match (around.obstacle(ahead), around.terrain(ahead)) {
            (Some(Obstacle::Crate), _) => {
                let from = ahead;
                let to = ahead.toward(dir);
                match around.terrain(to) {
                    _ if around.obstacle(to).is_some() || around.revival_cell() == Some(to) => {
                        Self::Blocked
                    }
                    Terrain::Stairs(_) => Self::Blocked,
                    Terrain::Trap(_) => Self::Jam { from, to },
                    terrain if is_passable(terrain) => Self::Push { from, to },
                    _ => Self::Blocked,
                }
            }
            (Some(Obstacle::Door(colour)), _) if !around.has_key(colour) => Self::Blocked,
            (Some(Obstacle::Immune), _) => Self::Blocked,
            (_, Terrain::Stairs(_)) => Self::Climb {
                from: ahead,
                to: around.other_stairs(ahead),
            },
            (_, terrain) if is_passable(terrain) => Self::Enter(ahead),
            _ => Self::Blocked,
        }
    }

    /// Where the player then stands, if they have moved.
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
