//! What a new level and a new monster start as.

use crate::{
    level::{Draft, Monster, Occupant, Rules, RulesKind},
    rules::{Cell, Foe, StartingHero, Terrain},
};

/// A small room that can be won as it stands.
pub fn starter(rules: Rules) -> Draft {
    match rules.kind() {
        RulesKind::Dungeon | RulesKind::Classic => first_dungeon(rules),
        RulesKind::Sokoban => first_sokoban(rules),
    }
}

/// Bare floor of this size, with a wall round it.
pub fn walled_room(rules: Rules, inner_rows: usize, inner_cols: usize) -> Draft {
    const ONE_ON_EACH_SIDE: [i32; 4] = [1; 4];
    let inside = Draft::filled(rules, inner_rows, inner_cols, Terrain::Floor);
    inside.resized(ONE_ON_EACH_SIDE, Terrain::Wall)
}

fn first_dungeon(rules: Rules) -> Draft {
    const INNER_ROWS: usize = 7;
    const INNER_COLS: usize = 11;
    let hero = Cell::new(4, 2);
    let boss = Cell::new(4, 10);

    let mut draft = walled_room(rules, INNER_ROWS, INNER_COLS);
    draft.put(hero, Terrain::Floor, Some(Occupant::Player));
    draft.put(boss, Terrain::Floor, Some(new_boss(rules)));
    if rules == Rules::Classic {
        draft.hero = StartingHero {
            hp: 100,
            attack: 10,
            defense: 10,
            ..draft.hero
        };
    }
    draft
}

fn first_sokoban(rules: Rules) -> Draft {
    const INNER_ROWS: usize = 5;
    const INNER_COLS: usize = 7;
    let worker = Cell::new(3, 2);
    let only_crate = Cell::new(3, 4);
    let goal = Cell::new(3, 6);

    let mut draft = walled_room(rules, INNER_ROWS, INNER_COLS);
    draft.put(worker, Terrain::Floor, Some(Occupant::Player));
    draft.put(only_crate, Terrain::Floor, Some(Occupant::Crate));
    draft.put(goal, Terrain::Goal, None);
    draft
}

/// One that the hero of a new level can beat.
pub fn new_monster(rules: Rules) -> Occupant {
    let foe = if rules.has_levels() {
        Foe::new(4, 0, 6, 3)
    } else {
        Foe {
            gold: 5,
            ..Foe::new(15, 2, 20, 0)
        }
    };
    Occupant::Monster(Monster::new("Rat", foe))
}

/// One that the hero of a new level can beat.
pub fn new_boss(rules: Rules) -> Occupant {
    let foe = if rules.has_levels() {
        Foe::new(5, 0, 10, 5)
    } else {
        Foe::new(20, 5, 30, 0)
    };
    Occupant::Monster(Monster::new("Tyrant", Foe { boss: true, ..foe }))
}
