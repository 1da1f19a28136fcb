//! A game in a world of its own, for anyone to drive.

use bevy::ecs::prelude::*;

use super::{
    Happening, Killer, Outcome, Turn,
    board::{Board, Player, Position, Stats},
    install,
    journal::{self, Journal},
    outcome::Standing,
};
use crate::{
    level::{Level, Monster, Occupant, Rules},
    rules::{BarePlates, Cell, Colour, Dir, Hero, Obstacle, Step, Surroundings, Terrain},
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
    ///
    /// The floors of a tower lie side by side in one grid, and the cell is one of that grid.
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

    /// The hero to make forecasts for: a dead one as they were a turn before.
    pub(crate) fn living_hero(&self) -> Option<Hero> {
        if self.outcome() == Outcome::Dead { self.hero_before_last_turn() } else { self.hero() }
    }

    pub(crate) fn hero_before_last_turn(&self) -> Option<Hero> {
        self.world.resource::<Journal>().hero_before()
    }

    /// For asking what another hero could do here.
    pub(crate) fn set_hero(&mut self, hero: Hero) {
        self.world.entity_mut(self.board().player).insert(Stats(hero));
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

    /// The monster, box, crate or door that is on `cell` now.
    pub(crate) fn occupant(&self, cell: Cell) -> Option<&Occupant> {
        match self.board().occupants.get(cell)?.as_ref()? {
            (_, Obstacle::Crate) => Some(&Occupant::Crate),
            _ => self.level.draft().occupants.get(&cell),
        }
    }

    /// The ground as it is now, where a jammed trap is floor.
    pub(crate) fn terrain(&self, cell: Cell) -> Terrain {
        self.surroundings().terrain(cell)
    }

    pub(crate) fn bare_plates(&self) -> BarePlates {
        self.world.resource::<Standing>().bare_plates
    }

    pub(crate) fn is_gate_open(&self, colour: Colour) -> bool {
        self.surroundings().is_gate_open(colour, self.position())
    }

    /// The floor that the player is on, counted from 0.
    pub(crate) fn floor(&self) -> usize {
        self.level.draft().floor_of(self.position())
    }

    /// The shortest walk to `to` that passes nothing and pushes nothing, though it may end on a trap or in an encounter.
    /// A walk to stairs takes them.
    pub(crate) fn way_to(&self, to: Cell) -> Option<Vec<Dir>> {
        let (around, end) = (self.surroundings(), self.level.fixtures().landing(to));
        let is_clear = |cell: Cell| around.obstacle(cell).is_none() && around.terrain(cell) != Terrain::Trap;
        let walk = |end: Cell| {
            self.position().walk_to(end, |here, dir| match Step::take(&around, here, dir) {
                Step::Enter(cell) | Step::Climb { to: cell, .. } => {
                    Some(cell).filter(|&cell| cell == end || is_clear(cell))
                }
                Step::Blocked | Step::Push { .. } | Step::Jam { .. } => None,
            })
        };
        // Stairs on another floor are arrived on, if that is the shorter way to them.
        let is_elsewhere = end != to && self.level.draft().floor_of(to) != self.floor();
        [end]
            .into_iter()
            .chain(is_elsewhere.then_some(to))
            .filter_map(walk)
            .filter(|way| !way.is_empty() || !is_elsewhere)
            .min_by_key(Vec::len)
    }

    /// The cell after each of `moves`, for a walk that meets nothing.
    pub(crate) fn cells_along(&self, moves: &[Dir]) -> Vec<Cell> {
        let step = |cell: &mut Cell, &dir: &Dir| {
            *cell = self.level.fixtures().landing(cell.toward(dir));
            Some(*cell)
        };
        moves.iter().scan(self.position(), step).collect()
    }

    fn surroundings(&self) -> Position<'_> {
        Position(self.board(), self.world.get(self.board().player), self.bare_plates())
    }

    /// What a picture shows on `cell`: a living player hides the rest.
    pub(crate) fn shown(&self, cell: Cell) -> Option<&Occupant> {
        if cell == self.position() && self.outcome() != Outcome::Dead {
            Some(&Occupant::Player)
        } else {
            self.occupant(cell)
        }
    }

    /// Every monster, box, crate and door, in reading order.
    pub(crate) fn occupants(&self) -> impl Iterator<Item = (Cell, &Occupant)> {
        self.level.terrain().cells().filter_map(|cell| Some((cell, self.occupant(cell)?)))
    }

    /// The monsters that are left, in reading order.
    pub(crate) fn monsters(&self) -> impl Iterator<Item = (Cell, &Monster)> {
        self.level.draft().occupants.keys().filter_map(|&cell| Some((cell, self.occupant(cell)?.monster()?)))
    }

    /// What happened in `turn`, counted from 1.
    pub(crate) fn happenings(&self, turn: usize) -> &[Happening] {
        self.world.resource::<Journal>().of_turn(turn)
    }

    pub(crate) fn killer(&self) -> Option<Killer> {
        let cell = self.position();
        (self.outcome() == Outcome::Dead).then(|| self.occupant(cell).map_or(Killer::Trap, |_| Killer::Monster(cell)))
    }

    pub(super) fn board(&self) -> &Board {
        self.world.resource()
    }
}
