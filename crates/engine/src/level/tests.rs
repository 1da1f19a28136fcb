use proptest::prelude::*;

use super::{
    About, Cause, Collection, Draft, Info, Level, Occupant, Pack, Rules, Save,
    format::{Format, Written},
    samples,
};
use crate::turn::Game;

/// Each looks like something that a reader gives a meaning to.
const TITLES: [&str; 37] = [
    "ห้องเก็บของ",
    "می\u{200c}خواهم",
    "क्षत्रिय",
    "倉庫\u{3000}番",
    "👩\u{200d}🔧 e\u{301}",
    "",
    "",
    "Plain",
    "Level 7",
    "12",
    "<a> & \"b\" 'c'",
    "#####",
    "#@$.#",
    "3 4",
    "; x",
    "Title: y",
    "LLRR",
    "L2",
    "Dull",
    "한글 제목",
    "```",
    "a \\ b // c",
    "Solution",
    "Solution:",
    "Moves",
    "Comment: x",
    "Comment:",
    "Comment-End:",
    "Author: z",
    "<pre>",
    "<?xml",
    "(version: 1, map: [",
    "> quoted",
    "~",
    "[rr]L",
    "Par: 3",
    "a\0b\u{1b}[31m",
];
const PASSAGES: [&str; 5] = [
    "4 5\n#####\n#wb+#\n#...#\n#####\nDUR",
    "1 2\n@M\n1 2 A 1 1 1 1",
    "#####\n#@$.#\n#####",
    "```\n(version: 1)\n```",
    "a\u{c}b\r\nc\u{a0}]]>",
];

fn line() -> impl Strategy<Value = String> {
    prop::sample::select(&TITLES[..]).prop_map(str::to_owned)
}

fn notes() -> impl Strategy<Value = String> {
    let part =
        prop_oneof![3 => line(), 1 => prop::sample::select(&PASSAGES[..]).prop_map(str::to_owned)];
    prop::collection::vec(part, 0..4).prop_map(|parts| parts.join("\n"))
}

fn with_texts(levels: impl Strategy<Value = Level>) -> impl Strategy<Value = Level> {
    let save = (line(), samples::moves(80), samples::moves(2), notes()).prop_map(
        |(title, moves, redo, notes)| Save {
            title,
            moves,
            redo,
            notes,
        },
    );
    (
        levels,
        [line(), line(), line()],
        notes(),
        samples::moves(20),
        prop::collection::vec(save, 0..3),
    )
        .prop_map(|(level, [title, author, hint], notes, moves, saves)| {
            Draft {
                info: Info {
                    title,
                    author,
                    hint,
                    notes,
                    moves,
                    saves,
                    ..Info::default()
                },
                ..level.draft().clone()
            }
            .validate()
            .unwrap()
        })
}

fn titled() -> impl Strategy<Value = Level> {
    with_texts(samples::level())
}

fn anew(format: Format, about: &About, levels: &[Level]) -> Result<Written, Cause> {
    Pack::of_levels(about.clone(), levels).write_anew(format)
}

fn written(format: Format, levels: &[Level]) -> String {
    anew(format, &About::default(), levels).unwrap().text
}

fn nameless(level: &Level) -> Vec<Occupant> {
    let plain = |thing: &Occupant| {
        thing
            .monster()
            .map_or(thing.clone(), |monster| samples::monster(monster.foe))
    };
    level.draft().occupants.values().map(plain).collect()
}

