//! Reading, seeking and the coach's search, on the contest's largest level and on towers.

mod support;

use divan::Bencher;
use rpg_extreme::{
    level::{Collection, Level},
    solver::{Control, Options, solve},
    turn::Game,
};
use support::LARGEST;

const FINALE: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/levels/11-towers/04-the-watchers-spire.ron"
);

fn main() {
    divan::main();
}

#[divan::bench]
fn read() -> Collection {
    Collection::open(LARGEST)
}

#[divan::bench]
fn spawn(bencher: Bencher) {
    let file = read();
    bencher.bench_local(|| Game::new(file.level(0).unwrap()));
}

/// 25 floors of 200 turns each, in which the hero fights, unlocks, pushes and takes things in turn.
fn long_tower() -> Collection {
    let mut floors = String::new();
    let mut legend = String::new();
    for floor in 0..25 {
        let [below, above] = [floor, floor + 1].map(|number| char::from(b'A' + number));
        let first = if floor == 0 { '@' } else { below };
        let last = if floor == 24 { 'z' } else { above };
        let middle = "mkd$^ha..".repeat(22);
        floors += &format!("[\"{first}{middle}.{last}\"],").replacen(
            "..",
            if floor == 0 { "pg" } else { ".." },
            1,
        );
        legend += &if floor < 24 {
            format!("'{above}': Stairs,")
        } else {
            String::new()
        };
    }
    let text = format!(
        "(version: 2, rules: Dungeon, moves: \"5000R\", floors: [{floors}], legend: {{{legend}
        'p': Plate(Red), 'g': Gate(Red), 'k': Box(Key(Red)), 'd': Door(Red), 'h': Box(Potion(5)), 'a': Box(AttackGem(1)),
        'm': Monster(name: \"Imp\", attack: 3, defense: 0, hp: 4, exp: 1),
        'z': Boss(name: \"King\", attack: 3, defense: 0, hp: 4, exp: 1)}})"
    );
    Collection::read(text.as_bytes())
}

fn of_5000_turns(name: &str) -> Level {
    let level = if name == "tower" {
        long_tower()
    } else {
        read()
    }
    .level(0)
    .unwrap()
    .clone();
    assert_eq!(Game::replay(&level, level.moves()).turns(), 5000);
    level
}

/// The longest seek forward.
#[divan::bench(args = ["contest", "tower"])]
fn seek_from_start_to_end(bencher: Bencher, name: &str) {
    let level = of_5000_turns(name);
    bencher
        .with_inputs(|| Game::new(&level))
        .bench_local_refs(|game| {
            for &dir in level.moves() {
                game.play(dir);
            }
        });
}

/// The longest seek back.
#[divan::bench(args = ["contest", "tower"])]
fn seek_from_end_to_start(bencher: Bencher, name: &str) {
    let level = of_5000_turns(name);
    bencher
        .with_inputs(|| Game::replay(&level, level.moves()))
        .bench_local_refs(|game| game.rewind(0));
}

/// The search behind a hint in a tower of ten floors, after so many turns.
#[divan::bench(args = [0, 100, 200, 300, 400], sample_count = 5)]
fn first_win_in_the_finale(bencher: Bencher, turns: usize) {
    let file = Collection::open(FINALE);
    let level = file.level(0).unwrap();
    let search = || {
        solve(
            level,
            &level.moves()[..turns],
            &Options::default(),
            &Control::default(),
        )
    };
    bencher.bench_local(|| assert!(search().route().is_some()));
}
