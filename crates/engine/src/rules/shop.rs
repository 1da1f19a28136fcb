//! A shop sells one item for gold, any number of times.

use serde::{Deserialize, Serialize};

use super::{
    hero::Hero,
    loot::{Item, Loot},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Shop {
    pub sells: Item,
    /// Of the first sale on its floor.
    pub price: u32,
    pub rise: u32,
}

impl Shop {
    /// `sales` are those of every shop on its floor.
    #[inline]
    pub fn price_after(&self, sales: u32) -> u64 {
        u64::from(self.price) + u64::from(self.rise) * u64::from(sales)
    }
}

impl Hero {
    #[doc(hidden)]
    #[inline]
    pub fn can_pay(&self, price: u64) -> bool {
        u64::from(self.gold) >= price
    }

    /// For a price that they [can pay](Self::can_pay).
    #[doc(hidden)]
    #[inline]
    pub fn pay(&mut self, price: u64) {
        self.gold -= price as u32;
    }

    /// Pays, and takes the item as from a box. None, with nothing changed, if the gold is short.
    #[doc(hidden)]
    #[inline]
    pub fn buy(&mut self, item: Item, price: u64) -> Option<Loot> {
        if !self.can_pay(price) {
            return None;
        }
        self.pay(price);
        Some(self.take(item))
    }
}
