//! A line as it is stored.

use serde::{Deserialize, Serialize};

use crate::{
    app::state::Line,
    level::{Level, Snapshot},
    rules::{Cell, Dir},
    solver::{BlockedStep, Deed, Hindrance, PlanStep},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StoredLine {
    /// Empty unless the player has given it one.
    pub name: String,
    /// In the form of [`Line::written`].
    pub moves: String,
    pub helped: bool,
    /// Its number among the wins, once it has been played through and found to be one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run: Option<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub blocked: Vec<StoredBlocked>,
}

/// The turn after which it was due, its row and column, the way of a push, and why it failed. A tuple
/// takes one line of the file, and a broken route may have hundreds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredBlocked(usize, u16, u16, Option<Dir>, Hindrance);

impl StoredBlocked {
    fn of(&BlockedStep { step, hindrance }: &BlockedStep) -> Self {
        let push = if let Deed::Push(dir) = step.deed {
            Some(dir)
        } else {
            None
        };
        Self(step.turn, step.cell.row, step.cell.col, push, hindrance)
    }

    /// None if the level has no such thing.
    fn read(self, level: &Level) -> Option<BlockedStep> {
        let Self(turn, row, col, push, hindrance) = self;
        let cell = Cell { row, col };
        level.terrain().get(cell)?;
        let deed = match push {
            Some(dir) => Deed::Push(dir),
            None => PlanStep::at(level, cell)?.deed,
        };
        let step = PlanStep {
            cell,
            deed,
            turn,
            revives: false,
        };
        Some(BlockedStep { step, hindrance })
    }
}

impl StoredLine {
    /// Without a name. `level` is the real one.
    pub fn of(line: &Line, level: &Level) -> Self {
        Self {
            moves: line.written(level),
            helped: line.helped,
            blocked: line.blocked.iter().map(StoredBlocked::of).collect(),
            ..Self::default()
        }
    }

    /// None if its moves are damaged, or are those of a reverse game that does not fit the level.
    pub fn read(&self, level: &Level) -> Option<Line> {
        let blocked = self.blocked.iter().filter_map(|step| step.read(level));
        Some(Line {
            blocked: blocked.collect(),
            ..Line::read(level, &self.moves, self.helped)?
        })
    }

    pub fn is_named(&self) -> bool {
        !self.name.is_empty()
    }

    /// Such a line goes only when the player deletes it, or for one that is the same but for walking.
    pub fn is_named_or_won(&self) -> bool {
        self.is_named() || self.run.is_some()
    }

    pub fn is_reversed(&self) -> bool {
        Snapshot::is_one(&self.moves)
    }

    /// Whatever number each copy of the game has given it.
    pub fn is(&self, other: &Self) -> bool {
        self.name == other.name && self.helped == other.helped && self.moves == other.moves
    }

    pub fn has_moves_of(&self, other: &Self) -> bool {
        self.letters().eq(other.letters())
    }

    /// Whether it has all the moves of `other`, and no more help.
    fn continues(&self, other: &Self) -> bool {
        let mut own = self.letters();
        let has_moves = other.letters().all(|letter| own.next() == Some(letter));
        let has_blocked = other.blocked.is_empty() || self.blocked == other.blocked;
        has_moves && has_blocked && (other.helped || !self.helped)
    }

    /// In reverse a capital is a pull, and otherwise it only starts a walk.
    fn letters(&self) -> impl Iterator<Item = u8> {
        let is_reversed = self.is_reversed();
        let letters = self.moves.bytes().filter(|&letter| letter != b'*');
        letters.map(move |letter| {
            if is_reversed {
                letter
            } else {
                letter.to_ascii_uppercase()
            }
        })
    }

    /// Adds it to `lines`. One without a name or a number is left out if a line there or in `games`
    /// continues it, and takes the place of those that it continues itself.
    pub fn add_to(self, lines: &mut Vec<Self>, games: &[Self]) {
        // One that has been given a name since is there too.
        let is_it = |line: &Self| {
            let is_named_so = !self.is_named() || line.name == self.name;
            is_named_so && line.helped == self.helped && line.moves == self.moves
        };
        if lines.iter().any(is_it) {
            return;
        }
        if !self.is_named_or_won() {
            if lines.iter().chain(games).any(|line| line.continues(&self)) {
                return;
            }
            lines.retain(|line| line.is_named_or_won() || !self.continues(line));
        }
        lines.push(self);
    }
}
