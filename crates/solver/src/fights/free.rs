//! What is free: it takes nothing away, and nothing is gained by putting it off.
//!
//! Under the classic rules a stronger hero pays no more for anything, and a cell that has been
//! cleared bars no way. So whatever wins without a free thing wins with it too, from the same cell,
//! and with no less HP. The walk to it and back must cost nothing, which is for the caller to see to.

use rpg_extreme_engine::{
    rules::{Cell, Fight, Hero, Item},
    turn::Game,
};

use super::{hp_bound::HpBound, site::Site};

/// Whether taking an item can never be a mistake.
pub(crate) fn is_harmless(item: Item, is_classic: bool) -> bool {
    match item {
        Item::Key(_) | Item::AttackGem(_) | Item::DefenseGem(_) | Item::WardGem(_) => true,
        // In a dungeon a potion can be wasted, gear can be worse, and slots run out.
        Item::Potion(_) | Item::Weapon(_) | Item::Armor(_) | Item::Accessory(_) => is_classic,
    }
}

impl Site {
    /// Whether meeting it now cannot lower the score. Where that is turns, nothing is free.
    /// HP and gold must be unable to [meet their limit](HpBound::is_capped).
    #[inline]
    pub fn is_free(&self, hero: &Hero) -> bool {
        if !hero.is_classic {
            return false;
        }
        match self {
            Self::Box(item) => is_harmless(*item, hero.is_classic),
            Self::Foe(foe) => !foe.boss && Fight::new(hero, foe).cost() == 0,
            Self::Door(_) | Self::Shop(_) | Self::Trap(_) | Self::Floor => false,
        }
    }
}

/// Tells what is free in a game, as it stands or after more moves.
#[derive(Clone, Copy)]
pub(crate) struct Freebies {
    can_be_any: bool,
}

impl Freebies {
    pub fn of(game: &Game) -> Self {
        let hero = game.hero().filter(|hero| hero.is_classic);
        Self {
            can_be_any: hero.is_some_and(|hero| !is_capped(game, &hero)),
        }
    }

    /// Whether something free stands on `cell` now.
    pub fn has(self, game: &Game, cell: Cell) -> bool {
        let is_free = |hero| Site::at(game, cell).is_free(&hero);
        self.can_be_any && game.hero().is_some_and(is_free)
    }

    /// Whether a step onto `cell` does no harm, and meets nothing but what is free.
    pub fn lets_pass(self, game: &Game, cell: Cell) -> bool {
        game.is_passable(cell, &|cell| self.has(game, cell))
    }
}

fn is_capped(game: &Game, hero: &Hero) -> bool {
    let cells = game.level().draft().occupants.keys();
    let mut left: Vec<_> = cells.map(|&cell| (cell, Site::at(game, cell))).collect();
    left.sort_by_key(|(_, site)| !site.is_object());
    let price = |cell, _: &_| game.price(cell).unwrap_or(1);
    HpBound::of(hero, left.iter(), price).is_capped()
}
