//! A hero with every advantage, whose failure proves that a real one fails.

use super::site::Site;
use crate::rules::{Accessory, Fight, Hero, Item};

/// Always at full HP, keeps the best gear, has no limit on slots and loses no surplus experience.
#[derive(Clone, Copy)]
pub(super) struct Optimist {
    pub hero: Hero,
    can_wear_more: bool,
    /// One more for each kill, since no kill gives two.
    highest_level: u32,
    /// Without and with Experience, which counts from the first kill on once it is in reach at all.
    earned: [u64; 2],
    spent: u64,
}

impl Optimist {
    pub fn new(real: &Hero) -> Self {
        Self {
            hero: Hero { hp: real.max_hp(), ..*real },
            can_wear_more: !real.worn.is_full() || real.worn.has(Accessory::Reincarnation),
            highest_level: real.level,
            earned: [u64::from(real.exp); 2],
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
                let wise = Hero { worn: hero.worn.with(Accessory::Experience), ..*hero };
                self.highest_level += 1;
                self.earned[0] += u64::from(foe.exp);
                self.earned[1] += u64::from(wise.exp_from(foe.exp));
            }
            Site::Box(Item::Weapon(value)) => hero.weapon = hero.weapon.max(value),
            Site::Box(Item::Armor(value)) => hero.armor = hero.armor.max(value),
            Site::Box(Item::Accessory(accessory)) if self.can_wear_more => hero.worn = hero.worn.with(accessory),
            Site::Box(item @ (Item::Key(_) | Item::AttackGem(_) | Item::DefenseGem(_))) => drop(hero.take(item)),
            Site::Box(Item::Accessory(_) | Item::Potion(_)) | Site::Door(_) | Site::Trap | Site::Floor => return true,
        }
        let earned = self.earned[usize::from(hero.worn.has(Accessory::Experience))];
        while hero.level < self.highest_level && earned >= self.spent + u64::from(hero.exp_needed()) {
            self.spent += u64::from(hero.exp_needed());
            hero.learn(hero.exp_needed());
        }
        true
    }
}
