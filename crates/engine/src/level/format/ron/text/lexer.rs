//! Cuts RON into tokens. Only this file knows where a string, a character or a comment ends, and
//! which characters are brackets.
//!
//! It takes any text, since it is also used on what the `ron` crate has refused. A string or a
//! comment that is never closed runs to the end.

use std::iter;

use crate::level::source::Span;

#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum Kind {
    /// A name or a number.
    Word,
    /// A string, a raw string or a character.
    Quoted,
    Open,
    Close,
    Comma,
    Colon,
    /// A line comment includes its line end.
    Comment,
    /// A character that has no place outside a string.
    Other,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Its offset in the text that it was cut from.
    pub start: usize,
}

impl<'a> Token<'a> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn span(&self) -> Span {
        self.start..self.end()
    }

    pub fn is_word_or_quoted(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Quoted)
    }

    pub fn ends_value(&self) -> bool {
        self.is_word_or_quoted() || self.kind == Kind::Close
    }

    /// The quote that it starts with. None for a raw string.
    pub fn opening_quote(&self) -> Option<&'a str> {
        self.text.get(..1).filter(|first| first.starts_with(QUOTES))
    }

    pub fn without_quotes(&self) -> &'a str {
        self.text.trim_matches(QUOTES)
    }
}

const QUOTES: [char; 2] = ['"', '\''];

/// What closes a bracket or a quote.
pub(crate) fn closing_of(opening: &str) -> &'static str {
    match opening {
        "(" => ")",
        "[" => "]",
        "{" => "}",
        "'" => "'",
        _ => "\"",
    }
}

/// Every token but the comments.
pub(crate) fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut end = 0;
    iter::from_fn(move || {
        let rest = without_leading_comments(&text[end..]);
        let token = token_at(text, text.len() - rest.len())?;
        end = token.end();
        Some(token)
    })
}

/// Only the brackets, commas and comments. Every file that is read goes through this, so it skips
/// words without cutting them.
pub(crate) fn landmarks(text: &str) -> impl Iterator<Item = Token<'_>> {
    let bytes = text.as_bytes();
    let mut next = 0;
    iter::from_fn(move || {
        loop {
            let start = next;
            if let Some((kind, end)) = delimited_at(text, start, *bytes.get(start)?) {
                next = end;
                if kind != Kind::Quoted {
                    let text = &text[start..end];
                    return Some(Token { kind, text, start });
                }
            } else {
                next += 1;
            }
        }
    })
}

fn comments(text: &str) -> impl Iterator<Item = Token<'_>> {
    landmarks(text).filter(|token| token.kind == Kind::Comment)
}

pub(crate) fn has_comments(text: &str) -> bool {
    comments(text).next().is_some()
}

pub(crate) fn without_leading_comments(text: &str) -> &str {
    let mut text = text.trim_start();
    while let Some(length) = comment_length(text) {
        text = text[length..].trim_start();
    }
    text
}

/// Without the white space and the comments at both ends.
pub(crate) fn trimmed(text: &str) -> &str {
    let mut text = without_leading_comments(text).trim_end();
    if !text.contains('/') {
        return text;
    }
    let comments: Vec<Token> = comments(text).collect();
    for comment in comments.iter().rev() {
        if comment.end() >= text.len() {
            text = text[..comment.start].trim_end();
        }
    }
    text
}

/// What follows the comma that is the first token of `text`, if one is.
pub(crate) fn after_comma(text: &str) -> Option<&str> {
    without_leading_comments(text).strip_prefix(',')
}

/// What follows the `#![enable(…)]` that `text` opens with, if it opens with one.
pub(crate) fn after_attribute(text: &str) -> Option<&str> {
    let attribute = without_leading_comments(text).strip_prefix("#!")?;
    let (_, rest) = attribute.split_once(']')?;
    Some(rest)
}

/// What is left of `text` from its first line end on, if only a line comment stands before that.
pub(crate) fn after_line_comment(text: &str) -> Option<&str> {
    let comment = text.trim_start_matches([' ', '\t']).strip_prefix("//")?;
    Some(&comment[comment.find('\n').unwrap_or(comment.len())..])
}

/// The token that starts at `start`, which is not white space. None at the end of the text.
fn token_at(text: &str, start: usize) -> Option<Token<'_>> {
    let (kind, end) = match delimited_at(text, start, *text.as_bytes().get(start)?) {
        Some(found) => found,
        None => bare_at(text, start)?,
    };
    let text = &text[start..end];
    Some(Token { kind, text, start })
}

