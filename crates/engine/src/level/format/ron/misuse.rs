//! Says in an author's terms what the `ron` crate has found wrong with a well-punctuated value.

use ron::Error;

use super::{
    punctuation::{Mistake, miswritten},
    tokens::{Kind, Token, tokens},
};
use crate::level::{
    problem::{Cause, excerpt},
    source::{Span, offset_in},
};

const ITEMS: [&str; 10] = [
    "Weapon",
    "Armor",
    "Armour",
    "Accessory",
    "Key",
    "Potion",
    "AttackGem",
    "DefenseGem",
    "DefenceGem",
    "WardGem",
];
const ACCESSORIES: [&str; 7] = [
    "Regeneration",
    "Reincarnation",
    "Courage",
    "Experience",
    "Dexterity",
    "Hunter",
    "Cursed",
];

/// None where there is nothing to add to the crate's own words. `span` is where it stopped.
pub(super) fn explain(text: &str, span: &Span, error: &Error) -> Option<Mistake> {
    let tokens: Vec<Token> = tokens(text).collect();
    let span_of = |token: &Token| {
        let start = offset_in(text, token.text);
        start..start + token.text.len()
    };
    // The crate stops before a token that it cannot start on, and after one that it has read.
    let ahead = tokens
        .iter()
        .position(|token| span_of(token).end > span.end);
    let ahead = ahead.unwrap_or(tokens.len());
    let last = tokens[..ahead].last();
    let next = tokens.get(ahead);
    let value = match last {
        Some(last) if last.kind == Kind::Word || last.kind == Kind::Quoted => Some(last),
        _ => next,
    };
    let (cause, token) = match error {
        Error::NoSuchEnumVariant {
            found, expected, ..
        } => {
            let index = tokens[..ahead]
                .iter()
                .rposition(|token| token.text == found)?;
            (unwrapped(text, &tokens[index..], expected)?, &tokens[index])
        }
        Error::ExpectedStructLike
        | Error::ExpectedNamedStructLike(_)
        | Error::ExpectedStructLikeEnd => {
            let name = tokens[..ahead]
                .iter()
                .rfind(|token| token.kind == Kind::Word)?;
            (usage_of(name.text)?, name)
        }
        Error::ExpectedIdentifier => {
            let value = value?;
            let owner = tokens[..ahead]
                .iter()
                .rfind(|token| has_named_values(token.text));
            let follows_colon = last.is_some_and(|last| last.kind == Kind::Colon);
            match owner {
                Some(owner) if !follows_colon && tokens.iter().all(|it| it.kind != Kind::Colon) => {
                    (usage_of(owner.text)?, owner)
                }
                _ if value.kind == Kind::Quoted => (miswritten("word", inside(value)), value),
                _ => {
                    let name = tokens[..ahead]
                        .iter()
                        .rfind(|token| token.kind == Kind::Word)?;
                    (usage_of(name.text)?, name)
                }
            }
        }
        Error::TrailingCharacters if tokens.len() > 1 && tokens[1].text == "(" => {
            (miswritten("bare", excerpt(tokens[0].text)), &tokens[1])
        }
        Error::ExpectedString => {
            let value = value?;
            (miswritten("text", format!("\"{}\"", inside(value))), value)
        }
        Error::ExpectedInteger
            if next.is_some_and(|next| next.text == ")") && last?.text == "(" =>
        {
            let name = tokens[..ahead]
                .iter()
                .rfind(|token| token.kind == Kind::Word)?;
            (usage_of(name.text)?, name)
        }
        Error::ExpectedChar if tokens.len() == 1 => {
            let key = tokens.first()?;
            let letter = inside(key).chars().next().unwrap_or('a');
            (miswritten("letter", format!("'{letter}'")), key)
        }
        Error::InvalidEscape(_) => {
            let quoted = tokens.iter().find(|token| token.text.contains('\\'))?;
            (miswritten("backslash", "\\\\"), quoted)
        }
        Error::ExpectedArray => {
            let value = value?;
            let inside = if value.kind == Kind::Open {
                "…".to_owned()
            } else {
                excerpt(value.text)
            };
            (miswritten("list", format!("[{inside}]")), value)
        }
        Error::ExpectedMap => (miswritten("table", "{ 'a': … }"), value?),
        _ => return wrong_number(&tokens, ahead, error).map(|(cause, at)| (cause, span_of(at))),
    };
    Some((cause, span_of(token)))
}

fn wrong_number<'t, 'a>(
    tokens: &'t [Token<'a>],
    ahead: usize,
    error: &Error,
) -> Option<(Cause, &'t Token<'a>)> {
    let is_about_number = matches!(
        error,
        Error::ExpectedInteger
            | Error::IntegerOutOfBounds
            | Error::InvalidIntegerDigit { .. }
            | Error::InvalidValueForType { .. }
            | Error::ExpectedComma
            | Error::TrailingCharacters
    );
    if !is_about_number {
        return None;
    }
    let near = &tokens[ahead.saturating_sub(1)..tokens.len().min(ahead + 1)];
    let token = near
        .iter()
        .find(|token| matches!(token.kind, Kind::Word | Kind::Quoted))?;
    let bare = inside(token);
    let cause = if token.kind == Kind::Quoted && bare.parse::<u32>().is_ok() {
        miswritten("number", bare)
    } else {
        let nearest = bare
            .parse::<f64>()
            .map_or(5, |number| number.abs().round().min(1e6) as u32);
        miswritten("whole", nearest.to_string())
    };
    Some((cause, token))
}

/// For a name that is known, but needs another round it. `tokens` start with the name.
fn unwrapped(text: &str, tokens: &[Token], expected: &[&str]) -> Option<Cause> {
    let name = tokens[0].text;
    let wants_thing = expected.contains(&"Box");
    if ACCESSORIES.contains(&name) && wants_thing {
        Some(miswritten("item", format!("Box(Accessory({name}))")))
    } else if ACCESSORIES.contains(&name) && expected.contains(&"Accessory") {
        Some(miswritten("accessory", format!("Accessory({name})")))
    } else if ITEMS.contains(&name) && wants_thing {
        let item = if tokens.len() > 1 {
            excerpt(&text[offset_in(text, name)..])
        } else {
            example_of(name)?.1
        };
        Some(miswritten("item", format!("Box({item})")))
    } else {
        None
    }
}

fn has_named_values(name: &str) -> bool {
    matches!(name, "Monster" | "Boss" | "Shop")
}

fn usage_of(name: &str) -> Option<Cause> {
    example_of(name).map(|(what, example)| miswritten(what, example))
}

/// What `name` needs after it, and an example.
fn example_of(name: &str) -> Option<(&'static str, String)> {
    let (what, values) = match name {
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
        item if ITEMS.contains(&item) => ("amount", "5"),
        _ => return None,
    };
    Some((what, format!("{name}({values})")))
}

fn inside(token: &Token) -> String {
    excerpt(token.text.trim_matches(['"', '\'']))
}
