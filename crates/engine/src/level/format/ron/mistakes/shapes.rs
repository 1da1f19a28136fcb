//! Finds a value of the wrong shape in a text that the `ron` crate has refused: a number in groups
//! of digits, several things where one belongs, or a table where a list does.

use super::mistake::{Mistake, miswritten};
use crate::{
    level::{
        format::ron::text::lexer::{Kind, Token, closing_of, tokens},
        problem::{Cause, excerpt},
    },
    rules::Colour,
};

const FIELDS_OF_ONE_VALUE: [&str; 13] = [
    "hp", "attack", "defense", "defence", "ward", "gold", "exp", "price", "rise", "par", "look",
    "tint", "theme",
];
/// More would not fit in a message.
const MOST_KEYS_SHOWN: usize = 6;

pub(super) fn first_mistake(text: &str) -> Option<Mistake> {
    let tokens: Vec<Token> = tokens(text).collect();
    for at in 2..tokens.len() {
        let name = tokens[at - 2];
        let mark = tokens[at - 1];
        let value = &tokens[at..];
        let begins_value = mark.kind == Kind::Colon || mark.text == "(";
        if name.kind != Kind::Word || !begins_value {
            continue;
        }
        let start = value[0].start;
        if let Some(number) = grouped_number(&text[start..], mark.kind == Kind::Colon) {
            let cause = miswritten("grouped", excerpt(&whole_part(number)));
            return Some(Mistake::new(cause, start..start + number.len()));
        }
        if let Some(cause) = wrong_shape(name.text, value) {
            return Some(Mistake::new(cause, value[0].span()));
        }
    }
    None
}

/// The number that `text` starts with, if it is written as `1,430`, `1.430`, `1 430` or `1'430`.
/// In a field, no digit can follow the comma that ends it, so `1,5` and `1,4300` count too.
fn grouped_number(text: &str, is_field: bool) -> Option<&str> {
    let digits_at = |at: usize| text[at..].bytes().take_while(u8::is_ascii_digit).count();
    let head = digits_at(0);
    let may_have_thousands = head <= 3 && !text.starts_with('0');
    let mut end = head;
    while head > 0 && text[end..].starts_with([',', '.', ' ', '\'']) {
        let digits = digits_at(end + 1);
        let is_thousands = may_have_thousands && digits == 3;
        let is_after_comma = is_field && digits > 0 && text[end..].starts_with(',');
        if !is_thousands && !is_after_comma {
            break;
        }
        end += 1 + digits;
    }
    (end > head).then(|| &text[..end])
}

/// Its digits, without what follows a decimal comma.
fn whole_part(number: &str) -> String {
    let whole = match number.rsplit_once(',') {
        Some((whole, fraction)) if fraction.len() < 3 => whole,
        _ => number,
    };
    whole.replace(|letter: char| !letter.is_ascii_digit(), "")
}

/// `value` are the tokens from the start of what `name` is given.
fn wrong_shape(name: &str, value: &[Token]) -> Option<Cause> {
    let first = value[0];
    let is_bracket = first.kind == Kind::Open;
    match name {
        "keys" => miswritten_keys(value),
        "traits" if is_bracket && first.text != "[" => {
            Some(miswritten("list", "[Swift, Strikes(2)]"))
        }
        "sells" if is_bracket => Some(miswritten("sells", "sells: Potion(5)")),
        "sells" if first.text == "Box" => Some(miswritten("unboxed", "sells: Potion(5)")),
        "Box" if first.text == "[" || has_second_item(value) => {
            Some(miswritten("holds", "Box(Potion(5))"))
        }
        _ if is_bracket && FIELDS_OF_ONE_VALUE.contains(&name) => {
            let inner = value.get(1).filter(|inner| inner.kind == Kind::Word);
            let inner = inner.map_or("…".to_owned(), |inner| excerpt(inner.text));
            Some(miswritten("single", format!("{name}: {inner}")))
        }
        _ => None,
    }
}

/// Whether they start as `Potion(5), Key(Red)` does.
fn has_second_item(value: &[Token]) -> bool {
    use Kind::{Close, Comma, Open, Word};
    let kinds = value.iter().map(|token| token.kind);
    kinds
        .take(7)
        .eq([Word, Open, Word, Close, Comma, Word, Open])
}

/// None for a list of bare words, whose faults the crate names well.
fn miswritten_keys(value: &[Token]) -> Option<Cause> {
    let value = whole_value(value)?;
    let is_word = |token: &Token| {
        token.kind == Kind::Word && !token.text.contains(|letter: char| letter.is_ascii_digit())
    };
    if let [open, inside @ .., _] = value
        && open.text == "["
        && inside
            .iter()
            .all(|it| is_word(it) || it.kind == Kind::Comma)
    {
        return None;
    }
    let mut keys = Vec::new();
    for token in value {
        let word = token.text.trim_matches('"');
        let is_named = |colour: &Colour| colour.name().eq_ignore_ascii_case(word);
        if let Some(colour) = Colour::ALL.into_iter().find(is_named) {
            keys.push(format!("{colour:?}"));
        } else if let Ok(count) = word.trim_start_matches('x').parse::<usize>()
            && let Some(key) = keys.pop()
        {
            keys.extend(vec![key; count.min(MOST_KEYS_SHOWN + 1)]);
        }
    }
    if keys.is_empty() {
        keys = ["Yellow", "Yellow", "Red"].map(String::from).to_vec();
    } else if keys.len() > MOST_KEYS_SHOWN {
        keys.truncate(MOST_KEYS_SHOWN);
        keys.push("…".to_owned());
    }
    Some(miswritten("keys", format!("keys: [{}]", keys.join(", "))))
}

/// The first token, with all up to its closing bracket if it opens one. None if that is missing.
fn whole_value<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<&'t [Token<'a>]> {
    /// A longer one is no attempt at the hero's keys.
    const MOST_TOKENS: usize = 100;
    let mut open = Vec::new();
    for (at, token) in tokens.iter().enumerate().take(MOST_TOKENS) {
        match token.kind {
            Kind::Open => open.push(token.text),
            Kind::Close => {
                let opening = open.pop()?;
                if closing_of(opening) != token.text {
                    return None;
                }
            }
            _ => {}
        }
        if open.is_empty() {
            return Some(&tokens[..=at]);
        }
    }
    None
}
