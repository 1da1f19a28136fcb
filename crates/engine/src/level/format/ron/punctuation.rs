//! Finds the first mistake of punctuation in a text that the `ron` crate has refused. The crate
//! notices such a mistake only at what follows it, and names it in its own terms.

use super::tokens::{Kind, Token, tokens};
use crate::level::{
    problem::{Cause, excerpt},
    source::{Span, offset_in},
};

const TEXT_FIELDS: [&str; 6] = ["title", "author", "hint", "notes", "name", "moves"];
const MAP_FIELDS: [&str; 2] = ["map", "floors"];

/// What is wrong, and the part of the text to point at.
pub(super) type Mistake = (Cause, Span);

pub(super) fn miswritten(what: &'static str, fix: impl Into<String>) -> Cause {
    Cause::Miswritten {
        what,
        fix: fix.into(),
    }
}

pub(super) fn first_mistake(text: &str) -> Option<Mistake> {
    let mut checker = Checker {
        text,
        open: Vec::new(),
        last: None,
        field: "",
        starts_entry: true,
    };
    let mut tokens = tokens(text).peekable();
    while let Some(token) = tokens.next() {
        if let Some(mistake) = checker.check(token, tokens.peek().copied()) {
            return Some(mistake);
        }
        checker.pass(token);
    }
    Some(checker.unclosed(checker.open.last()?.token.text))
}

struct Bracket<'a> {
    token: Token<'a>,
    /// The field whose value it opens or is part of.
    field: &'a str,
}

struct Checker<'a> {
    text: &'a str,
    open: Vec<Bracket<'a>>,
    last: Option<Token<'a>>,
    /// The name before the latest colon.
    field: &'a str,
    /// Whether `last` is the first token since a comma or an opening bracket.
    starts_entry: bool,
}

impl<'a> Checker<'a> {
    fn pass(&mut self, token: Token<'a>) {
        match token.kind {
            Kind::Open => self.open.push(Bracket {
                token,
                field: self.field,
            }),
            Kind::Close => self.field = self.open.pop().map_or("", |bracket| bracket.field),
            Kind::Colon => self.field = self.last.map_or("", |name| name.text),
            _ => {}
        }
        self.starts_entry = self.follows(Kind::Open) || self.follows(Kind::Comma);
        self.last = Some(token);
    }

    fn follows(&self, kind: Kind) -> bool {
        self.last.is_some_and(|last| last.kind == kind)
    }

    fn is_in(&self, bracket: &str) -> bool {
        self.open
            .last()
            .is_some_and(|open| open.token.text == bracket)
    }

    fn check(&self, token: Token<'a>, next: Option<Token<'a>>) -> Option<Mistake> {
        let is_bare = matches!(token.kind, Kind::Word | Kind::Other);
        if let Some(meant) = meant_by(token.text) {
            let found = token.text.to_owned();
            return Some((Cause::WrongMark { found, meant }, self.span(token.text)));
        }
        if is_bare && self.follows(Kind::Colon) && TEXT_FIELDS.contains(&self.field) {
            return (token.text != "Some" && token.text != "None")
                .then(|| self.unquoted(token, "text"));
        }
        let is_row = self.is_in("[") && MAP_FIELDS.contains(&self.field) && token.text != "Floor";
        if is_bare && is_row && next.is_none_or(|next| next.kind != Kind::Colon) {
            return Some(self.unquoted(token, "row"));
        }
        match token.kind {
            Kind::Other => Some(self.foreign(token)),
            Kind::Close => self.wrong_closing(token),
            Kind::Comma if !self.last.is_some_and(|last| last.ends_value()) => {
                Some(self.stray(token))
            }
            Kind::Colon if self.is_in("[") => self.colon_in_list(),
            Kind::Comma | Kind::Colon => None,
            Kind::Quoted => self
                .missing_mark(token)
                .or_else(|| self.broken_text(token, next)),
            Kind::Word | Kind::Open => self.missing_mark(token),
        }
    }

    fn missing_mark(&self, token: Token<'a>) -> Option<Mistake> {
        let last = self.last.filter(Token::ends_value)?;
        let end = self.span(last.text).end;
        let is_on_same_line = !self.text[end..self.span(token.text).start].contains('\n');
        let is_name = last.kind == Kind::Word && last.text.starts_with(char::is_uppercase);
        let is_above_level = self.open.is_empty() && last.kind == Kind::Word;
        if !token.starts_value() || is_name && token.text == "(" || is_above_level {
            return None;
        }
        let is_field = self.is_in("(") && last.text.starts_with(char::is_lowercase);
        let cause = if self.starts_entry && (is_field || self.is_in("{")) {
            Cause::MissingMark {
                what: "colon",
                mark: ":",
            }
        } else if is_name && is_on_same_line && token.kind == Kind::Open {
            let found = token.text.to_owned();
            return Some((
                Cause::WrongMark { found, meant: "(" },
                self.span(token.text),
            ));
        } else if is_name && is_on_same_line && token.text.starts_with(char::is_numeric) {
            miswritten(
                "amount",
                format!("{}({})", excerpt(last.text), excerpt(token.text)),
            )
        } else {
            Cause::MissingMark {
                what: "comma",
                mark: ",",
            }
        };
        Some((cause, end..end))
    }