/// The kind and the end of the bracket, comma, comment or quoted text that starts with the byte
/// `first` at `start`.
#[inline(always)]
fn delimited_at(text: &str, start: usize, first: u8) -> Option<(Kind, usize)> {
    Some(match first {
        b'(' | b'[' | b'{' => (Kind::Open, start + 1),
        b')' | b']' | b'}' => (Kind::Close, start + 1),
        b',' => (Kind::Comma, start + 1),
        b'"' | b'\'' => (Kind::Quoted, quoted_end(text, start)),
        b'/' => (Kind::Comment, start + comment_length(&text[start..])?),
        _ => return None,
    })
}

/// The kind and the end of any other token.
fn bare_at(text: &str, start: usize) -> Option<(Kind, usize)> {
    let rest = &text[start..];
    if let Some(after_r) = rest.strip_prefix('r') {
        let from_quote = after_r.trim_start_matches('#');
        if from_quote.starts_with('"') {
            let quote_at = text.len() - from_quote.len();
            return Some((Kind::Quoted, quoted_end(text, quote_at)));
        }
    }
    Some(match rest.chars().next()? {
        ':' => (Kind::Colon, start + 1),
        first if is_in_word(first) => {
            let after_word = rest.trim_start_matches(is_in_word);
            (Kind::Word, text.len() - after_word.len())
        }
        first => (Kind::Other, start + first.len_utf8()),
    })
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '.' | '+' | '-')
}

/// Where the string or the character ends whose opening quote is at `quote_at`.
fn quoted_end(text: &str, quote_at: usize) -> usize {
    let bytes = text.as_bytes();
    let quote = bytes[quote_at];
    let before_hashes = text[..quote_at].trim_end_matches('#');
    if quote == b'"' && before_hashes.ends_with('r') {
        let hashes = &text[before_hashes.len()..quote_at];
        return raw_string_end(text, quote_at + 1, hashes);
    }
    let mut at = quote_at + 1;
    while at < bytes.len() && bytes[at] != quote {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    text.len().min(at + 1)
}

/// A raw string has no escapes. It ends at a quote with as many hashes as it opened with.
fn raw_string_end(text: &str, content_at: usize, hashes: &str) -> usize {
    let closing = format!("\"{hashes}");
    match text[content_at..].find(&closing) {
        Some(length) => content_at + length + closing.len(),
        None => text.len(),
    }
}

/// The length of the comment that `text` starts with, if it starts with one.
fn comment_length(text: &str) -> Option<usize> {
    if text.starts_with("//") {
        Some(text.find('\n').map_or(text.len(), |line_end| line_end + 1))
    } else if text.starts_with("/*") {
        Some(block_comment_length(text.as_bytes()))
    } else {
        None
    }
}

/// Block comments nest.
fn block_comment_length(text: &[u8]) -> usize {
    let mut depth = 1;
    let mut rest = &text[2..];
    while depth > 0 {
        match rest {
            [b'/', b'*', after @ ..] => {
                depth += 1;
                rest = after;
            }
            [b'*', b'/', after @ ..] => {
                depth -= 1;
                rest = after;
            }
            [_, after @ ..] => rest = after,
            [] => break,
        }
    }
    text.len() - rest.len()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::level::census::{Case, Census};

    fn texts<'a>(tokens: impl Iterator<Item = Token<'a>>) -> Vec<&'a str> {
        tokens.map(|token| token.text).collect()
    }

    #[test]
    fn brackets_and_quotes_mean_nothing_in_a_string_a_character_or_a_comment() {
        let text = r##"(a: "x\")", /* ] /* " */ , */ '(': r#"\"]"# // )"##;
        assert_eq!(
            texts(tokens(text)),
            ["(", "a", ":", r#""x\")""#, ",", "'('", ":", r##"r#"\"]"#"##]
        );
        assert_eq!(
            texts(landmarks(text)),
            ["(", ",", r#"/* ] /* " */ , */"#, "// )"]
        );
    }

    #[test]
    fn what_is_never_closed_runs_to_the_end() {
        for text in ["\"a)", "\"a\\", "'é", "r#\"a\")"] {
            assert_eq!(texts(tokens(text)), [text]);
        }
        assert_eq!(texts(landmarks("/* /* */ )")), ["/* /* */ )"]);
    }

    #[test]
    fn the_landmarks_of_any_text_are_the_brackets_and_commas_among_its_tokens() {
        let spans = |tokens: &mut dyn Iterator<Item = Token>| -> Vec<Span> {
            tokens
                .filter(|token| matches!(token.kind, Kind::Open | Kind::Close | Kind::Comma))
                .map(|token| token.span())
                .collect()
        };
        let census = Census::take(2000, r##"[()\[,:"'\\/*#ra한 \n]{0,24}"##, |text| {
            let expected = spans(&mut tokens(&text));
            prop_assert_eq!(&spans(&mut landmarks(&text)), &expected);
            Ok(Case::run_if(!expected.is_empty()))
        });
        census.assert_run(1000);
    }
}
