//! Writes RON as a person would: the map as a picture, and a legend with letters that recall their meaning.

use std::collections::HashMap;

use super::{
    pieces::{has_begun, split, without_attributes},
    tiles::{ALPHABET, mark_of},
};
use crate::{
    level::{
        About, Draft, Level, Monster, Occupant,
        format::written::{Written, picture},
        moves::written,
    },
    rules::{Cell, Item, Terrain},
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
    let is_new = |monster: &Monster| monster.look.is_some_and(|look| !look.is_in_version_one());
    if draft.first_tower_thing().is_some()
        || draft.info.saves.iter().any(|save| !save.notes.is_empty())
        || draft.occupants.values().filter_map(Occupant::monster).any(is_new)
    {
        2
    } else {
        1
    }
}

/// Makes the version of a file enough for a level that has been put into it.
pub(crate) fn raise_version(text: &mut String, draft: &Draft) {
    let fields = split(without_attributes(text), b'(').map(|(_, fields)| fields).unwrap_or_default();
    let too_old = fields
        .iter()
        .find(|it| it.key == Some("version") && it.value.parse().is_ok_and(|found: u32| found < version_for(draft)));
    if let Some((start, length)) = too_old.map(|it| (it.value.as_ptr().addr() - text.as_ptr().addr(), it.value.len())) {
        text.replace_range(start..start + length, &version_for(draft).to_string());
    }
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
    let keys: HashMap<Content, char> = legend.iter().map(|&(key, content)| (content, key)).collect();
    let tile = |cell| {
        let (terrain, thing) = content(draft, cell);
        let fixed = ALPHABET.iter().find(|(_, ground, on)| (*ground, on.as_ref()) == (terrain, thing));
        fixed
            .map(|&(tile, ..)| tile)
            .or_else(|| keys.get(&(terrain, thing)).copied())
            .or_else(|| mark_of(thing?))
            .unwrap_or('.')
    };
    let rows = |floor| picture(floor, tile).into_iter().map(|row| format!("{},", quoted(&row)));
    if draft.floor_count() > 1 {
        lines.extend(bracketed(
            "floors: [",
            draft.all_floors().flat_map(|floor| bracketed("[", rows(floor), "],")),
            "],",
        ));
    } else {
        lines.extend(bracketed("map: [", rows(draft.floor(0)), "],"));
    }
    lines.extend(bracketed(
        "legend: {",
        legend.iter().filter_map(|&(key, content)| Some(format!("{key:?}: {},", thing(content)?))),
        "},",
    ));
    let place = |cell: Cell| match draft.floor_count() {
        1 => cell.to_string(),
        _ => format!("({}, {}", draft.floor_of(cell) + 1, &draft.local(cell).to_string()[1..]),
    };
    let unkeyed = draft
        .occupants
        .keys()
        .map(|&cell| (cell, content(draft, cell)))
        .filter(|(_, content)| !keys.contains_key(content));
    lines.extend(bracketed(
        "places: {",
        unkeyed.filter_map(|(cell, content)| Some(format!("{}: {},", place(cell), thing(content)?))),
        "},",
    ));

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

/// What a cell holds.
type Content<'a> = (Terrain, Option<&'a Occupant>);

fn content(draft: &Draft, cell: Cell) -> Content<'_> {
    (draft.terrain[cell], draft.occupants.get(&cell))
}

/// A letter for each kind of thing, and for monsters and boxes while letters last: the boss and the commonest first.
fn legend(draft: &Draft) -> Vec<(char, Content<'_>)> {
    let mut counts: HashMap<Content, (usize, usize)> = HashMap::new();
    let needs_letter = |&(terrain, thing): &Content| {
        terrain.tower_name().is_some() || thing.is_some_and(|it| !matches!(it, Occupant::Player | Occupant::Crate))
    };
    for (order, content) in draft
        .all_floors()
        .flat_map(|floor| floor.cells())
        .map(|cell| content(draft, cell))
        .filter(needs_letter)
        .enumerate()
    {
        counts.entry(content).or_insert((0, order)).0 += 1;
    }
    let mut kinds: Vec<_> = counts.into_iter().collect();
    let is_boss = |thing: Option<&Occupant>| thing.is_some_and(Occupant::is_boss);
    kinds.sort_by_key(|&((_, thing), (count, order))| {
        (thing.and_then(mark_of).is_some(), !is_boss(thing), std::cmp::Reverse(count), order)
    });
    let stairs: Vec<(char, Content)> = kinds
        .iter()
        .filter_map(
            |&(content, _)| if let Terrain::Stairs(letter) = content.0 { Some((letter, content)) } else { None },
        )
        .collect();
    let taken: std::collections::HashSet<char> = stairs.iter().map(|&(letter, _)| letter).collect();
    let mut free: Vec<char> = ('a'..='z').chain('A'..='Z').filter(|letter| !taken.contains(letter)).collect();
    let mut spare = ('\u{3b1}'..).filter(|letter| letter.is_alphabetic() && !taken.contains(letter));
    let mut legend = Vec::new();
    for (content, _) in kinds.into_iter().filter(|((terrain, _), _)| !matches!(terrain, Terrain::Stairs(_))) {
        let recalling = initials(content).chars().find_map(|letter| free.iter().position(|&key| key == letter));
        let key = (!free.is_empty()).then(|| free.remove(recalling.unwrap_or(0)));
        legend.extend(
            key.or_else(|| content.1.and_then(mark_of).is_none().then(|| spare.next()).flatten())
                .map(|key| (key, content)),
        );
    }
    legend.extend(stairs);
    legend.sort_by_key(|&(_, (_, thing))| (is_boss(thing), thing.and_then(Occupant::monster).is_none()));
    legend
}

/// Letters that would recall a thing, the best first.
fn initials(content: Content) -> String {
    match content {
        (_, Some(Occupant::Monster(monster))) if monster.foe.boss => monster.name.to_ascii_uppercase(),
        (_, Some(Occupant::Monster(monster))) => monster.name.to_ascii_lowercase(),
        (_, Some(Occupant::Box(Item::Accessory(accessory)))) => format!("{accessory:?}").to_ascii_uppercase(),
        _ => {
            let name = thing(content).unwrap_or_default();
            let initial = name.trim_start_matches("Box(").get(..1).unwrap_or_default();
            format!("{initial}{}", initial.to_ascii_lowercase())
        }
    }
}

fn thing(content: Content) -> Option<String> {
    Some(match content {
        (_, Some(Occupant::Monster(monster))) => {
            let (foe, name) = (monster.foe, quoted(&monster.name));
            let kind = if foe.boss { "Boss" } else { "Monster" };
            let look = monster.look.map(|look| format!(", look: {look:?}")).unwrap_or_default();
            let (attack, defense, hp, exp) = (foe.attack, foe.defense, foe.hp, foe.exp);
            format!("{kind}(name: {name}, attack: {attack}, defense: {defense}, hp: {hp}, exp: {exp}{look})")
        }
        (_, Some(Occupant::Box(item))) => format!("Box({item:?})"),
        (_, Some(Occupant::Door(colour))) => format!("Door({colour:?})"),
        (Terrain::Plate(colour), Some(Occupant::Crate)) => format!("CrateOnPlate({colour:?})"),
        (Terrain::Stairs(_), _) => "Stairs".to_owned(),
        (fixture @ (Terrain::Plate(_) | Terrain::Gate(_)), _) => format!("{fixture:?}"),
        _ => return None,
    })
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
