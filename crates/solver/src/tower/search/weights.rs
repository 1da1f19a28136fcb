//! What a tower's beam counts a position as. Each beam draws its own weights from these ranges.

use std::ops::RangeInclusive;

use crate::{
    dice::Dice,
    fights::worth::{Weights, key_count},
    tower::board::{map::Map, tree::TreeNode},
};

const HP_WEIGHTS: RangeInclusive<usize> = 15..=70;
const EXP_WEIGHTS: RangeInclusive<usize> = 60..=250;
const GEAR_WEIGHTS: RangeInclusive<usize> = 200..=700;
const KEY_WEIGHTS: RangeInclusive<usize> = 100..=700;
const PUSH_WEIGHTS: RangeInclusive<usize> = 60..=200;
/// What HP in a potion that is still there counts for, in tenths of the hero's own.
const POTION_TENTHS: RangeInclusive<usize> = 3..=9;
/// Under the classic rules a gem pays in every fight to come, of which this many objects bring one.
const OBJECTS_PER_FIGHT: usize = 4;
/// It keeps a cell with no way to the boss from outweighing everything else.
const MOST_STEPS_TO_BOSS: u32 = 10_000;

pub(super) struct TowerWeights {
    hero: Weights,
    key: i64,
    /// For each HP of a potion that has been drunk.
    pub potion: i64,
    /// For each push between the crates and the plates.
    pub push: i64,
}

impl TowerWeights {
    pub fn draw(map: &Map, dice: &mut Dice) -> Self {
        let hp = dice.within(HP_WEIGHTS);
        let fights = if map.hero.is_classic {
            dice.within(1..=1 + map.objects / OBJECTS_PER_FIGHT)
        } else {
            1
        };
        let exp = dice.within(EXP_WEIGHTS);
        let gear = fights * dice.within(GEAR_WEIGHTS);
        Self {
            key: fights * dice.within(KEY_WEIGHTS),
            potion: hp * dice.within(POTION_TENTHS) / 10,
            push: dice.within(PUSH_WEIGHTS),
            hero: Weights {
                exp,
                gear,
                hp,
                haste: Weights::draw_haste(dice),
            },
        }
    }

    /// Of the hero alone. The lower, the more promising.
    pub fn cost(&self, map: &Map, node: &TreeNode) -> i64 {
        let to_boss = map.to_boss[node.here].min(MOST_STEPS_TO_BOSS);
        self.hero.cost(&node.hero, node.turns, to_boss) - self.key * key_count(&node.hero)
    }
}
