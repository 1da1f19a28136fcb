//! The hero of a climb, who may overspend.
//!
//! `is_capped` is [the graph's](super::graph::Graph::is_capped). Without a cap, all that a node gives
//! is a sum that was worked out beforehand.

use std::hash::BuildHasher;

use rpg_extreme_engine::rules::{Colour, Fight, Foe, Hero};
use rustc_hash::FxBuildHasher;

use super::{
    graph::{Node, NodeId},
    purse::{Arrears, Purse, hp_owed, keys_owed},
};

/// A dearer fight is as hopeless, and sums of them stay in range.
const MOST_COST: u64 = 1 << 32;

/// All of a climb that is not on the board.
#[derive(Clone, Copy)]
pub(super) struct State {
    /// Its HP, gold and keys are out of date, since the purse has them.
    strength: Hero,
    pub purse: Purse,
    /// The least that the purse has held of each thing, or 0 if that is less.
    pub lowest: Purse,
    pub arrears: Arrears,
    /// Where the hero stands among the [zones](super::zones).
    pub zone: NodeId,
    /// The sum of the hashes of what has been opened and bought, and of the zones that it is in.
    board_hash: u64,
}

impl State {
    pub fn new(hero: Hero, zone: NodeId) -> Self {
        Self {
            strength: hero,
            purse: Purse::of(&hero),
            lowest: Purse::EMPTY,
            arrears: Arrears::NONE,
            zone,
            board_hash: 0,
        }
    }

    /// Debts are left out.
    #[inline]
    pub fn hero(&self) -> Hero {
        Hero {
            hp: self.purse.hp().max(1) as u32,
            gold: self.purse.gold as u32,
            keys: self.purse.keys.map(|count| count.max(0) as u32),
            ..self.strength
        }
    }

    /// Attack, defence, ward and gold: what makes the rest of a route cheaper.
    #[inline]
    pub fn assets(&self) -> [u32; 4] {
        let hero = &self.strength;
        [
            hero.attack(),
            hero.defense(),
            hero.ward,
            self.purse.gold as u32,
        ]
    }

    /// Whether the hero could afford every step so far.
    pub fn is_solvent(&self) -> bool {
        self.arrears.is_none() && self.lowest.spare_hp >= 0
    }

    #[inline]
    pub fn lose_hp(&mut self, hp: i64, is_capped: bool) {
        let spare_hp = self.purse.spare_hp - hp;
        self.lowest.spare_hp = self.lowest.spare_hp.min(spare_hp);
        // The engine heals a capped hero, and knows of no HP below 1.
        self.purse.spare_hp = if is_capped { spare_hp.max(0) } else { spare_hp };
    }

    #[inline]
    pub fn fight(&mut self, cost: FightCost, is_capped: bool) {
        self.arrears.attack += cost.lacking_attack;
        self.arrears.hp += hp_owed(self.purse.spare_hp - cost.hp);
        self.lose_hp(cost.hp, is_capped);
    }

    #[inline]
    pub fn spend_key(&mut self, colour: Colour) {
        let colour = colour as usize;
        let keys = self.purse.keys[colour] - 1;
        self.purse.keys[colour] = keys;
        self.lowest.keys[colour] = self.lowest.keys[colour].min(keys);
        self.arrears.keys[colour] += keys_owed(keys);
    }

    #[inline(always)]
    pub fn cost_of_fight(&self, foe: &Foe, is_capped: bool) -> FightCost {
        if is_capped {
            return cost_of_any_fight(self.hero(), foe);
        }
        // With these spelled out, the compiler leaves levels and accessories out of the fight.
        let hero = Hero {
            is_classic: true,
            level: 1,
            worn: Default::default(),
            ..self.strength
        };
        cost_of_fight(&hero, foe)
    }

    /// Takes what opening a node, or buying from it, gives.
    #[inline(always)]
    pub fn gain_from(&mut self, node: &Node, is_capped: bool) {
        self.add_to_hash(node.hash);
        if is_capped {
            return self.gain_within_limits(node);
        }
        self.purse = self.purse + node.income;
        for &item in &node.upgrades {
            self.strength.take(item);
        }
    }

    /// The engine changes the hero, so that levels and the limits on HP and gold hold.
    #[inline(never)]
    fn gain_within_limits(&mut self, node: &Node) {
        let before = self.hero();
        self.strength = before;
        if let Some(foe) = node.foe() {
            self.strength.take_rewards(foe);
        }
        for item in node.kind.items() {
            self.strength.take(item);
        }
        self.purse = self.purse + Purse::of(&self.strength) - Purse::of(&before);
    }

    #[inline]
    pub fn add_to_hash(&mut self, hash: u64) {
        self.board_hash = self.board_hash.wrapping_add(hash);
    }

    /// Of the board, the zone and the gold. Unless the hero is capped, their strength follows from
    /// the board.
    #[inline]
    pub fn hash(&self, is_capped: bool) -> u64 {
        let hash = self.board_hash ^ (u64::from(self.zone) << 32) ^ self.purse.gold as u64;
        if is_capped {
            hash ^ FxBuildHasher.hash_one(self.hero())
        } else {
            hash
        }
    }
}

/// What a fight takes.
#[derive(Clone, Copy)]
pub(super) struct FightCost {
    /// It is below 0 if Hunter heals more than the fight takes.
    pub hp: i64,
    pub lacking_attack: i64,
}

/// A hero who cannot hurt the monster is lent the attack that does.
#[inline(always)]
fn cost_of_fight(hero: &Hero, foe: &Foe) -> FightCost {
    let lacking = if hero.can_hurt(foe) {
        0
    } else {
        foe.attack_needed() - hero.attack()
    };
    let armed = Hero {
        weapon: hero.weapon + lacking,
        ..*hero
    };
    let fight = Fight::new(&armed, foe);
    let healed = fight.hp_before - hero.hp;
    FightCost {
        hp: fight.cost().min(MOST_COST) as i64 - i64::from(healed),
        lacking_attack: lacking.into(),
    }
}

#[inline(never)]
fn cost_of_any_fight(hero: Hero, foe: &Foe) -> FightCost {
    cost_of_fight(&hero, foe)
}
