//! What happens in a dungeon input: the hero puts on a set of accessories, and then meets a few
//! things that are chosen to suit the hero's state. Some inputs are left to chance, for the mistakes
//! that nobody has thought of.

use super::{
    foes::{Aim, DEATHS, EDGES, WINS},
    route::{LARGEST_GEAR, Route, random_item},
    size::Size,
};
use crate::{
    level::Draft,
    rules::{Accessory, Item, SPIKE_DAMAGE, Terrain, Worn},
    solver::Dice,
};

const LARGEST_SIDE: usize = 100;
const MOST_MOVES: usize = 5000;
/// Of this many inputs, one is plain random and one goes to the brink of death.
const KINDS: usize = 5;

pub(super) fn make(dice: &mut Dice, size: Size, index: usize) -> Draft {
    match size {
        Size::Least => least(dice),
        Size::Small => match index % KINDS {
            1 => at_the_brink(dice),
            3 => plain(dice),
            _ => small(dice, index),
        },
        Size::Largest => largest(dice),
    }
}

fn least(dice: &mut Dice) -> Draft {
    let rows = dice.between(1, 2);
    let mut route = Route::new(dice, rows, 3 - rows);
    let aim = any_aim(route.dice);
    route.fight_boss(aim);
    route.finish(0)
}

fn largest(dice: &mut Dice) -> Draft {
    let rows = if dice.one_in(5) { 1 } else { LARGEST_SIDE };
    let cols = if rows > 1 && dice.one_in(4) {
        1
    } else {
        LARGEST_SIDE
    };
    let mut route = Route::new(dice, rows, cols);
    route.open_box(Item::Weapon(LARGEST_GEAR as u32));
    route.open_box(Item::Armor(LARGEST_GEAR as u32));
    route.fill_the_rest();
    route.wander(MOST_MOVES);
    route.finish(0)
}

/// A random walk through a random dungeon.
fn plain(dice: &mut Dice) -> Draft {
    let rows = dice.between(2, 8);
    let cols = dice.between(2, 8);
    let mut route = Route::new(dice, rows, cols);
    route.fill_the_rest();
    let moves = route.dice.between(1, 80);
    route.finish(moves)
}

/// The hero is worn down, and then meets what kills or just fails to.
fn at_the_brink(dice: &mut Dice) -> Draft {
    let mut route = Route::new(dice, 4, 5);
    for _ in 0..route.dice.between(0, 2) {
        take_any_accessory(&mut route);
    }
    if route.dice.one_in(2) {
        let edge = EDGES[route.dice.below(EDGES.len())];
        route.fight(edge);
    }
    let trap = route.hero().trap_damage_with_dexterity(SPIKE_DAMAGE) as usize;
    let hp = route.dice.between(trap.max(2) - 1, trap + 1);
    route.fight(Aim::Leaves(hp as u32));
    let death = DEATHS[route.dice.below(DEATHS.len())];
    match route.dice.below(4) {
        0 => route.step_on(Terrain::SPIKES),
        1 => route.fight_boss(death),
        _ => route.fight(death),
    }
    route.fill_the_rest();
    route.finish(0)
}

fn small(dice: &mut Dice, index: usize) -> Draft {
    let long_side = dice.between(12, 24);
    let (rows, cols) = match dice.below(8) {
        0 => (1, long_side),
        1 => (long_side, 1),
        _ => (dice.between(3, 7), dice.between(4, 8)),
    };
    let mut route = Route::new(dice, rows, cols);
    let mut accessories = accessory_set(index);
    route.dice.shuffle(&mut accessories);
    for accessory in accessories {
        if route.dice.one_in(6) {
            any_event(&mut route);
        }
        route.open_box(Item::Accessory(accessory));
    }
    for _ in 0..route.dice.between(0, 3) {
        prepare(&mut route);
    }
    let most_events = if route.dice.one_in(5) { 12 } else { 3 };
    for _ in 0..route.dice.between(1, most_events) {
        any_event(&mut route);
    }
    if route.dice.one_in(3) {
        let aim = any_aim(route.dice);
        route.fight_boss(aim);
    }
    route.fill_the_rest();
    let goes_on = route.dice.one_in(if route.is_over() { 2 } else { 8 });
    let more_moves = if goes_on { route.dice.between(1, 6) } else { 0 };
    route.finish(more_moves)
}

