//! The one owner of the player's attempt at the open level: the game in progress, and every other
//! line that they have played.
//!
//! Nothing else writes a stored attempt. A replay, a game taken over from one, a playtest and the
//! title's demonstration are other games, and leave the game in progress as it is.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    level_key::LevelKey,
    outlines::Outlines,
    progress::Progress,
    record::{Attempt, Record, ReverseAttempt},
    stored_games::whole_walks,
    stored_line::StoredLine,
};
use crate::{
    app::{
        platform::Store,
        state::{Line, fresh_id},
    },
    level::{Level, moves},
    solver::Outline,
    turn::Outcome,
};

/// Exists while a level is open.
#[derive(Resource)]
pub struct CurrentAttempt {
    /// None in a playtest, of which nothing is stored.
    key: Option<LevelKey>,
    level: Level,
    /// As it was last taken from the progress, or handed to it.
    base: Attempt,
    line: Line,
    outcome: Outcome,
    /// The oldest first.
    lines: Vec<StoredLine>,
    outlines: Outlines,
    is_tidy: bool,
    revision: u64,
    reverse: Option<ReverseAttempt>,
}

impl CurrentAttempt {
    pub fn load(key: &LevelKey, level: &Level, progress: &Progress) -> Self {
        let record = progress.of(key).cloned().unwrap_or_default();
        let stored = &record.attempt;
        let line = stored.game().and_then(|game| game.read(level));
        let mut attempt = Self {
            key: Some(key.clone()),
            base: stored.clone(),
            line: line.unwrap_or_default(),
            lines: stored.lines.clone(),
            reverse: stored.reverse.clone(),
            ..Self::unstored(level)
        };
        attempt.add_records(&record);
        if attempt.line == Line::default() {
            attempt.line = attempt.best_line(&record).unwrap_or_default().at_start();
        }
        attempt
    }

    pub fn unstored(level: &Level) -> Self {
        Self {
            key: None,
            level: level.clone(),
            base: Attempt::default(),
            line: Line::default(),
            outcome: Outcome::Unfinished,
            lines: Vec::new(),
            outlines: Outlines::default(),
            is_tidy: false,
            revision: fresh_id(),
            reverse: None,
        }
    }

    /// A record from before there were lines becomes one.
    fn add_records(&mut self, record: &Record) {
        for solution in record.own_records() {
            if !self.lines.iter().any(|line| solution.is_made_by(line)) {
                let moves = moves::parse(&solution.moves).unwrap_or_default();
                let line = whole_walks(&self.level, moves, &[]);
                StoredLine::of(&line, &self.level).add_to(&mut self.lines, &[]);
            }
        }
    }

    fn best_line(&self, record: &Record) -> Option<Line> {
        let best = *record.own_records().first()?;
        let line = self.lines.iter().find(|line| best.is_made_by(line))?;
        line.read(&self.level)
    }

    pub fn is_stored(&self) -> bool {
        self.key.is_some()
    }

    pub fn line(&self) -> &Line {
        &self.line
    }

    pub fn reverse(&self) -> Option<&ReverseAttempt> {
        self.reverse.as_ref()
    }

    pub fn lines(&self) -> &[StoredLine] {
        &self.lines
    }

    /// None for a line that cannot be read, or before the lines are [tidy](Self::is_tidy).
    pub fn outline(&self, line: &StoredLine) -> Option<&Arc<Outline>> {
        self.outlines.of(line)
    }

    /// Whether every line has been played through.
    pub fn is_tidy(&self) -> bool {
        self.is_tidy
    }

    /// Changes each time that the lines have been tidied.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Follows a level that was edited into another. A game that is stored for that one becomes a
    /// line, once this is stored.
    pub fn move_to(&mut self, key: &LevelKey, level: &Level) {
        self.level = level.clone();
        if self.key.as_ref().is_some_and(|own| own != key) {
            self.key = Some(key.clone());
            self.base = Attempt::default();
            self.outlines = Outlines::default();
            self.is_tidy = false;
        }
    }

