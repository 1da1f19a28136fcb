//! What a route is worth to annealing: its HP, less a price for all that it owes.
//!
//! A price rises after each sweep that ends in its kind of debt, and otherwise sinks. So it settles
//! near what the thing is really worth, and the search passes freely between routes that win and
//! routes that nearly do.
//!
//! A debt is priced by its deepest point, which says how much is missing, and a little by its
//! arrears, which say at how many places.

use rpg_extreme_engine::rules::Colour;

use crate::tower::regions::{
    purse::{Arrears, Purse},
    state::State,
};

const FIRST_HP_PRICE: f64 = 5.0;
const LEAST_HP_PRICE: f64 = 0.3;
/// These five are in units of the tower's scale.
const FIRST_KEY_PRICE: f64 = 50.0;
/// With dear keys, a route would settle its doors first, in ways that leave it short of HP for good.
const FIRST_KEY_PRICE_IN_DUNGEON: f64 = 6.0;
const LEAST_KEY_PRICE: f64 = 1.0;
const FIRST_ATTACK_PRICE: f64 = 10.0;
const LEAST_ATTACK_PRICE: f64 = 10.0;
/// How far a price can rise above its least.
const RANGE: f64 = 1e5;
/// The factors by which a price moves in a sweep.
const HP_RISE: f64 = 1.2;
const RISE: f64 = 1.2;
const FALL: f64 = 1.07;
/// What a point of arrears counts, against a point of the deepest debt.
const SHARE_OF_HP_ARREARS: f64 = 0.2;
const SHARE_OF_KEY_ARREARS: f64 = 0.15;

/// How a whole route ends.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Ending {
    pub hp: i64,
    pub lowest: Purse,
    pub arrears: Arrears,
}

impl Ending {
    pub fn of(state: &State) -> Self {
        Self {
            hp: state.purse.hp(),
            lowest: state.lowest,
            arrears: state.arrears,
        }
    }

    pub fn is_win(&self) -> bool {
        self.arrears.is_none() && self.lowest.spare_hp >= 0
    }
}

#[derive(Clone, Copy)]
pub(super) struct Prices {
    /// In a dungeon only debts count.
    pub counts_hp: bool,
    /// The HP that a choice in this tower is about, by and large.
    pub scale: f64,
    hp: f64,
    pub attack: f64,
    keys: [f64; 4],
}

impl Prices {
    pub fn new(scale: f64, counts_hp: bool) -> Self {
        let key_price = if counts_hp {
            FIRST_KEY_PRICE
        } else {
            FIRST_KEY_PRICE_IN_DUNGEON
        };
        Self {
            counts_hp,
            scale,
            hp: FIRST_HP_PRICE,
            attack: FIRST_ATTACK_PRICE * scale,
            keys: [key_price * scale; 4],
        }
    }

    /// They go back to where they began, but for the keys' prices, which are halved so many times.
    /// With cheap keys a cooling is slow to win, but it may find a quite other use for them.
    pub fn reset(&mut self, halvings: usize) {
        *self = Self::new(self.scale, self.counts_hp);
        self.keys = self.keys.map(|price| price / f64::from(1 << halvings));
    }

    pub fn of_key(&self, colour: Colour) -> f64 {
        self.keys[colour as usize]
    }

    #[inline]
    pub fn value_of(&self, ending: &Ending) -> f64 {
        let hp = if self.counts_hp { ending.hp } else { 0 };
        if ending.is_win() {
            return hp as f64;
        }
        let Ending {
            lowest, arrears, ..
        } = ending;
        let (hp_share, key_share) = if self.counts_hp {
            (SHARE_OF_HP_ARREARS, SHARE_OF_KEY_ARREARS)
        } else {
            (1.0, 1.0)
        };
        let hp_owed = hp_share * arrears.hp as f64 - lowest.spare_hp as f64;
        let mut debt = self.hp * hp_owed + self.attack * arrears.attack as f64;
        for (colour, price) in self.keys.into_iter().enumerate() {
            let deepest = f64::from(-lowest.keys[colour]);
            debt += price * (deepest + key_share * f64::from(arrears.keys[colour]));
        }
        hp as f64 - debt
    }

    /// After a sweep.
    pub fn adjust(&mut self, ending: &Ending) {
        let arrears = &ending.arrears;
        self.hp = adjusted(self.hp, ending.lowest.spare_hp < 0, HP_RISE, LEAST_HP_PRICE);
        let least = LEAST_ATTACK_PRICE * self.scale;
        self.attack = adjusted(self.attack, arrears.attack > 0, RISE, least);
        for (price, owed) in self.keys.iter_mut().zip(arrears.keys) {
            *price = adjusted(*price, owed > 0, RISE, LEAST_KEY_PRICE * self.scale);
        }
    }
}

fn adjusted(price: f64, is_owed: bool, rise: f64, least: f64) -> f64 {
    let moved = if is_owed { price * rise } else { price / FALL };
    moved.clamp(least, RANGE * least)
}
