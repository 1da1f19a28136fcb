//! Reading, playing and seeking on the contest's largest level.

mod support;

use divan::Bencher;
use rpg_extreme::{level::Collection, turn::Game};
use support::LARGEST;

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

/// The longest seek forward.
#[divan::bench]
fn seek_from_start_to_end(bencher: Bencher) {
    let file = read();
    let level = file.level(0).unwrap();
    bencher
        .with_inputs(|| Game::new(level))
        .bench_local_refs(|game| level.moves().iter().for_each(|&dir| game.play(dir)));
}

/// The longest seek back.
#[divan::bench]
fn seek_from_end_to_start(bencher: Bencher) {
    let file = read();
    let level = file.level(0).unwrap();
    bencher.with_inputs(|| Game::replay(level, level.moves())).bench_local_refs(|game| game.rewind(0));
}