    /// A lost game is stored as it was before its last move, and a won one at its start.
    fn to_stored(&self) -> Attempt {
        let turn = match self.outcome {
            Outcome::Unfinished => self.line.turn,
            Outcome::Dead => self.line.turn - 1,
            Outcome::Won => 0,
        };
        let line = Line {
            turn,
            ..self.line.clone()
        };
        let game = StoredLine::of(&line, &self.level);
        let (played, redo) = game.moves.split_once('*').unwrap_or((&game.moves, ""));
        Attempt {
            moves: played.to_owned(),
            redo: redo.to_owned(),
            helped: line.helped && !line.moves.is_empty(),
            blocked: game.blocked,
            lines: self.lines.clone(),
            reverse: self.reverse.clone(),
        }
    }
}

/// Changes the attempt, and stores each change.
#[derive(SystemParam, Deref)]
pub struct AttemptWriter<'w> {
    #[deref]
    attempt: ResMut<'w, CurrentAttempt>,
    progress: ResMut<'w, Progress>,
    store: Res<'w, Store>,
}

impl AttemptWriter<'_> {
    /// `line` is the player's own game, and `outcome` how it stands.
    pub fn set_game(&mut self, line: Line, outcome: Outcome) {
        self.attempt.line = line;
        self.attempt.outcome = outcome;
        self.store();
    }

    pub fn set_reverse(&mut self, reverse: Option<ReverseAttempt>) {
        self.attempt.reverse = reverse;
        self.store();
    }

    /// For a line that the player has left.
    pub fn keep(&mut self, line: Line) {
        if !line.moves.is_empty() || !line.blocked.is_empty() {
            self.add(StoredLine::of(&line.at_end(), &self.level));
        }
    }

    /// Keeps the game in progress of one direction, before another takes its place.
    pub fn keep_game(&mut self, is_reversed: bool) {
        let line = match &self.reverse {
            _ if !is_reversed => Some(self.line.clone()),
            Some(reverse) => Line::read(&self.level, &reverse.moves, reverse.helped),
            None => None,
        };
        self.keep(line.unwrap_or_default());
    }

    pub fn add(&mut self, line: StoredLine) {
        self.change_lines(|lines| line.add_to(lines, &[]));
    }

    /// Gives `line` a name, or another one. It is added if it is not among the lines.
    pub fn name(&mut self, line: &StoredLine, name: String) {
        let named = StoredLine {
            name,
            ..line.clone()
        };
        self.change_lines(|lines| {
            if lines.iter().any(|own| own.is(&named)) {
                return;
            }
            let is_meant = |own: &&mut StoredLine| {
                own.name == line.name && own.helped == line.helped && own.has_moves_of(line)
            };
            match lines.iter_mut().find(is_meant) {
                Some(own) => {
                    *own = StoredLine {
                        run: own.run,
                        ..named
                    }
                }
                None => lines.push(named),
            }
        });
    }

    pub fn remove(&mut self, line: &StoredLine) {
        self.change_lines(|lines| lines.retain(|own| !own.is(line)));
    }

    /// Takes in the lines that other copies have stored.
    pub fn refresh(&mut self) {
        if let Some(key) = &self.attempt.key {
            self.progress.refresh(&self.store, key);
        }
        self.store();
    }

    /// Goes on with playing the new lines through, for about so many turns.
    pub fn tidy(&mut self, turns: usize) {
        let attempt = &mut *self.attempt;
        let record = attempt.key.as_ref().and_then(|key| self.progress.of(key));
        let runs = record.map_or(&[][..], |record| &record.runs);
        attempt.is_tidy = (attempt.outlines).tidy(&mut attempt.lines, &attempt.level, runs, turns);
        if attempt.is_tidy {
            attempt.revision = fresh_id();
            if attempt.lines != attempt.base.lines {
                self.store();
            }
        }
    }

    fn change_lines(&mut self, change: impl FnOnce(&mut Vec<StoredLine>)) {
        let before = self.attempt.lines.clone();
        change(&mut self.attempt.lines);
        if self.attempt.lines != before {
            self.attempt.is_tidy = false;
            self.store();
        }
    }

    fn store(&mut self) {
        let attempt = &mut *self.attempt;
        let Some(key) = &attempt.key else {
            return;
        };
        let own = attempt.to_stored();
        let merged = (self.progress).set_attempt(&self.store, key, own.clone(), &attempt.base);
        if merged.lines != attempt.lines {
            attempt.lines.clone_from(&merged.lines);
            attempt.is_tidy = false;
        }
        attempt.base = Attempt {
            lines: attempt.lines.clone(),
            ..own
        };
    }
}
