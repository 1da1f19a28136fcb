//! Parses the pieces of a RON file, and says what is wrong with one and where.

use ron::{Error, Options, error::SpannedError, extensions::Extensions};
use serde::{Deserialize, de::IgnoredAny};

use super::pieces::{DEEPEST, Item, split};
use crate::level::{Cause, format::reading::Reading, problem::excerpt};

/// The fields of one struct, each not parsed yet.
pub(super) struct Fields<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Fields<'a> {
    pub fn get(&self, name: &str) -> Option<&'a str> {
        let value = self.0.iter().find(|(key, _)| *key == name)?.1;
        match value.starts_with("Some").then(|| split(value, b'(')).flatten() {
            Some(("Some", inner)) if inner.len() == 1 => Some(inner[0].value),
            _ => Some(value).filter(|&value| value != "None"),
        }
    }
}

fn try_parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, SpannedError> {
    Options::default().with_default_extension(Extensions::IMPLICIT_SOME).with_recursion_limit(DEEPEST).from_str(text)
}

impl Reading<'_, '_> {
    pub(super) fn parse<'a, T: Deserialize<'a>>(&mut self, piece: &'a str) -> Option<T> {
        try_parse(piece).map_err(|error| self.report_syntax(piece, error)).ok()
    }

    pub(super) fn field<'a, T: Deserialize<'a>>(&mut self, fields: &Fields<'a>, name: &str) -> Option<T> {
        self.parse(fields.get(name)?)
    }

    /// The fields of the struct `name`, whether or not they are `known`.
    pub(super) fn any_fields<'a>(&mut self, piece: &'a str, name: &str) -> Option<Fields<'a>> {
        let pairs = self.items(piece, b'(', name, true, "fields in ( )")?.into_iter();
        Some(Fields(pairs.map(|item| (item.key.unwrap_or_default().trim_start_matches("r#"), item.value)).collect()))
    }

    /// Says whether each field is one of the `known`, and there only once.
    pub(super) fn check_fields(&mut self, fields: &Fields, known: &'static [&'static str]) -> bool {
        let faulty = fields.0.iter().enumerate().find_map(|(index, &(key, _))| match known.contains(&key) {
            false => Some((unknown_word(key, known), key)),
            true => fields.0[..index].iter().any(|(other, _)| *other == key).then_some((Cause::DescribedTwice, key)),
        });
        faulty.map(|(cause, key)| self.report(cause, key)).is_none()
    }

    pub(super) fn fields<'a>(
        &mut self,
        piece: &'a str,
        name: &str,
        known: &'static [&'static str],
    ) -> Option<Fields<'a>> {
        self.any_fields(piece, name).filter(|fields| self.check_fields(fields, known))
    }

    pub(super) fn list<'a>(&mut self, piece: &'a str) -> Option<Vec<&'a str>> {
        Some(self.items(piece, b'[', "", false, "a list in [ ]")?.into_iter().map(|item| item.value).collect())
    }

    /// A map that keeps its order and its repeated keys.
    pub(super) fn pairs<'a>(&mut self, piece: &'a str) -> Option<Vec<(&'a str, &'a str)>> {
        let items = self.items(piece, b'{', "", true, "a map in { }")?;
        Some(items.into_iter().map(|item| (item.key.unwrap_or_default(), item.value)).collect())
    }

    fn items<'a>(&mut self, piece: &'a str, open: u8, name: &str, keyed: bool, wanted: &str) -> Option<Vec<Item<'a>>> {
        let fits = |(found, items): &(&str, Vec<Item>)| {
            (found.is_empty() || *found == name) && items.iter().all(|item| item.key.is_some() == keyed)
        };
        let items = split(piece, open).filter(fits).map(|(_, items)| items);
        if items.is_none() {
            let first_line = piece.lines().next().unwrap_or(piece);
            match try_parse::<IgnoredAny>(piece)
                .err()
                .filter(|_| piece.trim_start_matches(name).trim_start().as_bytes().first() == Some(&open))
            {
                Some(error) => self.report_syntax(piece, error),
                None => self.report(
                    Cause::Syntax {
                        format: "RON",
                        detail: format!("expected {wanted}, and found `{}`", excerpt(first_line)),
                    },
                    first_line,
                ),
            }
        }
        items
    }

    fn report_syntax(&mut self, text: &str, error: SpannedError) {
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
            Error::TrailingCharacters => Cause::Syntax { format: "RON", detail: Error::ExpectedComma.to_string() },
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
