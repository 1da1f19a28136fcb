//! A whole fight in closed form.

use serde::{Deserialize, Serialize};

use super::{hero::Hero, traits::Traits};

/// A monster's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[warn(missing_docs)]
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
    /// The gold that it leaves.
    pub gold: u32,
    #[doc(hidden)]
    pub traits: Traits,
}

#[warn(missing_docs)]
impl Foe {
    /// An ordinary monster, with its values in the order of contest text.
    pub fn new(attack: u32, defense: u32, hp: u32, exp: u32) -> Self {
        Self {
            attack,
            defense,
            hp,
            exp,
            boss: false,
            gold: 0,
            traits: Traits::NONE,
        }
    }
}

/// How a fight goes. The two take turns, and the hero begins unless the monster is swift.
///
/// ```
/// # use rpg_extreme_engine as rpg_extreme;
/// use rpg_extreme::rules::{Fight, Foe, Hero};
///
/// let fight = Fight::new(&Hero::default(), &Foe::new(4, 0, 6, 1));
/// assert!(fight.won());
/// assert_eq!((fight.hero_blows, fight.hp_after), (3, 16));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[warn(missing_docs)]
pub struct Fight {
    /// The hero's HP at the first blow, after Hunter's heal.
    pub hp_before: u32,
    /// The hero's HP after the last blow.
    pub hp_after: u32,
    /// What the hero's first blow deals.
    pub first_blow: u32,
    /// What each later blow of the hero deals. At 0 the monster cannot be hurt.
    pub later_blow: u32,
    /// The blows that the hero needs to win, whether or not they live to strike them.
    pub hero_blows: u32,
    /// What a blow of the monster deals.
    pub foe_blow: u32,
    /// Whether Hunter turns the monster's first blow aside.
    pub parries_first: bool,
    #[doc(hidden)]
    pub is_foe_first: bool,
    /// The monster's blows in each of its rounds.
    #[doc(hidden)]
    pub strikes: u32,
    /// The hero's ward.
    #[doc(hidden)]
    pub ward: u32,
}

#[warn(missing_docs)]
impl Fight {
    /// Works out the fight without changing anyone.
    #[inline(always)]
    pub fn new(hero: &Hero, foe: &Foe) -> Self {
        let is_hunting = hero.is_hunter_active(foe.boss);
        let first_blow = hero.blow_against(foe, hero.courage_multiplier());
        let later_blow = hero.blow_against(foe, 1);
        let hero_blows = if later_blow == 0 {
            u32::MAX
        } else {
            1 + foe.hp.saturating_sub(first_blow).div_ceil(later_blow)
        };
        let defense = if foe.traits.is_magic {
            0
        } else {
            hero.defense()
        };
        let mut fight = Self {
            hp_before: if is_hunting { hero.max_hp() } else { hero.hp },
            hp_after: 0,
            first_blow,
            later_blow,
            hero_blows,
            foe_blow: hero.damage(foe.attack, defense),
            parries_first: is_hunting,
            is_foe_first: foe.traits.is_swift,
            strikes: foe.traits.strikes,
            ward: hero.ward,
        };
        fight.hp_after = u64::from(fight.hp_before).saturating_sub(fight.cost()) as u32;
        fight
    }

    /// The damage that winning takes, which is more than the hero has in a lost fight. It is
    /// `u64::MAX` if the monster cannot be hurt.
    #[inline]
    pub fn cost(&self) -> u64 {
        if !self.can_hurt() {
            return u64::MAX;
        }
        self.hp_lost_in(self.foe_rounds_to_win())
    }

    #[doc(hidden)]
    #[inline]
    pub fn can_hurt(&self) -> bool {
        self.later_blow > 0
    }

    /// The rounds that the monster gets if the hero lives through them.
    #[doc(hidden)]
    #[inline]
    pub fn foe_rounds_to_win(&self) -> u32 {
        self.hero_blows - 1 + u32::from(self.is_foe_first)
    }

    /// What the monster deals in its first `rounds`, before the ward.
    #[inline]
    fn damage_in(&self, rounds: u32) -> u64 {
        let blows = u64::from(rounds) * u64::from(self.strikes);
        blows.saturating_sub(self.parries_first.into()) * u64::from(self.foe_blow)
    }

    #[inline]
    fn hp_lost_in(&self, rounds: u32) -> u64 {
        self.damage_in(rounds).saturating_sub(self.ward.into())
    }

    /// The damage that the ward takes in a fight that was fought.
    #[doc(hidden)]
    pub fn warded(&self) -> u64 {
        self.damage_in(self.foe_rounds()).min(self.ward.into())
    }

    /// Whether the hero lives.
    #[inline]
    pub fn won(&self) -> bool {
        self.hp_after > 0
    }

    /// A round, counted from 1, against a monster that started with `foe_hp`.
    #[doc(hidden)]
    pub fn round(&self, round: u32, foe_hp: u32) -> Round {
        let dealt = u64::from(self.first_blow) + u64::from(round - 1) * u64::from(self.later_blow);
        let hero = Blow {
            damage: u64::from(if round == 1 {
                self.first_blow
            } else {
                self.later_blow
            }),
            hp_left: u64::from(foe_hp).saturating_sub(dealt),
        };
        let foe = Blow {
            damage: self.damage_in(round) - self.damage_in(round - 1),
            hp_left: u64::from(self.hp_before).saturating_sub(self.hp_lost_in(round)),
        };
        let has_fallen_first = self.is_foe_first && foe.hp_left == 0;
        Round {
            hero: (!has_fallen_first).then_some(hero),
            foe: (round <= self.foe_rounds()).then_some(foe),
        }
    }

    /// The rounds that are really fought, of a monster that can be hurt.
    #[doc(hidden)]
    pub fn rounds(&self) -> u32 {
        if self.won() {
            return self.hero_blows;
        }
        let fatal_blow = (self.hp_before + self.ward).div_ceil(self.foe_blow);
        (fatal_blow + u32::from(self.parries_first)).div_ceil(self.strikes)
    }

    /// The rounds in which the monster really strikes.
    #[doc(hidden)]
    pub fn foe_rounds(&self) -> u32 {
        if self.won() {
            self.foe_rounds_to_win()
        } else {
            self.rounds()
        }
    }
}

pub struct Round {
    /// None if a swift monster has ended the fight.
    pub hero: Option<Blow>,
    /// All its blows of the round together. None if the hero's blow has ended the fight.
    pub foe: Option<Blow>,
}

#[derive(Clone, Copy)]
pub struct Blow {
    pub damage: u64,
    /// To the one who is struck.
    pub hp_left: u64,
}

#[warn(missing_docs)]
impl Hero {
    /// Whether a fight with `foe` can take place at all.
    #[inline]
    #[doc(hidden)]
    pub fn can_hurt(&self, foe: &Foe) -> bool {
        self.blow_against(foe, 1) > 0
    }

    #[inline]
    fn blow_against(&self, foe: &Foe, multiplier: u32) -> u32 {
        let damage = self.damage(self.attack() * multiplier, foe.defense);
        if foe.traits.is_solid {
            damage.min(1)
        } else {
            damage
        }
    }

    /// In a dungeon every blow deals at least 1, and under the classic rules at least 0.
    #[inline]
    fn damage(&self, attack: u32, defense: u32) -> u32 {
        let least = u32::from(!self.is_classic);
        attack.saturating_sub(defense).max(least)
    }
}

#[warn(missing_docs)]
impl Foe {
    /// The least attack that hurts it under the classic rules.
    #[doc(hidden)]
    pub fn attack_needed(&self) -> u32 {
        self.defense + 1
    }
}
