//! Tiles as entities: the component of each kind, how it is spawned, and how it is read back. A
//! tile with none of these components is bare floor.

use bevy_ecs::{prelude::*, query::QueryData};

use super::components::spawn_all;
use crate::{
    level::Level,
    rules::{Cell, Colour, Grid, Terrain},
};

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

pub(super) fn spawn_tiles(world: &mut World, level: &Level) -> Grid<Option<Entity>> {
    let terrain = level.terrain();
    let mut floors = Vec::new();
    let mut walls = Vec::new();
    let mut traps = Vec::new();
    let mut goals = Vec::new();
    let mut plates = Vec::new();
    let mut gates = Vec::new();
    let mut stairs = Vec::new();
    let mut seals = Vec::new();
    for cell in terrain.cells() {
        match terrain[cell] {
            Terrain::Void => {}
            Terrain::Floor => floors.push((cell, Tile)),
            Terrain::Wall => walls.push((cell, Wall)),
            Terrain::Trap(damage) => traps.push((cell, Trap { damage })),
            Terrain::Seal => seals.push((cell, Seal)),
            Terrain::Goal => goals.push((cell, Goal)),
            Terrain::Plate(colour) => plates.push((cell, Plate(colour))),
            Terrain::Gate(colour) => gates.push((cell, Gate(colour))),
            Terrain::Stairs(letter) => {
                stairs.push((
                    cell,
                    Stairs {
                        letter,
                        other_end: level.fixtures().landing(cell),
                    },
                ));
            }
        }
    }
    let mut index = terrain.like(None);
    spawn_all(world, &mut index, floors);
    spawn_all(world, &mut index, walls);
    spawn_all(world, &mut index, traps);
    spawn_all(world, &mut index, goals);
    spawn_all(world, &mut index, plates);
    spawn_all(world, &mut index, gates);
    spawn_all(world, &mut index, stairs);
    spawn_all(world, &mut index, seals);
    index
}

#[derive(QueryData)]
pub(super) struct TileKind {
    _tile: &'static Tile,
    is_wall: Has<Wall>,
    trap: Option<&'static Trap>,
    is_seal: Has<Seal>,
    is_goal: Has<Goal>,
    plate: Option<&'static Plate>,
    gate: Option<&'static Gate>,
    pub stairs: Option<&'static Stairs>,
}

impl TileKindItem<'_, '_> {
    pub fn terrain(&self) -> Terrain {
        if self.is_wall {
            Terrain::Wall
        } else if let Some(trap) = self.trap {
            Terrain::Trap(trap.damage)
        } else if self.is_seal {
            Terrain::Seal
        } else if self.is_goal {
            Terrain::Goal
        } else if let Some(Plate(colour)) = self.plate {
            Terrain::Plate(*colour)
        } else if let Some(Gate(colour)) = self.gate {
            Terrain::Gate(*colour)
        } else if let Some(stairs) = self.stairs {
            Terrain::Stairs(stairs.letter)
        } else {
            Terrain::Floor
        }
    }
}
