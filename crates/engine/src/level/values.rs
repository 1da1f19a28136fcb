//! The numbers and names that a level gives its things, and what can be wrong with them.

use std::ops::RangeInclusive;

use super::{
    limits,
    model::draft::{Monster, Occupant},
    problem::{Cause, excerpt},
};
use crate::rules::{StartingHero, Terrain, Trait, Traits};

/// A number, with the name and the range of its field.
pub type Value = (u32, (&'static str, RangeInclusive<u32>));

#[inline]
fn range_problem((value, field): Value) -> Option<Cause> {
    (!field.1.contains(&value)).then(|| Cause::out_of_range(value, &field))
}

impl Trait {
    pub fn value(self) -> Option<Value> {
        match self {
            Self::Strikes(blows) => Some((blows, limits::STRIKES)),
            Self::Aura(damage) => Some((damage, limits::AURA)),
            Self::Swift | Self::Magic | Self::Solid | Self::Guard => None,
        }
    }

    pub(super) fn value_problem(self) -> Option<Cause> {
        range_problem(self.value()?)
    }
}

impl Terrain {
    pub(super) fn value_problem(self) -> Option<Cause> {
        range_problem((self.damage()?, limits::TRAP))
    }
}

impl StartingHero {
    pub(super) fn value_problems(&self) -> Vec<Cause> {
        let numbers = [self.hp, self.attack, self.defense, self.ward, self.gold];
        let keys = self.keys.map(|count| (count, limits::HERO_KEYS));
        let values = numbers.into_iter().zip(limits::HERO_VALUES).chain(keys);
        values.filter_map(range_problem).collect()
    }
}

impl Occupant {
    /// Whether an author can change more of it than a colour.
    pub fn has_values(&self) -> bool {
        match self {
            Self::Monster(_) | Self::Box(_) | Self::Shop(_) | Self::Sign(_) => true,
            Self::Player | Self::Crate | Self::Door(_) => false,
        }
    }

    /// The numbers that contest text has too.
    pub fn values(&self) -> impl Iterator<Item = Value> + use<> {
        let of_monster = self.monster().map(Monster::values);
        of_monster.into_iter().flatten().chain(self.item_value())
    }

    fn item_value(&self) -> Option<Value> {
        Some((self.item()?.value()?, limits::ITEM_VALUE))
    }

    pub fn value_problems(&self) -> Vec<Cause> {
        let mut problems = Vec::new();
        if let Some(value) = self.item_value() {
            problems.extend(range_problem(value));
        }
        match self {
            Self::Monster(monster) => monster.add_problems(&mut problems),
            Self::Shop(shop) => {
                problems.extend(range_problem((shop.price, limits::PRICE)));
                problems.extend(range_problem((shop.rise, limits::RISE)));
            }
            Self::Player | Self::Box(_) | Self::Crate | Self::Door(_) | Self::Sign(_) => {}
        }
        problems
    }
}

impl Monster {
    fn values(&self) -> [Value; 4] {
        let [attack, defense, hp, exp] = limits::MONSTER_VALUES;
        let foe = &self.foe;
        [
            (foe.attack, attack),
            (foe.defense, defense),
            (foe.hp, hp),
            (foe.exp, exp),
        ]
    }

    fn add_problems(&self, problems: &mut Vec<Cause>) {
        let [attack, defense, hp, exp] = self.values();
        let gold = (self.foe.gold, limits::MONSTER_GOLD);
        for value in [attack, defense, hp, exp, gold] {
            if let Some(problem) = range_problem(value) {
                problems.push(problem);
            }
        }
        // A level may have thousands of monsters, and few have traits.
        if self.foe.traits != Traits::NONE {
            problems.extend(self.foe.traits.iter().filter_map(Trait::value_problem));
        }
        if self.name.trim().is_empty() || self.name.contains(char::is_control) {
            problems.push(Cause::BadName);
        }
        if let Some(path) = self.picture()
            && self.look.as_ref().is_some_and(|look| !look.is_sound())
        {
            problems.push(Cause::PictureOutside {
                path: excerpt(path),
            });
        }
    }
}
