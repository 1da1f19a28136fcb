//! What makes one monster fight unlike another.

use serde::{Deserialize, Serialize};

/// One of a monster's traits, as a file spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub enum Trait {
    /// It has the first round of the fight.
    Swift,
    /// Its blows count the hero's defence as 0.
    Magic,
    /// No blow takes more than 1 from it.
    Solid,
    /// It strikes this many blows in each of its rounds.
    Strikes(u32),
    /// A move that ends beside it takes this much HP.
    Aura(u32),
    /// It keeps the seals of its floor shut.
    Guard,
}

#[derive(Clone, Copy, Debug)]
pub struct TraitFacts {
    /// In the ids of its sentences and its sprite. Progress is stored by it too, so it must never
    /// change.
    pub name: &'static str,
    /// The version of the RON format that brought it.
    pub since: u32,
    pub number: Option<u32>,
}

impl Trait {
    /// One of each kind, with the least number that it may have.
    pub const ALL: [Self; 6] = [
        Self::Swift,
        Self::Magic,
        Self::Solid,
        Self::Strikes(2),
        Self::Aura(1),
        Self::Guard,
    ];

    pub fn facts(self) -> TraitFacts {
        let facts = |name, since, number| TraitFacts {
            name,
            since,
            number,
        };
        match self {
            Self::Swift => facts("swift", 3, None),
            Self::Magic => facts("magic", 3, None),
            Self::Solid => facts("solid", 3, None),
            Self::Strikes(blows) => facts("strikes", 3, Some(blows)),
            Self::Aura(damage) => facts("aura", 3, Some(damage)),
            Self::Guard => facts("guard", 3, None),
        }
    }

    pub fn name(self) -> &'static str {
        self.facts().name
    }

    /// The same kind with another number, if it has one.
    pub fn with_number(self, number: u32) -> Self {
        match self {
            Self::Strikes(_) => Self::Strikes(number),
            Self::Aura(_) => Self::Aura(number),
            Self::Swift | Self::Magic | Self::Solid | Self::Guard => self,
        }
    }

    pub fn number(self) -> Option<u32> {
        self.facts().number
    }
}

/// All the traits of one monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Traits {
    pub is_swift: bool,
    pub is_magic: bool,
    pub is_solid: bool,
    pub is_guard: bool,
    /// 1 without the trait.
    pub strikes: u32,
    /// 0 without the trait.
    pub aura: u32,
}

impl Traits {
    pub const NONE: Self = Self {
        is_swift: false,
        is_magic: false,
        is_solid: false,
        is_guard: false,
        strikes: 1,
        aura: 0,
    };

    /// With one more trait, or with another number for one that it has.
    pub fn with(mut self, added: Trait) -> Self {
        match added {
            Trait::Swift => self.is_swift = true,
            Trait::Magic => self.is_magic = true,
            Trait::Solid => self.is_solid = true,
            Trait::Strikes(blows) => self.strikes = blows,
            Trait::Aura(damage) => self.aura = damage,
            Trait::Guard => self.is_guard = true,
        }
        self
    }

    /// Takes away its trait of the same kind as `kind`, or adds `kind` if it has none.
    #[doc(hidden)]
    pub fn toggle(&mut self, kind: Trait) {
        *self = match self.get(kind) {
            Some(own) => self.iter().filter(|&other| other != own).collect(),
            None => self.with(kind),
        };
    }

    /// Its trait of the same kind as `kind`.
    pub fn get(self, kind: Trait) -> Option<Trait> {
        match kind {
            Trait::Swift => self.is_swift.then_some(kind),
            Trait::Magic => self.is_magic.then_some(kind),
            Trait::Solid => self.is_solid.then_some(kind),
            Trait::Strikes(_) => (self.strikes != 1).then_some(Trait::Strikes(self.strikes)),
            Trait::Aura(_) => (self.aura != 0).then_some(Trait::Aura(self.aura)),
            Trait::Guard => self.is_guard.then_some(kind),
        }
    }

    pub fn iter(self) -> impl Iterator<Item = Trait> {
        Trait::ALL
            .into_iter()
            .filter_map(move |kind| self.get(kind))
    }
}

impl FromIterator<Trait> for Traits {
    fn from_iter<I: IntoIterator<Item = Trait>>(traits: I) -> Self {
        traits.into_iter().fold(Self::NONE, Self::with)
    }
}
