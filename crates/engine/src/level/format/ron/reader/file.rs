//! Reads a RON file, which holds one level or a list of them.

use super::map;
use crate::level::{
    entry::About,
    format::{
        reading::{File, Reading},
        ron::{
            hero::read_hero,
            legend::SharedLegend,
            parse::options,
            text::{
                fields::{Fields, Pairs, Piece, SaveFields, Versioned, pairs_of},
                outline::{self, LevelList},
            },
        },
    },
    model::{
        draft::{Draft, Save},
        versions::newest_version,
    },
    problem::{Cause, Spot},
    source::offset_in,
};

pub(crate) fn read(file: &mut File, text: &str) {
    let document = outline::document(text);
    let list = LevelList::find(document);
    let outline = list.as_ref().map(LevelList::outline);
    let mut reading = file.begin(None, document.lines().next().unwrap_or(document));
    let Some(fields) = outer_fields(
        &mut reading,
        document,
        outline.as_deref().unwrap_or(document),
    ) else {
        reading.finish(None);
        return;
    };
    let Some(version) = read_version(&mut reading, fields.version, document) else {
        reading.finish(None);
        return;
    };
    let Some(list) = list else {
        read_level(
            reading,
            document,
            &fields,
            &SharedLegend::default(),
            version,
        );
        return;
    };

    let about = read_about(&mut reading, &fields, version);
    if reading.has_errors() {
        reading.finish(None);
        return;
    }
    let shared = SharedLegend::new(&about.legend);
    file.about = about;
    for level in list.levels {
        let mut reading = file.begin(None, level);
        reading.places.extent = reading.span(level);
        match reading.parse(Piece(level)) {
            Some(fields) => read_level(reading, level, &fields, &shared, version),
            None => reading.finish(None),
        }
        if file.is_full() {
            return;
        }
    }
}

/// `outline` is the document, or a copy without its levels. The pieces that are returned are of the
/// document.
fn outer_fields<'a>(reading: &mut Reading, document: &'a str, outline: &str) -> Option<Fields<'a>> {
    let original = |piece: Piece| Piece(&document[offset_in(outline, piece.0)..][..piece.0.len()]);
    let originals = |pairs: Pairs| {
        Pairs(
            pairs
                .0
                .into_iter()
                .map(|(key, value)| (original(key), original(value)))
                .collect(),
        )
    };
    let fields: Fields = match options().from_str(outline) {
        Ok(fields) => fields,
        Err(error) => {
            // What looks like a mistake may be a later release's field.
            let version = options()
                .from_str(outline)
                .ok()
                .map(|file: Versioned| original(file.version));
            if version.is_none() || read_version(reading, version, document).is_some() {
                reading.report_syntax(document, outline, error);
            }
            return None;
        }
    };
    Some(Fields {
        version: fields.version.map(original),
        title: fields.title.map(original),
        author: fields.author.map(original),
        notes: fields.notes.map(original),
        levels: fields.levels.map(original),
        legend: fields.legend.map(originals),
        hint: fields.hint.map(original),
        rules: fields.rules.map(original),
        theme: fields.theme.map(original),
        hero: fields.hero.map(original),
        map: fields.map.map(original),
        floors: fields.floors.map(original),
        places: fields.places.map(originals),
        moves: fields.moves.map(original),
        par: fields.par.map(original),
        saves: fields.saves.map(original),
    })
}

/// None for a file from a later release. A version that is missing or faulty is reported, and taken
/// for the newest.
fn read_version(reading: &mut Reading, piece: Option<Piece>, document: &str) -> Option<u32> {
    let Some(piece) = piece else {
        reading.report(
            Cause::MissingField { field: "version" },
            &document[..document.ceil_char_boundary(1)],
        );
        return Some(newest_version());
    };
    let found = reading.parse(piece).unwrap_or(newest_version());
    if found > newest_version() {
        reading.report(
            Cause::NewerVersion {
                found,
                known: newest_version(),
            },
            piece.0,
        );
        return None;
    }
    Some(found)
}

