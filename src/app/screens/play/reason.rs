//! Why a hint's aim comes next, as far as the route after it shows.

use bevy::prelude::*;

use crate::{
    app::game::Session,
    art::item_name,
    rules::{Cell, Dir, Fight, Hero, Item},
    turn::{Game, Happening},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// What is taken makes the fight at this cell cheaper.
    Saves {
        hp: u64,
        at: Cell,
    },
    LetsHurt(Cell),
    /// What is taken makes a fatal fight one that is won.
    LetsSurvive(Cell),
    /// There was no free way to this before.
    OpensWay(Item),
    LevelsUp,
}

impl Reason {
    /// The first `aim` moves of `route` lead to the aim. The game is left as it was.
    pub fn find(game: &mut Game, route: &[Dir], aim: usize) -> Option<Self> {
        let start = game.turns();
        game.play_all(route);
        let turns = start + aim..=game.turns();
        let mut turns = turns.map(|turn| game.happenings(turn).to_vec());
        let at_aim = turns.next().unwrap_or_default();
        let later: Vec<Happening> = turns.flatten().collect();
        game.rewind(start + aim);
        let after = game.living_hero();
        let next_box = later.iter().find_map(|happening| match *happening {
            Happening::Looted { at, item, .. } => Some((at, item)),
            _ => None,
        });
        let reached = next_box.filter(|&(at, _)| game.way_to(at).is_some());
        game.rewind(start + aim - 1);
        let before = game.living_hero();
        game.rewind(start);

        let has = |is_it: fn(&Happening) -> bool| at_aim.iter().any(is_it);
        if has(|it| matches!(it, Happening::Looted { .. } | Happening::Bought { .. })) {
            return first_gain(game, &before?, &after?, &later);
        }
        let clears_way = has(|it| it.cleared().is_some());
        if clears_way
            && let Some((at, item)) = reached
            && game.way_to(at).is_none()
        {
            return Some(Self::OpensWay(item));
        }
        let levels_up = has(|it| matches!(it, Happening::Levelled(_)));
        (levels_up && !later.is_empty()).then_some(Self::LevelsUp)
    }

    pub fn words(self, world: &World, game: &Game) -> String {
        let name = |cell| monster_name(world, game, cell);
        match self {
            Self::Saves { hp, at } => say!(world, "because-saves", hp = hp, name = name(at)),
            Self::LetsHurt(at) => say!(world, "because-hurts", name = name(at)),
            Self::LetsSurvive(at) => say!(world, "because-survives", name = name(at)),
            Self::OpensWay(item) => say!(world, "because-opens", item = item_name(world, item)),
            Self::LevelsUp => say!(world, "because-levels"),
        }
    }
}

/// With its floor, if that is not the hero's.
fn monster_name(world: &World, game: &Game, cell: Cell) -> String {
    let name = world.resource::<Session>().name_at(world, cell);
    let floor = game.level().draft().floor_of(cell);
    if floor == game.floor() {
        return name;
    }
    say!(world, "thing-on", thing = name, floor = floor + 1)
}

/// In the first of the later fights that would go better for the hero `after` than `before`.
fn first_gain(game: &Game, before: &Hero, after: &Hero, later: &[Happening]) -> Option<Reason> {
    // Once HP has been spent, the hero's HP of today says nothing about who survives.
    let mut is_hp_spent = false;
    for happening in later {
        let &Happening::Fought { at, fight, .. } = happening else {
            continue;
        };
        let foe = game.level().monster(at)?.foe;
        let without = Fight::new(before, &foe);
        let with = Fight::new(after, &foe);
        if with.can_hurt() && !without.can_hurt() {
            return Some(Reason::LetsHurt(at));
        }
        if with.won() && !without.won() && !is_hp_spent {
            return Some(Reason::LetsSurvive(at));
        }
        if without.won() && with.cost() < without.cost() {
            return Some(Reason::Saves {
                hp: without.cost() - with.cost(),
                at,
            });
        }
        is_hp_spent |= fight.cost() > 0;
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::{Collection, moves};

    fn reason(text: &str, route: &str, aim: usize) -> Option<Reason> {
        let file = Collection::read(text.as_bytes());
        let mut game = Game::new(file.level(0).unwrap());
        let reason = Reason::find(&mut game, &moves::parse(route).unwrap(), aim);
        assert_eq!(game.turns(), 0);
        reason
    }

    #[test]
    fn a_sword_is_aimed_for_because_of_what_it_saves() {
        // Five blows of 3 HP without it, and one with it.
        let saves = Reason::Saves {
            hp: 12,
            at: Cell::new(0, 2),
        };
        assert_eq!(
            reason("1 3\nB@M\n1 3 Wolf 5 0 12 1\n1 1 W 4\n", "LRR", 1),
            Some(saves)
        );
    }

    #[test]
    fn a_potion_is_aimed_for_only_because_of_the_next_fight_that_costs() {
        let tower = r#"(version: 3, rules: Classic, hero: (hp: 10, attack: 10, defense: 0),
            floors: [["@prqK"]], legend: {'p': Box(Potion(50)), 'q': Box(Potion(500)),
            'r': Monster(name: "Rat", attack: 5, defense: 0, hp: 20),
            'K': Boss(name: "King", attack: 40, defense: 0, hp: 20)})"#;
        assert_eq!(reason(tower, "RRRR", 1), None);
        let harmless_rat = tower.replace("attack: 5,", "attack: 0,");
        assert_eq!(
            reason(&harmless_rat.replace("prq", "pr."), "RRRR", 1),
            Some(Reason::LetsSurvive(Cell::new(0, 4)))
        );
    }

    #[test]
    fn a_monster_is_aimed_for_only_if_it_is_what_bars_a_box() {
        let barred = "1 4\nB&@M\n1 4 Wolf 5 0 12 1\n1 2 Rat 1 0 1 1\n1 1 W 4\n";
        assert_eq!(
            reason(barred, "LLRRR", 1),
            Some(Reason::OpensWay(Item::Weapon(4)))
        );
        let free = "1 4\n&@BM\n1 4 Wolf 5 0 12 1\n1 1 Rat 1 0 1 1\n1 3 W 4\n";
        assert_eq!(reason(free, "LRRR", 1), None);
    }
}
