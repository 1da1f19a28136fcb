//! What the benchmarks share.

// Each benchmark is a crate of its own and uses only some of this.
#![allow(dead_code)]

pub const BINARY: &str = env!("CARGO_BIN_EXE_rpg-extreme");
/// The contest's largest size: 100×100, 9,031 monsters, 5,000 turns.
pub const LARGEST: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/rpg-max.in");

pub const MINISTRY: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/levels/13-spires/02-the-ministry-of-ascent.ron"
);

/// What follows `--` on Cargo's command line.
pub fn arguments() -> Vec<String> {
    std::env::args()
        .skip(1)
        .filter(|argument| argument != "--bench")
        .collect()
}

/// The value that this share of the values are below.
pub fn quantile(values: &[f64], share: f64) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[((sorted.len() - 1) as f64 * share).round() as usize]
}

/// Contest text with a monster of its own on every cell but the hero's.
pub fn crowded_dungeon(side: usize) -> String {
    let tiles = format!("@{}M", "&".repeat(side * side - 2));
    let rows: String = (0..side)
        .map(|row| format!("{}\n", &tiles[row * side..][..side]))
        .collect();
    let monster = |at: usize| {
        format!(
            "{} {} Imp{at} {} 1 {} 1\n",
            at / side + 1,
            at % side + 1,
            at % 7 + 1,
            at % 5 + 1
        )
    };
    format!(
        "{side} {side}\n{rows}RD\n{}",
        (1..side * side).map(monster).collect::<String>()
    )
}
