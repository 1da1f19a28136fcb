//! Monsters that are made to bring about one kind of fight, and their names.

use crate::{
    rules::{Fight, Foe, Hero},
    solver::Dice,
};

const LARGEST_VALUE: usize = 20;
/// How many random monsters are tried for an aim. Not every aim can be met by every hero.
const TRIES: usize = 400;

/// Names that a careless reader takes for a box's line, a tile or the boss, and one of ten letters.
const AWKWARD_NAMES: [&str; 10] = [
    "W",
    "A",
    "O",
    "RE",
    "M",
    "B",
    "Boss",
    "SPIKE",
    "x",
    "Abcdefghij",
];

/// What a fight is to come to.
#[derive(Clone, Copy)]
pub(super) enum Aim {
    /// A win that costs HP, with no level-up to hide how much.
    Wound,
    /// The same, where one point less of the hero's blows would need another round.
    ExactKill,
    /// The same, where one point more would have saved a round.
    NearKill,
    /// A win at no cost, and no level-up.
    Unhurt,
    /// A win with this many HP left, and no level-up.
    Leaves(u32),
    /// The same, this many HP under the maximum before any healing.
    ShortOfFull(u32),
    /// A win that costs HP, where the foe's attack is this far above the hero's defence.
    AttackOver(i64),
    /// The same, where the hero's attack is this far above the foe's defence.
    DefenceUnder(i64),
    /// A win that leaves the experience this far above what the next level needs.
    ExpOver(i64),
    /// With experience to spare.
    Level,
    /// The hero falls this far below 0, one blow short of the win.
    FallsTo(u64),
    /// The same, by any amount.
    OneBlowShort,
    Death,
}

pub(super) const WINS: [Aim; 12] = [
    Aim::Wound,
    Aim::Wound,
    Aim::Wound,
    Aim::ExactKill,
    Aim::ExactKill,
    Aim::NearKill,
    Aim::Unhurt,
    Aim::Leaves(1),
    Aim::ExpOver(0),
    Aim::ExpOver(-1),
    Aim::Level,
    Aim::Level,
];
pub(super) const DEATHS: [Aim; 4] = [
    Aim::FallsTo(0),
    Aim::FallsTo(1),
    Aim::OneBlowShort,
    Aim::Death,
];
/// On and beside the values at which a rule turns: the least damage, the most that a fight heals,
/// and a level.
pub(super) const EDGES: [Aim; 13] = [
    Aim::AttackOver(-1),
    Aim::AttackOver(0),
    Aim::AttackOver(1),
    Aim::AttackOver(2),
    Aim::DefenceUnder(-1),
    Aim::DefenceUnder(0),
    Aim::DefenceUnder(1),
    Aim::DefenceUnder(2),
    Aim::ShortOfFull(2),
    Aim::ShortOfFull(3),
    Aim::ShortOfFull(4),
    Aim::ExpOver(0),
    Aim::ExpOver(1),
];

impl Aim {
    fn is_met(self, hero: &Hero, foe: &Foe) -> bool {
        let fight = Fight::new(hero, foe);
        let exp = hero.exp + hero.with_experience_bonus(foe.exp);
        let needed = hero.exp_needed();
        let is_plain_win = fight.won() && exp < needed;
        let dealt = fight.first_blow + fight.later_blow * (fight.hero_blows - 1);
        let is_wound = is_plain_win && fight.cost() > 0;
        let below_zero = fight.cost().checked_sub(fight.hp_before.into());
        let over = |one: u32, other: u32| i64::from(one) - i64::from(other);
        match self {
            Self::Wound => is_wound,
            Self::ExactKill => is_plain_win && dealt == foe.hp,
            Self::NearKill => is_plain_win && dealt + 1 == foe.hp + fight.later_blow,
            Self::Unhurt => is_plain_win && fight.cost() == 0,
            Self::Leaves(hp) => is_plain_win && fight.hp_after == hp,
            Self::ShortOfFull(hp) => is_plain_win && fight.hp_after + hp == hero.max_hp(),
            Self::AttackOver(by) => is_wound && over(foe.attack, hero.defense()) == by,
            Self::DefenceUnder(by) => is_wound && over(hero.attack(), foe.defense) == by,
            Self::ExpOver(by) => fight.won() && over(exp, needed) == by,
            Self::Level => fight.won() && exp > needed,
            Self::FallsTo(depth) => below_zero == Some(depth),
            Self::OneBlowShort => {
                below_zero.is_some_and(|depth| (1..fight.foe_blow.into()).contains(&depth))
            }
            Self::Death => !fight.won(),
        }
    }

    /// The weakest monster if no other is found.
    pub fn foe(self, dice: &mut Dice, hero: &Hero, boss: bool) -> Foe {
        for _ in 0..TRIES {
            let foe = Foe {
                boss,
                ..random_foe(dice)
            };
            if self.is_met(hero, &foe) {
                return foe;
            }
        }
        Foe {
            boss,
            ..Foe::new(1, 1, 1, 1)
        }
    }
}

pub(super) fn random_foe(dice: &mut Dice) -> Foe {
    // Small values as often as large ones, since a new hero can beat only those.
    let mut value = || {
        let largest = if dice.one_in(2) {
            LARGEST_VALUE
        } else {
            LARGEST_VALUE / 3
        };
        dice.between(1, largest) as u32
    };
    Foe::new(value(), value(), value(), value())
}

/// Gives out the names of one input, each once.
pub(super) struct Names {
    awkward: Vec<&'static str>,
    count: usize,
}

impl Names {
    pub fn new(dice: &mut Dice) -> Self {
        let mut awkward = AWKWARD_NAMES.to_vec();
        dice.shuffle(&mut awkward);
        Self { awkward, count: 0 }
    }

    pub fn take(&mut self, dice: &mut Dice) -> String {
        if dice.one_in(2)
            && let Some(name) = self.awkward.pop()
        {
            return name.to_owned();
        }
        self.count += 1;
        // The count, with a letter for each digit.
        let digits = self.count.to_string();
        let letters: String = digits
            .bytes()
            .map(|digit| char::from(b'a' + digit - b'0'))
            .collect();
        format!("Imp{letters}")
    }
}
