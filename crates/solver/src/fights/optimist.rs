//! A hero with every advantage, whose failure proves that a real one fails.
//!
//! Each of the optimist's numbers is at least what a real hero could have after meeting the same
//! things in any order, and more of any number never loses a fight. So a monster that stops the
//! optimist stops every real hero.

use rpg_extreme_engine::rules::{Accessory, Fight, Hero, Item, MOST, Shop};

use super::{flood::Entry, site::Site};

/// Is never hurt, keeps the best gear, has no limit on slots, and loses no surplus experience and no
/// gold. In a dungeon they are always at full HP, and under the classic rules they have every potion.
#[derive(Clone, Copy)]
pub(crate) struct Optimist {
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
                hp: if real.is_classic {
                    real.hp
                } else {
                    real.max_hp()
                },
                ..*real
            },
            can_wear_more: !real.worn.is_full() || real.worn.has(Accessory::Reincarnation),
            highest_level: real.level,
            earned: real.exp.into(),
            earned_with_bonus: real.exp.into(),
            spent: 0,
        }
    }

    /// Takes all that `most_gold` could buy at the first price. False, with nothing changed, while
    /// not even that price has been earned.
    pub fn empties(&mut self, shop: &Shop, most_gold: u32) -> bool {
        if !self.hero.can_pay(shop.price.into()) {
            return false;
        }
        let sales = most_gold / shop.price;
        if let Item::Key(colour) = shop.sells {
            let keys = &mut self.hero.keys[colour as usize];
            *keys = (*keys + sales).min(MOST);
        } else {
            self.enter(&Site::Box(shop.sells.times(sales)));
        }
        true
    }

    /// Takes what `site` gives. At a monster that is too strong, nothing changes.
    #[inline]
    pub fn enter(&mut self, site: &Site) -> Entry {
        let hero = &mut self.hero;
        match *site {
            Site::Foe(foe) if !Fight::new(hero, &foe).won() => return Entry::Waits,
            Site::Foe(foe) if foe.boss => return Entry::Wins,
            Site::Foe(foe) => {
                let wise = Hero {
                    worn: hero.worn.with(Accessory::Experience),
                    ..*hero
                };
                hero.earn(foe.gold);
                self.highest_level += 1;
                self.earned += u64::from(foe.exp);
                self.earned_with_bonus += u64::from(wise.with_experience_bonus(foe.exp));
            }
            Site::Box(Item::Weapon(value)) => hero.weapon = hero.weapon.max(value),
            Site::Box(Item::Armor(value)) => hero.armor = hero.armor.max(value),
            Site::Box(Item::Accessory(accessory)) if self.can_wear_more => {
                hero.worn = hero.worn.with(accessory);
            }
            Site::Box(
                item @ (Item::Key(_)
                | Item::AttackGem(_)
                | Item::DefenseGem(_)
                | Item::WardGem(_)
                | Item::Potion(_)),
            ) => {
                hero.take(item);
            }
            Site::Box(Item::Accessory(_))
            | Site::Door(_)
            | Site::Shop(_)
            | Site::Trap(_)
            | Site::Floor => return Entry::Passes,
        }
        if !hero.is_classic {
            self.gain_levels();
        }
        Entry::Passes
    }

    #[inline]
    fn gain_levels(&mut self) {
        let hero = &mut self.hero;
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
    }
}
