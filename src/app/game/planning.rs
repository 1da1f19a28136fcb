//! What the player is weighing: a kind of monster, a box not yet opened, the next level, another hero.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{session::Session, what_if::imagined::Imagined};
use crate::{
    app::{
        board::{Overlay, Pointing, Viewport, middle},
        state::changed,
        ui::{Shape, palette},
    },
    level::{Draft, Level, Monster, Occupant},
    rules::{Cell, Hero, Item},
    turn::Game,
};

#[derive(Resource, Default)]
pub struct Planning {
    edition: u64,
    /// The weakest first.
    pub kinds: Vec<MonsterKind>,
    /// Whether the hero can ever have either.
    pub has_ward_or_gold: bool,
    /// The index of the kind that is pointed at in the table.
    pub kind: Option<usize>,
    pub is_on_level_up: bool,
    pub imagined: Option<Imagined>,
    /// The table has the whole panel, which is wider for it.
    pub is_wide: bool,
    /// The route or the log stands in the table's place. None until the player has chosen.
    pub shows_history: Option<bool>,
    /// In lines.
    pub table_scroll: isize,
    pub log_scroll: isize,
    revision: u64,
}

/// Monsters that are all alike.
pub struct MonsterKind {
    pub monster: Monster,
    pub cells: Vec<Cell>,
}

impl MonsterKind {
    pub fn cells_left(&self, game: &Game) -> impl Iterator<Item = Cell> {
        let cells = self.cells.iter().copied();
        cells.filter(|&cell| game.occupant(cell).is_some())
    }

    pub fn count_left(&self, game: &Game) -> usize {
        self.cells_left(game).count()
    }
}

impl Planning {
    /// In place of the log, or on a phone of the card.
    pub fn show_table(&mut self, shape: Shape) {
        self.shows_history = Some(false);
        self.is_wide |= shape != Shape::Wide;
    }

    /// The imagined hero, or else the real one.
    pub fn hero(&self, game: &Game) -> Option<Hero> {
        let real = game.living_hero()?;
        Some(self.imagined.map_or(real, |imagined| imagined.hero(&real)))
    }

    /// That hero after the box, the sale or the level-up that is pointed at, if any.
    pub fn what_if(&self, game: &Game, pointing: &Pointing) -> Option<Hero> {
        let mut hero = self.hero(game)?;
        let pointed_at = pointing.cell.and_then(|cell| game.occupant(cell));
        if self.is_on_level_up {
            hero.learn(hero.exp_needed());
        } else if let Some(item) = pointed_at.and_then(Occupant::item) {
            hero.take(item);
        }
        Some(hero)
    }
}

pub fn follow_game(mut planning: ResMut<Planning>, session: Res<Session>) {
    if changed(&mut planning.revision, session.revision()) {
        planning.log_scroll = 0;
    }
    if session.game().is_over() {
        planning.imagined = None;
    }
    if planning.edition != session.edition() {
        let kinds = kinds_in(session.level());
        *planning = Planning {
            edition: session.edition(),
            kinds,
            has_ward_or_gold: has_ward_or_gold(session.level().draft()),
            is_wide: planning.is_wide,
            ..default()
        };
    }
}

fn has_ward_or_gold(draft: &Draft) -> bool {
    let gives_some = |thing: &Occupant| {
        matches!(thing.item(), Some(Item::WardGem(_)))
            || thing.monster().is_some_and(|it| it.foe.gold > 0)
    };
    draft.hero.ward > 0 || draft.hero.gold > 0 || draft.occupants.values().any(gives_some)
}

fn kinds_in(level: &Level) -> Vec<MonsterKind> {
    let mut cells_of: HashMap<&Monster, Vec<Cell>> = HashMap::new();
    for (&cell, thing) in &level.draft().occupants {
        if let Some(monster) = thing.monster() {
            cells_of.entry(monster).or_default().push(cell);
        }
    }
    let mut kinds: Vec<_> = cells_of
        .into_iter()
        .map(|(monster, cells)| MonsterKind {
            monster: monster.clone(),
            cells,
        })
        .collect();
    kinds.sort_by_key(|kind| {
        let foe = kind.monster.foe;
        (foe.boss, foe.attack + foe.defense + foe.hp, kind.cells[0])
    });
    kinds
}

pub fn mark_kind(
    planning: Res<Planning>,
    session: Res<Session>,
    viewport: Res<Viewport>,
    mut overlay: ResMut<Overlay>,
) {
    let Some(kind) = planning.kind.and_then(|index| planning.kinds.get(index)) else {
        return;
    };
    for cell in kind.cells_left(session.game()) {
        if viewport.shown().contains(middle(cell)) {
            overlay.under.wash(cell, palette::GOLD.with_alpha(0.3));
            overlay.over.mark(cell, "cursor", palette::GOLD);
        }
    }
}
