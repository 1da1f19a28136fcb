//! A line of play, and the text that it is stored as.

use std::collections::BTreeSet;

use crate::{
    level::{Level, Snapshot, moves},
    rules::{Cell, Dir},
    solver::{BlockedStep, Outline},
    turn::{Game, ReverseGame},
};

/// Moves from the start of a level, and how far along them the game stands.
#[derive(Clone, Default, PartialEq)]
pub struct Line {
    pub moves: Vec<Dir>,
    pub turn: usize,
    /// Some of the moves came from a replay or the coach, so a win earns no medal.
    pub helped: bool,
    /// In a Sokoban game that is played in reverse, the cell that the worker has jumped to.
    pub jump: Option<Cell>,
    /// The turn counts in the middle of a walk, where undo and redo do not stop.
    pub mid_action: BTreeSet<usize>,
    /// What an edit of the route meant to do as well.
    pub blocked: Vec<BlockedStep>,
}

impl Line {
    /// Reads what [`Self::written`] writes, or any reverse game. `level` is the real one.
    pub fn read(level: &Level, text: &str, helped: bool) -> Option<Self> {
        if Snapshot::is_one(text) {
            let ReverseGame { jump, moves, turn } = ReverseGame::read(level, text)?;
            return Some(Self {
                moves,
                turn,
                helped,
                jump: Some(jump),
                ..Self::default()
            });
        }
        let (played, undone) = text.split_once('*').unwrap_or((text, ""));
        let played = moves::parse(played).ok()?;
        let mut mid_action = BTreeSet::new();
        for (turn, letter) in text.chars().filter(char::is_ascii_alphabetic).enumerate() {
            if letter.is_ascii_lowercase() {
                mid_action.insert(turn);
            }
        }
        Some(Self {
            turn: played.len(),
            moves: [played, moves::parse(undone).ok()?].concat(),
            helped,
            mid_action,
            ..Self::default()
        })
    }

    /// As in `RrrD*Uu`: a small letter goes on with a walk, and what follows the `*` can be redone.
    /// A reverse game has the form `[rr]LL`.
    pub fn written(&self, level: &Level) -> String {
        if let Some(snapshot) = self.as_snapshot(level) {
            return snapshot;
        }
        let mut letters = moves::letters(&self.moves);
        for &turn in self.mid_action.range(..letters.len()) {
            letters[turn..=turn].make_ascii_lowercase();
        }
        if self.turn < self.moves.len() {
            letters.insert(self.turn, '*');
        }
        letters
    }

    /// None unless it is a reverse game.
    pub fn as_snapshot(&self, level: &Level) -> Option<String> {
        let game = ReverseGame {
            jump: self.jump?,
            moves: self.moves.clone(),
            turn: self.turn,
        };
        Some(game.written(level))
    }

    /// Of all its moves, wherever it stands.
    pub fn outline(&self, level: &Level) -> Outline {
        let reversed = self.jump.and_then(|jump| level.reversed(jump));
        let game = Game::replay(reversed.as_ref().unwrap_or(level), &self.moves);
        Outline::of(&game, &self.blocked)
    }

    /// For moves that nobody made by hand: after `turn`, undo takes back a decision at a time.
    pub fn join_walks(&mut self, outline: &Outline, turn: usize) {
        self.mid_action.split_off(&turn);
        self.mid_action.extend(turn + 1..self.moves.len());
        for decision in &outline.decisions {
            if decision.tally.turns > turn {
                self.mid_action.remove(&decision.tally.turns);
            }
        }
    }

    /// Without the moves that were taken back.
    pub fn played(mut self) -> Self {
        if self.turn < self.moves.len() {
            self.moves.truncate(self.turn);
            self.mid_action.split_off(&self.turn);
            self.blocked.clear();
        }
        self
    }

    pub fn at_start(self) -> Self {
        Self { turn: 0, ..self }
    }

    pub fn at_end(self) -> Self {
        Self {
            turn: self.moves.len(),
            ..self
        }
    }
}
