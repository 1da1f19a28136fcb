//! A whole fight in closed form.

use super::hero::Hero;

/// A monster's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Foe {
    /// Its attack.
    pub attack: u32,
    /// Its defence.
    pub defense: u32,
    /// Its HP, at least 1.
    pub hp: u32,
    /// The experience that it gives.
    pub exp: u32,
    /// Whether its death wins the game.
    pub boss: bool,
}

impl Foe {
    /// An ordinary monster, with its values in the order of contest text.
    pub fn new(attack: u32, defense: u32, hp: u32, exp: u32) -> Self {
        Self {
            attack,
            defense,
            hp,
            exp,
            boss: false,
        }
    }
}

/// How a fight goes. The hero strikes first, and the two alternate.
///
/// ```
/// use rpg_extreme::rules::{Fight, Foe, Hero};
///
/// let fight = Fight::new(&Hero::default(), &Foe::new(4, 0, 6, 1));
/// assert!(fight.won());
/// assert_eq!((fight.hero_blows, fight.hp_after), (3, 16));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fight {
    /// The hero's HP at the first blow, after Hunter's heal.
    pub hp_before: u32,
    /// The hero's HP after the last blow.
    pub hp_after: u32,
    /// What the hero's first blow deals.
    pub first_blow: u32,
    /// What each later blow of the hero deals.
    pub later_blow: u32,
    /// The blows that the hero needs to win, whether or not they live to strike them.
    pub hero_blows: u32,
    /// What a blow of the monster deals.
    pub foe_blow: u32,
    /// Whether Hunter turns the monster's first blow aside.
    pub parries_first: bool,
}

impl Fight {
    /// Works out the fight without changing anyone.
    #[inline]
    pub fn new(hero: &Hero, foe: &Foe) -> Self {
        let is_hunting = hero.is_hunter_active(foe.boss);
        let first_blow = damage(hero.attack() * hero.courage_multiplier(), foe.defense);
        let later_blow = damage(hero.attack(), foe.defense);
        let mut fight = Self {
            hp_before: if is_hunting { hero.max_hp() } else { hero.hp },
            hp_after: 0,
            first_blow,
            later_blow,
            hero_blows: 1 + foe.hp.saturating_sub(first_blow).div_ceil(later_blow),
            foe_blow: damage(foe.attack, hero.defense()),
            parries_first: is_hunting,
        };
        fight.hp_after = u64::from(fight.hp_before).saturating_sub(fight.cost()) as u32;
        fight
    }

    /// The damage that winning takes, which is more than the hero has in a lost fight.
    pub fn cost(&self) -> u64 {
        let blows_taken = (self.hero_blows - 1).saturating_sub(self.parries_first.into());
        u64::from(blows_taken) * u64::from(self.foe_blow)
    }

    /// Whether the hero lives.
    pub fn won(&self) -> bool {
        self.hp_after > 0
    }

    /// A round, counted from 1, against a monster that started with `foe_hp`.
    pub(crate) fn round(&self, round: u32, foe_hp: u32) -> Round {
        let dealt = u64::from(self.first_blow) + u64::from(round - 1) * u64::from(self.later_blow);
        let hero = Blow {
            damage: if round == 1 {
                self.first_blow
            } else {
                self.later_blow
            },
            hp_left: u64::from(foe_hp).saturating_sub(dealt),
        };
        let blows_taken = round - u32::from(self.parries_first);
        let taken = u64::from(blows_taken) * u64::from(self.foe_blow);
        let foe = Blow {
            damage: if blows_taken == 0 { 0 } else { self.foe_blow },
            hp_left: u64::from(self.hp_before).saturating_sub(taken),
        };
        Round {
            hero,
            foe: (round <= self.foe_blows()).then_some(foe),
        }
    }

    /// The rounds that are really fought. The hero strikes in each.
    pub(crate) fn rounds(&self) -> u32 {
        if self.won() {
            self.hero_blows
        } else {
            self.hp_before.div_ceil(self.foe_blow) + u32::from(self.parries_first)
        }
    }

    /// The blows that the monster really strikes.
    pub(crate) fn foe_blows(&self) -> u32 {
        if self.won() {
            self.rounds() - 1
        } else {
            self.rounds()
        }
    }
}

pub(crate) struct Round {
    pub hero: Blow,
    /// None if the hero's blow has ended the fight.
    pub foe: Option<Blow>,
}

#[derive(Clone, Copy)]
pub(crate) struct Blow {
    pub damage: u32,
    /// To the one who is struck.
    pub hp_left: u64,
}

/// Every blow deals at least 1.
fn damage(attack: u32, defense: u32) -> u32 {
    attack.saturating_sub(defense).max(1)
}
