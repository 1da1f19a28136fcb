//! How a beam compares heroes. These are guesses, and no proof rests on them.

use rpg_extreme_engine::rules::{Accessory, Hero};

use crate::dice::Dice;

/// What a turn costs, in the units of [`Weights`].
const TURN_COST: i64 = 16;
/// A ward counts once in a fight, and a point of defence at each of a few blows.
const WARD_PER_POINT: u32 = 3;
const POINTS_PER_ACCESSORY: i64 = 2;
const POINTS_FOR_A_CURSE: i64 = -1;

/// All the experience that a hero has gained, on this level and those before.
pub(crate) fn total_exp(hero: &Hero) -> i64 {
    let level = i64::from(hero.level);
    // The levels so far took 5, 10, 15 and so on.
    let spent = 5 * level * (level - 1) / 2;
    spent + i64::from(hero.exp)
}

/// Gear, gems and accessories, in points of attack or defence.
pub(crate) fn gear_points(hero: &Hero) -> i64 {
    let mut points = i64::from(hero.weapon + hero.armor)
        + i64::from(hero.attack_gems)
        + i64::from(hero.defense_gems)
        + i64::from(hero.ward / WARD_PER_POINT);
    for accessory in hero.worn.iter() {
        points += if accessory == Accessory::Cursed {
            POINTS_FOR_A_CURSE
        } else {
            POINTS_PER_ACCESSORY
        };
    }
    points
}

pub(crate) fn key_count(hero: &Hero) -> i64 {
    hero.keys.into_iter().map(i64::from).sum()
}

/// What a point of each gain is worth. Each beam draws its own, so that beams fail differently.
pub(crate) struct Weights {
    pub exp: i64,
    pub gear: i64,
    pub hp: i64,
    /// For each step nearer to the boss.
    pub haste: i64,
}

impl Weights {
    /// A product, so that it is often 0 and seldom more than a turn's cost.
    pub fn draw_haste(dice: &mut Dice) -> i64 {
        dice.within(0..=3) * dice.within(0..=8)
    }

    /// The lower, the more promising.
    #[inline]
    pub fn cost(&self, hero: &Hero, turns: u32, steps_to_boss: u32) -> i64 {
        let way = TURN_COST * i64::from(turns) + self.haste * i64::from(steps_to_boss);
        let gains = self.exp * total_exp(hero)
            + self.gear * gear_points(hero)
            + self.hp * i64::from(hero.hp);
        way - gains
    }
}
