//! Writes RON as a person would: the map as a picture, and a legend with letters that recall their meaning.

use std::collections::HashMap;

use super::{
    pieces::has_begun,
    tiles::{ALPHABET, mark_of},
};
use crate::{
    level::{
        About, Draft, Level, Occupant,
        format::written::{Written, picture},
        moves::written,
    },
    rules::Item,
};

const INDENT: &str = "    ";
const MOVES_PER_LINE: usize = 100;

pub(crate) fn write(out: &mut Written, about: &About, levels: &[Level]) {
    if let ([level], true) = (levels, *about == About::default()) {
        return out.text = draft_to_ron(level.draft());
    }
    let mut fields =
        vec![format!("version: {},", levels.iter().map(|level| version_for(level.draft())).max().unwrap_or(1))];
    texts(&mut fields, &[("title", &about.title), ("author", &about.author), ("notes", &about.notes)]);
    let levels = levels.iter().flat_map(|level| bracketed("(", level_fields(level.draft()), "),"));
    fields.extend(bracketed("levels: [", levels, "],"));
    bracketed("(", fields, ")").into_iter().for_each(|line| out.line(line));
}

/// Writes a level in place of the whole file, or of one of its `levels`.
pub(crate) fn rewrite_level(out: &mut Written, level: &Level) {
    if has_begun(&out.text) {
        out.text += &bracketed("(", level_fields(level.draft()), ")").join(&format!("\n{INDENT}{INDENT}"));
    } else {
        out.text += &draft_to_ron(level.draft());
    }
}

/// A whole file for one draft, valid or not.
pub(crate) fn draft_to_ron(draft: &Draft) -> String {
    let fields = std::iter::once(format!("version: {},", version_for(draft))).chain(level_fields(draft));
    bracketed("(", fields, ")").join("\n") + "\n"
}

/// The oldest version that can hold the level, so that older releases open it if they can.
fn version_for(draft: &Draft) -> u32 {
    if draft.info.saves.iter().any(|save| !save.notes.is_empty()) { 2 } else { 1 }
}

fn level_fields(draft: &Draft) -> Vec<String> {
    let (info, mut lines) = (&draft.info, Vec::new());
    texts(
        &mut lines,
        &[("title", &info.title), ("author", &info.author), ("hint", &info.hint), ("notes", &info.notes)],
    );
    lines.push(format!("rules: {:?},", draft.rules));
    lines.extend(info.theme.map(|theme| format!("theme: {theme:?},")));

    let legend = legend(draft);
    let keys: HashMap<&Occupant, char> = legend.iter().map(|&(key, occupant)| (occupant, key)).collect();
    let tile = |cell| {
        let occupant = draft.occupants.get(&cell);
        let fixed = ALPHABET.iter().find(|(_, terrain, on)| *terrain == draft.terrain[cell] && on.as_ref() == occupant);
        let described = || occupant.map(|occupant| keys.get(occupant).copied().unwrap_or(mark_of(occupant)));
        fixed.map(|&(tile, ..)| tile).or_else(described).unwrap_or('.')
    };
    lines.extend(bracketed("map: [", picture(draft, tile).iter().map(|row| format!("\"{row}\",")), "],"));
    let entries = legend.iter().filter_map(|(key, occupant)| Some(format!("'{key}': {},", thing(occupant)?)));
    lines.extend(bracketed("legend: {", entries, "},"));
    let unkeyed = draft.occupants.iter().filter(|(_, occupant)| !keys.contains_key(occupant));
    lines.extend(bracketed("places: {", unkeyed.filter_map(|(cell, o)| Some(format!("{cell}: {},", thing(o)?))), "},"));

    if !info.moves.is_empty() {
        lines.extend(wrapped("moves: ", &written(draft, &info.moves), ","));
    }
    lines.extend(info.par.map(|par| format!("par: {par},")));
    let saves = info.saves.iter().flat_map(|save| {
        let mut letters = written(draft, &[&save.moves[..], &save.redo].concat());
        letters.insert_str(save.moves.len(), if save.redo.is_empty() { "" } else { "*" });
        let notes = if save.notes.is_empty() { String::new() } else { format!(", notes: {}", quoted(&save.notes)) };
        wrapped(&format!("(title: {}, moves: ", quoted(&save.title)), &letters, &format!("{notes}),"))
    });
    lines.extend(bracketed("saves: [", saves, "],"));
    lines
}

