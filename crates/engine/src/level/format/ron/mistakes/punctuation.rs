//! Finds the first mistake of punctuation in a text that the `ron` crate has refused. The crate
//! notices such a mistake only at what follows it, and names it in its own terms.

use std::cmp::Ordering;

use super::mistake::{Mistake, miswritten};
use crate::level::{
    format::ron::text::lexer::{Kind, Token, closing_of, tokens},
    problem::{Cause, excerpt},
};

const TEXT_FIELDS: [&str; 6] = ["title", "author", "hint", "notes", "name", "moves"];
const MAP_FIELDS: [&str; 2] = ["map", "floors"];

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
    Some(checker.open.last()?.unclosed())
}

struct Bracket<'a> {
    token: Token<'a>,
    /// The field whose value it opens or is part of.
    field: &'a str,
}

impl Bracket<'_> {
    fn unclosed(&self) -> Mistake {
        unclosed(self.token.text, self.token.start)
    }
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
        if let Some(meant) = meant_by(token.text) {
            return Some(wrong_mark(token, meant));
        }
        if is_bare(token) && self.follows(Kind::Colon) && TEXT_FIELDS.contains(&self.field) {
            let is_option = matches!(token.text, "Some" | "None");
            return (!is_option).then(|| self.unquoted(token, "text"));
        }
        let is_row = self.is_in("[") && MAP_FIELDS.contains(&self.field) && token.text != "Floor";
        if is_bare(token) && is_row && next.is_none_or(|next| next.kind != Kind::Colon) {
            return Some(self.unquoted(token, "row"));
        }
        match token.kind {
            Kind::Other => Some(self.foreign(token)),
            Kind::Close => self.wrong_closing(token),
            Kind::Comma if !self.last.is_some_and(|last| last.ends_value()) => Some(stray(token)),
            Kind::Colon if self.is_in("[") => self.colon_in_list(),
            Kind::Comma | Kind::Colon | Kind::Comment => None,
            Kind::Quoted => self
                .missing_mark(token)
                .or_else(|| self.broken_text(token, next)),
            Kind::Word | Kind::Open => self.missing_mark(token),
        }
    }

    /// `token` starts a value, which is a mistake if the last one has ended a value.
    fn missing_mark(&self, token: Token<'a>) -> Option<Mistake> {
        let last = self.last.filter(Token::ends_value)?;
        let is_name = last.kind == Kind::Word && last.text.starts_with(char::is_uppercase);
        let is_above_level = self.open.is_empty() && last.kind == Kind::Word;
        if (is_name && token.text == "(") || is_above_level {
            return None;
        }
        let is_field = self.is_in("(") && last.text.starts_with(char::is_lowercase);
        let is_beside_name = is_name && !self.text[last.end()..token.start].contains('\n');
        let cause = if self.starts_entry && (is_field || self.is_in("{")) {
            Cause::MissingMark {
                what: "colon",
                mark: ":",
            }
        } else if is_beside_name && token.kind == Kind::Open {
            return Some(wrong_mark(token, "("));
        } else if is_beside_name && token.text.starts_with(char::is_numeric) {
            let fix = format!("{}({})", excerpt(last.text), excerpt(token.text));
            miswritten("amount", fix)
        } else {
            Cause::MissingMark {
                what: "comma",
                mark: ",",
            }
        };
        Some(Mistake::new(cause, last.end()..last.end()))
    }

    /// A text that has lost its closing quote runs on to the next text's opening one.
    fn broken_text(&self, token: Token<'a>, next: Option<Token<'a>>) -> Option<Mistake> {
        let quote = token.opening_quote()?;
        let is_letter = quote == "'";
        let touching = next.filter(|&next| next.start == token.end() && is_bare(next));
        let is_cut_off = token.end() == self.text.len() && !token.text[1..].ends_with(quote);
        let runs_on = token.text.contains('\n') && (touching.is_some() || is_letter);
        if is_cut_off || runs_on {
            Some(unclosed(quote, token.start))
        } else if is_letter && token.text.chars().count() > 3 && !token.text.contains('\\') {
            let cause = self.long_letter(token.text.trim_matches('\''));
            Some(Mistake::new(cause, token.span()))
        } else if !is_letter && touching.is_some_and(|next| next.kind == Kind::Word) {
            let last_quote = token.end() - 1..token.end();
            Some(Mistake::new(miswritten("inner-quote", "\\\""), last_quote))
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
            return Some(stray(token));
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
            Ordering::Less => stray(token),
            Ordering::Greater if closes_outer => open.unclosed(),
            Ordering::Greater | Ordering::Equal => wrong_mark(token, meant),
        })
    }

    /// Either the list was not closed before the next field, or it should have been a legend.
    fn colon_in_list(&self) -> Option<Mistake> {
        let bracket = self.open.last()?;
        let cause = match bracket.field {
            "legend" | "places" => miswritten("table", format!("{}: {{ … }}", bracket.field)),
            "hero" => miswritten("fields", "hero: (hp: 20)"),
            _ => return Some(bracket.unclosed()),
        };
        Some(Mistake::new(cause, bracket.token.span()))
    }

    fn foreign(&self, token: Token<'a>) -> Mistake {
        let cause = if token.text == "#" {
            let comment = self.rest_of_line(token).trim_start_matches('#');
            miswritten("comment", format!("//{}", excerpt(comment)))
        } else if self.is_in("{") && !self.follows(Kind::Colon) {
            miswritten("letter", format!("'{}'", token.text))
        } else {
            return stray(token);
        };
        Mistake::new(cause, token.span())
    }

    fn unquoted(&self, token: Token<'a>, what: &'static str) -> Mistake {
        let line = self.rest_of_line(token);
        let length = line.find([',', ')', ']']).unwrap_or(line.len());
        let words = line[..length].trim_end();
        let fix = format!("\"{}\"", excerpt(words.trim_end_matches('"')));
        Mistake::new(
            miswritten(what, fix),
            token.start..token.start + words.len(),
        )
    }

    fn rest_of_line(&self, token: Token<'a>) -> &'a str {
        let rest = &self.text[token.start..];
        rest.lines().next().unwrap_or(rest)
    }
}

/// Whether it could be part of a text that has lost its quotes.
fn is_bare(token: Token) -> bool {
    matches!(token.kind, Kind::Word | Kind::Other)
}

fn stray(token: Token) -> Mistake {
    let found = excerpt(token.text);
    Mistake::new(Cause::StrayMark { found }, token.span())
}

fn wrong_mark(token: Token, meant: &'static str) -> Mistake {
    let found = token.text.to_owned();
    Mistake::new(Cause::WrongMark { found, meant }, token.span())
}

fn unclosed(opening: &str, at: usize) -> Mistake {
    let cause = Cause::Unclosed {
        found: opening.to_owned(),
        closing: closing_of(opening),
    };
    Mistake::new(cause, at..at + opening.len())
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
