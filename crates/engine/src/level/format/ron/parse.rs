//! Calls the `ron` crate on a piece of the file, and turns its error into a problem with a place.

use ron::{
    Error, Options,
    error::{Position, SpannedError},
    extensions::Extensions,
};
use serde::Deserialize;

use super::{
    fields::Piece,
    misuse,
    punctuation::{self, Mistake},
    shapes,
};
use crate::level::{
    format::reading::Reading,
    problem::{Cause, excerpt},
    source::Span,
};

/// Deeper than any level nests, and far from the end of the parser's stack.
const DEEPEST: usize = 64;
/// In characters. The crate's message may quote a value of any length.
const LONGEST_DETAIL: usize = 200;

pub(super) fn options() -> Options {
    Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(DEEPEST)
}

impl Reading<'_, '_> {
    pub(super) fn parse<'a, T: Deserialize<'a>>(&mut self, piece: Piece<'a>) -> Option<T> {
        match options().from_str(piece.0) {
            Ok(value) => Some(value),
            Err(error) => {
                self.report_syntax(piece.0, piece.0, error);
                None
            }
        }
    }

    /// A text that may be left out.
    pub(super) fn text(&mut self, piece: Option<Piece>) -> String {
        piece
            .and_then(|piece| self.parse(piece))
            .unwrap_or_default()
    }

    /// Reports an error in `parsed`, which is `piece` of the file or a copy with the same offsets.
    pub(super) fn report_syntax(&mut self, piece: &str, parsed: &str, error: SpannedError) {
        let span = span_of(parsed, &error);
        let mistake = match error.code {
            Error::ExceededRecursionLimit => None,
            _ => first_mistake(parsed),
        };
        let (cause, span) = mistake
            .or_else(|| misuse::explain(parsed, &span, &error.code))
            .unwrap_or_else(|| (cause_of(error.code), span));
        let part = piece.get(span).unwrap_or(piece);
        self.report(cause, part.trim_start());
    }
}

fn first_mistake(text: &str) -> Option<Mistake> {
    let of_shape = shapes::first_mistake(text);
    let of_punctuation = punctuation::first_mistake(text);
    let both = of_shape.into_iter().chain(of_punctuation);
    both.min_by_key(|(_, span)| span.start)
}

fn span_of(text: &str, error: &SpannedError) -> Span {
    let end = offset_of(text, error.span.end);
    offset_of(text, error.span.start).min(end)..end
}

fn offset_of(text: &str, position: Position) -> usize {
    let line_start: usize = text
        .split_inclusive('\n')
        .take(position.line.saturating_sub(1))
        .map(str::len)
        .sum();
    let column = text[line_start..]
        .char_indices()
        .nth(position.col.saturating_sub(1));
    column.map_or(text.len(), |(at, _)| line_start + at)
}

fn cause_of(error: Error) -> Cause {
    let detail = match error {
        Error::NoSuchStructField {
            expected, found, ..
        }
        | Error::NoSuchEnumVariant {
            expected, found, ..
        } => {
            return unknown_word(&found, expected);
        }
        Error::MissingStructField { field, .. } => return Cause::MissingField { field },
        Error::DuplicateStructField { .. } => return Cause::DescribedTwice,
        Error::ExceededRecursionLimit => "brackets nest too deeply".to_owned(),
        other => other.to_string().chars().take(LONGEST_DETAIL).collect(),
    };
    Cause::Syntax {
        format: "RON",
        detail,
    }
}

fn unknown_word(found: &str, known: &'static [&'static str]) -> Cause {
    let word = excerpt(found);
    let distance =
        |known: &str| strsim::damerau_levenshtein(&word.to_lowercase(), &known.to_lowercase());
    match known.iter().min_by_key(|known| distance(known)) {
        // A third of the letters may be wrong.
        Some(meant) if distance(meant) <= meant.len().div_ceil(3) => {
            Cause::Misspelt { meant, word }
        }
        _ => Cause::UnknownWord {
            word,
            known: known.join(", "),
        },
    }
}
