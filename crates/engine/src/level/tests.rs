use proptest::{prelude::*, sample::Index};

use super::{
    About, Cause, Collection, Draft, Info, Level, Occupant, Pack, Rules, Save,
    census::{Case, Census},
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

fn reads_back(format: Format, level: &Level) -> Result<(), TestCaseError> {
    let Written { text, losses } =
        anew(format, &About::default(), std::slice::from_ref(level)).unwrap();
    let file = Collection::read(text.as_bytes());
    let Some(read) = file.level(0) else {
        panic!("{:?}\n{text}", file.problems(0));
    };
    prop_assert_eq!((file.count(), file.format), (1, Some(format)));
    prop_assert_eq!(Game::new(read).board_rows(), Game::new(level).board_rows());
    prop_assert_eq!(nameless(read), nameless(level));
    if format != Format::Slc {
        prop_assert_eq!(read.moves(), level.moves(), "{}", text);
    }
    if format != Format::Text && !level.title().is_empty() {
        let tells_of_change = losses
            .iter()
            .any(|loss| matches!(loss, Cause::TextChanged { what: "title" }));
        prop_assert_eq!(read.title() != level.title(), tells_of_change, "{}", text);
    }
    if format == Format::Ron {
        prop_assert_eq!(read, level);
    }
    Ok(())
}

/// RON holds every level, so only those that another format holds too are counted.
#[test]
fn every_writers_output_reads_back_to_the_same_level() {
    let census = Census::take(400, titled(), |level| {
        let mut formats = 0;
        for format in Format::all_for(&[level.draft()]) {
            reads_back(format, &level)?;
            formats += 1;
        }
        Ok(Case::run_if(formats > 1))
    });
    census.assert_run(150);
}

fn collection_reads_back(
    format: Format,
    about: &About,
    levels: &[Level],
) -> Result<(), TestCaseError> {
    let Written { text, losses } = anew(format, about, levels)
        .map_err(|cause| TestCaseError::fail(format!("{format:?}: {cause}")))?;
    let has_controls = text.contains(|letter: char| letter.is_control() && letter != '\n');
    prop_assert!(!has_controls, "{text}");
    let file = Collection::read(text.as_bytes());
    prop_assert_eq!(file.count(), levels.len(), "{}", text);
    for (index, level) in levels.iter().enumerate() {
        let old = level.draft();
        let new = file.level(index).unwrap().draft();
        prop_assert_eq!(&new.occupants, &old.occupants);
        if format != Format::Slc {
            prop_assert_eq!(&new.info.moves, &old.info.moves, "{}", text);
        }
        if losses.is_empty() {
            prop_assert_eq!(&new.info.author, &old.info.author, "{}", text);
            prop_assert_eq!(new.info.notes.trim(), old.info.notes.trim(), "{}", text);
        }
    }
    Ok(())
}

#[test]
fn a_collection_with_hostile_text_reads_back_in_every_format() {
    let levels = prop::collection::vec(with_texts(samples::sokoban()), 1..4);
    let cases = (levels, line(), line(), notes());
    let census = Census::take(400, cases, |(levels, title, author, notes)| {
        let about = About {
            title,
            author,
            notes,
            legend: Vec::new(),
        };
        let mut formats = Vec::new();
        for format in Format::all_for(&[levels[0].draft()]) {
            collection_reads_back(format, &about, &levels)?;
            formats.push(format);
        }
        Ok(Case::run_if(formats.contains(&Format::Xsb)))
    });
    census.assert_run(400);
}

/// Some bytes of a file, replaced by others.
#[derive(Debug)]
struct Mutation {
    at: Index,
    removed: usize,
    inserted: String,
}

impl Mutation {
    fn any() -> impl Strategy<Value = Self> {
        let inserted = "[ -~\n\t\r한é้😀\u{3000}]{0,3}|[0-9]{1,22}|/[/*][한글 ]{1300,1500}";
        (any::<Index>(), 0..3_usize, inserted).prop_map(|(at, removed, inserted)| Self {
            at,
            removed,
            inserted,
        })
    }

    fn apply(&self, bytes: &mut Vec<u8>) {
        let start = self.at.index(bytes.len());
        let end = bytes.len().min(start + self.removed);
        bytes.splice(start..end, self.inserted.bytes());
    }
}

fn has_a_level_or_a_placed_error(file: &Collection, index: usize) -> Result<(), TestCaseError> {
    let problems = file.problems(index);
    let has_error = problems.iter().any(|problem| problem.is_error());
    prop_assert_eq!(file.level(index).is_none(), has_error);
    let lines = 1..=file.source.text.lines().count() + 1;
    for problem in problems {
        let (line, column) = file.line_and_column(index, problem);
        prop_assert!(lines.contains(&line) && column > 0);
    }
    Ok(())
}

/// Only the cases in which a mutation has broken a level are counted.
#[test]
fn a_mutated_file_gives_a_level_or_an_error_with_a_place() {
    let cases = (titled(), prop::collection::vec(Mutation::any(), 1..6));
    let census = Census::take(400, cases, |(level, mutations)| {
        let mut is_broken = false;
        for format in Format::all_for(&[level.draft()]) {
            let mut bytes = written(format, std::slice::from_ref(&level)).into_bytes();
            for mutation in &mutations {
                mutation.apply(&mut bytes);
            }
            let file = Collection::read(&bytes);
            for index in 0..file.count() {
                has_a_level_or_a_placed_error(&file, index)?;
                is_broken |= file.level(index).is_none();
            }
        }
        Ok(Case::run_if(is_broken))
    });
    census.assert_run(300);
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
