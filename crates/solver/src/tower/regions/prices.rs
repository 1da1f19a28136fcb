//! What a route is worth to annealing: its HP, less a price for all that it borrows.
//!
//! A price rises after each sweep that ends in its kind of debt, and otherwise sinks. So it settles
//! near what the thing is really worth, and the search passes freely between routes that win and
//! routes that nearly do. Keys have a price for each colour on each floor, since a route can be
//! short of them in many places at once.

use rustc_hash::FxHashSet;

use super::{
    climb::HP,
    schedule::{Ending, Schedule},
};

/// How far a price can rise above its least.
const RANGE: f64 = 1e6;
/// What a sweep that ends in debt multiplies a price by, under rising pressure.
const FORCED_RISE: f64 = 1.5;
/// For HP and attack.
const STAT_PACE: Pace = Pace {
    rise: 1.1,
    fall: 1.05,
};
/// A shortage of keys comes back as soon as its price is low, so that price sinks slowly.
const KEY_PACE: Pace = Pace {
    rise: 1.15,
    fall: 1.015,
};
const LEAST_HP_PRICE: f64 = 0.1;
/// These three are in typical fights.
const FIRST_ATTACK_PRICE: f64 = 10.0;
const FIRST_KEY_PRICE: f64 = 3.0;
const LEAST_KEY_PRICE: f64 = 0.1;

/// The factors by which a price moves in a sweep.
struct Pace {
    rise: f64,
    fall: f64,
}

impl Pace {
    fn adjust(&self, price: f64, least: f64, is_owed: bool, pressure: Pressure) -> f64 {
        let factor = match (pressure, is_owed) {
            (Pressure::Even, true) => self.rise,
            (Pressure::Even, false) => 1.0 / self.fall,
            (Pressure::Rising, true) => FORCED_RISE,
            (Pressure::Rising, false) => 1.0,
        };
        (price * factor).clamp(least, RANGE * least)
    }
}

pub(super) struct Prices {
    counts_hp: bool,
    /// What a fight costs in this tower, by and large.
    scale: f64,
    hp: f64,
    attack: f64,
    /// As they were before the pressure rose.
    settled: Option<Settled>,
}

struct Settled {
    hp: f64,
    attack: f64,
    fines: Vec<f32>,
}

/// How prices follow the debts.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pressure {
    Even,
    /// They rise fast and never sink, so that the search comes out at a win.
    Rising,
}

impl Prices {
    pub fn new(schedule: &mut Schedule, scale: f64) -> Self {
        schedule.climb.fines.fill((FIRST_KEY_PRICE * scale) as f32);
        Self {
            counts_hp: schedule.climb.state.hero.is_classic,
            scale,
            hp: 1.0,
            attack: FIRST_ATTACK_PRICE * scale,
            settled: None,
        }
    }

    pub fn value_of(&self, ending: &Ending) -> f64 {
        let debt = self.hp * ending.borrowed[HP] as f64
            + self.attack * ending.borrowed_attack as f64
            + f64::from(ending.fined);
        if self.counts_hp {
            (ending.hp - ending.borrowed[HP]) as f64 - debt
        } else {
            -debt
        }
    }

    /// Prices that were forced up say nothing of what things are worth, so they are put back.
    fn follow(&mut self, pressure: Pressure, fines: &mut Vec<f32>) {
        if pressure == Pressure::Rising {
            self.settled.get_or_insert_with(|| Settled {
                hp: self.hp,
                attack: self.attack,
                fines: fines.clone(),
            });
        } else if let Some(settled) = self.settled.take() {
            self.hp = settled.hp;
            self.attack = settled.attack;
            *fines = settled.fines;
        }
    }

    /// For a schedule whose cursor is at the start. Its ending is out of date afterwards.
    pub fn adjust(&mut self, schedule: &mut Schedule, pressure: Pressure) {
        self.follow(pressure, &mut schedule.climb.fines);
        let owes_hp = schedule.ending.borrowed[HP] > 0;
        self.hp = STAT_PACE.adjust(self.hp, LEAST_HP_PRICE, owes_hp, pressure);
        let owes_attack = schedule.ending.borrowed_attack > 0;
        self.attack = STAT_PACE.adjust(self.attack, self.scale, owes_attack, pressure);

        let graph = schedule.climb.graph;
        let place_of = |door| Some((graph.node(door).floor, graph.node(door).door()?));
        let short: FxHashSet<_> = schedule
            .doors_in_debt()
            .into_iter()
            .filter_map(place_of)
            .collect();
        let least = LEAST_KEY_PRICE * self.scale;
        for (fine, node) in schedule.climb.fines.iter_mut().zip(0..) {
            if let Some(place) = place_of(node) {
                let is_owed = short.contains(&place);
                *fine = KEY_PACE.adjust(f64::from(*fine), least, is_owed, pressure) as f32;
            }
        }
    }
}
