//! Chooses the most helpful account of an error of the `ron` crate.

use ron::{
    Error,
    error::{Position, SpannedError},
};

use super::{mistake::Mistake, misuse, punctuation, shapes};
use crate::level::{
    problem::{Cause, excerpt},
    source::Span,
};

/// In characters. The crate's message may quote a value of any length.
const LONGEST_DETAIL: usize = 200;

/// The crate's own words are the last resort.
pub(crate) fn diagnose(text: &str, error: SpannedError) -> Mistake {
    if error.code != Error::ExceededRecursionLimit
        && let Some(mistake) = first_mistake(text)
    {
        return mistake;
    }
    let span = span_of(text, &error);
    misuse::explain(text, span.end, &error.code)
        .unwrap_or_else(|| Mistake::new(cause_of(error.code), span))
}

fn first_mistake(text: &str) -> Option<Mistake> {
    let of_shape = shapes::first_mistake(text);
    let of_punctuation = punctuation::first_mistake(text);
    let both = of_shape.into_iter().chain(of_punctuation);
    both.min_by_key(|mistake| mistake.span.start)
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
