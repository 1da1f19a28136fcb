//! Seeded levels and moves for the property tests.

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::{Draft, Level, Monster, Occupant, Rules};
use crate::rules::{Accessory, Cell, Colour, Dir, Foe, Item, Terrain};

/// The same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(17081),
        failure_persistence: None,
        ..Config::default()
    }
}

pub(crate) fn moves(most: usize) -> impl Strategy<Value = Vec<Dir>> {
    prop::collection::vec(prop::sample::select(&Dir::ALL[..]), 0..=most)
}

pub(crate) fn foe() -> impl Strategy<Value = Foe> {
    (0..14_u32, 0..5_u32, 1..14_u32, 0..9_u32)
        .prop_map(|(attack, defense, hp, exp)| Foe::new(attack, defense, hp, exp))
}

pub(crate) fn monster(foe: Foe) -> Occupant {
    Occupant::Monster(Monster {
        name: "Imp".into(),
        foe,
        look: None,
    })
}

fn item() -> impl Strategy<Value = Item> {
    prop_oneof![
        1 => (0..7_u32).prop_map(Item::Weapon),
        1 => (0..7_u32).prop_map(Item::Armor),
        1 => Just(Item::Accessory(Accessory::Reincarnation)),
        3 => prop::sample::select(&Accessory::ALL[..]).prop_map(Item::Accessory),
    ]
}

/// A board of these sides with `ground` strewn on it, and its cells in a shuffled order.
fn board(
    rules: Rules,
    sides: (usize, usize),
    ground: &'static [Terrain],
) -> impl Strategy<Value = (Draft, Vec<Cell>)> {
    let blank = Draft::filled(rules, sides.0, sides.1, Terrain::Floor);
    let cells: Vec<Cell> = blank.terrain.cells().collect();
    (
        prop::collection::vec(prop::sample::select(ground), cells.len()),
        Just(cells).prop_shuffle(),
    )
        .prop_map(move |(ground, cells)| {
            let mut draft = blank.clone();
            for (&cell, terrain) in cells.iter().zip(ground) {
                draft.terrain[cell] = terrain;
            }
            (draft, cells)
        })
}

pub(crate) fn dungeon() -> impl Strategy<Value = Level> {
    use Terrain::*;
    let ground = &[Floor, Floor, Floor, Floor, Wall, Trap];
    let board = prop::sample::select(&[(1, 9), (2, 5), (3, 4), (4, 4)][..])
        .prop_flat_map(|sides| board(Rules::Dungeon, sides, ground));
    let things = prop::collection::vec(
        prop_oneof![foe().prop_map(monster), item().prop_map(Occupant::Box)],
        0..7,
    );
    (board, foe(), things).prop_map(|((mut draft, cells), boss, things)| {
        let things = [Occupant::Player, monster(Foe { boss: true, ..boss })]
            .into_iter()
            .chain(things);
        for (cell, thing) in cells.into_iter().zip(things) {
            draft.put(cell, Floor, Some(thing));
        }
        draft.validate().unwrap()
    })
}

/// One or two small floors with some of everything, and stairs between or within them.
pub(crate) fn tower() -> impl Strategy<Value = Level> {
    use Terrain::*;
    let colour = || prop::sample::select(&Colour::ALL[..2]);
    let thing = prop_oneof![
        2 => foe().prop_map(monster),
        1 => item().prop_map(Occupant::Box),
        2 => colour().prop_map(|colour| Occupant::Box(Item::Key(colour))),
        2 => colour().prop_map(Occupant::Door),
        1 => (1..12_u32).prop_map(|hp| Occupant::Box(Item::Potion(hp))),
        1 => (1..4_u32).prop_map(|value| Occupant::Box(Item::AttackGem(value))),
        1 => (1..4_u32).prop_map(|value| Occupant::Box(Item::DefenseGem(value))),
    ];
    let ground = prop_oneof![
        12 => Just(Floor),
        2 => Just(Wall),
        2 => Just(Trap),
        2 => colour().prop_map(Plate),
        3 => colour().prop_map(Gate),
    ];
    const SIZES: &[&[(usize, usize)]] = &[
        &[(1, 12)],
        &[(3, 5)],
        &[(4, 4)],
        &[(3, 4), (1, 5)],
        &[(2, 5), (2, 3)],
    ];
    let blank = prop::sample::select(SIZES).prop_flat_map(|sizes| {
        let floors = super::Floor::lay_out(sizes);
        let cells: Vec<Cell> = floors.iter().flat_map(|floor| floor.cells()).collect();
        (
            Just(Draft::on_floors(Rules::Dungeon, floors)),
            Just(cells).prop_shuffle(),
        )
    });
    let strewn = (
        prop::collection::vec(ground, 17),
        prop::collection::vec(thing, 0..5),
        0..=2_usize,
    );
    (blank, foe(), strewn).prop_map(|((mut draft, cells), boss, (ground, things, crates))| {
        for (&cell, terrain) in cells.iter().zip(ground) {
            draft.terrain[cell] = terrain;
        }
        let last = draft.floor_count() - 1;
        let far = cells
            .iter()
            .copied()
            .rfind(|&cell| draft.floor_of(cell) == last)
            .unwrap();
        let near = cells
            .iter()
            .copied()
            .rfind(|&cell| draft.floor_of(cell) == 0 && cell != far)
            .unwrap();
        for cell in [near, far] {
            draft.terrain[cell] = Stairs('s');
        }
        let things = [Occupant::Player, monster(Foe { boss: true, ..boss })]
            .into_iter()
            .chain(things);
        let free = cells
            .iter()
            .copied()
            .filter(|cell| ![near, far].contains(cell));
        for (cell, thing) in free.zip(things.chain(vec![Occupant::Crate; crates])) {
            let is_held = thing == Occupant::Crate && matches!(draft.terrain[cell], Plate(_));
            draft.put(
                cell,
                if is_held { draft.terrain[cell] } else { Floor },
                Some(thing),
            );
        }
        for colour in Colour::ALL {
            if !cells
                .iter()
                .any(|&cell| draft.terrain[cell] == Plate(colour))
            {
                let gates: Vec<Cell> = cells
                    .iter()
                    .copied()
                    .filter(|&cell| draft.terrain[cell] == Gate(colour))
                    .collect();
                for cell in gates.into_iter().take(1) {
                    draft.terrain[cell] = Plate(colour);
                }
            }
        }
        draft.validate().unwrap()
    })
}

/// Walled all round. Some crates start on goals, and now and then all of them.
pub(crate) fn sokoban() -> impl Strategy<Value = Level> {
    use Terrain::*;
    let ground = &[Floor, Floor, Floor, Floor, Floor, Floor, Wall];
    let board = prop::sample::select(&[(3, 5), (4, 5), (5, 5)][..])
        .prop_flat_map(|sides| board(Rules::Sokoban, sides, ground));
    (board, 1..=3_usize, 0..=3_usize).prop_map(|((mut draft, mut cells), crates, apart)| {
        // Crates along the walls are nearly always stuck, which would test little.
        cells[..12].sort_by_key(|&cell| draft.terrain.is_edge(cell));
        for &cell in &cells[..crates] {
            draft.put(cell, Floor, Some(Occupant::Crate));
        }
        draft.put(cells[14], Floor, Some(Occupant::Player));
        for &cell in &cells[apart..apart + crates] {
            draft.terrain[cell] = Goal;
        }
        draft.resized([1; 4], Wall).validate().unwrap()
    })
}

pub(crate) fn level() -> impl Strategy<Value = Level> {
    prop_oneof![dungeon(), tower(), sokoban()]
}
