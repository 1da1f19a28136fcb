//! A route's purchases, and the potions that the last of its gold goes to.

use super::route::Purchase;
use crate::tower::regions::{climb::Climb, graph::NodeId};

/// In a route's list, and again for its last potions. A shop that asks 1 gold could make a route a
/// million steps long.
pub(super) const MOST_PURCHASES: usize = 1000;

#[derive(Default)]
pub(super) struct Shopping {
    /// The last comes first, so that a change to the next ones moves no other index.
    pub list: Vec<Purchase>,
    /// How many are still to be made.
    pub left: usize,
}

impl Shopping {
    pub fn next(&self) -> Option<Purchase> {
        self.list[..self.left].last().copied()
    }

    /// Makes the next purchases, for as long as that can be done.
    #[inline]
    pub fn buy_what_is_due(&mut self, climb: &mut Climb) {
        while self.next().is_some_and(|next| is_due(next, climb)) {
            self.left -= 1;
            climb.take(self.list[self.left].shop);
        }
    }
}

#[inline]
fn is_due(purchase: Purchase, climb: &Climb) -> bool {
    let gold = climb.state.purse.gold;
    gold >= climb.price_of(purchase.shop)
        && climb.is_in_reach(purchase.shop)
        && (gold >= purchase.savings || climb.toll_of_walk(purchase.shop) == 0)
}

/// Before the boss, gold is good for nothing else.
pub(super) fn buy_last_potions(climb: &mut Climb) {
    if !climb.graph.map.hero.is_classic {
        return;
    }
    for _ in 0..MOST_PURCHASES {
        let Some(shop) = best_potion_shop(climb) else {
            return;
        };
        climb.take(shop);
    }
}

/// The one that gives the most HP for its price, if it is worth the way there and back.
fn best_potion_shop(climb: &Climb) -> Option<NodeId> {
    let mut best = None;
    let mut best_rate = 0.0;
    for &shop in &climb.graph.potion_shops {
        if !climb.can_take(shop) {
            continue;
        }
        let heal = climb.graph.node(shop).income.spare_hp;
        let price = climb.price_of(shop);
        let rate = heal as f64 / price as f64;
        let most_healed = heal * (climb.state.purse.gold / price);
        if rate > best_rate && most_healed > 2 * climb.toll_of_walk(shop) {
            best = Some(shop);
            best_rate = rate;
        }
    }
    best
}
