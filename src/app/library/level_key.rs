//! The name under which a level's progress is stored.

use sha2::{Digest, Sha256};

use crate::{
    level::{Level, Occupant, Rules},
    rules::{Cell, Item, Terrain},
};

/// A digest of all that bears on play, so that a renamed level keeps its record and an edited one does not.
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
        // Counted from the corner of each floor's open cells, since formats differ in the walls and margins around them.
        let mut corners = vec![(u16::MAX, u16::MAX); draft.floor_count()];
        for cell in level.cells_in_play() {
            let (top, left) = &mut corners[draft.floor_of(cell)];
            *top = cell.row.min(*top);
            *left = cell.col.min(*left);
        }
        let place = |cell: Cell| {
            let floor = draft.floor_of(cell);
            let (top, left) = corners[draft.floor_of(cell)];
            let numbers = [cell.row - top, cell.col - left].into_iter().chain(level.is_tower().then_some(floor as u16));
            numbers.flat_map(u16::to_le_bytes).collect::<Vec<u8>>()
        };
        for cell in level.cells_in_play() {
            digest.update(place(cell));
            match draft.terrain[cell] {
                Terrain::Trap => digest.update("^"),
                Terrain::Goal => digest.update("+"),
                Terrain::Void | Terrain::Wall | Terrain::Floor => digest.update("."),
                Terrain::Plate(colour) => digest.update(format!("_{}", colour.name())),
                Terrain::Gate(colour) => digest.update(format!("={}", colour.name())),
                Terrain::Stairs(_) => digest.update([&b">"[..], &place(level.fixtures().landing(cell))].concat()),
            }
            digest.update(draft.occupants.get(&cell).map(spelling).unwrap_or_default());
            digest.update(";");
        }
        Self(digest.finalize()[..16].iter().map(|byte| format!("{byte:02x}")).collect())
    }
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
            format!("{}{},{},{},{}", if foe.boss { 'M' } else { '&' }, foe.attack, foe.defense, foe.hp, foe.exp)
        }
    }
}
