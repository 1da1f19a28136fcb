//! Says in an author's terms what the `ron` crate has found wrong with a well-punctuated value.

use ron::Error;

use super::mistake::{Mistake, miswritten};
use crate::level::{
    format::ron::text::lexer::{Kind, Token, tokens},
    problem::excerpt,
};
use crate::rules::Item;

const ACCESSORIES: [&str; 7] = [
    "Regeneration",
    "Reincarnation",
    "Courage",
    "Experience",
    "Dexterity",
    "Hunter",
    "Cursed",
];

/// Shown in place of what is no number at all.
const EXAMPLE_NUMBER: u32 = 5;
const LARGEST_NUMBER_SHOWN: f64 = 1e6;

/// None where there is nothing to add to the crate's own words.
pub(super) fn explain(text: &str, stopped_at: usize, error: &Error) -> Option<Mistake> {
    let stop = Stop::new(text, stopped_at);
    match error {
        Error::NoSuchEnumVariant {
            found, expected, ..
        } => stop.unwrapped_name(found, expected),
        Error::ExpectedStructLike
        | Error::ExpectedNamedStructLike(_)
        | Error::ExpectedStructLikeEnd => usage_of(stop.last_word()?),
        Error::ExpectedInteger if stop.is_in_empty_brackets() => usage_of(stop.last_word()?),
        Error::ExpectedIdentifier => stop.missing_name(),
        Error::TrailingCharacters => stop
            .brackets_after_bare_name()
            .or_else(|| stop.wrong_number()),
        Error::ExpectedString => Some(should_be_text(stop.value()?)),
        Error::ExpectedArray => Some(should_be_list(stop.value()?)),
        Error::ExpectedMap => Some(miswritten_at(stop.value()?, "table", "{ 'a': … }")),
        Error::ExpectedChar => stop.unquoted_letter(),
        Error::InvalidEscape(_) => stop.lone_backslash(),
        Error::ExpectedInteger
        | Error::IntegerOutOfBounds
        | Error::InvalidIntegerDigit { .. }
        | Error::InvalidValueForType { .. }
        | Error::ExpectedComma => stop.wrong_number(),
        _ => None,
    }
}

/// Where in a text the crate has stopped: before a token that it cannot start on, or after one that
/// it has read.
struct Stop<'a> {
    text: &'a str,
    tokens: Vec<Token<'a>>,
    /// How many tokens lie behind it.
    passed: usize,
}

impl<'a> Stop<'a> {
    fn new(text: &'a str, offset: usize) -> Self {
        let tokens: Vec<Token> = tokens(text).collect();
        let passed = tokens.partition_point(|token| token.end() <= offset);
        Self {
            text,
            tokens,
            passed,
        }
    }

