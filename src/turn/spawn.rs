//! Makes the entities of a level.

use bevy::ecs::{bundle::NoBundleEffect, prelude::*};

use super::{
    board::Board,
    components::{
        Aura, Crate, Door, Gate, Goal, ItemBox, Monster, Plate, Player, Position, RevivalCell,
        Seal, Shop, Sign, Stairs, Stats, Tile, Trap, Wall,
    },
    seals::Guards,
    standing::{Sales, Standing},
};
use crate::{
    level::{Level, Occupant},
    rules::{BarePlates, Cell, Colour, Grid, Terrain},
};

/// Returns the player.
pub(super) fn spawn_level(world: &mut World, level: &Level) -> Entity {
    let board = Board {
        tiles: spawn_tiles(world, level),
        occupants: spawn_occupants(world, level),
    };
    world.insert_resource(board);
    world.insert_resource(first_standing(level));
    if level.is_tower() {
        world.insert_resource(Sales(vec![0; level.draft().floor_count()]));
        world.insert_resource(Guards::new(level));
    }
    let mut player = world.spawn((Player, Position(level.start())));
    if level.rules().has_fights() {
        player.insert((
            Stats(level.draft().first_hero()),
            RevivalCell(level.start()),
        ));
    }
    player.id()
}

fn spawn_tiles(world: &mut World, level: &Level) -> Grid<Option<Entity>> {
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

fn spawn_occupants(world: &mut World, level: &Level) -> Grid<Option<Entity>> {
    let mut index = level.terrain().like(None);
    let mut monsters = Vec::new();
    for (&cell, occupant) in &level.draft().occupants {
        match occupant {
            Occupant::Monster(monster) if monster.foe.traits.aura == 0 => {
                monsters.push((cell, Monster(monster.foe)));
            }
            other => index[cell] = spawn_occupant(world, level, cell, other),
        }
    }
    spawn_all(world, &mut index, monsters);
    index
}

/// Things of one kind can be thousands, and are much quicker to spawn together.
fn spawn_all<B: Bundle<Effect: NoBundleEffect>>(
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

/// None for the player, who is not in the index.
pub(super) fn spawn_occupant(
    world: &mut World,
    level: &Level,
    cell: Cell,
    occupant: &Occupant,
) -> Option<Entity> {
    let position = Position(cell);
    let entity = match occupant {
        Occupant::Player => return None,
        Occupant::Monster(monster) => match monster.foe.traits.aura {
            0 => world.spawn((position, Monster(monster.foe))),
            damage => world.spawn((position, Monster(monster.foe), Aura(damage))),
        },
        &Occupant::Shop(terms) => {
            let floor = level.draft().floor_of(cell);
            world.spawn((position, Shop { terms, floor }))
        }
        Occupant::Sign(_) => world.spawn((position, Sign)),
        Occupant::Box(item) => world.spawn((position, ItemBox(*item))),
        Occupant::Crate => world.spawn((position, Crate)),
        Occupant::Door(colour) => world.spawn((position, Door(*colour))),
    };
    Some(entity.id())
}

fn first_standing(level: &Level) -> Standing {
    let terrain = level.terrain();
    let mut standing = Standing {
        bare_plates: BarePlates::all(&level.fixtures().plates),
        ..Standing::default()
    };
    for cell in level.draft().crates() {
        standing
            .bare_plates
            .follow_push(Terrain::Floor, terrain[cell]);
        if level.rules().has_goals() && terrain[cell] != Terrain::Goal {
            standing.loose_crates += 1;
        }
    }
    for colour in Colour::ALL {
        if !level.fixtures().gates[colour as usize].is_empty() {
            let is_open = standing.bare_plates.opens(colour, terrain[level.start()]);
            standing.open_gates[colour as usize] = Some(is_open);
        }
    }
    standing
}
