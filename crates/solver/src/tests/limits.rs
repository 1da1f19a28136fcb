//! Each solver on levels of hostile shapes, held to its limits of steps, memory and stack.

use proptest::prelude::*;

use crate::{Control, Dice, Metric, Options, Verdict, search::budget::GRACE_STEPS, solve};
use rpg_extreme_engine::{
    level::{
        Draft, Level, Monster, Occupant, Rules,
        census::{Case, Census},
    },
    rules::{Cell, Colour, Foe, Item, Shop, StartingHero, Terrain},
};

const CASES: u32 = 100;
const STEPS: u64 = 3_000_000;
const MEMORY: usize = 8 << 20;
/// One flood of the level may come on top of the limit, and so may the level's own tables.
const STEPS_PER_CELL: u64 = 40;
const BYTES_PER_CELL: usize = 1200;
/// The `World` of the game that confirms a route, whatever its size.
const BYTES_OF_A_GAME: usize = 64 << 10;
/// Far less than a recursion through a corridor needs.
const STACK: usize = 256 << 10;

#[derive(Clone, Copy, Debug)]
enum Shape {
    Field,
    Corridor,
    Comb,
    Floors,
}

/// What fills a shape.
#[derive(Clone, Copy, Debug)]
enum Filler {
    Floor,
    Slime,
    /// A monster that costs nothing.
    Dummy,
    Weapon,
    Trap,
    Aura,
    Potion,
    Gem,
    Key,
    Door,
    Shop,
    Crate,
}

/// Those of a plain dungeon come first.
const FILLERS: [Filler; 12] = [
    Filler::Floor,
    Filler::Slime,
    Filler::Dummy,
    Filler::Weapon,
    Filler::Trap,
    Filler::Aura,
    Filler::Potion,
    Filler::Gem,
    Filler::Key,
    Filler::Door,
    Filler::Shop,
    Filler::Crate,
];
const PLAIN_FILLERS: usize = 5;

impl Shape {
    fn is_open(self, cell: Cell, side: usize) -> bool {
        let row = usize::from(cell.row);
        let col = usize::from(cell.col);
        match self {
            Self::Field | Self::Floors => true,
            Self::Corridor => row % 2 == 0 || col == if row % 4 == 1 { side - 1 } else { 0 },
            Self::Comb => row == 0 || col % 2 == 0,
        }
    }
}

impl Filler {
    fn put(self, draft: &mut Draft, cell: Cell) {
        let slime = Foe::new(3, 0, 4, 0);
        let monster = |foe| Some(Occupant::Monster(Monster::new("Slime", foe)));
        let thing = match self {
            Self::Floor => None,
            Self::Trap => return draft.put(cell, Terrain::SPIKES, None),
            Self::Slime => monster(slime),
            Self::Dummy => monster(Foe::new(0, 0, 1, 0)),
            Self::Aura => {
                let mut foe = slime;
                foe.traits.aura = 1;
                monster(foe)
            }
            Self::Weapon => Some(Occupant::Box(Item::Weapon(1))),
            Self::Potion => Some(Occupant::Box(Item::Potion(3))),
            Self::Gem => Some(Occupant::Box(Item::AttackGem(1))),
            Self::Key => Some(Occupant::Box(Item::Key(Colour::Red))),
            Self::Door => Some(Occupant::Door(Colour::Red)),
            Self::Shop => Some(Occupant::Shop(Shop {
                sells: Item::Potion(1),
                price: 1,
                rise: 0,
            })),
            Self::Crate => Some(Occupant::Crate),
        };
        let ground = thing.as_ref().map_or(Terrain::Floor, Occupant::ground);
        draft.put(cell, ground, thing);
    }
}

