//! `run --trace`: one line for a turn, to hold against another program's.

use crate::{
    level::{Monster, Rules},
    rules::{Blow, Colour, Dir, Fight, Hero, Item, Loot, Round},
    turn::{Game, Happening, Outcome},
};

/// More rounds than any contest fight has. Those in the middle of a longer one are counted, not
/// listed.
const LISTED_ROUNDS: u32 = 40;

/// The turn that `dir` has just played.
pub(crate) fn line(game: &Game, dir: Dir) -> String {
    let events: Vec<String> = game
        .happenings(game.turns())
        .iter()
        .map(|happening| describe(game, happening))
        .collect();
    let state = match game.hero() {
        None => format!("pushes {}", game.pushes()),
        Some(hero) => state_of(&hero, game.level().rules()),
    };
    format!(
        "turn {} {}: {} | {state}",
        game.turns(),
        dir.letter(),
        events.join("; ")
    )
}

fn state_of(hero: &Hero, rules: Rules) -> String {
    let gear = format!(
        "ATT {}+{} DEF {}+{}",
        hero.own_attack(),
        hero.weapon,
        hero.own_defense(),
        hero.armor
    );
    let mut parts = if rules.has_levels() {
        vec![
            format!("LV {} HP {}/{}", hero.level, hero.hp, hero.max_hp()),
            gear,
            format!("EXP {}/{}", hero.exp, hero.exp_needed()),
        ]
    } else {
        vec![format!("HP {}", hero.hp), gear]
    };
    parts.extend(
        hero.worn
            .iter()
            .map(|accessory| accessory.code().to_owned()),
    );
    if hero.ward > 0 {
        parts.push(format!("WARD {}", hero.ward));
    }
    if hero.gold > 0 {
        parts.push(format!("GOLD {}", hero.gold));
    }
    if hero.keys != [0; 4] {
        parts.push("KEYS".to_owned());
    }
    for colour in Colour::ALL {
        if hero.keys_of(colour) > 0 {
            parts.push(format!("{} {}", colour.name(), hero.keys_of(colour)));
        }
    }
    parts.join(" ")
}

fn describe(game: &Game, happening: &Happening) -> String {
    let draft = game.level().draft();
    let on_floor = |cell| match draft.floor_count() {
        1 => draft.local(cell).to_string(),
        _ => format!(
            "{} on floor {}",
            draft.local(cell),
            draft.floor_of(cell) + 1
        ),
    };
    match *happening {
        Happening::Moved { to, .. } => format!("to {}", draft.local(to)),
        Happening::Climbed { to, .. } => format!("stairs to {}", on_floor(to)),
        Happening::Jammed { .. } => "it jams the trap".to_owned(),
        Happening::Unlocked { colour, .. } => format!("spends a {} key", colour.name()),
        Happening::GatesMoved { colour, open } => {
            format!(
                "{} gates {}",
                colour.name(),
                if open { "open" } else { "shut" }
            )
        }
        Happening::Bumped(_) => "blocked".to_owned(),
        Happening::Pushed { to, onto_goal, .. } => {
            format!(
                "crate to {}{}",
                draft.local(to),
                if onto_goal { ", a goal" } else { "" }
            )
        }
        Happening::Trapped { damage } => format!("trap deals {damage}"),
        Happening::Looted { item, loot, .. } => describe_loot(item, loot),
        Happening::Bought {
            item, loot, price, ..
        } => format!("pays {price} gold, {}", describe_loot(item, loot)),
        Happening::Refused { price, .. } => format!("the shop asks {price} gold"),
        Happening::Read { .. } => "reads a sign".to_owned(),
        Happening::Rebuffed { at } => format!("cannot hurt {}", game.level().monster_name(at)),
        Happening::Stung { from, damage } => {
            format!("aura of {} deals {damage}", game.level().monster_name(from))
        }
        Happening::Unsealed { .. } => "the seals open".to_owned(),
        Happening::Earned(gold) => format!("gains {gold} gold"),
        Happening::Fought { at, fight, .. } => {
            let monster = game.level().monster(at);
            monster
                .map(|monster| blows(monster, &fight))
                .unwrap_or_default()
        }
        Happening::Healed(hp) => format!("HR heals {hp}"),
        Happening::Revived { at } => format!("RE revives at {}", on_floor(at)),
        Happening::Gained(exp) => format!("gains {exp} EXP"),
        Happening::Levelled(level) => format!("reaches level {level}"),
        Happening::Ended(Outcome::Dead) => "dies".to_owned(),
        Happening::Ended(_) => "wins".to_owned(),
    }
}

/// Each blow with the HP that it leaves.
fn blows(monster: &Monster, fight: &Fight) -> String {
    let name = &monster.name;
    let mut parts = Vec::new();
    if fight.parries_first {
        parts.push(format!("HU heals to {}", fight.hp_before));
    }
    let rounds = fight.rounds();
    for round in (1..rounds.min(LISTED_ROUNDS)).chain([rounds]) {
        if round > LISTED_ROUNDS {
            parts.push(format!("{} more rounds alike", round - LISTED_ROUNDS));
        }
        let Round { hero, foe } = fight.round(round, monster.foe.hp);
        let mut blows = [("hero", hero), (name, foe)];
        if fight.is_foe_first {
            blows.reverse();
        }
        for (striker, blow) in blows {
            if let Some(Blow { damage, hp_left }) = blow {
                parts.push(format!("{striker} deals {damage} ({hp_left} left)"));
            }
        }
    }
    if fight.warded() > 0 {
        parts.push(format!("the ward takes {} of it", fight.warded()));
    }
    let traits = Vec::from_iter(monster.foe.traits.iter());
    if traits.is_empty() {
        format!("fights {name}: {}", parts.join(", "))
    } else {
        format!("fights {name} {traits:?}: {}", parts.join(", "))
    }
}

fn describe_loot(item: Item, loot: Loot) -> String {
    let what = match item {
        Item::Weapon(value) => format!("weapon {value}"),
        Item::Armor(value) => format!("armour {value}"),
        Item::Accessory(accessory) => accessory.code().to_owned(),
        Item::Key(colour) => format!("a {} key", colour.name()),
        Item::Potion(value) => format!("potion {value}"),
        Item::AttackGem(value) => format!("attack gem {value}"),
        Item::DefenseGem(value) => format!("defence gem {value}"),
        Item::WardGem(value) => format!("ward gem {value}"),
    };
    match loot {
        Loot::Replaced { old, .. } => format!("{what} replaces {old}"),
        Loot::Unused => format!("{what} is weaker, and left unused"),
        Loot::Kept => format!("takes {what}"),
        Loot::Drunk { healed } => format!("{what} heals {healed}"),
        Loot::Worn => format!("wears {what}"),
        Loot::AlreadyWorn => format!("{what} is lost, already worn"),
        Loot::NoFreeSlot => format!("{what} is lost, no free slot"),
    }
}
