//! Parses RON a piece at a time, so that each piece has a place and one mistake does not hide the next.

use std::{fmt, marker::PhantomData};

use ron::{Error, Options, error::SpannedError, extensions::Extensions, value::RawValue};
use serde::{
    Deserialize, Deserializer,
    de::{MapAccess, Visitor},
};

use crate::level::{Cause, format::reading::Reading, problem::excerpt};

/// Deeper than any level nests, and far from the end of the stack.
const DEEPEST: usize = 32;

/// A value that is not parsed yet: a slice of the file.
#[derive(Clone, Copy)]
pub(super) struct Piece<'a>(pub &'a str);

impl<'de: 'a, 'a> Deserialize<'de> for Piece<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <&RawValue>::deserialize(deserializer).map(|raw| Self(raw.trim().get_ron()))
    }
}

/// A map that keeps its order and its repeated keys.
pub(super) struct Pairs<'a>(pub Vec<(Piece<'a>, Piece<'a>)>);

impl<'de> Deserialize<'de> for Pairs<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Gather<'a>(PhantomData<&'a str>);

        impl<'de> Visitor<'de> for Gather<'de> {
            type Value = Pairs<'de>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a map in { }")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Pairs<'de>, A::Error> {
                std::iter::from_fn(|| map.next_entry().transpose()).collect::<Result<_, _>>().map(Pairs)
            }
        }
        deserializer.deserialize_map(Gather(PhantomData))
    }
}

pub(super) fn try_parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, SpannedError> {
    Options::default().with_default_extension(Extensions::IMPLICIT_SOME).with_recursion_limit(DEEPEST).from_str(text)
}

impl Reading<'_, '_> {
    pub(super) fn parse<'a, T: Deserialize<'a>>(&mut self, piece: Piece<'a>) -> Option<T> {
        try_parse(piece.0).map_err(|error| self.report_syntax(piece.0, error)).ok()
    }

    pub(super) fn report_syntax(&mut self, text: &str, error: SpannedError) {
        let from = |position: ron::error::Position| {
            let line: usize = text.split_inclusive('\n').take(position.line.saturating_sub(1)).map(str::len).sum();
            text[line..].char_indices().nth(position.col.saturating_sub(1)).map_or(text.len(), |(at, _)| line + at)
        };
        let (start, end) = (from(error.span.start), from(error.span.end));
        let part = text[start.min(end)..end].trim_start();
        let cause = match error.code {
            Error::NoSuchStructField { expected, found, .. } | Error::NoSuchEnumVariant { expected, found, .. } => {
                unknown_word(&found, expected)
            }
            Error::MissingStructField { field, .. } => Cause::MissingField { field },
            code => Cause::Syntax { format: "RON", detail: code.to_string().chars().take(200).collect() },
        };
        self.report(cause, part);
    }
}

fn unknown_word(found: &str, known: &'static [&'static str]) -> Cause {
    let word = excerpt(found);
    let distance = |known: &&&str| strsim::damerau_levenshtein(&word.to_lowercase(), &known.to_lowercase());
    match known.iter().min_by_key(distance).filter(|meant| distance(meant) <= meant.len().div_ceil(3)) {
        Some(meant) => Cause::Misspelt { meant, word },
        None => Cause::UnknownWord { word, known: known.join(", ") },
    }
}

/// The characters of a RON text that are outside its strings and comments; a comment shows as one `/`.
fn code(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut chars = text.char_indices().peekable();
    std::iter::from_fn(move || {
        let (at, c) = chars.next()?;
        let mut escaped = false;
        match c {
            '"' | '\'' => drop(chars.find(|&(_, next)| {
                let ends = next == c && !escaped;
                escaped = next == '\\' && !escaped;
                ends
            })),
            '/' if chars.next_if(|&(_, next)| next == '/').is_some() => drop(chars.find(|&(_, next)| next == '\n')),
            '/' if chars.next_if(|&(_, next)| next == '*').is_some() => {
                chars.find(|&(at, next)| next == '/' && text[..at].ends_with('*'));
            }
            _ => {}
        }
        Some((at, c))
    })
}

pub(crate) fn has_comments(text: &str) -> bool {
    code(text).any(|(_, c)| c == '/')
}

/// Whether a bracket has been opened in `text`.
pub(super) fn has_begun(text: &str) -> bool {
    code(text).any(|(_, c)| c == '(')
}

/// The bracket at which a text nests too deeply. The parser looks ahead at each one, which must not be made slow.
pub(super) fn too_deep(text: &str) -> Option<&str> {
    let mut depth = 0_usize;
    let deeper = |&(_, c): &(usize, char)| {
        depth = if "([{".contains(c) { depth + 1 } else { depth.saturating_sub(")]}".contains(c).into()) };
        depth > DEEPEST
    };
    code(text).find(deeper).map(|(at, _)| &text[at..=at])
}
