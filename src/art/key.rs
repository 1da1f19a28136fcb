//! What a poster's key says of each kind of thing on the board.

use std::collections::HashSet;

use super::names::{colour_name, item_name, item_text, tile_sentence, trait_name, trait_text};
use crate::{
    level::{Monster, Occupant},
    rules::{Cell, Fight, FoundIn, Hero, Item},
    turn::Game,
    words::Words,
};

pub(crate) struct KeyEntry {
    /// One that shows the thing.
    pub cell: Cell,
    pub name: String,
    pub text: String,
}

/// The player, the monsters from the cheapest to the boss, and then all else.
pub(crate) fn key_entries(game: &Game, words: &Words) -> Vec<KeyEntry> {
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
    let described = |id: &str, colour| {
        let name = say!(words, id, colour = colour_name(colour));
        (name, say!(words, format!("{id}.text")))
    };
    let Some(thing) = game.shown(cell) else {
        let terrain = game.terrain(cell);
        let facts = terrain.facts();
        let is_bare = facts.found_in == FoundIn::Both;
        if is_bare {
            return None;
        }
        let id = tile_sentence(words, "poster", terrain);
        return Some(described(&id, facts.colour));
    };
    Some(match thing {
        Occupant::Player | Occupant::Monster(_) => return None,
        &Occupant::Box(item) => (kind_name(words, item), item_text(words, item, rules)),
        Occupant::Shop(shop) => {
            let name = say!(words, "poster-shop", item = item_name(words, shop.sells));
            let text = say!(
                words,
                "poster-shop.text",
                price = shop.price,
                rise = shop.rise
            );
            (name, text)
        }
        Occupant::Sign(text) => (format!("“{text}”"), String::new()),
        Occupant::Crate if rules.has_fights() => described("poster-tower-crate", None),
        Occupant::Crate => described("poster-crate", None),
        &Occupant::Door(colour) => described("door", Some(colour)),
    })
}

/// Without its amount, which stands on the board.
fn kind_name(words: &Words, item: Item) -> String {
    let name = item_name(words, item);
    name.split(" +").next().unwrap_or(&name).to_owned()
}
