//! Writes contest text that a judge would take.

use std::collections::{HashMap, HashSet};

use super::alphabet::{Alphabet, NAME_LETTERS, is_contest_name};
use crate::{
    level::{
        About, Cause, Draft, Occupant, Rules,
        format::written::{Written, picture},
        moves,
    },
    rules::{Cell, Item},
};

pub(crate) fn write(out: &mut Written, about: &About, drafts: &[&Draft]) {
    let About { title, author, notes, .. } = about;
    out.lose_set([("title", title), ("author", author), ("notes", notes)].map(|(what, text)| (what, !text.is_empty())));
    drafts.iter().for_each(|draft| write_level(out, draft, ""));
    if drafts.iter().any(|draft| draft.rules == Rules::Sokoban) {
        out.line("0 0");
    }
}

/// Writes one game under a title line that is already there.
pub(crate) fn write_level(out: &mut Written, draft: &Draft, title: &str) {
    out.lose_fields(draft, if draft.info.title == title { &["moves", "title"] } else { &["moves"] });
    let draft = out.without_void(draft);
    out.line(format!("{} {}", draft.terrain.rows(), draft.terrain.cols()));
    let tile = |cell| Alphabet(draft.rules).tile(draft.terrain[cell], draft.occupants.get(&cell));
    picture(draft.floor(0), tile).into_iter().for_each(|row| out.line(row));
    if !draft.info.moves.is_empty() {
        out.line(moves::letters(&draft.info.moves));
    }
    let at = |cell: &Cell| format!("{} {}", cell.row + 1, cell.col + 1);
    let monsters: Vec<_> = draft.occupants.iter().filter_map(|(cell, o)| Some((cell, o.monster()?))).collect();
    let names = contest_names(out, &monsters.iter().map(|(_, monster)| &*monster.name).collect::<Vec<_>>());
    for ((cell, monster), name) in monsters.into_iter().zip(names) {
        let foe = monster.foe;
        out.line(format!("{} {name} {} {} {} {}", at(cell), foe.attack, foe.defense, foe.hp, foe.exp));
    }
    for (cell, occupant) in &draft.occupants {
        match occupant {
            Occupant::Box(Item::Weapon(value)) => out.line(format!("{} W {value}", at(cell))),
            Occupant::Box(Item::Armor(value)) => out.line(format!("{} A {value}", at(cell))),
            Occupant::Box(Item::Accessory(accessory)) => out.line(format!("{} O {}", at(cell), accessory.code())),
            _ => {}
        }
    }
}

/// Unique names of letters only. The first monster to bear a valid name keeps it.
fn contest_names(out: &mut Written, names: &[&str]) -> Vec<String> {
    let mut taken: HashSet<String> = HashSet::new();
    let keeps: Vec<bool> = names.iter().map(|&name| is_contest_name(name) && taken.insert(name.to_owned())).collect();
    let mut tried: HashMap<String, usize> = HashMap::new();
    let mut rename = |name: &str| {
        let letters: String = name.chars().filter(char::is_ascii_alphabetic).take(NAME_LETTERS).collect();
        let stem = if letters.is_empty() { "Monster".to_owned() } else { letters };
        let count = tried.entry(stem[..stem.len().min(NAME_LETTERS - 4)].to_owned()).or_default();
        let mut fresh = stem.clone();
        while !taken.insert(fresh.clone()) {
            *count += 1;
            let digits = std::iter::successors(Some(*count), |rest| Some(rest / 26).filter(|&rest| rest > 0));
            let suffix: String = digits.map(|digit| char::from(b'A' + (digit % 26) as u8)).collect();
            fresh = format!("{}{suffix}", &stem[..stem.len().min(NAME_LETTERS - suffix.len())]);
        }
        fresh
    };
    let fresh: Vec<String> =
        names.iter().zip(&keeps).map(|(&name, &keep)| if keep { name.to_owned() } else { rename(name) }).collect();
    if let Some(first) = keeps.iter().position(|keep| !keep) {
        let count = keeps.iter().filter(|&&keep| !keep).count();
        out.lose(Cause::Renamed { count, old: names[first].to_owned(), new: fresh[first].clone() });
    }
    fresh
}
