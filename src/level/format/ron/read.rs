//! Reads the fields of a RON file, which holds one level or a list of them.

use super::{
    map,
    pieces::{too_deep, without_attributes},
    syntax::Fields,
};
use crate::level::{
    About, Cause, Content, Draft, Save,
    format::reading::{File, Reading},
};

const NEWEST_VERSION: u32 = 2;
const FIELDS: [&str; 15] = [
    "version", "title", "author", "notes", "levels", "legend", "hint", "rules", "theme", "map", "floors", "places",
    "moves", "par", "saves",
];
/// The first of the fields are all that a collection has.
const OF_A_COLLECTION: usize = 6;

pub(crate) fn read(file: &mut File, text: &str) {
    let text = without_attributes(text).trim_end();
    let mut reading = file.begin(None, &text[..text.find('\n').unwrap_or(text.len())]);
    let Some((fields, version)) = outer_fields(&mut reading, text) else { return reading.finish(None) };
    let Some(levels) = fields.get("levels") else { return read_level(reading, &fields, &[], version, text) };

    let [title, author, notes] =
        ["title", "author", "notes"].map(|name| reading.field(&fields, name).unwrap_or_default());
    for field in &FIELDS[OF_A_COLLECTION..] {
        fields.get(field).inspect(|piece| reading.report(Cause::MisplacedField { field }, piece));
    }
    let legend = map::shared_legend(&mut reading, fields.get("legend"));
    fields
        .get("legend")
        .filter(|_| version < 2)
        .inspect(|it| reading.report(Cause::NeedsVersionTwo { what: "legend" }, it));
    let Some(levels) = reading.list(levels).filter(|_| !reading.has_errors()) else { return reading.finish(None) };
    file.about = About { title, author, notes, legend: legend.clone() };
    for level in levels {
        let mut reading = file.begin(None, level);
        match reading.fields(level, "Level", &FIELDS) {
            Some(fields) => read_level(reading, &fields, &legend, version, level),
            None => reading.finish(None),
        }
        if file.is_full() {
            return;
        }
    }
}

fn outer_fields<'a>(reading: &mut Reading, text: &'a str) -> Option<(Fields<'a>, u32)> {
    if let Some(bracket) = too_deep(text) {
        reading.report(Cause::Syntax { format: "RON", detail: "brackets nest too deeply".to_owned() }, bracket);
        return None;
    }
    let fields = reading.any_fields(text, "Level")?;
    let version = reading.field(&fields, "version");
    // Nothing else is asked of a file from a later release.
    if let Some((found, piece)) = version.zip(fields.get("version"))
        && found > NEWEST_VERSION
    {
        reading.report(Cause::NewerVersion { found, known: NEWEST_VERSION }, piece);
        return None;
    }
    let are_known = reading.check_fields(&fields, &FIELDS);
    if are_known && fields.get("version").is_none() {
        reading.report(Cause::MissingField { field: "version" }, &text[..1]);
    }
    are_known.then_some((fields, version.unwrap_or(NEWEST_VERSION)))
}

fn read_level(mut reading: Reading, fields: &Fields, shared: &[(char, Content)], version: u32, text: &str) {
    reading.places.extent = reading.span(text);
    fields.get("levels").inspect(|nested| reading.report(Cause::MisplacedField { field: "levels" }, nested));
    for field in ["rules", "map"]
        .into_iter()
        .filter(|&field| fields.get(field).or(fields.get("floors").filter(|_| field == "map")).is_none())
    {
        reading.report(Cause::MissingField { field }, text);
    }
    reading.rules = reading.field(fields, "rules");
    let texts = ["title", "author", "hint", "notes"].map(|name| reading.field(fields, name).unwrap_or_default());
    [reading.info.title, reading.info.author, reading.info.hint, reading.info.notes] = texts;
    reading.info.theme = reading.field(fields, "theme");
    let draft = map::read(&mut reading, fields, shared);
    if version < 2
        && let Some((cell, what)) = draft.as_ref().and_then(Draft::first_tower_thing)
    {
        reading.add(Cause::NeedsVersionTwo { what }.at(cell));
    }
    if let Some(piece) = fields.get("moves") {
        reading.refuse_redo(piece);
        reading.info.moves = moves(&mut reading, piece).moves;
    }
    reading.info.par = reading.field(fields, "par");
    [reading.places.moves, reading.places.par] =
        ["moves", "par"].map(|name| fields.get(name).map(|piece| reading.span(piece)));
    for piece in fields.get("saves").and_then(|saves| reading.list(saves)).unwrap_or_default() {
        let Some(fields) = reading.fields(piece, "Save", &["title", "moves", "notes"]) else { continue };
        let [title, notes] = ["title", "notes"].map(|name| reading.field(&fields, name).unwrap_or_default());
        match fields.get("moves").map(|piece| moves(&mut reading, piece)) {
            Some(save) => reading.info.saves.push(Save { title, notes, ..save }),
            None => reading.report(Cause::MissingField { field: "moves" }, piece),
        }
    }
    reading.finish(draft);
}

fn moves(reading: &mut Reading, piece: &str) -> Save {
    let Some(text) = reading.parse::<String>(piece) else { return Save::default() };
    reading.moves_at(&text, reading.span(piece).start + 1)
}