/// A letter for each kind of monster and box while letters last, the boss and the commonest first.
fn legend(draft: &Draft) -> Vec<(char, &Occupant)> {
    let mut counts: HashMap<&Occupant, (usize, usize)> = HashMap::new();
    for (order, occupant) in
        draft.occupants.values().filter(|o| matches!(o, Occupant::Monster(_) | Occupant::Box(_))).enumerate()
    {
        counts.entry(occupant).or_insert((0, order)).0 += 1;
    }
    let mut kinds: Vec<_> = counts.into_iter().collect();
    kinds.sort_by_key(|&(occupant, (count, order))| (!occupant.is_boss(), std::cmp::Reverse(count), order));
    let mut free: Vec<char> = ('a'..='z').chain('A'..='Z').collect();
    let mut legend = Vec::new();
    for (occupant, _) in kinds.into_iter().take(free.len()) {
        let name = match occupant {
            Occupant::Monster(monster) if monster.foe.boss => monster.name.to_ascii_uppercase(),
            Occupant::Monster(monster) => monster.name.to_ascii_lowercase(),
            Occupant::Box(Item::Accessory(accessory)) => format!("{accessory:?}").to_ascii_uppercase(),
            Occupant::Box(Item::Weapon(_)) => "Ww".to_owned(),
            _ => "Aa".to_owned(),
        };
        let recalling = name.chars().find_map(|letter| free.iter().position(|&key| key == letter));
        legend.push((free.remove(recalling.unwrap_or(0)), occupant));
    }
    legend.sort_by_key(|(_, occupant)| (occupant.is_boss(), occupant.monster().is_none()));
    legend
}

fn thing(occupant: &Occupant) -> Option<String> {
    match occupant {
        Occupant::Monster(monster) => {
            let (foe, name) = (monster.foe, quoted(&monster.name));
            let kind = if foe.boss { "Boss" } else { "Monster" };
            let look = monster.look.map(|look| format!(", look: {look:?}")).unwrap_or_default();
            let (attack, defense, hp, exp) = (foe.attack, foe.defense, foe.hp, foe.exp);
            Some(format!("{kind}(name: {name}, attack: {attack}, defense: {defense}, hp: {hp}, exp: {exp}{look})"))
        }
        Occupant::Box(item) => Some(format!("Box({item:?})")),
        Occupant::Player | Occupant::Crate => None,
    }
}

fn texts(lines: &mut Vec<String>, fields: &[(&str, &String)]) {
    lines.extend(
        fields.iter().filter(|(_, text)| !text.is_empty()).map(|(key, text)| format!("{key}: {},", quoted(text))),
    );
}

/// Rust's escapes are RON's.
fn quoted(text: &str) -> String {
    format!("{text:?}")
}

/// A long move string over several lines, since white space in one is ignored.
fn wrapped(before: &str, moves: &str, after: &str) -> Vec<String> {
    let pieces: Vec<_> = moves.as_bytes().chunks(MOVES_PER_LINE).map(String::from_utf8_lossy).collect();
    format!("{before}\"{}\"{after}", pieces.join(&format!("\n{INDENT}"))).lines().map(str::to_owned).collect()
}

/// Indented lines between brackets, or nothing where there are no lines.
fn bracketed(open: &str, inner: impl IntoIterator<Item = String>, close: &str) -> Vec<String> {
    let mut lines = vec![open.to_owned()];
    lines.extend(inner.into_iter().map(|line| format!("{INDENT}{line}")));
    lines.push(close.to_owned());
    if lines.len() == 2 { Vec::new() } else { lines }
}
