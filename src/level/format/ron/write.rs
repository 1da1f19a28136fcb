//! Writes RON as a person would: the map as a picture, and a legend with letters that recall their meaning.

use std::collections::HashMap;

use super::{
    legend::{description, fixed_letter, own_legend},
    tiles::mark_of,
};
use crate::{
    level::{
        About, Content, Draft, Monster, Occupant, Pack, Slot,
        format::written::{Written, picture},
        moves::written,
    },
    rules::Cell,
};

pub(super) const INDENT: &str = "    ";
const MOVES_PER_LINE: usize = 100;
/// What follows the last level of a pack.
pub(crate) const CLOSING: &str = ",\n    ],\n)";

/// A field's name and its value, which may have several lines.
pub(super) type Field = (&'static str, String);

pub(crate) fn write(out: &mut Written, about: &About, drafts: &[&Draft]) {
    if let ([draft], true) = (drafts, *about == About::default()) {
        return out.text = draft_to_ron(draft);
    }
    let levels: Vec<String> = drafts.iter().map(|draft| nested_level(draft, about)).collect();
    out.line(head(about, drafts.iter().copied()) + &levels.join(",\n        ") + CLOSING);
}

/// All of a pack before its first level.
pub(crate) fn opening(pack: &Pack) -> String {
    head(&pack.about, pack.slots.iter().filter_map(Slot::get))
}

fn head<'a>(about: &About, drafts: impl Iterator<Item = &'a Draft>) -> String {
    let fields = [("version", version_for(about, drafts).to_string())].into_iter().chain(about_fields(about));
    format!("{}{INDENT}levels: [\n{INDENT}{INDENT}", record(fields).trim_end_matches(')'))
}

/// One of a pack's `levels`.
pub(crate) fn nested_level(draft: &Draft, about: &About) -> String {
    let own = own_legend(draft, &about.legend, &[]);
    record(level_fields(draft, &about.legend, &own)).replace('\n', &format!("\n{INDENT}{INDENT}"))
}

/// A whole file for one draft, valid or not.
pub(crate) fn draft_to_ron(draft: &Draft) -> String {
    let version = ("version", version_for(&About::default(), [draft].into_iter()).to_string());
    record([version].into_iter().chain(level_fields(draft, &[], &own_legend(draft, &[], &[])))) + "\n"
}

/// The oldest version that can hold the levels, so that older releases open them if they can.
pub(super) fn version_for<'a>(about: &About, mut drafts: impl Iterator<Item = &'a Draft>) -> u32 {
    let is_new = |monster: &Monster| monster.look.as_ref().is_some_and(|look| !look.is_in_version_one());
    let needs_two = |draft: &Draft| {
        draft.first_tower_thing().is_some()
            || draft.info.saves.iter().any(|save| !save.notes.is_empty())
            || draft.occupants.values().filter_map(Occupant::monster).any(is_new)
    };
    if !about.legend.is_empty() || drafts.any(needs_two) { 2 } else { 1 }
}

pub(super) fn about_fields(about: &About) -> Vec<Field> {
    let mut fields = texts(&[("title", &about.title), ("author", &about.author), ("notes", &about.notes)]);
    fields.extend(legend_field(&about.legend));
    fields
}

pub(super) fn level_fields(draft: &Draft, shared: &[(char, Content)], own: &[(char, Content)]) -> Vec<Field> {
    let info = &draft.info;
    let mut fields =
        texts(&[("title", &info.title), ("author", &info.author), ("hint", &info.hint), ("notes", &info.notes)]);
    fields.push(("rules", format!("{:?}", draft.rules)));
    fields.extend(info.theme.map(|theme| ("theme", format!("{theme:?}"))));

    let visible = shared.iter().filter(|(key, _)| own.iter().all(|(own, _)| own != key));
    let keys: HashMap<&Content, char> = visible.chain(own).map(|(key, content)| (content, *key)).collect();
    let tile = |cell| {
        let content = draft.content(cell);
        let keyed = fixed_letter(&content).or_else(|| keys.get(&content).copied());
        keyed.or_else(|| mark_of(&content.1?)).unwrap_or('.')
    };
    let map = |floor| bracketed('[', picture(floor, tile).iter().map(|row| quoted(row)), ']');
    fields.extend(match draft.floor_count() {
        1 => map(draft.floor(0)).map(|map| ("map", map)),
        _ => bracketed('[', draft.all_floors().filter_map(map), ']').map(|floors| ("floors", floors)),
    });
    fields.extend(legend_field(own));
    let place = |&cell: &Cell| {
        let described = description(Some(&draft.content(cell)).filter(|content| !keys.contains_key(content))?)?;
        Some(match draft.floor_count() {
            1 => format!("{cell}: {described}"),
            _ => format!("({}, {}: {described}", draft.floor_of(cell) + 1, &draft.local(cell).to_string()[1..]),
        })
    };
    fields.extend(bracketed('{', draft.occupants.keys().filter_map(place), '}').map(|places| ("places", places)));

    fields.extend((!info.moves.is_empty()).then(|| ("moves", wrapped(&written(draft, &info.moves)))));
    fields.extend(info.par.map(|par| ("par", par.to_string())));
    let saves = info.saves.iter().map(|save| {
        let mut letters = written(draft, &[&save.moves[..], &save.redo].concat());
        letters.insert_str(save.moves.len(), if save.redo.is_empty() { "" } else { "*" });
        let notes = if save.notes.is_empty() { String::new() } else { format!(", notes: {}", quoted(&save.notes)) };
        format!("(title: {}, moves: {}{notes})", quoted(&save.title), wrapped(&letters))
    });
    fields.extend(bracketed('[', saves, ']').map(|saves| ("saves", saves)));
    fields
}

fn legend_field(legend: &[(char, Content)]) -> Option<Field> {
    let lines = legend.iter().filter_map(|(key, content)| Some(format!("{key:?}: {}", description(content)?)));
    bracketed('{', lines, '}').map(|legend| ("legend", legend))
}

fn texts(fields: &[(&'static str, &String)]) -> Vec<Field> {
    fields.iter().filter(|(_, text)| !text.is_empty()).map(|&(key, text)| (key, quoted(text))).collect()
}

/// Rust's escapes are RON's.
fn quoted(text: &str) -> String {
    format!("{text:?}")
}

/// A long move string over several lines, since white space in one is ignored.
fn wrapped(moves: &str) -> String {
    let pieces: Vec<_> = moves.as_bytes().chunks(MOVES_PER_LINE).map(String::from_utf8_lossy).collect();
    format!("\"{}\"", pieces.join(&format!("\n{INDENT}")))
}

fn record(fields: impl IntoIterator<Item = Field>) -> String {
    bracketed('(', fields.into_iter().map(|(name, value)| format!("{name}: {value}")), ')').unwrap_or_default()
}

/// Each item indented on its own lines. None where there are no items.
fn bracketed(open: char, items: impl Iterator<Item = String>, close: char) -> Option<String> {
    let lines: String =
        items.map(|item| format!("{INDENT}{},\n", item.replace('\n', &format!("\n{INDENT}")))).collect();
    (!lines.is_empty()).then(|| format!("{open}\n{lines}{close}"))
}
