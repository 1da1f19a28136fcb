//! What the things that stand on the tiles are made of. Every entity of a game has a [`Position`].

use bevy_derive::{Deref, DerefMut};
use bevy_ecs::{bundle::NoBundleEffect, prelude::*};

use crate::rules::{self, Cell, Colour, Foe, Grid, Hero, Item};

#[derive(Component, Clone, Copy)]
pub(super) struct Position(pub Cell);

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

/// Things of one kind can be thousands, and are much quicker to spawn together.
pub(super) fn spawn_all<B: Bundle<Effect: NoBundleEffect>>(
    world: &mut World,
    index: &mut Grid<Option<Entity>>,
    things: Vec<(Cell, B)>,
) {
    if things.is_empty() {
        return;
    }
    let cells: Vec<Cell> = things.iter().map(|(cell, _)| *cell).collect();
    let bundles = things
        .into_iter()
        .map(|(cell, thing)| (Position(cell), thing));
    for (entity, cell) in world.spawn_batch(bundles).zip(cells) {
        index[cell] = Some(entity);
    }
}
