//! A medal that was earned is kept when a par is made harder.

use std::path::Path;

use crate::{
    app::{
        library::{LevelKey, Medal, Record, Solution, par_raises},
        platform::Disk,
    },
    level::{Collection, Level},
};

fn built_in(name: &str) -> Level {
    let levels = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels");
    let file = Collection::open(levels.join(name));
    file.level(0).expect(name).clone()
}

fn with_par(level: &Level, par: u32) -> Level {
    level.with_info(|info| {
        info.par = Some(par);
        info.moves.clear();
    })
}

fn lighthouse() -> Level {
    built_in("13-spires/01-the-dark-lighthouse.ron")
}

/// As every release so far has stored one.
fn released_record(level: &Level, score: u32) -> Record {
    let mut record = Record::default();
    let text = format!("(moves: \"R\", score: {score}, own: true)");
    record.add(level.objective(), ron::from_str(&text).unwrap());
    record
}

fn win(record: &mut Record, level: &Level, score: usize) {
    let win = Solution {
        moves: "L".to_owned(),
        score,
        own: true,
        par_raises: par_raises(level),
    };
    record.add(level.objective(), win);
}

#[test]
fn a_win_on_a_released_par_still_has_its_medal() {
    let list = include_str!("../../../../tests/data/released-pars.txt");
    let lines: Vec<&str> = list.lines().filter(|it| !it.starts_with('#')).collect();
    assert!(lines.len() > 100);
    for line in lines {
        let (name, par) = line.split_once(' ').unwrap();
        let level = built_in(name);
        assert_eq!(
            released_record(&level, par.parse().unwrap()).medal(&level),
            Some(Medal::Par),
            "add to FORMER_PARS: title: {:?}, digest: {:?}, pars: &[{par}]",
            level.title(),
            LevelKey::of(&level).0,
        );
    }
}

#[test]
fn a_harder_par_keeps_the_record_and_each_medal() {
    let ministry = built_in("13-spires/02-the-ministry-of-ascent.ron");
    for (level, par) in [(lighthouse(), 4362), (ministry, 37571)] {
        let harder = with_par(&level, par * 2);
        assert_eq!(LevelKey::of(&harder), LevelKey::of(&level));
        let medal = |score| released_record(&harder, score).medal(&harder);
        assert_eq!(medal(par), Some(Medal::Par));
        assert_eq!(medal(par - 1), Some(Medal::Near));
        assert_eq!(medal(par / 2), Some(Medal::Won));
    }
}

#[test]
fn a_new_win_is_judged_by_the_new_par_and_takes_no_medal_away() {
    let harder = with_par(&lighthouse(), 4400);
    let mut modest = released_record(&harder, 2000);
    win(&mut modest, &harder, 4370);
    assert_eq!(modest.medal(&harder), Some(Medal::Near));

    let mut golden = released_record(&harder, 4362);
    win(&mut golden, &harder, 4370);
    assert_eq!(golden.own_best(), Some(4370));

    let folder = tempfile::TempDir::new().unwrap();
    let disk = Disk::new(folder.path().to_owned(), std::sync::mpsc::channel().0);
    for record in [modest, golden] {
        disk.update("record.ron", |stored: &mut Record| {
            stored.merge(record.clone(), &Record::default());
        });
        let stored: Record = disk.load("record.ron");
        assert_eq!(stored.medal(&harder), record.medal(&harder));
    }
    let stored: Record = disk.load("record.ron");
    assert_eq!(stored.medal(&harder), Some(Medal::Par));
}
