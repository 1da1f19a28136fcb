//! The record of every turn, which is also the way back to any of them.

use bevy::ecs::prelude::*;

use super::{
    board::Board,
    components::{Position, Stats, Trap},
    happening::Happening,
    spawn::spawn_occupant,
    standing::Standing,
};
use crate::{
    level::{Level, Occupant},
    rules::{Cell, Hero, TRAP_DAMAGE},
};

#[derive(Resource, Default)]
pub(super) struct Journal {
    happenings: Vec<Happening>,
    /// One for each turn.
    snapshots: Vec<Snapshot>,
}

/// How things stood before a turn.
#[derive(Clone, Copy)]
struct Snapshot {
    first_happening: usize,
    player: Cell,
    hero: Option<Hero>,
    standing: Standing,
}

pub(super) struct Kill {
    /// Before accessories.
    pub exp: u32,
    pub is_boss: bool,
}

impl Journal {
    pub fn turns(&self) -> usize {
        self.snapshots.len()
    }

    /// Starts a turn, with how things stand before it.
    pub fn open_turn(&mut self, player: Cell, hero: Option<Hero>, standing: Standing) {
        self.snapshots.push(Snapshot {
            first_happening: self.happenings.len(),
            player,
            hero,
            standing,
        });
    }

    pub fn note(&mut self, happening: Happening) {
        self.happenings.push(happening);
    }

    /// The hero before the latest turn.
    pub fn hero_before(&self) -> Option<Hero> {
        self.snapshots.last()?.hero
    }

    /// What happened in `turn`, counted from 1.
    pub fn of_turn(&self, turn: usize) -> &[Happening] {
        if turn == 0 {
            return &[];
        }
        &self.happenings[self.happenings_in_first(turn - 1)..self.happenings_in_first(turn)]
    }

    fn happenings_in_first(&self, turns: usize) -> usize {
        self.snapshots
            .get(turns)
            .map_or(self.happenings.len(), |next| next.first_happening)
    }

    fn this_turn(&self) -> &[Happening] {
        self.of_turn(self.turns())
    }

    /// Where a crate was pushed to in this turn.
    pub fn pushed_to(&self) -> Option<Cell> {
        match self.this_turn().first() {
            Some(&Happening::Pushed { to, .. }) => Some(to),
            _ => None,
        }
    }

    /// The monster that was beaten in this turn.
    pub fn kill(&self) -> Option<Kill> {
        self.this_turn()
            .iter()
            .find_map(|happening| match *happening {
                Happening::Fought {
                    fight, exp, boss, ..
                } if fight.won() => Some(Kill { exp, is_boss: boss }),
                _ => None,
            })
    }
}

/// Puts the world back as it was after `turns` turns. No rule is involved: it restores what was
/// noted.
pub(super) fn rewind(world: &mut World, level: &Level, player: Entity, turns: usize) {
    let mut journal = world.resource_mut::<Journal>();
    let Some(&snapshot) = journal.snapshots.get(turns) else {
        return;
    };
    journal.snapshots.truncate(turns);
    let undone = journal.happenings.split_off(snapshot.first_happening);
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
        Happening::Jammed { at } => {
            if let Some(tile) = world.resource::<Board>().tile(at) {
                world.entity_mut(tile).insert(Trap {
                    damage: TRAP_DAMAGE,
                });
            }
            put_back(world, at, &Occupant::Crate);
        }
        _ => {
            if let Some(cell) = happening.cleared() {
                put_back(world, cell, &level.draft().occupants[&cell]);
            }
        }
    }
}

fn put_back(world: &mut World, cell: Cell, occupant: &Occupant) {
    let entity = spawn_occupant(world, cell, occupant);
    world.resource_mut::<Board>().occupants[cell] = entity;
}
