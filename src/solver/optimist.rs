//! A hero with every advantage, whose failure proves that a real one fails.
//!
//! Each of the optimist's numbers is at least what a real hero could have after meeting the same
//! things in any order, and more of any number never loses a fight. So a monster that stops the
//! optimist stops every real hero.

use super::site::Site;
use crate::rules::{Accessory, Fight, Hero, Item};

/// Always at full HP, keeps the best gear, has no limit on slots and loses no surplus experience.
#[derive(Clone, Copy)]
pub(super) struct Optimist {
    pub hero: Hero,
    can_wear_more: bool,
    /// One more for each kill, since no kill gives two.
    highest_level: u32,
    earned: u64,
    /// The same with Experience, which counts from the first kill on once it is in reach at all.
    earned_with_bonus: u64,
    /// On the levels gained so far.
    spent: u64,
}

impl Optimist {
    pub fn new(real: &Hero) -> Self {
        Self {
            hero: Hero {
                hp: real.max_hp(),
                ..*real
            },
            can_wear_more: !real.worn.is_full() || real.worn.has(Accessory::Reincarnation),
            highest_level: real.level,
            earned: real.exp.into(),
            earned_with_bonus: real.exp.into(),
            spent: 0,
        }
    }

    /// Takes what `site` gives. False, with nothing changed, at a monster that is too strong.
    #[inline]
    pub fn passes(&mut self, site: &Site) -> bool {
        let hero = &mut self.hero;
        match *site {
            Site::Foe(foe) if !Fight::new(hero, &foe).won() => return false,
            Site::Foe(foe) => {
                let wise = Hero {
                    worn: hero.worn.with(Accessory::Experience),
                    ..*hero
                };
                self.highest_level += 1;
                self.earned += u64::from(foe.exp);
                self.earned_with_bonus += u64::from(wise.with_experience_bonus(foe.exp));
            }
            Site::Box(Item::Weapon(value)) => hero.weapon = hero.weapon.max(value),
            Site::Box(Item::Armor(value)) => hero.armor = hero.armor.max(value),
            Site::Box(Item::Accessory(accessory)) if self.can_wear_more => {
                hero.worn = hero.worn.with(accessory);
            }
            Site::Box(item @ (Item::Key(_) | Item::AttackGem(_) | Item::DefenseGem(_))) => {
                hero.take(item);
            }
            Site::Box(Item::Accessory(_) | Item::Potion(_))
            | Site::Door(_)
            | Site::Trap
            | Site::Floor => return true,
        }
        let earned = if hero.worn.has(Accessory::Experience) {
            self.earned_with_bonus
        } else {
            self.earned
        };
        while hero.level < self.highest_level && earned >= self.spent + u64::from(hero.exp_needed())
        {
            self.spent += u64::from(hero.exp_needed());
            hero.learn(hero.exp_needed());
        }
        true
    }
}
