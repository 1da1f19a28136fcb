//! `run --trace`: one line for a turn, to hold against another program's.

use crate::{
    rules::{Colour, Dir, Fight, Item, Loot},
    turn::{Game, Happening, Outcome},
};

/// More rounds than any contest fight has. Those in the middle of a longer one are counted, not
/// listed.
const LISTED_ROUNDS: u32 = 40;

/// The turn that `dir` has just played.
pub(super) fn line(game: &Game, dir: Dir) -> String {
    let events: Vec<String> = game
        .happenings(game.turns())
        .iter()
        .map(|happening| describe(game, happening))
        .collect();
    let state = match game.hero() {
        None => format!("pushes {}", game.pushes()),
        Some(hero) => {
            let worn: String = hero
                .worn
                .iter()
                .map(|accessory| format!(" {}", accessory.code()))
                .collect();
            let keys = Colour::ALL
                .into_iter()
                .filter(|&colour| hero.keys_of(colour) > 0);
            let keys: String = keys
                .map(|colour| format!(" {} {}", colour.name(), hero.keys_of(colour)))
                .collect();
            let worn = if keys.is_empty() {
                worn
            } else {
                format!("{worn} KEYS{keys}")
            };
            let gear = format!(
                "ATT {}+{} DEF {}+{}",
                hero.own_attack(),
                hero.weapon,
                hero.own_defense(),
                hero.armor
            );
            format!(
                "LV {} HP {}/{} {gear} EXP {}/{}{worn}",
                hero.level,
                hero.hp,
                hero.max_hp(),
                hero.exp,
                hero.exp_needed()
            )
        }
    };
    format!(
        "turn {} {}: {} | {state}",
        game.turns(),
        dir.letter(),
        events.join("; ")
    )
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
        Happening::Fought { at, fight, .. } => {
            let hp = game.level().monster(at).map_or(0, |monster| monster.foe.hp);
            blows(game.level().monster_name(at), hp, &fight)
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
fn blows(name: &str, foe_hp: u32, fight: &Fight) -> String {
    let rounds = fight.rounds();
    let mut parts = Vec::new();
    for round in (1..rounds.min(LISTED_ROUNDS)).chain([rounds]) {
        if round > LISTED_ROUNDS {
            parts.push(format!("{} more rounds alike", round - LISTED_ROUNDS));
        }
        let crate::rules::Round { hero, foe } = fight.round(round, foe_hp);
        parts.push(format!(
            "hero deals {} ({} left)",
            hero.damage, hero.hp_left
        ));
        if let Some(blow) = foe {
            parts.push(format!(
                "{name} deals {} ({} left)",
                blow.damage, blow.hp_left
            ));
        }
    }
    let hunter = if fight.parries_first {
        format!("HU heals to {}, ", fight.hp_before)
    } else {
        String::new()
    };
    format!("fights {name}: {hunter}{}", parts.join(", "))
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
    };
    match loot {
        Loot::Replaced { old, .. } => format!("{what} replaces {old}"),
        Loot::Kept => format!("takes {what}"),
        Loot::Drunk { healed } => format!("{what} heals {healed}"),
        Loot::Worn => format!("wears {what}"),
        Loot::AlreadyWorn => format!("{what} is lost, already worn"),
        Loot::NoFreeSlot => format!("{what} is lost, no free slot"),
    }
}
