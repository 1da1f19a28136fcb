//! The entities of a game, in two layers, with an index from cell to entity.

use bevy::{
    ecs::prelude::*,
    prelude::{Deref, DerefMut},
};

use super::outcome::Standing;
use crate::{
    level::{Level, Occupant, Rules},
    rules::{Cell, Foe, Grid, Hero, Item, Terrain},
};

#[derive(Component)]
pub(super) struct Tile(pub Terrain);

/// The hero or the worker. It is not in the index, since it shares a cell with what it meets.
#[derive(Component, Clone, Copy)]
pub(super) struct Player {
    pub cell: Cell,
}

/// The player's numbers, which only a dungeon gives.
#[derive(Component, Deref, DerefMut)]
pub(super) struct Stats(pub Hero);

#[derive(Component)]
pub(super) struct Monster(pub Foe);

#[derive(Component)]
pub(super) struct ItemBox(pub Item);

#[derive(Component)]
pub(super) struct Crate;

#[derive(Resource)]
pub(super) struct Board {
    pub tiles: Grid<Entity>,
    pub occupants: Grid<Option<Entity>>,
    pub player: Entity,
    pub start: Cell,
}

impl Board {
    pub fn terrain(&self, tiles: &Query<&Tile>, cell: Cell) -> Terrain {
        self.tiles.get(cell).and_then(|&tile| tiles.get(tile).ok()).map_or(Terrain::Void, |tile| tile.0)
    }

    pub fn occupant(&self, cell: Cell) -> Option<Entity> {
        *self.occupants.get(cell)?
    }

    pub fn shift(&mut self, from: Cell, to: Cell) {
        self.occupants[to] = self.occupants[from].take();
    }

    pub fn remove(&mut self, cell: Cell, commands: &mut Commands) {
        if let Some(occupant) = self.occupants[cell].take() {
            commands.entity(occupant).despawn();
        }
    }
}

pub(super) fn spawn(world: &mut World, level: &Level) {
    let (draft, terrain) = (level.draft(), level.terrain());
    let mut spawned = world.spawn_batch(terrain.cells().map(|cell| Tile(terrain[cell])).collect::<Vec<_>>());
    let tiles = Grid::from_fn(terrain.rows(), terrain.cols(), |_| spawned.next().unwrap_or(Entity::PLACEHOLDER));
    drop(spawned);
    let mut occupants = terrain.like(None);
    for (&cell, occupant) in &draft.occupants {
        occupants[cell] = spawn_occupant(world, occupant);
    }
    let mut player = world.spawn(Player { cell: level.start() });
    if level.rules() == Rules::Dungeon {
        player.insert(Stats(Hero::default()));
    }
    let board = Board { tiles, occupants, player: player.id(), start: level.start() };
    world.insert_resource(board);
    let loose_crates = draft.crates().filter(|&cell| terrain[cell] != Terrain::Goal).count();
    world.insert_resource(Standing { loose_crates, ..Standing::default() });
}

pub(super) fn spawn_occupant(world: &mut World, occupant: &Occupant) -> Option<Entity> {
    match occupant {
        Occupant::Player => None,
        Occupant::Monster(monster) => Some(world.spawn(Monster(monster.foe)).id()),
        Occupant::Box(item) => Some(world.spawn(ItemBox(*item)).id()),
        Occupant::Crate => Some(world.spawn(Crate).id()),
    }
}