    /// A text that has lost its closing quote runs on to the next text's opening one.
    fn broken_text(&self, token: Token<'a>, next: Option<Token<'a>>) -> Option<Mistake> {
        let quote = token.text.get(..1).filter(|&first| first != "r")?;
        let span = self.span(token.text);
        let touches_next = next.is_some_and(|next| {
            self.span(next.text).start == span.end && matches!(next.kind, Kind::Word | Kind::Other)
        });
        let is_cut_off = span.end == self.text.len() && !token.text[1..].ends_with(quote);
        let has_lines = token.text.contains('\n');
        if is_cut_off || has_lines && (touches_next || quote == "'") {
            Some(self.unclosed(quote))
        } else if quote == "'" && token.text.chars().count() > 3 && !token.text.contains('\\') {
            Some((self.long_letter(token.text.trim_matches('\'')), span))
        } else if touches_next && next.is_some_and(|next| next.kind == Kind::Word) && quote == "\""
        {
            Some((miswritten("inner-quote", "\\\""), span.end - 1..span.end))
        } else {
            None
        }
    }

    /// Single quotes hold one letter. More is either a text, or a legend's key that is too long.
    fn long_letter(&self, letters: &str) -> Cause {
        match letters.chars().next() {
            Some(first) if self.is_in("{") => miswritten("letter", format!("'{first}'")),
            _ => miswritten("text", format!("\"{}\"", excerpt(letters))),
        }
    }

    fn wrong_closing(&self, token: Token<'a>) -> Option<Mistake> {
        let Some(open) = self.open.last() else {
            return Some(self.stray(token));
        };
        let meant = closing_of(open.token.text);
        if token.text == meant {
            return None;
        }
        let closes_outer = self
            .open
            .iter()
            .any(|outer| closing_of(outer.token.text) == token.text);
        let count = |kind| tokens(self.text).filter(|token| token.kind == kind).count();
        Some(match count(Kind::Open).cmp(&count(Kind::Close)) {
            std::cmp::Ordering::Less => self.stray(token),
            std::cmp::Ordering::Greater if closes_outer => self.unclosed(open.token.text),
            _ => {
                let found = token.text.to_owned();
                (Cause::WrongMark { found, meant }, self.span(token.text))
            }
        })
    }

    /// Either the list was not closed before the next field, or it should have been a legend.
    fn colon_in_list(&self) -> Option<Mistake> {
        let bracket = self.open.last()?;
        Some(if matches!(bracket.field, "legend" | "places") {
            let fix = format!("{}: {{ … }}", bracket.field);
            (miswritten("table", fix), self.span(bracket.token.text))
        } else if bracket.field == "hero" {
            (
                miswritten("fields", "hero: (hp: 20)"),
                self.span(bracket.token.text),
            )
        } else {
            self.unclosed(bracket.token.text)
        })
    }

    fn foreign(&self, token: Token<'a>) -> Mistake {
        let line = self.rest_of_line(token);
        if token.text == "#" {
            let fix = format!("//{}", excerpt(line.trim_start_matches('#')));
            (miswritten("comment", fix), self.span(token.text))
        } else if self.is_in("{") && !self.follows(Kind::Colon) {
            (
                miswritten("letter", format!("'{}'", token.text)),
                self.span(token.text),
            )
        } else {
            self.stray(token)
        }
    }

    fn unquoted(&self, token: Token<'a>, what: &'static str) -> Mistake {
        let line = self.rest_of_line(token);
        let words = line
            .split([',', ')', ']'])
            .next()
            .unwrap_or(line)
            .trim_end();
        let fix = format!("\"{}\"", excerpt(words.trim_end_matches('"')));
        (miswritten(what, fix), self.span(words))
    }

    fn stray(&self, token: Token<'a>) -> Mistake {
        let found = excerpt(token.text);
        (Cause::StrayMark { found }, self.span(token.text))
    }

    fn unclosed(&self, opening: &'a str) -> Mistake {
        let cause = Cause::Unclosed {
            found: opening.to_owned(),
            closing: closing_of(opening),
        };
        (cause, self.span(opening))
    }

    fn rest_of_line(&self, token: Token<'a>) -> &'a str {
        let rest = &self.text[self.span(token.text).start..];
        rest.lines().next().unwrap_or(rest)
    }

    fn span(&self, part: &str) -> Span {
        let start = offset_in(self.text, part);
        start..start + part.len()
    }
}

pub(super) fn closing_of(opening: &str) -> &'static str {
    match opening {
        "(" => ")",
        "[" => "]",
        "{" => "}",
        "'" => "'",
        _ => "\"",
    }
}

/// For a mark of another language, a word processor or an East Asian keyboard.
fn meant_by(mark: &str) -> Option<&'static str> {
    match mark {
        "=" | "：" => Some(":"),
        ";" | "，" | "、" => Some(","),
        "“" | "”" | "„" | "«" | "»" => Some("\""),
        "‘" | "’" | "`" => Some("'"),
        "（" => Some("("),
        "）" => Some(")"),
        _ => None,
    }
}
