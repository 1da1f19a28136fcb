//! The most HP that a hero could come to under the classic rules: no fight costs anything, every
//! potion is drunk, and all the gold buys the best potion at today's price.

use rpg_extreme_engine::rules::{Cell, Hero, Item, MOST, Shop};

use super::site::Site;

pub(crate) struct HpBound {
    hp: u64,
    gold: u32,
    /// What the gold buys in the best shop.
    bought: u64,
}

impl HpBound {
    pub fn new(hero: &Hero) -> Self {
        Self {
            hp: hero.hp.into(),
            gold: hero.gold,
            bought: 0,
        }
    }

    /// `left` is all that is still to be met, the shops after the monsters.
    #[inline]
    pub fn of<'a>(
        hero: &Hero,
        left: impl Iterator<Item = &'a (Cell, Site)>,
        price: impl Fn(Cell, &Shop) -> u64,
    ) -> Self {
        let mut bound = Self::new(hero);
        for (cell, site) in left {
            match site {
                Site::Foe(foe) => bound.add_gold(foe.gold),
                Site::Box(item) => bound.add_box(*item),
                Site::Shop(shop) => bound.add_shop(shop.sells, price(*cell, shop)),
                Site::Door(_) | Site::Trap(_) | Site::Floor => {}
            }
        }
        bound
    }

    #[inline]
    pub fn add_box(&mut self, item: Item) {
        self.hp += healing_of(item);
    }

    #[inline]
    pub fn add_gold(&mut self, gold: u32) {
        self.gold = (self.gold + gold).min(MOST);
    }

    /// All the gold must have been added first.
    pub fn add_shop(&mut self, sells: Item, price: u64) {
        let bought = u64::from(self.gold) * healing_of(sells) / price;
        self.bought = self.bought.max(bought);
    }

    pub fn most_hp(&self) -> u32 {
        (self.hp + self.bought).min(MOST.into()) as u32
    }

    /// Whether HP or gold can meet its limit, so that what is taken early can be wasted.
    pub fn is_capped(&self) -> bool {
        self.most_hp() >= MOST || self.gold >= MOST
    }
}

/// The most HP that an item can ever add. Too little here would give false proofs.
#[inline]
fn healing_of(item: Item) -> u64 {
    match item {
        Item::Potion(hp) => hp.into(),
        // Some accessories heal, but the classic rules have none.
        Item::Accessory(_) => 0,
        Item::Weapon(_)
        | Item::Armor(_)
        | Item::Key(_)
        | Item::AttackGem(_)
        | Item::DefenseGem(_)
        | Item::WardGem(_) => 0,
    }
}
