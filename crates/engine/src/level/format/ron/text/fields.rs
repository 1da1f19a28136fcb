//! The fields of a level or a pack, as the `ron` crate reads them.
//!
//! Each value stays a piece of the text and is parsed by itself later. That gives it a place for
//! its messages, and keeps one wrong value from hiding the next.

use std::{fmt, marker::PhantomData};

use ron::value::RawValue;
use serde::{
    Deserialize, Deserializer,
    de::{MapAccess, Visitor},
};

use super::lexer::trimmed;

/// A slice of the file that is one value.
#[derive(Clone, Copy)]
pub(crate) struct Piece<'a>(pub &'a str);

impl<'de: 'a, 'a> Deserialize<'de> for Piece<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let raw = <&RawValue>::deserialize(deserializer)?;
        Ok(Self(trimmed(raw.get_ron())))
    }
}

/// The entries of a map or the fields of a struct, in their order and with any repeated keys.
pub(crate) struct Pairs<'a, Key = Piece<'a>>(pub Vec<(Key, Piece<'a>)>);

pub(crate) struct PairsVisitor<'a, Key>(pub PhantomData<Pairs<'a, Key>>);

impl<'de: 'a, 'a, Key: Deserialize<'de>> Visitor<'de> for PairsVisitor<'a, Key> {
    type Value = Pairs<'a, Key>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a map in { }")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut pairs = Vec::new();
        while let Some(pair) = map.next_entry()? {
            pairs.push(pair);
        }
        Ok(Pairs(pairs))
    }
}

impl<'de: 'a, 'a> Deserialize<'de> for Pairs<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(PairsVisitor(PhantomData))
    }
}

#[derive(Default, Deserialize)]
#[serde(
    rename = "Level",
    default,
    deny_unknown_fields,
    bound(deserialize = "'de: 'a")
)]
pub(crate) struct Fields<'a> {
    pub version: Option<Piece<'a>>,
    pub title: Option<Piece<'a>>,
    pub author: Option<Piece<'a>>,
    pub notes: Option<Piece<'a>>,
    pub levels: Option<Piece<'a>>,
    pub legend: Option<Pairs<'a>>,
    pub hint: Option<Piece<'a>>,
    pub rules: Option<Piece<'a>>,
    pub theme: Option<Piece<'a>>,
    pub hero: Option<Piece<'a>>,
    pub map: Option<Piece<'a>>,
    pub floors: Option<Piece<'a>>,
    pub places: Option<Pairs<'a>>,
    pub moves: Option<Piece<'a>>,
    pub par: Option<Piece<'a>>,
    pub saves: Option<Piece<'a>>,
}

impl<'a> Fields<'a> {
    /// The fields that a level has and a pack has not, each with its name.
    pub fn of_one_level(&self) -> [(&'static str, Option<Piece<'a>>); 10] {
        [
            ("hint", self.hint),
            ("rules", self.rules),
            ("theme", self.theme),
            ("hero", self.hero),
            ("map", self.map),
            ("floors", self.floors),
            (
                "places",
                pairs_of(&self.places).first().map(|&(key, _)| key),
            ),
            ("moves", self.moves),
            ("par", self.par),
            ("saves", self.saves),
        ]
    }
}

/// A map that is left out is empty.
pub(crate) fn pairs_of<'p, 'a>(field: &'p Option<Pairs<'a>>) -> &'p [(Piece<'a>, Piece<'a>)] {
    field.as_ref().map_or(&[], |pairs| &pairs.0)
}

#[derive(Default, Deserialize)]
#[serde(
    rename = "Save",
    default,
    deny_unknown_fields,
    bound(deserialize = "'de: 'a")
)]
pub(crate) struct SaveFields<'a> {
    pub title: Option<Piece<'a>>,
    pub moves: Option<Piece<'a>>,
    pub notes: Option<Piece<'a>>,
}

/// A floor with a name or a theme. Any other may be a bare map.
#[derive(Deserialize)]
#[serde(rename = "Floor", deny_unknown_fields, bound(deserialize = "'de: 'a"))]
pub(crate) struct FloorFields<'a> {
    pub name: Option<Piece<'a>>,
    pub theme: Option<Piece<'a>>,
    pub map: Piece<'a>,
}

impl Piece<'_> {
    pub fn is_list(self) -> bool {
        self.0.starts_with('[')
    }
}

/// All that is asked of a file from a later release.
#[derive(Deserialize)]
#[serde(rename = "Level")]
pub(crate) struct Versioned<'a> {
    #[serde(borrow)]
    pub version: Piece<'a>,
}
