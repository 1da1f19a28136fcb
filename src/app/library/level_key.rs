//! The name under which a level's progress is stored.

use sha2::{Digest, Sha256};

use crate::{
    level::{Level, Occupant, Rules},
    rules::{Cell, Item, Terrain},
};

/// A digest of all that bears on play, so that a renamed level keeps its record and an edited one
/// does not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LevelKey(pub String);

impl LevelKey {
    /// Stored files are named by this, so what it digests must never change.
    pub fn of(level: &Level) -> Self {
        let draft = level.draft();
        let mut digest = Sha256::new();
        digest.update(match level.rules() {
            Rules::Dungeon => "dungeon",
            Rules::Sokoban => "sokoban",
        });
        let corners = corners(level);
        let place = |cell: Cell| place_bytes(level, &corners, cell);
        for cell in level.cells_in_play() {
            digest.update(place(cell));
            match draft.terrain[cell] {
                Terrain::Trap => digest.update("^"),
                Terrain::Goal => digest.update("+"),
                Terrain::Void | Terrain::Wall | Terrain::Floor => digest.update("."),
                Terrain::Plate(colour) => digest.update(format!("_{}", colour.name())),
                Terrain::Gate(colour) => digest.update(format!("={}", colour.name())),
                Terrain::Stairs(_) => {
                    digest.update([&b">"[..], &place(level.fixtures().landing(cell))].concat());
                }
            }
            digest.update(draft.occupants.get(&cell).map(spelling).unwrap_or_default());
            digest.update(";");
        }
        Self(
            digest.finalize()[..16]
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

fn spelling(occupant: &Occupant) -> String {
    match occupant {
        Occupant::Player => "@".to_owned(),
        Occupant::Crate => "$".to_owned(),
        Occupant::Box(Item::Weapon(value)) => format!("W{value}"),
        Occupant::Box(Item::Armor(value)) => format!("A{value}"),
        Occupant::Box(Item::Accessory(accessory)) => accessory.code().to_owned(),
        Occupant::Box(Item::Key(colour)) => format!("K{}", colour.name()),
        Occupant::Box(Item::Potion(value)) => format!("P{value}"),
        Occupant::Box(Item::AttackGem(value)) => format!("GA{value}"),
        Occupant::Box(Item::DefenseGem(value)) => format!("GD{value}"),
        Occupant::Door(colour) => format!("D{}", colour.name()),
        Occupant::Monster(monster) => {
            let foe = monster.foe;
            format!(
                "{}{},{},{},{}",
                if foe.boss { 'M' } else { '&' },
                foe.attack,
                foe.defense,
                foe.hp,
                foe.exp
            )
        }
    }
}
