//! What a plan is made of, and how one is read off a game.

use rpg_extreme_engine::{
    level::{Level, Occupant},
    rules::{Cell, Dir, Item},
    turn::{Game, Happening},
};
use serde::{Deserialize, Serialize};

/// A game with the walking left out. Its steps may be removed, added and reordered at will.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub steps: Vec<PlanStep>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlanStep {
    /// Of the monster, door, box, shop or crate, or else where the hero is hurt.
    pub cell: Cell,
    pub deed: Deed,
    /// In the game that it was read from, counted from 1. It is 0 in a step that was made up.
    pub turn: usize,
    /// Whether the hero is meant to die of it, and come back at the start.
    pub revives: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Deed {
    Fight,
    Door,
    Box(Item),
    Sale {
        item: Item,
        /// The move against the shop, and so the side to buy from. With none, or if that side is
        /// out of reach, the nearest side will do.
        dir: Option<Dir>,
    },
    Push(Dir),
    /// A step onto a trap or into an aura, which in a dungeon can be a short cut. Under the classic
    /// rules it is part of the walking.
    Hazard,
    /// A blocked move on a trap or in an aura, on the way to a revival.
    Wait(Dir),
}

impl Deed {
    /// Whether it only marks the way to the next step. Such a step is never put off, and never fails.
    pub fn is_waypoint(self) -> bool {
        matches!(self, Self::Hazard | Self::Wait(_))
    }
}

impl PlanStep {
    /// The step that meets the monster, door, box or shop which the level puts on `cell`.
    pub fn at(level: &Level, cell: Cell) -> Option<Self> {
        let deed = match *level.draft().occupants.get(&cell)? {
            Occupant::Monster(_) => Deed::Fight,
            Occupant::Door(_) => Deed::Door,
            Occupant::Box(item) => Deed::Box(item),
            Occupant::Shop(shop) => Deed::Sale {
                item: shop.sells,
                dir: None,
            },
            Occupant::Player | Occupant::Crate | Occupant::Sign(_) => return None,
        };
        Some(Self {
            cell,
            deed,
            turn: 0,
            revives: false,
        })
    }

    /// Where it leaves its crate, if it is a push.
    pub fn landing(&self) -> Option<Cell> {
        let Deed::Push(dir) = self.deed else {
            return None;
        };
        Some(self.cell.toward(dir))
    }

    /// Whenever it is done, and from whichever side of a shop.
    pub fn is_same_deed(&self, other: &Self) -> bool {
        let is_sale = |step: &Self| matches!(step.deed, Deed::Sale { .. });
        self.cell == other.cell && (self.deed == other.deed || is_sale(self) && is_sale(other))
    }
}

impl Plan {
    /// Everything that has been done in a game so far.
    pub fn of(game: &Game) -> Self {
        let mut steps = Vec::new();
        let mut here = game.level().start();
        for turn in 1..=game.turns() {
            let record = TurnRecord::read(game.happenings(turn), here);
            here = record.revived_at.unwrap_or(record.end);
            if let Some((cell, deed)) = record.deed.or_else(|| record.hazard()) {
                steps.push(PlanStep {
                    cell,
                    deed,
                    turn,
                    revives: record.revived_at.is_some(),
                });
            }
        }
        let last_revival = steps.iter().rfind(|step| step.revives);
        let last_revival = last_revival.map_or(0, |step| step.turn);
        let counts_turns = game.level().rules().has_levels();
        steps.retain(|step| match step.deed {
            Deed::Hazard => counts_turns,
            Deed::Wait(_) => step.turn <= last_revival,
            _ => true,
        });
        Self { steps }
    }

    /// Whether it has the same steps, whatever their turns.
    pub fn is_like(&self, other: &Self) -> bool {
        let timeless = |step: &PlanStep| PlanStep { turn: 0, ..*step };
        let own = self.steps.iter().map(timeless);
        own.eq(other.steps.iter().map(timeless))
    }
}

/// What a plan needs to know of one turn.
struct TurnRecord {
    deed: Option<(Cell, Deed)>,
    /// Where the move left the hero, before any revival.
    end: Cell,
    bump: Option<Dir>,
    is_hurt: bool,
    revived_at: Option<Cell>,
}

impl TurnRecord {
    fn read(happenings: &[Happening], here: Cell) -> Self {
        let mut record = Self {
            deed: None,
            end: here,
            bump: None,
            is_hurt: false,
            revived_at: None,
        };
        for &happening in happenings {
            record.note(happening);
        }
        record
    }

    fn note(&mut self, happening: Happening) {
        match happening {
            Happening::Moved { to, .. } | Happening::Climbed { to, .. } => self.end = to,
            Happening::Bumped(dir) => self.bump = Some(dir),
            Happening::Trapped { .. } | Happening::Stung { .. } => self.is_hurt = true,
            Happening::Revived { at } => self.revived_at = Some(at),
            Happening::Fought { at, .. } => self.deed = Some((at, Deed::Fight)),
            Happening::Unlocked { at, .. } => self.deed = Some((at, Deed::Door)),
            Happening::Looted { at, item, .. } => self.deed = Some((at, Deed::Box(item))),
            Happening::Bought { at, item, .. } => {
                let dir = self.bump;
                self.deed = Some((at, Deed::Sale { item, dir }));
            }
            Happening::Pushed { from, to, .. } => {
                let dir = Dir::ALL.into_iter().find(|&dir| from.toward(dir) == to);
                self.deed = dir.map(|dir| (from, Deed::Push(dir)));
            }
            _ => {}
        }
    }

    fn hazard(&self) -> Option<(Cell, Deed)> {
        let deed = self.bump.map_or(Deed::Hazard, Deed::Wait);
        self.is_hurt.then_some((self.end, deed))
    }
}
