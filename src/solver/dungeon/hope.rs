//! A quick proof of defeat: a hero with every advantage still cannot win.

use super::map::{Map, Site, SiteId};
use crate::{
    rules::{Accessory, Fight, Hero, Item},
    solver::has_bit,
};

/// Tests positions with a hero who is always at full HP, walks for free, keeps the best gear, has no limit on
/// slots and loses no surplus experience. No real hero does better, so this one's failure is a proof.
pub(super) struct Hope<'a> {
    map: &'a Map,
    seen: Vec<bool>,
    frontier: Vec<SiteId>,
    too_strong: Vec<SiteId>,
}

impl<'a> Hope<'a> {
    pub fn new(map: &'a Map) -> Self {
        Self { map, seen: vec![false; map.sites.len()], frontier: Vec::new(), too_strong: Vec::new() }
    }

    /// Whether the boss may still fall. Adds what it did to `work`.
    pub fn remains(&mut self, real: &Hero, here: SiteId, cleared: &[u64], work: &mut usize) -> bool {
        let can_wear_more = !real.worn.is_full() || real.worn.has(Accessory::Reincarnation);
        let mut hero = Hero { hp: real.max_hp(), ..*real };
        // Experience is counted as if Experience had been worn from the first kill on, once it is in reach at all.
        let wise = Hero { worn: real.worn.with(Accessory::Experience), ..*real };
        let (mut kills, mut exp, mut spent) = (0, [u64::from(real.exp); 2], 0);
        self.seen.fill(false);
        self.seen[here as usize] = true;
        self.too_strong.clear();
        self.frontier.clear();
        self.frontier.push(here);
        loop {
            let before = hero;
            while let Some(id) = self.frontier.pop() {
                *work += 3;
                match self.map.sites[id as usize] {
                    _ if (id as usize) >= self.map.objects || has_bit(cleared, id) => {}
                    Site::Foe(foe) if !Fight::new(&hero, &foe).won() => {
                        self.too_strong.push(id);
                        continue;
                    }
                    Site::Foe(foe) if foe.boss => return true,
                    Site::Foe(foe) => {
                        kills += 1;
                        exp = [exp[0] + u64::from(foe.exp), exp[1] + u64::from(wise.exp_from(foe.exp))];
                    }
                    Site::Box(Item::Weapon(value)) => hero.weapon = hero.weapon.max(value),
                    Site::Box(Item::Armor(value)) => hero.armor = hero.armor.max(value),
                    Site::Box(Item::Accessory(accessory)) if can_wear_more => hero.worn = hero.worn.with(accessory),
                    _ => {}
                }
                let earned = exp[usize::from(hero.worn.has(Accessory::Experience))];
                while hero.level < real.level + kills && earned >= spent + u64::from(hero.exp_needed()) {
                    spent += u64::from(hero.exp_needed());
                    hero.learn(hero.exp_needed());
                }
                for &(next, _) in &self.map.edges[id as usize] {
                    if !std::mem::replace(&mut self.seen[next as usize], true) {
                        self.frontier.push(next);
                    }
                }
            }
            if hero == before {
                return false;
            }
            std::mem::swap(&mut self.frontier, &mut self.too_strong);
        }
    }
}
