//! Takes turns back. No rule is involved: it restores what the journal has noted.

use bevy_ecs::prelude::*;

use super::{happening::Happening, journal::Journal};
use crate::{
    level::{Level, Occupant},
    rules::Cell,
    turn::{
        board::Board,
        components::{Position, Stats},
        phases::seals::Guards,
        spawn::spawn_occupant,
        standing::Sales,
        tiles::{Seal, Trap},
    },
};

/// Puts the world back as it was after `turns` turns.
pub(crate) fn rewind(world: &mut World, level: &Level, player: Entity, turns: usize) {
    let Some((snapshot, undone)) = world.resource_mut::<Journal>().cut(turns) else {
        return;
    };
    for happening in undone.into_iter().rev() {
        undo(world, level, happening);
    }
    world.insert_resource(snapshot.standing);
    let mut player = world.entity_mut(player);
    player.insert(Position(snapshot.player));
    if let Some(hero) = snapshot.hero {
        player.insert(Stats(hero));
    }
}

/// Takes back what a happening did to the board.
fn undo(world: &mut World, level: &Level, happening: Happening) {
    match happening {
        Happening::Pushed { from, to, .. } => {
            if let Some(pushed) = world.resource_mut::<Board>().move_occupant(to, from)
                && let Some(mut position) = world.get_mut::<Position>(pushed)
            {
                position.0 = from;
            }
        }
        Happening::Jammed { at, damage } => {
            restore_tile(world, at, Trap { damage });
            put_back(world, level, at, &Occupant::Crate);
        }
        Happening::Unsealed { floor } => {
            for &cell in &level.fixtures().seals[&floor] {
                restore_tile(world, cell, Seal);
            }
        }
        Happening::Bought { at, .. } => {
            world.resource_mut::<Sales>().0[level.draft().floor_of(at)] -= 1;
        }
        _ => {
            if let Some(cell) = happening.cleared() {
                let occupant = &level.draft().occupants[&cell];
                put_back(world, level, cell, occupant);
                if occupant.is_guard() {
                    world.resource_mut::<Guards>().revive(cell);
                }
            }
        }
    }
}

fn restore_tile(world: &mut World, cell: Cell, component: impl Component) {
    if let Some(tile) = world.resource::<Board>().tile(cell) {
        world.entity_mut(tile).insert(component);
    }
}

fn put_back(world: &mut World, level: &Level, cell: Cell, occupant: &Occupant) {
    let entity = spawn_occupant(world, level, cell, occupant);
    world.resource_mut::<Board>().occupants[cell] = entity;
}
