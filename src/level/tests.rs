use proptest::prelude::*;

use super::{About, Collection, Level, Occupant, format::Format, samples};
use crate::turn::Game;

const TITLES: [&str; 12] = [
    "",
    "Plain",
    "<a> & \"b\" 'c'",
    "#####",
    "#@$.#",
    "3 4",
    "; x",
    "Title: y",
    "LLRR",
    "한글 제목",
    "```",
    "a \\ b // c",
];

fn titled() -> impl Strategy<Value = Level> {
    (samples::level(), prop::sample::select(&TITLES[..]), samples::moves(20))
        .prop_map(|(level, title, moves)| level.with_info(|info| (info.title, info.moves) = (title.to_owned(), moves)))
}

fn written(format: Format, levels: &[Level]) -> String {
    format.write(&About::default(), levels).unwrap().text
}

fn nameless(level: &Level) -> Vec<Occupant> {
    let plain = |thing: &Occupant| thing.monster().map_or(thing.clone(), |monster| samples::monster(monster.foe));
    level.draft().occupants.values().map(plain).collect()
}

proptest! {
    #![proptest_config(samples::seeded(400))]

    #[test]
    fn every_writers_output_reads_back_to_the_same_level(level in titled()) {
        for &format in Format::all_for(level.draft()) {
            let text = written(format, std::slice::from_ref(&level));
            let file = Collection::read(text.as_bytes());
            let read = file.level(0).unwrap_or_else(|| panic!("{:?}\n{text}", file.problems(0)));
            prop_assert_eq!((file.count(), file.format), (1, Some(format)));
            prop_assert_eq!(Game::new(read).board_rows(), Game::new(&level).board_rows());
            prop_assert_eq!(nameless(read), nameless(&level));
            prop_assert!(format == Format::Slc || read.moves() == level.moves(), "{text}");
            prop_assert!(format == Format::Text || level.title().is_empty() || read.title() == level.title(), "{text}");
            prop_assert!(format != Format::Ron || *read == level);
        }
    }

    #[test]
    fn rewriting_one_level_keeps_the_others(levels in prop::collection::vec(samples::sokoban(), 4), index in 0..3_usize) {
        for &format in Format::all_for(levels[0].draft()) {
            let before = Collection::read(written(format, &levels[..3]).as_bytes());
            let after = Collection::read(before.with_level(index, &levels[3]).unwrap().text.as_bytes());
            prop_assert_eq!(after.count(), 3);
            for each in (0..3).filter(|&each| each != index) {
                prop_assert_eq!(after.level(each), before.level(each));
            }
            prop_assert_eq!(after.level(index).map(|level| &level.draft().occupants), Some(&levels[3].draft().occupants));
        }
    }

    #[test]
    fn a_mutated_file_gives_a_level_or_an_error_with_a_place(
        level in titled(),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..3_usize, "[ -~\n\t\r한]{0,3}|[0-9]{1,22}"), 1..6),
    ) {
        for &format in Format::all_for(level.draft()) {
            let mut bytes = written(format, std::slice::from_ref(&level)).into_bytes();
            for (at, length, new) in &edits {
                let at = at.index(bytes.len());
                bytes.splice(at..bytes.len().min(at + length), new.bytes());
            }
            let file = Collection::read(&bytes);
            for index in 0..file.count() {
                prop_assert_eq!(file.level(index).is_none(), file.problems(index).iter().any(|problem| problem.is_error()));
                for problem in file.problems(index) {
                    let (line, column) = file.line_and_column(index, problem);
                    prop_assert!((1..=file.source.text.lines().count() + 1).contains(&line) && column > 0);
                }
            }
        }
    }
}

#[test]
fn rewriting_a_level_under_a_comment_keeps_the_comment_and_the_version() {
    let text = "// one of my levels (old)\n(version: 1, rules: Sokoban, map: [\"@$+\"])";
    let file = Collection::read(text.as_bytes());
    let out = file.with_level(0, file.level(0).unwrap()).unwrap();
    assert!(out.text.starts_with("// one of my levels (old)\n") && out.losses.is_empty(), "{out:?}");
    assert_eq!(Collection::read(out.text.as_bytes()).level(0), file.level(0));
}
