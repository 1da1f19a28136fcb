//! Seeded levels and moves for the property tests.

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::{Content, Draft, Fixtures, Level, Monster, Occupant, Rules};
use crate::rules::{
    Accessory, Cell, Colour, Dir, Foe, FoundIn, Item, Passage, Shop, StartingHero, Terrain, Trait,
    Traits,
};

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(17081),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn moves(most: usize) -> impl Strategy<Value = Vec<Dir>> {
    prop::collection::vec(prop::sample::select(&Dir::ALL[..]), 0..=most)
}

pub fn foe() -> impl Strategy<Value = Foe> {
    (0..14_u32, 0..5_u32, 1..14_u32, 0..9_u32)
        .prop_map(|(attack, defense, hp, exp)| Foe::new(attack, defense, hp, exp))
}

pub fn monster(foe: Foe) -> Occupant {
    Occupant::Monster(Monster {
        name: "Imp".into(),
        foe,
        look: None,
        tint: None,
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

pub fn dungeon() -> impl Strategy<Value = Level> {
    use Terrain::*;
    let ground = &[Floor, Floor, Floor, Floor, Wall, Terrain::SPIKES];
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
pub fn tower() -> impl Strategy<Value = Level> {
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
        2 => Just(Terrain::SPIKES),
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

fn traits() -> impl Strategy<Value = Traits> {
    let one = prop_oneof![
        Just(Trait::Swift),
        Just(Trait::Magic),
        Just(Trait::Solid),
        (2..4_u32).prop_map(Trait::Strikes),
        (1..4_u32).prop_map(Trait::Aura),
        Just(Trait::Guard),
    ];
    prop::collection::vec(one, 0..3).prop_map(Traits::from_iter)
}

pub(crate) fn foe_with_traits() -> impl Strategy<Value = Foe> {
    (foe(), 0..5_u32, traits()).prop_map(|(foe, gold, traits)| Foe {
        gold,
        traits,
        ..foe
    })
}

fn starting_hero() -> impl Strategy<Value = StartingHero> {
    (10..45_u32, 2..8_u32, 0..7_u32, 0..4_u32, 0..6_u32, 0..2_u32).prop_map(
        |(hp, attack, defense, ward, gold, keys)| StartingHero {
            hp,
            attack,
            defense,
            ward,
            gold,
            keys: [keys, 0, 0, 0],
        },
    )
}

/// What a cell of a classic tower may hold besides floor and wall.
fn classic_content() -> impl Strategy<Value = Content> {
    let ware = || {
        prop_oneof![
            (1..9_u32).prop_map(Item::Potion),
            (1..3_u32).prop_map(Item::AttackGem),
            (1..3_u32).prop_map(Item::DefenseGem),
            (1..4_u32).prop_map(Item::WardGem),
            Just(Item::Key(Colour::Red)),
            item(),
        ]
    };
    let shop =
        (ware(), 2..6_u32, 0..3_u32).prop_map(|(sells, price, rise)| Shop { sells, price, rise });
    let standing = |thing: Occupant| (thing.ground(), Some(thing));
    prop_oneof![
        8 => foe_with_traits().prop_map(monster).prop_map(standing),
        6 => ware().prop_map(Occupant::Box).prop_map(standing),
        3 => shop.prop_map(Occupant::Shop).prop_map(standing),
        2 => Just(standing(Occupant::Door(Colour::Red))),
        1 => Just(standing(Occupant::Sign("Mind \"the\" step.".into()))),
        2 => Just((Terrain::Seal, None)),
        1 => (1..9_u32).prop_map(|damage| (Terrain::Trap(damage), None)),
    ]
}

/// Any kind that only dungeons have and that needs no other end. So a new kind joins the tests by
/// itself.
fn any_tile() -> impl Strategy<Value = Terrain> {
    let mut kinds = Terrain::KINDS.to_vec();
    kinds.retain(|tile| {
        tile.facts().found_in == FoundIn::Dungeons && tile.passage() != Passage::Jump
    });
    prop::sample::select(kinds)
}

/// Takes out what would be an error.
fn made_valid(mut draft: Draft) -> Level {
    for cell in draft.terrain.cells() {
        let floor = draft.floor(draft.floor_of(cell));
        let is_guarded = draft
            .cells_of(Occupant::is_guard)
            .any(|guard| floor.contains(guard));
        if draft.terrain[cell] == Terrain::Seal && !is_guarded {
            draft.terrain[cell] = Terrain::Floor;
        }
    }
    let fixtures = Fixtures::of(&draft);
    for (plates, gates) in fixtures.plates.iter().zip(&fixtures.gates) {
        if plates.is_empty() {
            for &gate in gates {
                draft.terrain[gate] = Terrain::Floor;
            }
        }
    }
    for item in draft.occupants.values_mut().filter_map(Occupant::item_mut) {
        if matches!(item, Item::Accessory(_)) && !draft.rules.has_levels() {
            *item = Item::Potion(3);
        }
    }
    draft.validate().unwrap()
}

/// A tower under either rule set, with a starting hero, traits, shops and seals mixed in.
pub fn classic_tower() -> impl Strategy<Value = Level> {
    let rules = prop::sample::select(&[Rules::Dungeon, Rules::Classic][..]);
    let content = prop_oneof![
        6 => classic_content(),
        1 => any_tile().prop_map(|tile| (tile, None)),
    ];
    let added = prop::collection::vec((any::<prop::sample::Index>(), content), 1..5);
    (tower(), rules, starting_hero(), traits(), added).prop_map(
        |(tower, rules, hero, boss_traits, added)| {
            let mut draft = Draft {
                rules,
                hero,
                ..tower.draft().clone()
            };
            for thing in draft.occupants.values_mut() {
                if let Occupant::Monster(monster) = thing
                    && monster.foe.boss
                {
                    monster.foe.traits = boss_traits;
                }
            }
            let bare: Vec<Cell> = draft
                .terrain
                .cells()
                .filter(|&cell| draft.content(cell) == (Terrain::Floor, None))
                .collect();
            for (index, (terrain, thing)) in added.into_iter().take(bare.len()) {
                draft.put(*index.get(&bare), terrain, thing);
            }
            made_valid(draft)
        },
    )
}

/// A crowded classic tower of two floors with no crates or gates, and with or without traps and
/// auras.
pub fn crowded_classic(has_hazards: bool) -> impl Strategy<Value = Level> {
    let floors = super::Floor::lay_out(&[(3, 4), (2, 4)]);
    let cells: Vec<Cell> = floors.iter().flat_map(|floor| floor.cells()).collect();
    let content = prop_oneof![
        2 => Just((Terrain::Floor, None)),
        2 => Just((Terrain::Wall, None)),
        5 => classic_content(),
    ];
    let contents = prop::collection::vec(content, cells.len());
    (
        contents,
        Just(cells).prop_shuffle(),
        starting_hero(),
        foe_with_traits(),
    )
        .prop_map(move |(contents, cells, hero, boss)| {
            let mut draft = Draft {
                hero,
                ..Draft::on_floors(Rules::Classic, floors.clone())
            };
            for (&cell, (terrain, thing)) in cells.iter().zip(contents) {
                draft.put(cell, terrain, thing);
            }
            let (lower, upper): (Vec<Cell>, Vec<Cell>) =
                cells.iter().partition(|&&cell| floors[0].contains(cell));
            draft.put(lower[0], Terrain::Floor, Some(Occupant::Player));
            draft.put(lower[1], Terrain::Stairs('s'), None);
            draft.put(upper[0], Terrain::Stairs('s'), None);
            draft.put(
                upper[1],
                Terrain::Floor,
                Some(monster(Foe { boss: true, ..boss })),
            );
            for &cell in cells.iter().filter(|_| !has_hazards) {
                if draft.terrain[cell].is_trap() {
                    draft.terrain[cell] = Terrain::Floor;
                }
                if let Some(Occupant::Monster(monster)) = draft.occupants.get_mut(&cell) {
                    monster.foe.traits.aura = 0;
                }
            }
            made_valid(draft)
        })
}

/// Walled all round. Some crates start on goals, and now and then all of them.
pub fn sokoban() -> impl Strategy<Value = Level> {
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

pub fn level() -> impl Strategy<Value = Level> {
    prop_oneof![dungeon(), tower(), classic_tower(), sokoban()]
}
