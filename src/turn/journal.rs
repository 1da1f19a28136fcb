//! The record of every turn, which is also the way back to any of them.

use bevy::ecs::prelude::*;

use super::{
    Happening,
    board::{Board, Player, Stats, spawn_occupant},
    outcome::Standing,
};
use crate::{
    level::{Level, Occupant},
    rules::{Cell, Hero, Terrain},
};

#[derive(Resource, Default)]
pub(super) struct Journal {
    happenings: Vec<Happening>,
    pages: Vec<Page>,
}

/// How things stood before a turn.
struct Page {
    first_happening: usize,
    player: Player,
    hero: Option<Hero>,
    standing: Standing,
}

impl Journal {
    pub fn turns(&self) -> usize {
        self.pages.len()
    }

    /// Starts a turn, with how things stand before it.
    pub fn open_turn(&mut self, player: Player, stats: Option<&Stats>, standing: Standing) {
        self.pages.push(Page {
            first_happening: self.happenings.len(),
            player,
            hero: stats.map(|stats| stats.0),
            standing,
        });
    }

    /// The hero before the latest turn.
    pub fn hero_before(&self) -> Option<Hero> {
        self.pages.last()?.hero
    }

    /// Where a crate was pushed to in this turn.
    pub fn push(&self) -> Option<Cell> {
        if let Some(&Happening::Pushed { to, .. }) = self.this_turn().first() { Some(to) } else { None }
    }

    pub fn note(&mut self, happening: Happening) {
        self.happenings.push(happening);
    }

    /// What happened in `turn`, counted from 1.
    pub fn of_turn(&self, turn: usize) -> &[Happening] {
        let start = |index: usize| self.pages.get(index).map_or(self.happenings.len(), |page| page.first_happening);
        turn.checked_sub(1).map_or(&[], |index| &self.happenings[start(index)..start(turn)])
    }

    pub fn this_turn(&self) -> &[Happening] {
        self.of_turn(self.turns())
    }

    /// What the monster beaten in this turn is worth, and whether it was the boss.
    pub fn kill(&self) -> Option<(u32, bool)> {
        self.this_turn().iter().find_map(|happening| match *happening {
            Happening::Fought { fight, exp, boss, .. } if fight.won() => Some((exp, boss)),
            _ => None,
        })
    }
}

/// Puts the world back as it was after `turns` turns. No rule is involved: it restores what was noted.
pub(super) fn rewind(world: &mut World, level: &Level, turns: usize) {
    let mut journal = world.resource_mut::<Journal>();
    let Some(page) = (turns < journal.turns()).then(|| journal.pages.drain(turns..).next()).flatten() else { return };
    for happening in journal.happenings.split_off(page.first_happening).into_iter().rev() {
        if let Happening::Pushed { from, to, .. } = happening {
            world.resource_mut::<Board>().shift(to, from);
        } else if let Happening::Jammed { at } = happening {
            let pushed = spawn_occupant(world, &Occupant::Crate);
            let mut board = world.resource_mut::<Board>();
            (board.terrain[at], board.occupants[at]) = (Terrain::Trap, pushed);
        } else if let Some(cell) = happening.cleared() {
            let occupant = spawn_occupant(world, &level.draft().occupants[&cell]);
            world.resource_mut::<Board>().occupants[cell] = occupant;
        }
    }
    world.insert_resource(page.standing);
    let mut player = world.entity_mut(world.resource::<Board>().player);
    player.insert(page.player);
    if let Some(hero) = page.hero {
        player.insert(Stats(hero));
    }
}