fn read_about(reading: &mut Reading, fields: &Fields, version: u32) -> About {
    for (field, piece) in fields.of_one_level() {
        if let Some(piece) = piece {
            reading.report(Cause::MisplacedField { field }, piece.0);
        }
    }
    let legend = pairs_of(&fields.legend);
    if let Some((key, _)) = legend.first()
        && version < 2
    {
        reading.report(Cause::NeedsVersionTwo { what: "legend" }, key.0);
    }
    About {
        title: reading.text(fields.title),
        author: reading.text(fields.author),
        notes: reading.text(fields.notes),
        legend: map::shared_legend(reading, legend, version),
    }
}

fn read_level(
    mut reading: Reading,
    text: &str,
    fields: &Fields,
    shared: &SharedLegend,
    version: u32,
) {
    reading.places.extent = reading.span(text);
    if let Some(nested) = fields.levels {
        reading.report(Cause::MisplacedField { field: "levels" }, nested.0);
    }
    match fields.rules {
        Some(rules) => reading.rules = reading.parse(rules),
        None => reading.report(Cause::MissingField { field: "rules" }, text),
    }
    if fields.map.is_none() && fields.floors.is_none() {
        reading.report(Cause::MissingField { field: "map" }, text);
    }
    reading.info.title = reading.text(fields.title);
    reading.info.author = reading.text(fields.author);
    reading.info.hint = reading.text(fields.hint);
    reading.info.notes = reading.text(fields.notes);
    reading.info.theme = fields.theme.and_then(|theme| reading.parse(theme));

    let hero = fields.hero.and_then(|hero| read_hero(&mut reading, hero));
    let mut draft = map::read(&mut reading, fields, shared, version);
    if let Some(draft) = &mut draft {
        draft.hero = hero.unwrap_or_default();
        draft.info.floors.clone_from(&reading.info.floors);
        check_version(&mut reading, fields, draft, version);
    }
    if let Some(moves) = fields.moves {
        reading.places.moves = Some(reading.span(moves.0));
        reading.refuse_redo(moves.0);
        reading.info.moves = read_moves(&mut reading, moves).moves;
    }
    if let Some(par) = fields.par {
        reading.places.par = Some(reading.span(par.0));
        reading.info.par = reading.parse(par);
    }
    let saves: Option<Vec<Piece>> = fields.saves.and_then(|saves| reading.parse(saves));
    for piece in saves.unwrap_or_default() {
        if let Some(save) = read_save(&mut reading, piece) {
            reading.info.saves.push(save);
        }
    }
    reading.finish(draft);
}

fn check_version(reading: &mut Reading, fields: &Fields, draft: &Draft, version: u32) {
    if let Some((cell, feature)) = draft.first_feature_newer_than(version.max(2)) {
        let spot = match (cell, fields.hero.or(fields.rules)) {
            (Some(cell), _) => Spot::Cell(cell),
            (None, Some(piece)) if draft.classic_setting().is_some() => {
                Spot::Text(reading.span(piece.0))
            }
            (None, _) => Spot::Level,
        };
        let cause = Cause::NeedsVersion {
            what: feature.name,
            version: feature.since,
        };
        reading.add(cause.at(spot));
    } else if version < 2
        && let Some((cell, what)) = draft.first_tower_thing()
    {
        reading.add(Cause::NeedsVersionTwo { what }.at(cell));
    }
}

fn read_save(reading: &mut Reading, piece: Piece) -> Option<Save> {
    let fields: SaveFields = reading.parse(piece)?;
    let Some(moves) = fields.moves else {
        reading.report(Cause::MissingField { field: "moves" }, piece.0);
        return None;
    };
    Some(Save {
        title: reading.text(fields.title),
        notes: reading.text(fields.notes),
        ..read_moves(reading, moves)
    })
}

fn read_moves(reading: &mut Reading, piece: Piece) -> Save {
    let Some(text) = reading.parse::<String>(piece) else {
        return Save::default();
    };
    let after_quote = reading.span(piece.0).start + 1;
    reading.moves_at(&text, after_quote)
}
