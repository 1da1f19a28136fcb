//! Writes contest text that a judge would take.

use std::collections::{HashMap, HashSet};

use super::alphabet::{Alphabet, NAME_LETTERS, is_contest_name};
use crate::{
    level::{
        entry::About,
        format::written::{Field, Written, picture},
        model::draft::{Draft, Monster, Occupant},
        moves,
        problem::Cause,
    },
    rules::{Cell, Foe, Item},
};

/// The letters that tell apart all the monsters that a board can hold.
const LONGEST_SUFFIX: usize = 4;

pub(super) fn write(out: &mut Written, about: &About, drafts: &[&Draft]) {
    lose_about(out, about);
    for draft in drafts {
        write_level(out, draft, "");
    }
    if drafts.iter().any(|draft| draft.rules.has_goals()) {
        out.line("0 0");
    }
}

pub(super) fn lose_about(out: &mut Written, about: &About) {
    for (field, text) in [
        (Field::Title, &about.title),
        (Field::Author, &about.author),
        (Field::Notes, &about.notes),
    ] {
        if !text.is_empty() {
            out.lose_field(field);
        }
    }
}

/// Writes one game, under a line with `title` that is already there.
pub(super) fn write_level(out: &mut Written, draft: &Draft, title: &str) {
    let held: &[Field] = if draft.info.title == title {
        &[Field::Moves, Field::Title]
    } else {
        &[Field::Moves]
    };
    out.lose_fields(draft, held);
    let draft = out.without_void(draft);
    out.line(format!("{} {}", draft.terrain.rows(), draft.terrain.cols()));
    let tile = |cell| Alphabet(draft.rules).tile(draft.terrain[cell], draft.occupants.get(&cell));
    for row in picture(draft.floor(0), tile) {
        out.line(row);
    }
    if !draft.info.moves.is_empty() {
        out.line(moves::letters(&draft.info.moves));
    }
    write_monsters(out, &draft);
    for (&cell, occupant) in &draft.occupants {
        if let Occupant::Box(item) = occupant
            && let Some(record) = item_record(*item)
        {
            out.line(format!("{} {record}", position(cell)));
        }
    }
}

/// None for what only a tower has, which this format refuses.
fn item_record(item: Item) -> Option<String> {
    match item {
        Item::Weapon(value) => Some(format!("W {value}")),
        Item::Armor(value) => Some(format!("A {value}")),
        Item::Accessory(accessory) => Some(format!("O {}", accessory.code())),
        Item::Key(_)
        | Item::Potion(_)
        | Item::AttackGem(_)
        | Item::DefenseGem(_)
        | Item::WardGem(_) => None,
    }
}

fn position(cell: Cell) -> String {
    format!("{} {}", cell.row + 1, cell.col + 1)
}

fn write_monsters(out: &mut Written, draft: &Draft) {
    let monsters: Vec<(Cell, &Monster)> = draft.monsters().collect();
    let mut names = Names::default();
    // The first monster to bear a valid name keeps it, so those are taken before any is made up.
    let keeps_name: Vec<bool> = monsters
        .iter()
        .map(|(_, monster)| names.take(&monster.name))
        .collect();
    let count = keeps_name.iter().filter(|&&keeps| !keeps).count();
    for ((cell, monster), keeps_name) in monsters.into_iter().zip(keeps_name) {
        let mut name = monster.name.to_string();
        if !keeps_name {
            name = names.make_up(&monster.name);
            out.lose(Cause::Renamed {
                count,
                old: monster.name.to_string(),
                new: name.clone(),
            });
        }
        let Foe {
            attack,
            defense,
            hp,
            exp,
            ..
        } = monster.foe;
        out.line(format!(
            "{} {name} {attack} {defense} {hp} {exp}",
            position(cell)
        ));
    }
}

/// Gives out unique names of letters only.
#[derive(Default)]
struct Names {
    taken: HashSet<String>,
    /// For each start of a name, the last suffix that was tried with it.
    suffixes: HashMap<String, usize>,
}

impl Names {
    /// Takes `name` if it is valid and free.
    fn take(&mut self, name: &str) -> bool {
        is_contest_name(name) && self.taken.insert(name.to_owned())
    }

    fn make_up(&mut self, like: &str) -> String {
        let mut stem: String = like
            .chars()
            .filter(char::is_ascii_alphabetic)
            .take(NAME_LETTERS)
            .collect();
        if stem.is_empty() {
            stem = "Monster".to_owned();
        }
        let start_of = |length: usize| stem.chars().take(length).collect::<String>();
        let tried = self
            .suffixes
            .entry(start_of(NAME_LETTERS - LONGEST_SUFFIX))
            .or_default();
        let mut name = stem.clone();
        while !self.taken.insert(name.clone()) {
            *tried += 1;
            let suffix = in_letters(*tried);
            name = start_of(NAME_LETTERS - suffix.len()) + &suffix;
        }
        name
    }
}

/// A number above 0 in base 26, the lowest digit first.
fn in_letters(mut number: usize) -> String {
    let mut letters = String::new();
    while number > 0 {
        letters.push(char::from(b'A' + (number % 26) as u8));
        number /= 26;
    }
    letters
}
