//! Reads the fields of a RON file, which holds one level or a list of them.

use serde::Deserialize;

use super::{
    VERSION, map,
    syntax::{Piece, too_deep, try_parse},
};
use crate::level::{
    About, Cause, Save,
    format::reading::{File, Reading},
};

#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields, bound(deserialize = "'de: 'a"))]
pub(super) struct Fields<'a> {
    version: Option<Piece<'a>>,
    title: Option<Piece<'a>>,
    author: Option<Piece<'a>>,
    hint: Option<Piece<'a>>,
    notes: Option<Piece<'a>>,
    rules: Option<Piece<'a>>,
    theme: Option<Piece<'a>>,
    pub map: Option<Piece<'a>>,
    pub legend: Option<Piece<'a>>,
    pub places: Option<Piece<'a>>,
    moves: Option<Piece<'a>>,
    par: Option<Piece<'a>>,
    saves: Option<Piece<'a>>,
    levels: Option<Vec<Piece<'a>>>,
}

#[derive(Deserialize)]
#[serde(rename = "Save", deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct SaveFields<'a> {
    #[serde(default)]
    title: String,
    moves: Piece<'a>,
}

/// All that is asked of a file that may be from a later release.
#[derive(Deserialize)]
#[serde(rename = "Level", bound(deserialize = "'de: 'a"))]
struct Versioned<'a> {
    version: Piece<'a>,
}

pub(crate) fn read(file: &mut File, text: &str) {
    let text = text.trim();
    let mut reading = file.begin(None, &text[..text.find('\n').unwrap_or(text.len())]);
    let Some(fields) = outer_fields(&mut reading, text) else { return reading.finish(None) };
    let Some(levels) = &fields.levels else { return read_level(reading, &fields, text) };

    let about = About {
        title: optional(&mut reading, fields.title).unwrap_or_default(),
        author: optional(&mut reading, fields.author).unwrap_or_default(),
        notes: optional(&mut reading, fields.notes).unwrap_or_default(),
    };
    let Fields { hint, rules, theme, map, legend, places, moves, par, saves, .. } = fields;
    let names = ["hint", "rules", "theme", "map", "legend", "places", "moves", "par", "saves"];
    for (field, piece) in names.into_iter().zip([hint, rules, theme, map, legend, places, moves, par, saves]) {
        piece.inspect(|piece| reading.report(Cause::MisplacedField { field }, piece.0));
    }
    if reading.has_errors() {
        return reading.finish(None);
    }
    file.about = about;
    for &level in levels {
        let mut reading = file.begin(None, level.0);
        match reading.parse::<Fields>(level) {
            Some(fields) => read_level(reading, &fields, level.0),
            None => reading.finish(None),
        }
        if file.is_full() {
            return;
        }
    }
}

fn outer_fields<'a>(reading: &mut Reading, text: &'a str) -> Option<Fields<'a>> {
    if let Some(bracket) = too_deep(text) {
        reading.report(Cause::Syntax { format: "RON", detail: "brackets nest too deeply".to_owned() }, bracket);
        return None;
    }
    let fields = try_parse::<Fields>(text);
    let version = match &fields {
        Ok(fields) => fields.version,
        Err(_) => try_parse::<Versioned>(text).ok().map(|file| file.version),
    };
    match (version, version.and_then(|piece| reading.parse::<u32>(piece))) {
        (Some(piece), Some(found)) if found > VERSION => {
            reading.report(Cause::NewerVersion { found, known: VERSION }, piece.0);
            return None;
        }
        (None, _) if fields.is_ok() => reading.report(Cause::MissingField { field: "version" }, &text[..1]),
        _ => {}
    }
    fields.map_err(|error| reading.report_syntax(text, error)).ok()
}

fn read_level(mut reading: Reading, fields: &Fields, text: &str) {
    reading.places.extent = reading.span(text);
    if let Some(nested) = fields.levels.iter().flatten().next() {
        reading.report(Cause::MisplacedField { field: "levels" }, nested.0);
    }
    for (field, piece) in [("rules", fields.rules), ("map", fields.map)] {
        if piece.is_none() {
            reading.report(Cause::MissingField { field }, text);
        }
    }
    reading.rules = optional(&mut reading, fields.rules);
    reading.info.title = optional(&mut reading, fields.title).unwrap_or_default();
    reading.info.author = optional(&mut reading, fields.author).unwrap_or_default();
    reading.info.hint = optional(&mut reading, fields.hint).unwrap_or_default();
    reading.info.notes = optional(&mut reading, fields.notes).unwrap_or_default();
    reading.info.theme = optional(&mut reading, fields.theme);
    let draft = map::read(&mut reading, fields);
    if let Some(piece) = fields.moves {
        reading.refuse_redo(piece.0);
        reading.info.moves = moves(&mut reading, piece).moves;
    }
    reading.info.par = optional(&mut reading, fields.par);
    reading.places.moves = fields.moves.map(|piece| reading.span(piece.0));
    reading.places.par = fields.par.map(|piece| reading.span(piece.0));
    for save in optional::<Vec<SaveFields>>(&mut reading, fields.saves).unwrap_or_default() {
        let save = Save { title: save.title, ..moves(&mut reading, save.moves) };
        reading.info.saves.push(save);
    }
    reading.finish(draft);
}

pub(super) fn optional<'a, T: Deserialize<'a>>(reading: &mut Reading, piece: Option<Piece<'a>>) -> Option<T> {
    reading.parse(piece?)
}

fn moves(reading: &mut Reading, piece: Piece) -> Save {
    let Some(text) = reading.parse::<String>(piece) else { return Save::default() };
    reading.moves_at(&text, reading.span(piece.0).start + 1)
}