    fn behind(&self) -> impl Iterator<Item = Token<'a>> {
        self.tokens[..self.passed].iter().rev().copied()
    }

    fn last(&self) -> Option<Token<'a>> {
        self.behind().next()
    }

    fn next(&self) -> Option<Token<'a>> {
        self.tokens.get(self.passed).copied()
    }

    fn last_word(&self) -> Option<Token<'a>> {
        self.behind().find(|token| token.kind == Kind::Word)
    }

    /// The token that the error is about.
    fn value(&self) -> Option<Token<'a>> {
        self.last().filter(Token::is_word_or_quoted).or(self.next())
    }

    fn is_in_empty_brackets(&self) -> bool {
        self.last().is_some_and(|last| last.text == "(")
            && self.next().is_some_and(|next| next.text == ")")
    }

    /// For a name that is known, but needs another round it.
    fn unwrapped_name(&self, name: &str, expected: &[&str]) -> Option<Mistake> {
        let token = self.behind().find(|token| token.text == name)?;
        let wants_thing = expected.contains(&"Box");
        if ACCESSORIES.contains(&name) && wants_thing {
            Some(miswritten_at(
                token,
                "item",
                format!("Box(Accessory({name}))"),
            ))
        } else if ACCESSORIES.contains(&name) && expected.contains(&"Accessory") {
            Some(miswritten_at(
                token,
                "accessory",
                format!("Accessory({name})"),
            ))
        } else if is_item(name) && wants_thing {
            let has_value = self.tokens.last()?.start > token.start;
            let item = if has_value {
                excerpt(&self.text[token.start..])
            } else {
                Usage::of(name)?.example
            };
            Some(miswritten_at(token, "item", format!("Box({item})")))
        } else {
            None
        }
    }

    /// Values without the names of their fields, or a name in quotes.
    fn missing_name(&self) -> Option<Mistake> {
        let value = self.value()?;
        let names_no_field = self.tokens.iter().all(|token| token.kind != Kind::Colon);
        let owner = self.behind().find(|token| has_named_values(token.text));
        match owner {
            Some(owner) if names_no_field => usage_of(owner),
            _ if value.kind == Kind::Quoted => Some(miswritten_at(value, "word", inside(value))),
            _ => usage_of(self.last_word()?),
        }
    }

    fn brackets_after_bare_name(&self) -> Option<Mistake> {
        let [name, bracket, ..] = self.tokens[..] else {
            return None;
        };
        (bracket.text == "(").then(|| miswritten_at(bracket, "bare", excerpt(name.text)))
    }

    fn unquoted_letter(&self) -> Option<Mistake> {
        let [key] = self.tokens[..] else {
            return None;
        };
        let letter = inside(key).chars().next().unwrap_or('a');
        Some(miswritten_at(key, "letter", format!("'{letter}'")))
    }

    fn lone_backslash(&self) -> Option<Mistake> {
        let quoted = self.tokens.iter().find(|token| token.text.contains('\\'))?;
        Some(miswritten_at(*quoted, "backslash", "\\\\"))
    }

    fn wrong_number(&self) -> Option<Mistake> {
        let token = self.value().filter(Token::is_word_or_quoted)?;
        let bare = inside(token);
        if token.kind == Kind::Quoted && bare.parse::<u32>().is_ok() {
            return Some(miswritten_at(token, "number", bare));
        }
        let nearest = match bare.parse::<f64>() {
            Ok(number) => number.abs().round().min(LARGEST_NUMBER_SHOWN) as u32,
            Err(_) => EXAMPLE_NUMBER,
        };
        Some(miswritten_at(token, "whole", nearest.to_string()))
    }
}

fn should_be_text(value: Token) -> Mistake {
    miswritten_at(value, "text", format!("\"{}\"", inside(value)))
}

fn should_be_list(value: Token) -> Mistake {
    let element = if value.kind == Kind::Open {
        "…".to_owned()
    } else {
        excerpt(value.text)
    };
    miswritten_at(value, "list", format!("[{element}]"))
}

fn has_named_values(name: &str) -> bool {
    matches!(name, "Monster" | "Boss" | "Shop")
}

fn usage_of(name: Token) -> Option<Mistake> {
    let usage = Usage::of(name.text)?;
    Some(miswritten_at(name, usage.needs, usage.example))
}

/// How a name is used.
struct Usage {
    /// What has to follow it.
    needs: &'static str,
    example: String,
}

impl Usage {
    fn of(name: &str) -> Option<Self> {
        let (needs, values) = match name {
            "Monster" | "Boss" => (
                "fields",
                "name: \"Bat\", attack: 3, defense: 0, hp: 5, exp: 1",
            ),
            "Shop" => ("fields", "sells: Potion(5), price: 10"),
            "Box" => ("content", "Potion(5)"),
            "Accessory" => ("content", "Courage"),
            "Sign" => ("content", "\"…\""),
            "Key" | "Door" | "Gate" | "Plate" | "CrateOnPlate" => ("colour", "Red"),
            "Trap" | "Aura" | "Strikes" => ("amount", "5"),
            item if is_item(item) => ("amount", "5"),
            _ => return None,
        };
        let example = format!("{name}({values})");
        Some(Self { needs, example })
    }
}

fn miswritten_at(token: Token, what: &'static str, fix: impl Into<String>) -> Mistake {
    Mistake::new(miswritten(what, fix), token.span())
}

fn inside(token: Token) -> String {
    excerpt(token.without_quotes())
}

/// In any spelling that a file may use.
fn is_item(name: &str) -> bool {
    let error = ron::from_str::<Item>(name).err().map(|error| error.code);
    !matches!(
        error,
        Some(Error::NoSuchEnumVariant { .. } | Error::ExpectedIdentifier)
    )
}
