//! Makes the entities of a level.

use bevy_ecs::prelude::*;

use super::{
    board::Board,
    components::{
        Aura, Crate, Door, ItemBox, Monster, Player, Position, RevivalCell, Shop, Sign, Stats,
        spawn_all,
    },
    phases::seals::Guards,
    standing::{Sales, Standing},
    tiles::spawn_tiles,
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

fn spawn_occupants(world: &mut World, level: &Level) -> Grid<Option<Entity>> {
    let mut index = level.terrain().like(None);
    let mut monsters = Vec::new();
    for (&cell, occupant) in &level.draft().occupants {
        if let Occupant::Monster(monster) = occupant
            && monster.foe.traits.aura == 0
        {
            monsters.push((cell, Monster(monster.foe)));
        } else {
            index[cell] = spawn_occupant(world, level, cell, occupant);
        }
    }
    spawn_all(world, &mut index, monsters);
    index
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
