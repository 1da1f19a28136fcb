//! What a poster's key says of each kind of thing on the board.

use std::collections::HashSet;

use super::names::{item_name, item_text, trait_name, trait_text};
use crate::{
    level::{Monster, Occupant},
    rules::{Cell, Fight, Hero, Item, Terrain},
    turn::Game,
    words::Words,
};

pub(super) struct KeyEntry {
    /// One that shows the thing.
    pub cell: Cell,
    pub name: String,
    pub text: String,
}

/// The player, the monsters from the cheapest to the boss, and then all else.
pub(super) fn key_entries(game: &Game, words: &Words) -> Vec<KeyEntry> {
    let mut entries = vec![player(game, words)];
    if let Some(hero) = game.hero() {
        let mut kinds = HashSet::new();
        let mut monsters: Vec<_> = game
            .monsters()
            .filter(|(_, kind)| kinds.insert(*kind))
            .collect();
        monsters.sort_by_key(|&(cell, kind)| {
            (kind.foe.boss, Fight::new(&hero, &kind.foe).cost(), cell)
        });
        for (cell, monster) in monsters {
            entries.push(of_monster(game, cell, monster, &hero, words));
        }
    }
    let mut others: Vec<KeyEntry> = Vec::new();
    let mut names = HashSet::new();
    for cell in game.level().terrain().cells() {
        if let Some((name, text)) = of_cell(game, cell, words)
            && names.insert(name.clone())
        {
            others.push(KeyEntry { cell, name, text });
        }
    }
    others.sort_by(|one, other| one.name.cmp(&other.name));
    entries.extend(others);
    entries
}

fn player(game: &Game, words: &Words) -> KeyEntry {
    let (name, text) = match game.hero() {
        Some(hero) => {
            let mut parts = vec![numbers(words, hero.hp, hero.attack(), hero.defense())];
            parts.extend((hero.ward > 0).then(|| say!(words, "poster-ward", ward = hero.ward)));
            parts.extend((hero.gold > 0).then(|| say!(words, "poster-gold", gold = hero.gold)));
            (say!(words, "poster-hero"), parts.join(" · "))
        }
        None => (
            say!(words, "poster-worker"),
            say!(words, "poster-worker.text"),
        ),
    };
    KeyEntry {
        cell: game.position(),
        name,
        text,
    }
}

fn numbers(words: &Words, hp: u32, attack: u32, defense: u32) -> String {
    say!(
        words,
        "poster-numbers",
        hp = hp,
        attack = attack,
        defense = defense
    )
}

fn of_monster(game: &Game, cell: Cell, monster: &Monster, hero: &Hero, words: &Words) -> KeyEntry {
    let foe = monster.foe;
    let fight = Fight::new(hero, &foe);
    let mut name = monster.name.to_string();
    if foe.boss {
        name = say!(words, "boss-named", name = name);
    }
    let cost = if fight.can_hurt() {
        say!(words, "poster-cost", cost = fight.cost())
    } else {
        say!(words, "poster-unhurt", attack = foe.attack_needed())
    };
    let mut parts = vec![numbers(words, foe.hp, foe.attack, foe.defense)];
    if game.level().rules().has_levels() {
        parts.push(say!(words, "poster-exp", exp = foe.exp));
    }
    parts.extend((foe.gold > 0).then(|| say!(words, "poster-gold", gold = foe.gold)));
    for kind in foe.traits.iter() {
        parts.push(format!(
            "{}: {}",
            trait_name(words, kind),
            trait_text(words, kind)
        ));
    }
    KeyEntry {
        cell,
        name: format!("{name}: {cost}"),
        text: parts.join(" · "),
    }
}

/// A name and what it does. None for the player, monsters and bare ground.
fn of_cell(game: &Game, cell: Cell, words: &Words) -> Option<(String, String)> {
    let rules = game.level().rules();
    let (id, colour) = match (game.shown(cell), game.terrain(cell)) {
        (Some(&Occupant::Box(item)), _) => {
            return Some((kind_name(words, item), item_text(words, item, rules)));
        }
        (Some(Occupant::Shop(shop)), _) => {
            let name = say!(words, "poster-shop", item = item_name(words, shop.sells));
            let text = say!(
                words,
                "poster-shop.text",
                price = shop.price,
                rise = shop.rise
            );
            return Some((name, text));
        }
        (Some(Occupant::Sign(text)), _) => return Some((format!("“{text}”"), String::new())),
        (Some(Occupant::Player | Occupant::Monster(_)), _) => return None,
        (Some(Occupant::Crate), _) if !rules.has_fights() => ("poster-crate", None),
        (Some(Occupant::Crate), _) => ("poster-tower-crate", None),
        (Some(&Occupant::Door(colour)), _) => ("door", Some(colour)),
        (None, Terrain::Plate(colour)) => ("plate", Some(colour)),
        (None, Terrain::Gate(colour)) => ("gate", Some(colour)),
        (None, Terrain::Trap(_)) => ("poster-trap", None),
        (None, Terrain::Stairs(_)) => ("poster-stairs", None),
        (None, Terrain::Seal) => ("seal", None),
        (None, Terrain::Goal) => ("poster-goal", None),
        (None, Terrain::Void | Terrain::Wall | Terrain::Floor) => return None,
    };
    let colour = colour.map_or("", |colour| colour.name());
    Some((
        say!(words, id, colour = colour),
        say!(words, format!("{id}.text")),
    ))
}

/// Without its amount, which stands on the board.
fn kind_name(words: &Words, item: Item) -> String {
    let name = item_name(words, item);
    name.split(" +").next().unwrap_or(&name).to_owned()
}
