//! Writes RON as a person would: the map as a picture, and a legend with letters that recall their
//! meaning.

use super::lettering::Lettering;
use crate::{
    level::{
        entry::About,
        format::{
            ron::{
                hero::describe_hero,
                legend::SharedLegend,
                thing::{description, quoted, quoted_letter},
                tiles::is_mark,
            },
            written::picture,
        },
        model::{
            draft::{Content, Draft, Save},
            floor::Floor,
            looks::FloorInfo,
            rule_set::Rules,
            versions::{Feature, feature_newer_than},
        },
        moves::{wrapped, written, written_with_redo},
    },
    rules::Cell,
};

pub(crate) const INDENT: &str = "    ";
const MOVES_PER_LINE: usize = 100;
pub(crate) const BETWEEN_LEVELS: &str = ",\n        ";
/// What follows the last level of a pack.
pub(crate) const CLOSING: &str = ",\n    ],\n)";

/// The fields of a struct, each with its name. A value may have several lines.
#[derive(Default)]
pub(crate) struct Record(pub Vec<(&'static str, String)>);

impl Record {
    fn versioned(version: u32) -> Self {
        Self(vec![("version", version.to_string())])
    }

    /// A field with no value is left out.
    fn add(&mut self, name: &'static str, value: Option<String>) {
        if let Some(value) = value {
            self.0.push((name, value));
        }
    }

    fn add_text(&mut self, name: &'static str, text: &str) {
        if !text.is_empty() {
            self.0.push((name, quoted(text)));
        }
    }

    fn followed_by(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    fn text(&self) -> String {
        let lines = self
            .0
            .iter()
            .map(|(name, value)| format!("{name}: {value}"));
        bracketed('(', lines, ')').unwrap_or_default()
    }
}

/// A whole file for these drafts, valid or not.
pub fn pack_to_ron(about: &About, drafts: &[&Draft]) -> String {
    if let [draft] = drafts
        && *about == About::default()
    {
        return draft_to_ron(draft);
    }
    let shared = SharedLegend::new(&about.legend);
    let levels: Vec<String> = drafts
        .iter()
        .map(|draft| nested_level(draft, &shared))
        .collect();
    format!(
        "{}{}{CLOSING}\n",
        opening(about, version_for(about, drafts)),
        levels.join(BETWEEN_LEVELS)
    )
}

/// A whole file for one draft, valid or not.
pub fn draft_to_ron(draft: &Draft) -> String {
    let version = Record::versioned(version_for(&About::default(), &[draft]));
    let lettering = Lettering::new(draft, &SharedLegend::default());
    version.followed_by(level_fields(draft, &lettering)).text() + "\n"
}

/// All of a pack before its first level.
pub(crate) fn opening(about: &About, version: u32) -> String {
    let fields = Record::versioned(version).followed_by(about_fields(about));
    format!(
        "{}{INDENT}levels: [\n{INDENT}{INDENT}",
        fields.text().trim_end_matches(')')
    )
}

/// One of a pack's `levels`.
pub(crate) fn nested_level(draft: &Draft, shared: &SharedLegend) -> String {
    let fields = level_fields(draft, &Lettering::new(draft, shared));
    indented(&indented(&fields.text()))
}

/// The oldest version that can hold the levels, so that older releases open them if they can.
pub(crate) fn version_for(about: &About, drafts: &[&Draft]) -> u32 {
    let mut version = 2;
    while let Some(feature) = newer_feature(version, about, drafts) {
        version = feature.since;
    }
    let fits_version_one = version == 2
        && about.legend.is_empty()
        && !drafts.iter().any(|draft| needs_version_two(draft));
    if fits_version_one { 1 } else { version }
}

fn newer_feature(version: u32, about: &About, drafts: &[&Draft]) -> Option<Feature> {
    for (_, (terrain, thing)) in &about.legend {
        if let Some(feature) = feature_newer_than(version, *terrain, thing.as_ref()) {
            return Some(feature);
        }
    }
    let (_, feature) = drafts
        .iter()
        .find_map(|draft| draft.first_feature_newer_than(version))?;
    Some(feature)
}

fn needs_version_two(draft: &Draft) -> bool {
    let mut looks = draft
        .monsters()
        .filter_map(|(_, monster)| monster.look.as_ref());
    draft.first_tower_thing().is_some()
        || draft.info.saves.iter().any(|save| !save.notes.is_empty())
        || looks.any(|look| !look.is_in_version_one())
}

pub(crate) fn about_fields(about: &About) -> Record {
    let mut fields = Record::default();
    fields.add_text("title", &about.title);
    fields.add_text("author", &about.author);
    fields.add_text("notes", &about.notes);
    fields.add("legend", legend_value(&about.legend, Rules::Dungeon));
    fields
}

pub(crate) fn level_fields(draft: &Draft, lettering: &Lettering) -> Record {
    let info = &draft.info;
    let mut fields = Record::default();
    fields.add_text("title", &info.title);
    fields.add_text("author", &info.author);
    fields.add_text("hint", &info.hint);
    fields.add_text("notes", &info.notes);
    fields.add("rules", Some(format!("{:?}", draft.rules)));
    fields.add("theme", info.theme.map(|theme| format!("{theme:?}")));
    fields.add("hero", describe_hero(&draft.hero));
    if draft.floor_count() == 1 && info.floors.is_empty() && !lettering.lists_floors {
        fields.add("map", map_value(draft.floor(0), lettering));
    } else {
        let maps = draft
            .all_floors()
            .enumerate()
            .filter_map(|(index, floor)| floor_value(floor, &info.floor(index), lettering));
        fields.add("floors", bracketed('[', maps, ']'));
    }
    fields.add("legend", legend_value(&lettering.legend, draft.rules));
    let marked = draft
        .occupants
        .keys()
        .filter(|&&cell| is_mark(lettering.tiles[cell]));
    fields.add(
        "places",
        bracketed(
            '{',
            marked.filter_map(|&cell| place_entry(draft, cell)),
            '}',
        ),
    );
    if !info.moves.is_empty() {
        fields.add("moves", Some(moves_value(&written(draft, &info.moves))));
    }
    fields.add("par", info.par.map(|par| par.to_string()));
    fields.add(
        "saves",
        bracketed(
            '[',
            info.saves.iter().map(|save| save_value(draft, save)),
            ']',
        ),
    );
    fields
}

fn floor_value(floor: Floor, info: &FloorInfo, lettering: &Lettering) -> Option<String> {
    let map = map_value(floor, lettering);
    if *info == FloorInfo::default() {
        return map;
    }
    let mut fields = Record::default();
    fields.add_text("name", &info.name);
    fields.add("theme", info.theme.map(|theme| format!("{theme:?}")));
    fields.add("map", map);
    Some(fields.text())
}

fn map_value(floor: Floor, lettering: &Lettering) -> Option<String> {
    let rows = picture(floor, |cell| lettering.tiles[cell]);
    bracketed('[', rows.iter().map(|row| quoted(row)), ']')
}

fn legend_value(legend: &[(char, Content)], rules: Rules) -> Option<String> {
    let entry = |(letter, content): &(char, Content)| {
        Some(format!(
            "{}: {}",
            quoted_letter(*letter),
            description(content, rules)?
        ))
    };
    bracketed('{', legend.iter().filter_map(entry), '}')
}

fn place_entry(draft: &Draft, cell: Cell) -> Option<String> {
    let thing = description(&draft.content(cell), draft.rules)?;
    let local = draft.local(cell);
    let floor = if draft.floor_count() == 1 {
        String::new()
    } else {
        format!("{}, ", draft.floor_of(cell) + 1)
    };
    Some(format!(
        "({floor}{}, {}): {thing}",
        local.row + 1,
        local.col + 1
    ))
}

fn save_value(draft: &Draft, save: &Save) -> String {
    let title = quoted(&save.title);
    let moves = moves_value(&written_with_redo(draft, save));
    let notes = if save.notes.is_empty() {
        String::new()
    } else {
        format!(", notes: {}", quoted(&save.notes))
    };
    format!("(title: {title}, moves: {moves}{notes})")
}

/// A long move string takes several lines, since white space in one is ignored.
fn moves_value(letters: &str) -> String {
    format!(
        "\"{}\"",
        indented(&wrapped(letters, MOVES_PER_LINE).join("\n"))
    )
}

/// With each line after the first one step further in.
fn indented(text: &str) -> String {
    text.replace('\n', &format!("\n{INDENT}"))
}

/// Each item indented on its own lines. None where there are no items.
fn bracketed(open: char, items: impl Iterator<Item = String>, close: char) -> Option<String> {
    let lines: String = items
        .map(|item| format!("{INDENT}{},\n", indented(&item)))
        .collect();
    if lines.is_empty() {
        None
    } else {
        Some(format!("{open}\n{lines}{close}"))
    }
}