proptest! {
    #![proptest_config(samples::seeded(400))]

    #[test]
    fn every_writers_output_reads_back_to_the_same_level(level in titled()) {
        for format in Format::all_for(&[level.draft()]) {
            let Written { text, losses } = anew(format, &About::default(), std::slice::from_ref(&level)).unwrap();
            let is_whole = !losses.iter().any(|loss| matches!(loss, Cause::TextChanged { what: "title" }));
            let file = Collection::read(text.as_bytes());
            let read = file.level(0).unwrap_or_else(|| panic!("{:?}\n{text}", file.problems(0)));
            prop_assert_eq!((file.count(), file.format), (1, Some(format)));
            prop_assert_eq!(Game::new(read).board_rows(), Game::new(&level).board_rows());
            prop_assert_eq!(nameless(read), nameless(&level));
            prop_assert!(format == Format::Slc || read.moves() == level.moves(), "{text}");
            prop_assert!(format == Format::Text || level.title().is_empty() || (read.title() == level.title()) == is_whole, "{text}");
            prop_assert!(format != Format::Ron || *read == level);
        }
    }

    #[test]
    fn a_collection_with_hostile_text_reads_back_in_every_format(
        levels in prop::collection::vec(with_texts(samples::sokoban()), 1..4),
        (title, author, notes) in (line(), line(), notes()),
    ) {
        let about = About { title, author, notes, legend: Vec::new() };
        for format in Format::all_for(&[levels[0].draft()]) {
            let Written { text, losses } = anew(format, &about, &levels).map_err(|cause| TestCaseError::fail(format!("{format:?}: {cause}")))?;
            let file = Collection::read(text.as_bytes());
            prop_assert!(file.count() == levels.len() && !text.contains(|c: char| c.is_control() && c != '\n'), "{text}");
            for (index, level) in levels.iter().enumerate() {
                let old = level.info();
                let new = file.level(index).unwrap().info();
                prop_assert_eq!(&file.level(index).unwrap().draft().occupants, &level.draft().occupants);
                prop_assert!(format == Format::Slc || old.moves == new.moves, "{text}");
                prop_assert!(!losses.is_empty() || (&old.author, old.notes.trim()) == (&new.author, new.notes.trim()), "{text}");
            }
        }
    }



    #[test]
    fn a_mutated_file_gives_a_level_or_an_error_with_a_place(
        level in titled(),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..3_usize, "[ -~\n\t\r한é้😀\u{3000}]{0,3}|[0-9]{1,22}|/[/*][한글 ]{1300,1500}"), 1..6),
    ) {
        for format in Format::all_for(&[level.draft()]) {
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
fn what_could_not_be_read_back_is_refused() {
    let mut open = Draft::filled(Rules::Sokoban, 3, 512, crate::rules::Terrain::Floor);
    let row = [
        (Some(Occupant::Player), false),
        (Some(Occupant::Crate), false),
        (None, true),
    ];
    for (cell, (thing, is_goal)) in open.terrain.cells().zip(row) {
        open.put(
            cell,
            if is_goal {
                crate::rules::Terrain::Goal
            } else {
                crate::rules::Terrain::Floor
            },
            thing,
        );
    }
    let open = open.validate().unwrap();
    let wordy = open.with_info(|info| info.notes = "\0".repeat(17 << 20));
    for (format, level, cause) in [
        (Format::Xsb, &open, "512×512"),
        (Format::Slc, &open, "512×512"),
        (Format::Ron, &wordy, "32 MiB"),
    ] {
        let refusal = anew(format, &About::default(), std::slice::from_ref(level))
            .err()
            .unwrap();
        assert!(refusal.to_string().contains(cause), "{refusal}");
    }
}

#[test]
fn ron_keeps_text_of_any_script_as_it_was_typed() {
    let level = Collection::read(b"#####\n#@$.#\n#####\n")
        .level(0)
        .unwrap()
        .clone();
    for title in &TITLES[..3] {
        let titled = level.with_info(|info| info.title = (*title).to_owned());
        assert!(written(Format::Ron, &[titled]).contains(title));
    }
}

#[test]
fn comments_of_any_length_and_script_are_skipped() {
    for shift in 0..4 {
        let comments = format!(
            "//{}\n{}",
            " ".repeat(shift),
            "// 상자를 민다 😀\n".repeat(400)
        );
        let level = format!(
            r######"(rules: Sokoban {comments}, {comments} map: ["#####", "#@$+#", "#####"] {comments})"######
        );
        let pack = format!(
            "{comments}(version: 1, {comments} levels: [{comments}{level}{comments}, {level}]){comments}"
        );
        assert_eq!(Collection::read(pack.as_bytes()).levels().count(), 2);
    }
}

#[test]
fn a_syntax_error_in_one_level_of_a_ron_pack_leaves_the_others() {
    let level = r#"(rules: Sokoban, map: ["@$+"])"#;
    let pack = format!(
        "(version: 1, levels: [\n{level},\n{},\n{level},\n], title: \"Set\")",
        level.replace(',', "")
    );
    let file = Collection::read(pack.as_bytes());
    assert_eq!(
        file.levels().map(|(index, _)| index).collect::<Vec<_>>(),
        [0, 2]
    );
    assert_eq!(file.line_and_column(1, &file.problems(1)[0]).0, 3);
}
