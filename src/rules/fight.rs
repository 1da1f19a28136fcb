//! A whole fight in closed form.

use super::{Accessory, Hero};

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
        Self { attack, defense, hp, exp, boss: false }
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
        let blow = |attack: u32, defense: u32| attack.saturating_sub(defense).max(1);
        let opening = match (hero.worn.has(Accessory::Courage), hero.worn.has(Accessory::Dexterity)) {
            (true, true) => 3,
            (true, false) => 2,
            (false, _) => 1,
        };
        let hunting = foe.boss && hero.worn.has(Accessory::Hunter);
        let (first_blow, later_blow) = (blow(hero.attack() * opening, foe.defense), blow(hero.attack(), foe.defense));
        let mut fight = Self {
            hp_before: if hunting { hero.max_hp() } else { hero.hp },
            hp_after: 0,
            first_blow,
            later_blow,
            hero_blows: 1 + foe.hp.saturating_sub(first_blow).div_ceil(later_blow),
            foe_blow: blow(foe.attack, hero.defense()),
            parries_first: hunting,
        };
        fight.hp_after = u64::from(fight.hp_before).saturating_sub(fight.cost()) as u32;
        fight
    }

    /// The damage that winning takes, which is more than the hero has in a lost fight.
    pub fn cost(&self) -> u64 {
        u64::from((self.hero_blows - 1).saturating_sub(self.parries_first.into())) * u64::from(self.foe_blow)
    }

    /// Whether the hero lives.
    pub fn won(&self) -> bool {
        self.hp_after > 0
    }

    /// The hero's blow of a round, counted from 1, and the monster's if it strikes: what each deals and what HP it leaves.
    pub(crate) fn round(&self, round: u32, foe_hp: u32) -> ((u32, u64), Option<(u32, u64)>) {
        let dealt = u64::from(self.first_blow) + u64::from(round - 1) * u64::from(self.later_blow);
        let landed = round - u32::from(self.parries_first);
        let taken = u64::from(landed) * u64::from(self.foe_blow);
        let blow =
            (if round == 1 { self.first_blow } else { self.later_blow }, u64::from(foe_hp).saturating_sub(dealt));
        let answer = (self.foe_blow * landed.min(1), u64::from(self.hp_before).saturating_sub(taken));
        (blow, (round <= self.blows_struck().1).then_some(answer))
    }

    /// The blows that are really struck: the hero's, then the monster's.
    pub(crate) fn blows_struck(&self) -> (u32, u32) {
        let fatal = self.hp_before.div_ceil(self.foe_blow) + u32::from(self.parries_first);
        if self.won() { (self.hero_blows, self.hero_blows - 1) } else { (fatal, fatal) }
    }
}