/// From the top left corner to the bottom right. `side` is one more than a multiple of four.
fn with_fights(rules: Rules, shape: Shape, side: usize, fillers: &[Filler]) -> Draft {
    let (floors, side) = match shape {
        Shape::Floors => (side.min(100), 9),
        Shape::Field | Shape::Corridor | Shape::Comb => (1, side),
    };
    let stairs = |flight: usize| Terrain::Stairs(char::from_u32(0x100 + flight as u32).unwrap());
    let mut dice = Dice::new(side as u64);
    let mut parts = Vec::new();
    for floor in 0..floors {
        let mut part = Draft::filled(rules, side, side, Terrain::Wall);
        for cell in part.terrain.cells() {
            if shape.is_open(cell, side) {
                dice.pick(fillers).unwrap().put(&mut part, cell);
            }
        }
        match floor.checked_sub(1) {
            Some(below) => part.put(Cell::new(0, 0), stairs(below), None),
            None => part.put(Cell::new(0, 0), Terrain::Floor, Some(Occupant::Player)),
        }
        let exit = Cell::new(side - 1, side - 1);
        if floor + 1 < floors {
            part.put(exit, stairs(floor), None);
        } else {
            let foe = Foe {
                boss: true,
                ..Foe::new(3, 0, 4, 0)
            };
            let boss = Occupant::Monster(Monster::new("King", foe));
            part.put(exit, Terrain::Floor, Some(boss));
        }
        parts.push(part);
    }
    let mut draft = Draft::filled(rules, 1, 1, Terrain::Void);
    draft.change_floors(|floors| *floors = parts);
    draft
}

/// With a crate on every `spacing`th cell of the upper half that it could be pushed from, and as many
/// goals from the bottom up.
fn warehouse(shape: Shape, side: usize, spacing: usize) -> Level {
    let mut draft = Draft::filled(Rules::Sokoban, side, side, Terrain::Wall);
    let mut open: Vec<Cell> = draft.terrain.cells().collect();
    // Its passages are three cells wide, so that crates can go round a bend.
    let narrow = |cell: Cell| Cell::new(usize::from(cell.row) / 3, usize::from(cell.col) / 3);
    open.retain(|&cell| shape.is_open(narrow(cell), side.div_ceil(3)));
    for &cell in &open {
        draft.terrain[cell] = Terrain::Floor;
    }
    draft.put(open[0], Terrain::Floor, Some(Occupant::Player));
    open.retain(|cell| {
        cell.neighbours()
            .iter()
            .all(|&next| draft.terrain.is_open(next))
    });
    let (upper, lower) = open.split_at(open.len() / 2);
    let places = upper.iter().filter(|cell| (cell.row + cell.col) % 2 == 0);
    for (&place, &goal) in places.step_by(spacing).zip(lower.iter().rev()) {
        draft.put(place, Terrain::Floor, Some(Occupant::Crate));
        draft.terrain[goal] = Terrain::Goal;
    }
    draft.validate().unwrap()
}

fn keeps_limits(level: &Level, metric: Metric) -> Result<Case, TestCaseError> {
    let options = Options {
        optimal: true,
        metric,
        time: None,
        steps: Some(STEPS),
        memory: MEMORY,
        ..Options::default()
    };
    let control = Control::default();
    let mut verdict = Verdict::Unknown;
    let search = || allocation_counter::measure(|| verdict = solve(level, &[], &options, &control));
    let allocated = std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK);
        thread.spawn_scoped(scope, search).unwrap().join().unwrap()
    });
    let cells = level.terrain().rows() * level.terrain().cols();
    let steps = control.progress().steps;
    let most_steps = STEPS + GRACE_STEPS + STEPS_PER_CELL * cells as u64;
    prop_assert!(steps <= most_steps, "{steps} steps");
    let bytes = allocated.bytes_max as usize;
    prop_assert!(
        bytes <= MEMORY + BYTES_OF_A_GAME + BYTES_PER_CELL * cells,
        "{bytes} bytes for {cells} cells"
    );
    Ok(match verdict {
        Verdict::Solved(_) => Case::Winnable,
        Verdict::Unsolvable => Case::Lost,
        Verdict::Unknown => Case::Run,
    })
}

