//! Which cell of the sprite sheet shows a thing.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::{fixture::Fixture, tiles::theme_at};
use crate::{
    level::{Appearance, Draft, Look, Monster, Occupant, Rules, RulesKind, Theme},
    rules::{Cell, Colour, Dir, Item, Terrain, Trait},
};

pub(crate) const SHEET_COLUMNS: u32 = 16;

static INDEX: LazyLock<FxHashMap<String, u16>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../assets/sprites/sprites.ron")).unwrap_or_default()
});

// Looked up once, since the window asks for hundreds of these in every frame.
static LOOK_NAMES: LazyLock<[String; Look::ALL.len()]> =
    LazyLock::new(|| Look::ALL.map(|look| format!("{look:?}").to_lowercase()));

/// A first frame in the sheet, and whether an idle frame follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SpriteId {
    first: u16,
    idles: bool,
}

impl From<&str> for SpriteId {
    fn from(name: &str) -> Self {
        let first = INDEX.get(name).copied();
        debug_assert!(first.is_some(), "no sprite is named {name}");
        Self {
            first: first.unwrap_or(0),
            idles: false,
        }
    }
}

impl SpriteId {
    pub fn player(rules: Rules, facing: Dir) -> Self {
        let who = match rules.kind() {
            RulesKind::Dungeon | RulesKind::Classic => "hero",
            RulesKind::Sokoban => "worker",
        };
        Self {
            idles: true,
            ..Self::from(&*format!("{who}_{facing:?}").to_lowercase())
        }
    }

    pub fn look(look: Look) -> Self {
        Self {
            idles: true,
            ..Self::from(&*LOOK_NAMES[look as usize])
        }
    }

    /// An item without its box.
    pub fn item(item: Item) -> Self {
        Self::from(&*item_name(item))
    }

    /// An item as it lies on the board.
    pub fn item_box(item: Item) -> Self {
        Self::from(&*format!("box_{}", item_name(item)))
    }

    pub fn of_trait(kind: Trait) -> Self {
        Self::from(&*format!("trait_{}", kind.name()))
    }

    /// A thing on a cell of `draft`.
    pub fn occupant(occupant: &Occupant, draft: &Draft, cell: Cell) -> Self {
        Self::standing(
            occupant,
            draft.rules,
            theme_at(draft, cell),
            draft.terrain[cell],
        )
    }

    /// A thing `on` some ground.
    pub fn standing(occupant: &Occupant, rules: Rules, theme: Theme, on: Terrain) -> Self {
        match occupant {
            Occupant::Player => Self::player(rules, Dir::Down),
            &Occupant::Door(colour) => {
                Self::from(&*format!("{theme:?}_door_{colour:?}").to_lowercase())
            }
            Occupant::Monster(monster) => Self::look(look_of(monster)),
            Occupant::Box(item) => Self::item_box(*item),
            Occupant::Shop(_) => Self::from("shop"),
            Occupant::Sign(_) => Self::from("sign"),
            Occupant::Crate => Self::crate_on(on),
        }
    }

    fn crate_on(ground: Terrain) -> Self {
        if ground == Terrain::Goal {
            Self::from("crate_on_goal")
        } else if let Terrain::Plate(colour) = ground {
            Self::from(&*format!("crate_on_plate_{}", colour.name()))
        } else {
            Self::from("crate")
        }
    }

    /// What lies over the floor of a cell.
    pub fn fixture(theme: Theme, fixture: Fixture) -> Self {
        Self::from(&*fixture.sprite_name(theme))
    }

    /// The shape that goes with a colour.
    pub fn shape(colour: Colour) -> Self {
        Self::from(&*format!("shape_{}", colour.name()))
    }

    /// The cell of the sheet to show on a given beat of the idle animation.
    pub fn cell(self, beat: usize) -> usize {
        usize::from(self.first) + if self.idles { beat % 2 } else { 0 }
    }
}

fn item_name(item: Item) -> String {
    if let Item::Accessory(accessory) = item {
        return format!("{accessory:?}").to_lowercase();
    }
    let facts = item.facts();
    let name = facts.name.replace('-', "_");
    match facts.colour {
        Some(colour) => format!("{name}_{}", colour.name()),
        None => name,
    }
}

/// The look that a file names, or else one that the name suggests, or else a stable one that fits
/// its strength.
pub(crate) fn look_of(monster: &Monster) -> Look {
    if let Some(Appearance::Sprite(look)) = monster.look {
        return look;
    }
    let (ordinary, bosses) = Look::ALL.split_at(Look::Tyrant as usize);
    let foe = monster.foe;
    let name = monster.name.to_lowercase();
    let looks = if foe.boss { bosses } else { ordinary };
    for &look in looks {
        if name.contains(&LOOK_NAMES[look as usize]) {
            return look;
        }
    }
    // The name picks among a few, so that monsters of one strength do not all look alike.
    let hash = name
        .bytes()
        .fold(0_usize, |hash, byte| (hash * 31 + usize::from(byte)) % 1009);
    if foe.boss {
        return looks[hash % BOSS_CHOICES];
    }
    // The looks are in order of strength, with about four points from one to the next.
    let rank = (foe.attack + foe.defense + foe.hp).saturating_sub(6) as usize / 4;
    looks[rank.min(looks.len() - CHOICES) + hash % CHOICES]
}

/// How many looks a monster and a boss may get whose names suggest none.
const CHOICES: usize = 4;
const BOSS_CHOICES: usize = 3;
