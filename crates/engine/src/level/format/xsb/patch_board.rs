//! Writes a changed board in the characters that its old rows used.

use super::{board::content_of, rows::is_floor, write::closed_rows};
use crate::level::{
    entry::RowPlace,
    format::{syntax::Edit, written::Written},
    model::draft::Draft,
    source::{Source, Span},
};

/// What a board is typed with where there is nothing.
#[derive(Clone, Copy)]
struct Floors {
    inside: char,
    /// Before a row's first wall.
    outside: char,
}

impl Floors {
    fn of(rows: &[&str]) -> Self {
        let is_typed_floor = |tile: &char| is_floor(*tile) && *tile != '\t';
        let inside = rows
            .iter()
            .find_map(|row| row.trim_matches(is_floor).chars().find(is_typed_floor));
        let outside = rows
            .iter()
            .find_map(|row| row.chars().next().filter(is_typed_floor));
        let inside = inside.or(outside).unwrap_or(' ');
        Self {
            inside,
            outside: outside.unwrap_or(inside),
        }
    }
}

/// `lines` is the span of all the lines that `places` are on.
pub(super) fn patch_board(
    out: &mut Written,
    source: &Source,
    places: &[RowPlace],
    lines: Span,
    new: &Draft,
) -> Vec<Edit> {
    let old_rows: Vec<&str> = places
        .iter()
        .map(|row| &source.text[row.span.clone()])
        .collect();
    let new_rows = closed_rows(out, new);
    let floors = Floors::of(&old_rows);
    let is_row_for_row = new_rows.len() == places.len() && places.iter().all(|row| row.is_literal);
    if !is_row_for_row {
        let rows: Vec<String> = new_rows
            .iter()
            .map(|row| retyped(row, "", floors))
            .collect();
        return vec![Edit::replace(lines, rows.join("\n"))];
    }
    let mut edits = Vec::new();
    for ((place, old), new) in places.iter().zip(old_rows).zip(new_rows) {
        edits.push(Edit::replace(
            place.span.clone(),
            retyped(&new, old, floors),
        ));
    }
    edits
}

/// The row `new`, with the characters of `old` wherever they still mean the same.
fn retyped(new: &str, old: &str, floors: Floors) -> String {
    let indent = new.len() - new.trim_start().len();
    let mut old_tiles = old.chars();
    let mut row = String::new();
    for (col, tile) in new.chars().enumerate() {
        row.push(match old_tiles.next() {
            Some(typed) if content_of(typed) == content_of(tile) => typed,
            _ if tile != ' ' => tile,
            _ if col < indent => floors.outside,
            _ => floors.inside,
        });
    }
    // Some files fill each row up to the board's width.
    if old_tiles.clone().all(is_floor) {
        row.extend(old_tiles);
    }
    row
}
