//! Splits a struct, a map or a list into its items, each of them a slice of the text.

use std::marker::PhantomData;

use ron::Deserializer;
use serde::Deserializer as _;

use crate::level::format::ron::{
    parse::options,
    text::fields::{Pairs, PairsVisitor, Piece},
    thing::quoted_letter,
};

/// A field, an entry of a map or an element of a list.
#[derive(Clone, Copy)]
pub(super) struct Item<'a> {
    pub key: Option<&'a str>,
    pub value: &'a str,
}

impl<'a> Item<'a> {
    pub fn keyed(key: &'a str, value: &'a str) -> Self {
        Self {
            key: Some(key),
            value,
        }
    }

    /// Its key in one spelling, since `(2,5)` is `(2, 5)`.
    pub fn name(&self) -> String {
        let key = self.key.unwrap_or_default();
        if key == "defence" {
            "defense".to_owned()
        } else if let Ok(letter) = options().from_str(key) {
            quoted_letter(letter)
        } else {
            key.replace(char::is_whitespace, "").replace(",)", ")")
        }
    }

    pub fn first_part(&self) -> &'a str {
        self.key.unwrap_or(self.value)
    }
}

/// The fields of a struct with any name. None if `text` is something else.
pub(super) fn struct_items(text: &str) -> Option<Vec<Item<'_>>> {
    if !text.ends_with(')') {
        return None;
    }
    let mut deserializer = Deserializer::from_str_with_options(text, &options()).ok()?;
    let fields: Pairs<&str> = deserializer
        .deserialize_any(PairsVisitor(PhantomData))
        .ok()?;
    Some(
        fields
            .0
            .into_iter()
            .map(|(key, value)| Item::keyed(key, value.0))
            .collect(),
    )
}

pub(super) fn map_items(text: &str) -> Option<Vec<Item<'_>>> {
    let entries: Pairs = options().from_str(text).ok()?;
    Some(
        entries
            .0
            .into_iter()
            .map(|(key, value)| Item::keyed(key.0, value.0))
            .collect(),
    )
}

pub(super) fn list_items(text: &str) -> Option<Vec<Item<'_>>> {
    let elements: Vec<Piece> = options().from_str(text).ok()?;
    Some(
        elements
            .into_iter()
            .map(|value| Item {
                key: None,
                value: value.0,
            })
            .collect(),
    )
}
