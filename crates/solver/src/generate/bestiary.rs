//! The monsters of a generated classic tower, each made for the hero who is likely to meet it.

use rpg_extreme_engine::{
    level::{Appearance, Look, Monster, Tint},
    rules::{Foe, Trait, Traits},
};

use crate::dice::Dice;

/// A look for each way of fighting, so that a player knows a family by sight.
const FAMILIES: [(Look, Option<Trait>); 7] = [
    (Look::Slime, None),
    (Look::Skeleton, None),
    (Look::Orc, None),
    (Look::Bat, Some(Trait::Swift)),
    (Look::Wizard, Some(Trait::Magic)),
    (Look::Golem, Some(Trait::Solid)),
    (Look::Spider, Some(Trait::Strikes(2))),
];
const PLAIN_FAMILIES: usize = 3;

/// The hero that a floor is made for.
#[derive(Clone, Copy)]
pub(super) struct Expected {
    /// From 0.
    pub floor: usize,
    /// Attack, and defence too.
    pub strength: usize,
}

impl Expected {
    /// Four kinds, two of them with a trait.
    pub fn monsters(self, dice: &mut Dice) -> Vec<Monster> {
        let mut families = FAMILIES;
        let (plain, odd) = families.split_at_mut(PLAIN_FAMILIES);
        dice.shuffle(plain);
        dice.shuffle(odd);
        let chosen = plain[..2].iter().chain(&odd[..2]);
        chosen
            .map(|&(look, kind)| self.monster(look, kind, dice))
            .collect()
    }

    pub fn guard(self, dice: &mut Dice) -> Monster {
        self.monster(Look::Knight, Some(Trait::Guard), dice)
    }

    pub fn boss(self, dice: &mut Dice) -> Monster {
        let look = Look::ALL[dice.between(Look::Tyrant as usize, Look::ALL.len() - 1)];
        let defense = self.strength * 3 / 4;
        let hp = (self.strength - defense + 2) * dice.between(8, 11);
        let attack = self.strength + 2 * self.wound(dice);
        let foe = Foe {
            boss: true,
            ..Foe::new(attack as u32, defense as u32, hp as u32, 0)
        };
        Monster::new(&format!("{look:?}"), foe)
    }

    /// What a blow is to deal to the hero.
    fn wound(self, dice: &mut Dice) -> usize {
        dice.between(5, 11) + self.floor
    }

    fn monster(self, look: Look, kind: Option<Trait>, dice: &mut Dice) -> Monster {
        let wound = self.wound(dice);
        let attack = if kind == Some(Trait::Magic) {
            wound
        } else if let Some(Trait::Strikes(blows)) = kind {
            self.strength + wound / blows as usize
        } else {
            self.strength + wound
        };
        let defense = self.strength * dice.between(2, 7) / 10;
        let blows = dice.between(3, 6);
        let hp = if kind == Some(Trait::Solid) {
            blows
        } else {
            // Just past a break point, so that a gem can save a blow.
            (self.strength - defense) * (blows - 1) + dice.between(1, blows)
        };
        let foe = Foe {
            gold: (blows - 1 + self.floor / 2) as u32,
            traits: Traits::from_iter(kind),
            ..Foe::new(attack as u32, defense as u32, hp as u32, 0)
        };
        let tint = self
            .floor
            .checked_sub(1)
            .map(|index| Tint::ALL[index % Tint::ALL.len()]);
        let name = match tint {
            Some(tint) => format!("{tint:?} {look:?}"),
            None => format!("{look:?}"),
        };
        Monster {
            look: Some(Appearance::Sprite(look)),
            tint,
            ..Monster::new(&name, foe)
        }
    }
}
