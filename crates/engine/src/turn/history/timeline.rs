//! A game is a level plus a move string. Undo, redo and seeking all move one cursor along it.

use std::collections::BTreeSet;

use crate::{
    level::{Level, limits},
    rules::Dir,
    turn::game::Game,
};

pub struct Timeline {
    game: Game,
    moves: Vec<Dir>,
    /// Turn counts in the middle of an action, such as a clicked walk, where undo and redo do not
    /// stop.
    mid_action: BTreeSet<usize>,
    /// The turn that had been reached before a change of level ended the game sooner.
    cut_short_of: Option<usize>,
}

impl Timeline {
    pub fn new(level: &Level) -> Self {
        Self {
            game: Game::new(level),
            moves: Vec::new(),
            mid_action: BTreeSet::new(),
            cut_short_of: None,
        }
    }

    /// Puts other moves in place of all, and goes to `turn` of them.
    pub fn load(&mut self, moves: Vec<Dir>, turn: usize) {
        self.game.rewind(0);
        self.moves = moves;
        self.mid_action = BTreeSet::new();
        self.seek(turn);
    }

    pub fn mid_action(&self) -> &BTreeSet<usize> {
        &self.mid_action
    }

    pub fn set_mid_action(&mut self, turns: BTreeSet<usize>) {
        self.mid_action = turns;
    }

    /// Lets `try_out` play on, and takes its moves back.
    pub fn imagine<T>(&mut self, try_out: impl FnOnce(&mut Game) -> T) -> T {
        let turn = self.turn();
        let found = try_out(&mut self.game);
        self.game.rewind(turn);
        found
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn moves(&self) -> &[Dir] {
        &self.moves
    }

    pub fn turn(&self) -> usize {
        self.game.turns()
    }

    pub fn played(&self) -> &[Dir] {
        &self.moves[..self.turn()]
    }

    pub fn is_at_end(&self) -> bool {
        self.game.is_over() || self.turn() == self.moves.len()
    }

    /// Plays a new move in place of whatever lay ahead. Returns whether a turn was taken.
    pub fn play(&mut self, dir: Dir, continues_action: bool) -> bool {
        let turn = self.turn();
        if self.game.is_over() || turn == limits::MOVES {
            return false;
        }
        self.cut_short_of = None;
        self.moves.truncate(turn);
        self.moves.push(dir);
        self.mid_action.split_off(&turn);
        if continues_action && turn > 0 {
            self.mid_action.insert(turn);
        }
        self.game.play(dir);
        true
    }

    /// Goes to `turn`, or as near as the moves and the end of the game allow.
    pub fn seek(&mut self, turn: usize) {
        self.cut_short_of = None;
        let turn = turn.min(self.moves.len());
        self.game.rewind(turn);
        self.game.play_all(&self.moves[self.game.turns()..turn]);
    }

    pub fn undo(&mut self) {
        let start_of_action = (0..self.turn()).rfind(|turn| !self.mid_action.contains(turn));
        self.seek(start_of_action.unwrap_or(0));
    }

    pub fn redo(&mut self) {
        let end_of_action =
            (self.turn() + 1..self.moves.len()).find(|turn| !self.mid_action.contains(turn));
        self.seek(end_of_action.unwrap_or(self.moves.len()));
    }

    /// Re-runs the moves made so far on a changed level.
    pub fn change_level(&mut self, level: &Level) {
        let turn = self.cut_short_of.unwrap_or(self.turn());
        self.game = Game::new(level);
        self.seek(turn);
        self.cut_short_of = (self.turn() < turn).then_some(turn);
    }
}
