//! What the entities of a game are made of. Each has a [`Position`], and is a tile or stands on
//! one.

use bevy::{
    ecs::prelude::*,
    prelude::{Deref, DerefMut},
};

use crate::rules::{self, Cell, Colour, Foe, Hero, Item};

#[derive(Component, Clone, Copy)]
pub(super) struct Position(pub Cell);

// The tiles. One with none of these components is bare floor.

#[derive(Component, Default)]
pub(super) struct Tile;

#[derive(Component)]
#[require(Tile)]
pub(super) struct Wall;

#[derive(Component)]
#[require(Tile)]
pub(super) struct Trap {
    pub damage: u32,
}

#[derive(Component)]
#[require(Tile)]
pub(super) struct Plate(pub Colour);

#[derive(Component)]
#[require(Tile)]
pub(super) struct Gate(pub Colour);

#[derive(Component)]
#[require(Tile)]
pub(super) struct Stairs {
    /// Both ends of a flight have the same.
    pub letter: char,
    pub other_end: Cell,
}

#[derive(Component)]
#[require(Tile)]
pub(super) struct Goal;

/// It is taken off its tile when the last guard of the floor falls.
#[derive(Component)]
#[require(Tile)]
pub(super) struct Seal;

// What stands on them.

/// The hero or the worker.
#[derive(Component)]
pub(super) struct Player;

/// The player's numbers, which only a dungeon gives.
#[derive(Component, Deref, DerefMut)]
pub(super) struct Stats(pub Hero);

/// Where the hero comes back to life.
#[derive(Component)]
pub(super) struct RevivalCell(pub Cell);

#[derive(Component)]
pub(super) struct Monster(pub Foe);

/// On a monster: the HP that it takes from a hero who ends a turn beside it.
#[derive(Component)]
pub(super) struct Aura(pub u32);

/// On a wall.
#[derive(Component)]
pub(super) struct Shop {
    pub terms: rules::Shop,
    /// The index of the floor whose sales raise its price.
    pub floor: usize,
}

/// On a wall. The level has its text.
#[derive(Component)]
pub(super) struct Sign;

#[derive(Component)]
pub(super) struct ItemBox(pub Item);

#[derive(Component)]
pub(super) struct Crate;

#[derive(Component)]
pub(super) struct Door(pub Colour);
