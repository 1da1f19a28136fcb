//! Which cell of the sprite sheet shows a thing.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::{
    level::{Look, Monster, Occupant, Rules},
    rules::{Dir, Item, Terrain},
};

pub(crate) const SHEET_COLUMNS: u32 = 16;

static INDEX: LazyLock<FxHashMap<String, u16>> =
    LazyLock::new(|| ron::from_str(include_str!("../../assets/sprites/sprites.ron")).unwrap_or_default());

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
        Self { first: first.unwrap_or(0), idles: false }
    }
}

impl SpriteId {
    pub fn player(rules: Rules, facing: Dir) -> Self {
        let who = if rules == Rules::Dungeon { "hero" } else { "worker" };
        Self { idles: true, ..Self::from(&*format!("{who}_{facing:?}").to_lowercase()) }
    }

    pub fn look(look: Look) -> Self {
        Self { idles: true, ..Self::from(&*LOOK_NAMES[look as usize]) }
    }

    /// An item without its box.
    pub fn item(item: Item) -> Self {
        Self::from(&*item_name(item))
    }

    pub fn occupant(occupant: &Occupant, rules: Rules, on: Terrain) -> Self {
        match occupant {
            Occupant::Player => Self::player(rules, Dir::Down),
            Occupant::Monster(monster) => Self::look(look_of(monster)),
            Occupant::Box(item) => Self::from(&*format!("box_{}", item_name(*item))),
            Occupant::Crate => Self::from(if on == Terrain::Goal { "crate_on_goal" } else { "crate" }),
        }
    }

    /// The cell of the sheet to show on a given beat of the idle animation.
    pub fn cell(self, beat: usize) -> usize {
        usize::from(self.first) + if self.idles { beat % 2 } else { 0 }
    }
}

fn item_name(item: Item) -> String {
    match item {
        Item::Weapon(_) => "weapon".to_owned(),
        Item::Armor(_) => "armor".to_owned(),
        Item::Accessory(accessory) => format!("{accessory:?}").to_lowercase(),
    }
}

/// The look that a file names, or else one that the name suggests, or else a stable one that fits its strength.
pub(crate) fn look_of(monster: &Monster) -> Look {
    let (ordinary, bosses) = Look::ALL.split_at(Look::Tyrant as usize);
    let (foe, name) = (monster.foe, monster.name.to_lowercase());
    let kin = if foe.boss { bosses } else { ordinary };
    let named = || kin.iter().copied().find(|&look| name.contains(&LOOK_NAMES[look as usize]));
    let by_strength = || {
        let scatter = name.bytes().fold(0_usize, |hash, byte| (hash * 31 + usize::from(byte)) % 1009);
        let weakest = (foe.attack + foe.defense + foe.hp).saturating_sub(6) as usize / 4;
        if foe.boss { kin[scatter % kin.len()] } else { kin[weakest.min(kin.len() - 4) + scatter % 4] }
    };
    monster.look.or_else(named).unwrap_or_else(by_strength)
}
