//! The name under which a level's progress is stored.

use sha2::{Digest, Sha256};

use crate::{
    level::{Level, Occupant, RulesKind},
    rules::{Cell, Foe, Item, Passage, StartingHero, Terrain},
};

/// A digest of all that bears on play, so that a renamed level keeps its record and an edited one
/// does not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LevelKey(pub String);

/// In bytes, of which a key has two hexadecimal digits each.
const DIGEST_LENGTH: usize = 16;

impl LevelKey {
    /// None for what no level has as its key, and what may therefore be no safe name for a file.
    pub fn parse(text: String) -> Option<Self> {
        let is_digit = |letter| matches!(letter, '0'..='9' | 'a'..='f');
        (text.len() == 2 * DIGEST_LENGTH && text.chars().all(is_digit)).then_some(Self(text))
    }
    /// Stored files are named by this, so what it digests must never change.
    pub fn of(level: &Level) -> Self {
        let draft = level.draft();
        let mut digest = Sha256::new();
        digest.update(match level.rules().kind() {
            RulesKind::Dungeon => "dungeon",
            RulesKind::Sokoban => "sokoban",
            RulesKind::Classic => "classic",
        });
        if draft.hero != StartingHero::default() {
            let StartingHero {
                hp,
                attack,
                defense,
                ward,
                gold,
                keys,
            } = draft.hero;
            let [red, green, blue, yellow] = keys;
            digest.update(format!(
                "H{hp},{attack},{defense},{ward},{gold},{red},{green},{blue},{yellow};"
            ));
        }
        let corners = corners(level);
        let place = |cell: Cell| place_bytes(level, &corners, cell);
        for cell in level.cells_in_play() {
            digest.update(place(cell));
            let terrain = draft.terrain[cell];
            digest.update(tile_spelling(terrain));
            if terrain.passage() == Passage::Jump {
                digest.update(place(level.fixtures().landing(cell)));
            }
            digest.update(draft.occupants.get(&cell).map(spelling).unwrap_or_default());
            digest.update(";");
        }
        Self(
            digest.finalize()[..DIGEST_LENGTH]
                .iter()
                .map(|byte| format!("{byte:02x}"))
                .collect(),
        )
    }
}

/// Of each floor's open cells. Places are counted from there, since formats differ in the walls
/// around them.
fn corners(level: &Level) -> Vec<Cell> {
    let draft = level.draft();
    let mut corners = vec![
        Cell {
            row: u16::MAX,
            col: u16::MAX
        };
        draft.floor_count()
    ];
    for cell in level.cells_in_play() {
        let corner = &mut corners[draft.floor_of(cell)];
        corner.row = corner.row.min(cell.row);
        corner.col = corner.col.min(cell.col);
    }
    corners
}

fn place_bytes(level: &Level, corners: &[Cell], cell: Cell) -> Vec<u8> {
    let floor = level.draft().floor_of(cell);
    let mut bytes = Vec::new();
    bytes.extend((cell.row - corners[floor].row).to_le_bytes());
    bytes.extend((cell.col - corners[floor].col).to_le_bytes());
    if level.is_tower() {
        bytes.extend((floor as u16).to_le_bytes());
    }
    bytes
}

fn tile_spelling(terrain: Terrain) -> String {
    // The only walls in play are those that shops stand on.
    let facts = if terrain.is_open() {
        terrain.facts()
    } else {
        Terrain::Floor.facts()
    };
    let mut spelling = String::from(facts.letter);
    if let Some(colour) = facts.colour {
        spelling += colour.name();
    }
    if let Some(damage) = terrain.damage()
        && terrain != Terrain::SPIKES
    {
        spelling += &damage.to_string();
    }
    spelling
}

fn spelling(occupant: &Occupant) -> String {
    match occupant {
        Occupant::Player => "@".to_owned(),
        Occupant::Crate => "$".to_owned(),
        Occupant::Box(item) => item_spelling(*item),
        Occupant::Door(colour) => format!("D{}", colour.name()),
        Occupant::Monster(monster) => foe_spelling(&monster.foe),
        Occupant::Shop(shop) => format!(
            "S{},{},{}",
            item_spelling(shop.sells),
            shop.price,
            shop.rise
        ),
        Occupant::Sign(_) => String::new(),
    }
}

fn item_spelling(item: Item) -> String {
    match item {
        Item::Weapon(value) => format!("W{value}"),
        Item::Armor(value) => format!("A{value}"),
        Item::Accessory(accessory) => accessory.code().to_owned(),
        Item::Key(colour) => format!("K{}", colour.name()),
        Item::Potion(value) => format!("P{value}"),
        Item::AttackGem(value) => format!("GA{value}"),
        Item::DefenseGem(value) => format!("GD{value}"),
        Item::WardGem(value) => format!("GW{value}"),
    }
}

fn foe_spelling(foe: &Foe) -> String {
    let mark = if foe.boss { 'M' } else { '&' };
    let mut spelling = format!(
        "{mark}{},{},{},{}",
        foe.attack, foe.defense, foe.hp, foe.exp
    );
    if foe.gold > 0 {
        spelling += &format!(",gold{}", foe.gold);
    }
    for kind in foe.traits.iter() {
        spelling += &format!(",{}{}", kind.name(), kind.number().unwrap_or(0));
    }
    spelling
}