fn shapes() -> impl Strategy<Value = Shape> {
    prop::sample::select(&[Shape::Field, Shape::Corridor, Shape::Comb, Shape::Floors][..])
}

fn sides() -> impl Strategy<Value = usize> {
    prop::sample::select(&[9, 13, 33, 65, 161][..])
}

fn fillers(kinds: usize) -> impl Strategy<Value = Vec<Filler>> {
    prop::collection::vec(prop::sample::select(&FILLERS[..kinds]), 1..=3)
}

fn tower(rules: Rules, shape: Shape, side: usize, fillers: &[Filler]) -> Level {
    let mut draft = with_fights(rules, shape, side, fillers);
    draft.hero = StartingHero {
        hp: 1_000_000,
        gold: 1_000_000,
        ..StartingHero::default()
    };
    draft.validate().unwrap()
}

#[test]
fn a_field_and_a_corridor_of_slimes_are_won_within_the_limits() {
    for (shape, side) in [(Shape::Field, 9), (Shape::Corridor, 161)] {
        let level = tower(Rules::Classic, shape, side, &[Filler::Slime]);
        keeps_limits(&level, Metric::Pushes).unwrap();
        let options = Options {
            time: None,
            steps: Some(10 * STEPS),
            ..Options::default()
        };
        assert!(
            solve(&level, &[], &options, &Control::default())
                .route()
                .is_some()
        );
    }
}

fn towers_keep_limits(rules: Rules) -> Census {
    let plans = (shapes(), sides(), fillers(FILLERS.len()));
    Census::take(CASES, plans.no_shrink(), |(shape, side, fillers)| {
        keeps_limits(&tower(rules, shape, side, &fillers), Metric::Pushes)
    })
}

#[test]
fn the_classic_solver_keeps_its_limits() {
    towers_keep_limits(Rules::Classic).assert_at_least(Census {
        winnable: 45,
        lost: 25,
        run: 100,
    });
}

#[test]
fn the_tower_solver_keeps_its_limits() {
    towers_keep_limits(Rules::Dungeon).assert_at_least(Census {
        winnable: 40,
        lost: 25,
        run: 100,
    });
}

#[test]
fn plain_dungeons_are_solved_within_the_limits() {
    let plans = (shapes(), sides(), fillers(PLAIN_FILLERS));
    let census = Census::take(CASES, plans.no_shrink(), |(shape, side, fillers)| {
        let draft = with_fights(Rules::Dungeon, shape, side, &fillers);
        keeps_limits(&draft.validate().unwrap(), Metric::Pushes)
    });
    census.assert_at_least(Census {
        winnable: 35,
        lost: 25,
        run: 100,
    });
}

#[test]
fn the_sokoban_solvers_keep_their_limits() {
    let spacings = prop::sample::select(&[1, 3, 20, 100_000][..]);
    let metrics = prop::sample::select(&[Metric::Pushes, Metric::Moves][..]);
    let plans = (shapes(), sides(), spacings, metrics);
    let census = Census::take(
        CASES,
        plans.no_shrink(),
        |(shape, side, spacing, metric)| {
            let level = warehouse(shape, side, spacing);
            keeps_limits(&level.reversed(level.start()).unwrap(), metric)?;
            keeps_limits(&level, metric)
        },
    );
    census.assert_at_least(Census {
        winnable: 40,
        lost: 2,
        run: 100,
    });
}

#[test]
fn a_device_with_little_memory_overrides_the_options() {
    let level = warehouse(Shape::Field, 12, 2);
    let bytes_taken = |control: Control| {
        let options = Options {
            optimal: true,
            time: None,
            steps: Some(20 * STEPS),
            ..Options::default()
        };
        allocation_counter::measure(|| _ = solve(&level, &[], &options, &control)).bytes_max
    };
    let most = MEMORY / 8;
    assert!(bytes_taken(Control::default()) > 2 * most as u64);
    assert!(bytes_taken(Control::with_most_memory(most)) < 2 * most as u64);
}
