//! What the player is weighing: a kind of monster, a box not yet opened, the next level.

use std::collections::HashMap;

use bevy::prelude::*;

use super::session::Session;
use crate::{
    app::{
        board::{Overlay, Pointing, Viewport, middle},
        ui::palette,
    },
    level::{Monster, Occupant},
    rules::{Cell, Hero},
    turn::Game,
};

#[derive(Resource, Default)]
pub struct Planning {
    edition: u64,
    /// Each kind of monster in the level with its cells, the weakest first.
    pub kinds: Vec<(Monster, Vec<Cell>)>,
    /// The index of the kind that is pointed at in the table.
    pub kind: Option<usize>,
    pub is_on_level_up: bool,
    /// The table has the whole panel, which is wider for it.
    pub is_wide: bool,
    /// The log stands in the table's place. None until the player has chosen.
    pub shows_log: Option<bool>,
    /// The lines that the table and the log are scrolled by.
    pub scrolled: [isize; 2],
    revision: u64,
}

impl Planning {
    /// The hero after the box or the level-up that is pointed at.
    pub fn what_if(&self, game: &Game, pointing: &Pointing) -> Option<Hero> {
        let mut hero = game.living_hero()?;
        match pointing.cell.and_then(|cell| game.occupant(cell)) {
            _ if self.is_on_level_up => drop(hero.learn(hero.exp_needed())),
            Some(&Occupant::Box(item)) => drop(hero.take(item)),
            _ => return None,
        }
        Some(hero)
    }
}

pub fn follow_game(mut planning: ResMut<Planning>, session: Res<Session>) {
    if std::mem::replace(&mut planning.revision, session.revision()) != session.revision() {
        planning.scrolled[1] = 0;
    }
    if planning.edition != session.edition() {
        let mut kinds = HashMap::<&Monster, Vec<Cell>>::new();
        let monsters =
            session.level().draft().occupants.iter().filter_map(|(&cell, thing)| Some((cell, thing.monster()?)));
        for (cell, monster) in monsters {
            kinds.entry(monster).or_default().push(cell);
        }
        let mut kinds: Vec<_> = kinds.into_iter().map(|(monster, cells)| (monster.clone(), cells)).collect();
        kinds.sort_by_key(|(Monster { foe, .. }, cells)| (foe.boss, foe.attack + foe.defense + foe.hp, cells[0]));
        *planning = Planning { edition: session.edition(), kinds, is_wide: planning.is_wide, ..default() };
    }
}

pub fn mark_kind(
    planning: Res<Planning>,
    session: Res<Session>,
    viewport: Res<Viewport>,
    mut overlay: ResMut<Overlay>,
) {
    let cells = planning.kind.and_then(|kind| planning.kinds.get(kind)).into_iter().flat_map(|(_, cells)| cells);
    for &cell in
        cells.filter(|&&cell| session.game().occupant(cell).is_some() && viewport.shown().contains(middle(cell)))
    {
        overlay.under.wash(cell, palette::GOLD.with_alpha(0.3));
        overlay.over.mark(cell, "cursor", palette::GOLD);
    }
}
