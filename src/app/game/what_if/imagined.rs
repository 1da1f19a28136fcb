//! A hero with another attack, defence and ward.

use crate::{level::limits, rules::Hero};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stat {
    Attack,
    Defense,
    Ward,
}

impl Stat {
    pub const ALL: [Self; 3] = [Self::Attack, Self::Defense, Self::Ward];

    pub fn of(self, hero: &Hero) -> u32 {
        match self {
            Self::Attack => hero.attack(),
            Self::Defense => hero.defense(),
            Self::Ward => hero.ward,
        }
    }

    /// The id of its name.
    pub fn id(self) -> &'static str {
        match self {
            Self::Attack => "attack",
            Self::Defense => "defense",
            Self::Ward => "ward",
        }
    }

    pub fn sprite(self) -> &'static str {
        match self {
            Self::Attack => "weapon",
            Self::Defense => "armor",
            Self::Ward => "ward",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Imagined {
    /// One for each [`Stat`].
    values: [u32; 3],
    /// The one that the keys change.
    pub chosen: Stat,
    /// What one press adds or takes.
    pub step: u32,
}

impl Imagined {
    pub fn like(real: &Hero) -> Self {
        Self {
            values: Stat::ALL.map(|stat| stat.of(real)),
            chosen: Stat::Attack,
            step: 1,
        }
    }

    /// No more than a level may give, or than the real hero has: a fight's sums must stay in range.
    pub fn set(&mut self, stat: Stat, value: u32, real: &Hero) {
        let most = limits::VALUE.max(stat.of(real));
        self.values[stat as usize] = value.min(most);
        self.chosen = stat;
    }

    pub fn change(&mut self, stat: Stat, steps: i32, real: &Hero) {
        let now = stat.of(&self.hero(real));
        let value = now.saturating_add_signed(steps * self.step as i32);
        self.set(stat, value, real);
    }

    /// The real hero's HP, level and accessories stay, and so does what the level adds.
    pub fn hero(&self, real: &Hero) -> Hero {
        let [attack, defense, ward] = self.values;
        let mut hero = Hero {
            first_attack: 0,
            first_defense: 0,
            attack_gems: 0,
            defense_gems: 0,
            ward,
            ..*real
        };
        let more_attack = attack.saturating_sub(hero.own_attack());
        let more_defense = defense.saturating_sub(hero.own_defense());
        // Gear stays gear, so that a box which replaces it adds only the difference.
        hero.weapon = real.weapon.min(more_attack);
        hero.armor = real.armor.min(more_defense);
        hero.first_attack = more_attack - hero.weapon;
        hero.first_defense = more_defense - hero.armor;
        hero
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_the_whole_but_no_less_than_the_level_adds() {
        let real = Hero {
            level: 3,
            weapon: 5,
            attack_gems: 7,
            ..Hero::default()
        };
        let mut imagined = Imagined::like(&real);
        for (set, attack) in [(40, 40), (6, 6), (0, 4)] {
            imagined.set(Stat::Attack, set, &real);
            assert_eq!(imagined.hero(&real).attack(), attack);
        }
        imagined.change(Stat::Attack, 1, &real);
        assert_eq!(imagined.hero(&real).attack(), 5);
    }
}
