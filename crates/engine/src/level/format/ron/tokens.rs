//! RON cut into words, texts and marks, for telling an author what is wrong with it.

use super::scan::{quote_end, without_leading_comments};
use crate::level::source::offset_in;

#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) enum Kind {
    /// A name or a number.
    Word,
    /// In double or single quotes.
    Quoted,
    Open,
    Close,
    Comma,
    Colon,
    /// A character that has no place outside a text.
    Other,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
}

impl Token<'_> {
    pub fn ends_value(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Quoted | Kind::Close)
    }

    pub fn starts_value(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Quoted | Kind::Open)
    }
}

pub(super) fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = without_leading_comments(rest);
        let first = rest.chars().next()?;
        let after_hashes = rest.strip_prefix('r').unwrap_or("").trim_start_matches('#');
        let is_in_word = |letter: char| letter.is_alphanumeric() || "_.+-".contains(letter);
        let (kind, length) = match first {
            '"' | '\'' => (Kind::Quoted, quote_end(rest, 0)),
            'r' if after_hashes.starts_with('"') => {
                (Kind::Quoted, quote_end(rest, offset_in(rest, after_hashes)))
            }
            '(' | '[' | '{' => (Kind::Open, 1),
            ')' | ']' | '}' => (Kind::Close, 1),
            ',' => (Kind::Comma, 1),
            ':' => (Kind::Colon, 1),
            _ if is_in_word(first) => {
                let end = rest.find(|letter| !is_in_word(letter));
                (Kind::Word, end.unwrap_or(rest.len()))
            }
            _ => (Kind::Other, first.len_utf8()),
        };
        let (text, after) = rest.split_at(rest.ceil_char_boundary(length));
        rest = after;
        Some(Token { kind, text })
    })
}
