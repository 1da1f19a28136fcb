//! A game in a world of its own, for anyone to drive.

use bevy_ecs::prelude::*;

use super::{
    board::{Board, BoardView, OccupantKind},
    components::{Aura, Crate, Position, RevivalCell, Stats},
    history::{happening::Happening, journal::Journal, rewind::rewind},
    phases::movement::Turn,
    schedule,
    spawn::spawn_level,
    standing::{Outcome, Sales, Standing},
    tiles::TileKind,
};
use crate::{
    level::{Level, Monster, Occupant, Tally},
    rules::{BarePlates, Cell, Colour, Dir, Hero, Surroundings, Terrain},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Killer {
    Trap,
    Monster(Cell),
    /// Of the monster on this cell.
    Aura(Cell),
}

/// A level being played.
#[warn(missing_docs)]
pub struct Game {
    world: World,
    level: Level,
    player: Entity,
    // Kept, so that a look at the board needs no `&mut`.
    tiles: QueryState<TileKind>,
    occupants: QueryState<OccupantKind>,
    crates: QueryState<&'static Position, With<Crate>>,
}

#[warn(missing_docs)]
impl Game {
    /// The level before its first turn.
    pub fn new(level: &Level) -> Self {
        let mut world = World::new();
        world.init_resource::<Journal>();
        schedule::install(&mut world, level);
        let player = spawn_level(&mut world, level);
        Self {
            tiles: world.query(),
            occupants: world.query(),
            crates: world.query_filtered(),
            world,
            level: level.clone(),
            player,
        }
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
        self.update_queries();
    }

    /// Takes back every turn after the first `turns`.
    pub fn rewind(&mut self, turns: usize) {
        rewind(&mut self.world, &self.level, self.player, turns);
        self.update_queries();
    }

    /// A tile that has lost or regained its trap or seal may be of a kind that the level had none of.
    fn update_queries(&mut self) {
        self.tiles.update_archetypes(&self.world);
        self.occupants.update_archetypes(&self.world);
        self.crates.update_archetypes(&self.world);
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
        self.world.get::<Stats>(self.player).map(|stats| stats.0)
    }

    /// Where the hero or the worker is. A dead hero is on the cell of what killed them.
    ///
    /// The floors of a tower lie side by side in one grid, and the cell is one of that grid.
    pub fn position(&self) -> Cell {
        self.world
            .get::<Position>(self.player)
            .map_or(self.level.start(), |position| position.0)
    }

    #[doc(hidden)]
    pub fn play_all(&mut self, moves: &[Dir]) {
        for &dir in moves {
            if self.is_over() {
                return;
            }
            self.play(dir);
        }
    }

    /// The hero to make forecasts for: a dead one as they were a turn before.
    #[doc(hidden)]
    pub fn living_hero(&self) -> Option<Hero> {
        if self.outcome() == Outcome::Dead {
            self.hero_before_last_turn()
        } else {
            self.hero()
        }
    }

    #[doc(hidden)]
    pub fn hero_before_last_turn(&self) -> Option<Hero> {
        self.world.resource::<Journal>().hero_before()
    }

    /// The hero after so many turns.
    #[doc(hidden)]
    pub fn hero_at(&self, turn: usize) -> Option<Hero> {
        match self.world.resource::<Journal>().after(turn) {
            Some(snapshot) => snapshot.hero,
            None => self.hero(),
        }
    }

    /// For asking what another hero could do here.
    #[doc(hidden)]
    pub fn set_hero(&mut self, hero: Hero) {
        self.world.entity_mut(self.player).insert(Stats(hero));
    }

    #[doc(hidden)]
    pub fn is_over(&self) -> bool {
        self.outcome() != Outcome::Unfinished
    }

    /// All that a score can be made of.
    #[doc(hidden)]
    pub fn tally(&self) -> Tally {
        Tally {
            turns: self.turns(),
            pushes: self.pushes(),
            hp: self.hero().map_or(0, |hero| hero.hp as usize),
        }
    }

    /// What par counts.
    #[doc(hidden)]
    pub fn score(&self) -> usize {
        self.level.objective().score(self.tally())
    }

    /// How many sales the shops of a floor have made.
    #[doc(hidden)]
    pub fn sales(&self, floor: usize) -> u32 {
        self.world
            .get_resource::<Sales>()
            .map_or(0, |sales| sales.0[floor])
    }

    /// What the shop on `cell` asks now.
    #[doc(hidden)]
    pub fn price(&self, cell: Cell) -> Option<u64> {
        let Occupant::Shop(shop) = self.occupant(cell)? else {
            return None;
        };
        Some(shop.price_after(self.sales(self.level.draft().floor_of(cell))))
    }

    /// The HP that auras take from a hero who ends a turn on `cell`.
    #[doc(hidden)]
    pub fn aura(&self, cell: Cell) -> u32 {
        let aura_of = |next| self.world.get::<Aura>(self.board().occupant(next)?);
        cell.neighbours()
            .into_iter()
            .filter_map(aura_of)
            .map(|aura| aura.0)
            .sum()
    }

    #[doc(hidden)]
    pub fn winning_score(&self) -> Option<usize> {
        (self.outcome() == Outcome::Won).then(|| self.score())
    }

    /// In reverse, the way to the crate that the worker holds.
    #[doc(hidden)]
    pub fn grip(&self) -> Option<Dir> {
        self.world.resource::<Standing>().grip
    }

    #[doc(hidden)]
    pub fn loose_crates(&self) -> usize {
        self.world.resource::<Standing>().loose_crates
    }

    /// The monster, box, crate, door, shop or sign that is on `cell` now.
    #[doc(hidden)]
    pub fn occupant(&self, cell: Cell) -> Option<&Occupant> {
        let entity = self.board().occupant(cell)?;
        if self.world.entity(entity).contains::<Crate>() {
            return Some(&Occupant::Crate);
        }
        // Anything else is where the level put it, and the level has its name and its look.
        self.level.draft().occupants.get(&cell)
    }

    /// The ground as it is now, where a jammed trap and an open seal are floor.
    #[doc(hidden)]
    pub fn terrain(&self, cell: Cell) -> Terrain {
        self.view().terrain(cell)
    }

    #[doc(hidden)]
    pub fn bare_plates(&self) -> BarePlates {
        self.world.resource::<Standing>().bare_plates
    }

    #[doc(hidden)]
    pub fn is_gate_open(&self, colour: Colour) -> bool {
        self.view().is_gate_open(colour, self.position())
    }

    /// The floor that the player is on, counted from 0.
    #[doc(hidden)]
    pub fn floor(&self) -> usize {
        self.level.draft().floor_of(self.position())
    }

    pub(super) fn view(&self) -> BoardView<'_> {
        let player = self.world.entity(self.player);
        BoardView {
            board: self.board(),
            tiles: self.tiles.query_manual(&self.world),
            occupants: self.occupants.query_manual(&self.world),
            bare_plates: self.bare_plates(),
            hero: player.get::<Stats>().map(|stats| &stats.0),
            revival_cell: player.get::<RevivalCell>().map(|revival| revival.0),
        }
    }

    /// What a picture shows on `cell`: a living player hides the rest.
    #[doc(hidden)]
    pub fn shown(&self, cell: Cell) -> Option<&Occupant> {
        if cell == self.position() && self.outcome() != Outcome::Dead {
            Some(&Occupant::Player)
        } else {
            self.occupant(cell)
        }
    }

    /// Every monster, box, crate, door, shop and sign, in reading order.
    #[doc(hidden)]
    pub fn occupants(&self) -> impl Iterator<Item = (Cell, &Occupant)> {
        let board = self.board();
        let taken = board
            .occupants
            .cells()
            .filter(|&cell| board.occupants[cell].is_some());
        taken.filter_map(|cell| Some((cell, self.occupant(cell)?)))
    }

    /// The monsters that are left, in reading order.
    #[doc(hidden)]
    pub fn monsters(&self) -> impl Iterator<Item = (Cell, &Monster)> {
        self.level
            .draft()
            .occupants
            .keys()
            .filter_map(|&cell| Some((cell, self.occupant(cell)?.monster()?)))
    }

    /// What happened in `turn`, counted from 1.
    #[doc(hidden)]
    pub fn happenings(&self, turn: usize) -> &[Happening] {
        self.world.resource::<Journal>().of_turn(turn)
    }

    #[doc(hidden)]
    pub fn killer(&self) -> Option<Killer> {
        if self.outcome() != Outcome::Dead {
            return None;
        }
        self.happenings(self.turns())
            .iter()
            .rev()
            .find_map(|happening| match *happening {
                Happening::Stung { from, .. } => Some(Killer::Aura(from)),
                Happening::Fought { at, .. } => Some(Killer::Monster(at)),
                Happening::Trapped { .. } => Some(Killer::Trap),
                _ => None,
            })
    }

    /// In no particular order.
    pub(super) fn crates(&self) -> impl Iterator<Item = Cell> {
        self.crates
            .iter_manual(&self.world)
            .map(|position| position.0)
    }

    pub(super) fn board(&self) -> &Board {
        self.world.resource()
    }
}
