//! A game in a world of its own, for anyone to drive.

use bevy::ecs::prelude::*;

use super::{
    Happening, Killer, Outcome, Turn,
    board::{Board, Crate, Player, Stats},
    install,
    journal::{self, Journal},
    outcome::Standing,
};
use crate::{
    level::{Level, Occupant, Rules},
    rules::{Cell, Dir, Hero},
};

/// A level being played.
pub struct Game {
    world: World,
    level: Level,
}

impl Game {
    /// The level before its first turn.
    pub fn new(level: &Level) -> Self {
        let mut world = World::new();
        install(&mut world, level);
        Self { world, level: level.clone() }
    }

    /// The level after `moves`. Those after the end of the game are ignored.
    pub fn replay(level: &Level, moves: &[Dir]) -> Self {
        let mut game = Self::new(level);
        game.play_all(moves);
        game
    }

    /// Plays one turn, unless the game is over.
    pub fn play(&mut self, dir: Dir) {
        self.world.trigger(Turn(dir));
        self.world.flush();
    }

    /// Takes back every turn after the first `turns`.
    pub fn rewind(&mut self, turns: usize) {
        journal::rewind(&mut self.world, &self.level, turns);
    }

    /// The level as it was at the start.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Whether and how the game has ended.
    pub fn outcome(&self) -> Outcome {
        self.world.resource::<Standing>().outcome
    }

    /// The turns played, blocked ones included.
    pub fn turns(&self) -> usize {
        self.world.resource::<Journal>().turns()
    }

    /// The turns that moved a crate.
    pub fn pushes(&self) -> usize {
        self.world.resource::<Standing>().pushes
    }

    /// The hero, in a dungeon.
    pub fn hero(&self) -> Option<Hero> {
        self.world.get::<Stats>(self.board().player).map(|stats| stats.0)
    }

    /// Where the hero or the worker is. A dead hero is on the cell of what killed them.
    pub fn position(&self) -> Cell {
        self.world.get::<Player>(self.board().player).map_or(self.level.start(), |player| player.cell)
    }

    pub(crate) fn play_all(&mut self, moves: &[Dir]) {
        for &dir in moves {
            if self.is_over() {
                return;
            }
            self.play(dir);
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.outcome() != Outcome::Unfinished
    }

    /// What par counts: turns in a dungeon, pushes in Sokoban.
    pub(crate) fn score(&self) -> usize {
        match self.level.rules() {
            Rules::Dungeon => self.turns(),
            Rules::Sokoban => self.pushes(),
        }
    }

    pub(crate) fn winning_score(&self) -> Option<usize> {
        (self.outcome() == Outcome::Won).then(|| self.score())
    }

    pub(crate) fn loose_crates(&self) -> usize {
        self.world.resource::<Standing>().loose_crates
    }

    /// The monster, box or crate that is on `cell` now.
    pub(crate) fn occupant(&self, cell: Cell) -> Option<&Occupant> {
        let entity = self.board().occupant(cell)?;
        if self.world.get::<Crate>(entity).is_some() {
            Some(&Occupant::Crate)
        } else {
            self.level.draft().occupants.get(&cell)
        }
    }

    /// What a picture shows on `cell`: a living player hides the rest.
    pub(crate) fn shown(&self, cell: Cell) -> Option<&Occupant> {
        if cell == self.position() && self.outcome() != Outcome::Dead {
            Some(&Occupant::Player)
        } else {
            self.occupant(cell)
        }
    }

    /// Every monster, box and crate, in reading order.
    pub(crate) fn occupants(&self) -> impl Iterator<Item = (Cell, &Occupant)> {
        self.level.terrain().cells().filter_map(|cell| Some((cell, self.occupant(cell)?)))
    }

    /// What happened in `turn`, counted from 1.
    pub(crate) fn happenings(&self, turn: usize) -> &[Happening] {
        self.world.resource::<Journal>().of_turn(turn)
    }

    pub(crate) fn killer(&self) -> Option<Killer> {
        let cell = self.position();
        (self.outcome() == Outcome::Dead).then(|| self.occupant(cell).map_or(Killer::Trap, |_| Killer::Monster(cell)))
    }

    fn board(&self) -> &Board {
        self.world.resource()
    }
}
