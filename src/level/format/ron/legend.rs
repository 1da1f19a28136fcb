//! Which letter stands for what, when a level is written.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use super::tiles::{ALPHABET, mark_of};
use crate::{
    level::{Appearance, Content, Draft, Occupant},
    rules::{Foe, Item, Terrain},
};

pub(super) type Legend = Vec<(char, Content)>;

/// The letters that a level needs besides the `shared` ones. It keeps those that it `had`, and gets new ones for each
/// kind of thing, though for monsters and boxes only while letters last: the boss and the commonest first.
pub(super) fn own_legend(draft: &Draft, shared: &[(char, Content)], had: &[(char, Content)]) -> Legend {
    let mut counts: HashMap<Content, (usize, usize)> = HashMap::new();
    let cells = draft.all_floors().flat_map(|floor| floor.cells());
    for (order, content) in cells.map(|cell| draft.content(cell)).filter(needs_letter).enumerate() {
        counts.entry(content).or_insert((0, order)).0 += 1;
    }
    let mut legend: Legend = had.iter().filter(|(_, content)| counts.remove(content).is_some()).cloned().collect();
    let is_hidden = |key: char| had.iter().any(|(own, _)| *own == key);
    counts.retain(|content, _| shared.iter().all(|(key, known)| known != content || is_hidden(*key)));
    let mut kinds: Vec<_> = counts.into_iter().collect();
    let is_boss = |(_, thing): &Content| thing.as_ref().is_some_and(Occupant::is_boss);
    let mark = |(_, thing): &Content| thing.as_ref().and_then(mark_of);
    kinds
        .sort_by_key(|(content, (count, order))| (mark(content).is_some(), !is_boss(content), Reverse(*count), *order));
    let letter_of = |(terrain, _): &Content| if let Terrain::Stairs(letter) = *terrain { Some(letter) } else { None };
    let stairs: Legend = kinds.iter().filter_map(|(content, _)| Some((letter_of(content)?, content.clone()))).collect();
    let taken: HashSet<char> = stairs.iter().chain(shared).chain(had).map(|&(letter, _)| letter).collect();
    let mut free: Vec<char> = ('a'..='z').chain('A'..='Z').filter(|letter| !taken.contains(letter)).collect();
    let mut spare = ('\u{3b1}'..).filter(|letter| letter.is_alphabetic() && !taken.contains(letter));
    for (content, _) in kinds.into_iter().filter(|(content, _)| letter_of(content).is_none()) {
        let recalling = initials(&content).chars().find_map(|letter| free.iter().position(|&key| key == letter));
        let key = (!free.is_empty()).then(|| free.remove(recalling.unwrap_or(0)));
        let key = key.or_else(|| mark(&content).is_none().then(|| spare.next()).flatten());
        legend.extend(key.map(|key| (key, content)));
    }
    legend.extend(stairs);
    legend.sort_by_key(|(_, content)| (is_boss(content), content.1.as_ref().and_then(Occupant::monster).is_none()));
    legend
}

pub(super) fn fixed_letter((terrain, thing): &Content) -> Option<char> {
    ALPHABET.iter().find(|(_, ground, on)| (ground, on) == (terrain, thing)).map(|&(tile, ..)| tile)
}

fn needs_letter((terrain, thing): &Content) -> bool {
    terrain.tower_name().is_some() || thing.as_ref().is_some_and(|it| !matches!(it, Occupant::Player | Occupant::Crate))
}

/// Letters that would recall a thing, the best first.
fn initials(content: &Content) -> String {
    match &content.1 {
        Some(Occupant::Monster(monster)) if monster.foe.boss => monster.name.to_ascii_uppercase(),
        Some(Occupant::Monster(monster)) => monster.name.to_ascii_lowercase(),
        Some(Occupant::Box(Item::Accessory(accessory))) => format!("{accessory:?}").to_ascii_uppercase(),
        _ => {
            let name = description(content).unwrap_or_default();
            let initial = name.trim_start_matches("Box(").get(..1).unwrap_or_default();
            format!("{initial}{}", initial.to_ascii_lowercase())
        }
    }
}

pub(super) fn description(content: &Content) -> Option<String> {
    Some(match content {
        (_, Some(Occupant::Monster(monster))) => {
            let (Foe { attack, defense, hp, exp, boss }, name) = (monster.foe, &monster.name);
            let kind = if boss { "Boss" } else { "Monster" };
            let look = match &monster.look {
                Some(Appearance::Sprite(look)) => format!(", look: {look:?}"),
                Some(Appearance::Picture(path)) => format!(", look: {path:?}"),
                None => String::new(),
            };
            format!("{kind}(name: {name:?}, attack: {attack}, defense: {defense}, hp: {hp}, exp: {exp}{look})")
        }
        (_, Some(Occupant::Box(item))) => format!("Box({item:?})"),
        (_, Some(Occupant::Door(colour))) => format!("Door({colour:?})"),
        (Terrain::Plate(colour), Some(Occupant::Crate)) => format!("CrateOnPlate({colour:?})"),
        (Terrain::Stairs(_), _) => "Stairs".to_owned(),
        (fixture @ (Terrain::Plate(_) | Terrain::Gate(_)), _) => format!("{fixture:?}"),
        _ => return None,
    })
}
