//! A fight together with its rewards, for those who look ahead: the player and the solver.

use super::{
    fight::{Fight, Foe},
    hero::Hero,
};

#[derive(Clone, Copy, Debug)]
pub struct Forecast {
    pub fight: Fight,
    pub exp: u32,
    pub levels_up: bool,
    /// The hero at the end of the turn, before any reincarnation.
    pub hero: Hero,
}

impl Hero {
    /// All that follows a won fight. Says whether it brought a level.
    #[inline]
    #[doc(hidden)]
    pub fn take_rewards(&mut self, foe: &Foe) -> bool {
        self.earn(foe.gold);
        self.apply_regeneration();
        self.learn(self.with_experience_bonus(foe.exp))
    }
}

impl Forecast {
    /// Always inlined, so that a search which wants only the hero computes nothing else.
    #[inline(always)]
    pub fn new(before: &Hero, foe: &Foe) -> Self {
        let fight = Fight::new(before, foe);
        let exp = before.with_experience_bonus(foe.exp);
        let mut hero = Hero {
            hp: fight.hp_after,
            ..*before
        };
        let mut levels_up = false;
        if fight.won() {
            levels_up = hero.take_rewards(foe);
        }
        Self {
            fight,
            exp,
            levels_up,
            hero,
        }
    }

    /// The least defence at which the fight costs less, and what it costs then.
    pub fn defense_breakpoint(hero: &Hero, foe: &Foe) -> Option<(u32, u64)> {
        let cost = Fight::new(
            &Hero {
                armor: hero.armor + 1,
                ..*hero
            },
            foe,
        )
        .cost();
        (cost < Fight::new(hero, foe).cost()).then(|| (hero.defense() + 1, cost))
    }

    /// The least attack at which the fight costs less, and what it costs then.
    pub fn breakpoint(hero: &Hero, foe: &Foe) -> Option<(u32, u64)> {
        let cost = |extra: u32| {
            Fight::new(
                &Hero {
                    weapon: hero.weapon + extra,
                    ..*hero
                },
                foe,
            )
            .cost()
        };
        let now = cost(0);
        let mut too_little = 0;
        let mut enough = foe.hp + foe.defense;
        while enough - too_little > 1 {
            let middle = too_little.midpoint(enough);
            if cost(middle) < now {
                enough = middle;
            } else {
                too_little = middle;
            }
        }
        (cost(enough) < now).then(|| (hero.attack() + enough, cost(enough)))
    }
}
