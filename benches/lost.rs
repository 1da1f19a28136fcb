//! How soon a lost level has its verdict and its reason. The levels are the campaign's dungeons,
//! each with a boss of half as much attack and HP again.

mod support;

use std::{fs, time::Instant};

use rpg_extreme::{
    level::Collection,
    reason_for_loss,
    solver::{Control, Options, Verdict, solve},
};
use support::quantile;

/// None for a level without a boss.
fn with_stronger_boss(text: &str) -> Option<String> {
    let mut text = text.to_owned();
    let boss = text.find("Boss(")?;
    for field in ["attack: ", "hp: "] {
        let start = boss + text[boss..].find(field)? + field.len();
        let end = start + text[start..].find(',')?;
        let old: u32 = text[start..end].parse().ok()?;
        text.replace_range(start..end, &(old * 3 / 2 + 1).to_string());
    }
    Some(text)
}

fn main() {
    let mut seconds = Vec::new();
    let mut undecided = 0;
    let chapters = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels")).unwrap();
    let files = chapters
        .flatten()
        .flat_map(|chapter| fs::read_dir(chapter.path()));
    for file in files.flatten().flatten() {
        let text = fs::read_to_string(file.path()).unwrap();
        let Some(text) = with_stronger_boss(&text) else {
            continue;
        };
        let collection = Collection::read(text.as_bytes());
        let level = collection.level(0).unwrap();
        let started = Instant::now();
        match solve(level, &[], &Options::default(), &Control::default()) {
            Verdict::Solved(_) => {}
            Verdict::Unknown => undecided += 1,
            Verdict::Unsolvable => {
                let reason = reason_for_loss(level).unwrap();
                let taken = started.elapsed().as_secs_f64();
                println!("{taken:5.2} s {}: {reason}", level.title());
                seconds.push(taken);
            }
        }
    }
    println!(
        "{} lost, {undecided} undecided; median {:.3} s, slowest {:.2} s",
        seconds.len(),
        quantile(&seconds, 0.5),
        quantile(&seconds, 1.0)
    );
}