/// The inputs go round all the sets that can be worn, the smallest first.
fn accessory_set(index: usize) -> Vec<Accessory> {
    let mut sets = vec![Vec::new()];
    for accessory in Accessory::ALL {
        for mut set in sets.clone() {
            set.push(accessory);
            sets.push(set);
        }
    }
    sets.retain(|set| set.len() <= Worn::SLOTS);
    sets.sort_by_key(Vec::len);
    sets.swap_remove(index % sets.len())
}

/// Changes the hero in a way that bears on what follows.
fn prepare(route: &mut Route) {
    match route.dice.below(6) {
        0 | 1 => take_gear(route),
        2 => take_second_accessory(route),
        3 => take_any_accessory(route),
        4 => route.fight(Aim::Level),
        _ => route.fight(Aim::Wound),
    }
}

fn any_event(route: &mut Route) {
    if route.hero().worn.has(Accessory::Reincarnation) && route.dice.one_in(3) {
        die_and_go_on(route);
        return;
    }
    match route.dice.below(20) {
        0..=5 => {
            let aim = WINS[route.dice.below(WINS.len())];
            route.fight(aim);
        }
        6 | 7 => {
            let aim = EDGES[route.dice.below(EDGES.len())];
            route.fight(aim);
        }
        8 | 9 => route.step_on(Terrain::SPIKES),
        10 | 11 => {
            route.step_on(Terrain::SPIKES);
            route.bump();
        }
        12 => route.bump(),
        13 => route.step_on(Terrain::Floor),
        14 | 15 => route.go_back(),
        16 => take_gear(route),
        17 => {
            let item = random_item(route.dice);
            route.open_box(item);
        }
        _ => die(route),
    }
}

/// Often two of one kind, so that the second replaces the first.
fn take_gear(route: &mut Route) {
    let kind = if route.dice.one_in(2) {
        Item::Weapon
    } else {
        Item::Armor
    };
    for _ in 0..route.dice.between(1, 2) {
        let value = route.dice.between(1, LARGEST_GEAR) as u32;
        route.open_box(kind(value));
    }
}

fn take_second_accessory(route: &mut Route) {
    let worn: Vec<Accessory> = route.hero().worn.iter().collect();
    if let Some(accessory) = route.dice.pick(&worn) {
        route.open_box(Item::Accessory(accessory));
    }
}

/// One that is not worn, which is lost if the slots are full.
fn take_any_accessory(route: &mut Route) {
    let worn = route.hero().worn;
    let mut others = Accessory::ALL.to_vec();
    others.retain(|&accessory| !worn.has(accessory));
    if let Some(accessory) = route.dice.pick(&others) {
        route.open_box(Item::Accessory(accessory));
    }
}

fn die(route: &mut Route) {
    let aim = DEATHS[route.dice.below(DEATHS.len())];
    match route.dice.below(3) {
        0 => route.fight(aim),
        1 => route.fight_boss(aim),
        _ => die_on_trap(route),
    }
}

fn die_on_trap(route: &mut Route) {
    let worn = route.hero().worn;
    route.step_on(Terrain::SPIKES);
    // A trap deals at least 1, and a revival changes what is worn.
    for _ in 0..route.hero().hp {
        if route.hero().worn == worn {
            route.bump();
        }
    }
}

/// A revival frees a slot and heals the monster, which only later turns can show.
fn die_and_go_on(route: &mut Route) {
    if route.hero().worn.has(Accessory::Hunter) && route.dice.one_in(2) {
        // Hunter works in every attempt, which shows only if the second is won.
        route.fight_boss(Aim::FallsTo(0));
        route.open_box(Item::Weapon(LARGEST_GEAR as u32));
        route.go_back();
        return;
    }
    die(route);
    if route.dice.one_in(3) {
        take_any_accessory(route);
    }
    if route.dice.one_in(4) {
        route.open_box(Item::Accessory(Accessory::Reincarnation));
    }
    if route.dice.one_in(2) {
        // A better weapon may win the second fight.
        take_gear(route);
        route.go_back();
    }
}

fn any_aim(dice: &mut Dice) -> Aim {
    let aims = if dice.one_in(5) {
        &DEATHS[..]
    } else {
        &WINS[..]
    };
    aims[dice.below(aims.len())]
}
