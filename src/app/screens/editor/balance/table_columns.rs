//! The columns of the table of monsters that can be typed in.

use crate::{
    level::{Cause, Monster, Rules, format::number, limits},
    solver::balance::Stat,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    Name,
    Stat(Stat),
    Exp,
    Gold,
}

impl Column {
    /// The numbers that these rules use, and any other that one of the `monsters` has.
    pub fn numbers_for<'a>(
        rules: Rules,
        mut monsters: impl Iterator<Item = &'a Monster> + Clone,
    ) -> Vec<Self> {
        let mut columns = Stat::ALL.map(Self::Stat).to_vec();
        if rules.has_levels() || monsters.clone().any(|monster| monster.foe.exp > 0) {
            columns.push(Self::Exp);
        }
        if !rules.has_levels() || monsters.any(|monster| monster.foe.gold > 0) {
            columns.push(Self::Gold);
        }
        columns
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::Stat(stat) => stat.name(),
            Self::Exp => "exp",
            Self::Gold => "gold",
        }
    }

    pub fn text_of(self, monster: &Monster) -> String {
        match self {
            Self::Name => monster.name.to_string(),
            Self::Stat(stat) => stat.of(monster.foe).to_string(),
            Self::Exp => monster.foe.exp.to_string(),
            Self::Gold => monster.foe.gold.to_string(),
        }
    }

    /// Leaves the monster as it is if `typed` cannot be used.
    pub fn set(self, monster: &mut Monster, typed: &str) -> Result<(), Cause> {
        let [attack, defense, hp, exp] = limits::MONSTER_VALUES;
        let foe = &mut monster.foe;
        match self {
            Self::Name if typed.is_empty() => return Err(Cause::BadName),
            Self::Name => monster.name = typed.replace(char::is_control, " ").into(),
            Self::Stat(Stat::Attack) => foe.attack = number(typed, &attack)?,
            Self::Stat(Stat::Defense) => foe.defense = number(typed, &defense)?,
            Self::Stat(Stat::Hp) => foe.hp = number(typed, &hp)?,
            Self::Exp => foe.exp = number(typed, &exp)?,
            Self::Gold => foe.gold = number(typed, &limits::MONSTER_GOLD)?,
        }
        Ok(())
    }
}
