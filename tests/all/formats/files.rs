//! Files as people really save them, and what is said of bad ones.

use rpg_extreme::level::{Collection, moves};

use crate::support::{Folder, json_lines, level};

const DUNGEON: &str = "2 4\n@B&M\n.^..\nRRR\n1 3 Rat 3 1 4 2\n1 4 King 4 1 6 5\n1 2 O CO\n";
const PACK: &str = "; One\n#####\n#@$.#\n#####\n\n; Two\n######\n#@$ .#\n######\n";

#[test]
fn a_messy_file_reads_like_the_clean_one() {
    for clean in [DUNGEON, PACK] {
        let utf16 = |bytes: fn(u16) -> [u8; 2]| {
            format!("\u{feff}{clean}")
                .encode_utf16()
                .flat_map(bytes)
                .collect()
        };
        let texts = [
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.replace('\n', "  \n"),
            clean.replace(' ', "\u{a0}"),
            format!("\u{feff}\n\n{}", clean.trim_end()),
            format!("```text\n{clean}```\n"),
            format!("<pre>{clean}</pre>"),
            clean.replace('\n', "\n\n"),
        ];
        for bytes in texts
            .map(String::into_bytes)
            .into_iter()
            .chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)])
        {
            assert_eq!(
                Collection::read(&bytes).level(0),
                Some(&level(clean)),
                "{:?}",
                String::from_utf8_lossy(&bytes)
            );
        }
    }
}

#[test]
fn a_board_opens_where_the_guess_at_its_encoding_would_fail() {
    let spaced = PACK
        .replace("#@$ .#", "#@$\u{a0}.#")
        .replace("; ", ";\u{a0}")
        .replace("######", "\u{a0}\u{a0}######")
        .replace("#@$\u{a0}", "\u{a0}\u{a0}#@$\u{a0}");
    let latin = encoding_rs::WINDOWS_1252.encode(&spaced).0.into_owned();
    let unmarked =
        |bytes: fn(u16) -> [u8; 2]| spaced.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    for bytes in [
        latin,
        unmarked(u16::to_le_bytes),
        unmarked(u16::to_be_bytes),
    ] {
        assert_eq!(
            Collection::read(&bytes).level(1),
            Some(Collection::read(spaced.as_bytes()).level(1).unwrap())
        );
    }
}

#[test]
fn each_text_goes_to_the_level_that_owns_it() {
    for case in json_lines(include_str!("../../data/sokoban-texts.jsonl")) {
        let folder = Folder::with(&[("pack", case["text"].as_str().unwrap())]);
        let xml = folder.run("convert pack - --to slc").out;
        let ends = json_lines(&folder.run("run pack --json").out);
        let wanted = case["levels"].as_array().unwrap();
        let found: Vec<&str> = xml.split("<Level ").skip(1).collect();
        assert_eq!(found.len(), wanted.len(), "{case}");
        for ((wanted, xml), end) in wanted.iter().zip(found).zip(ends) {
            let rows: Vec<&str> = xml
                .split("<L>")
                .skip(1)
                .map(|row| row.split_once("</L>").unwrap().0)
                .collect();
            assert_eq!(wanted["board"], serde_json::json!(rows), "{case}");
            assert!(
                end["title"]
                    .as_str()
                    .unwrap()
                    .contains(wanted["title"].as_str().unwrap_or("")),
                "{case}: {end}"
            );
            assert_eq!(
                xml.split_once("Copyright=\"")
                    .map(|(_, rest)| rest.split_once('"').unwrap().0),
                wanted["author"].as_str(),
                "{case}"
            );
            assert_eq!(
                end["outcome"],
                wanted["outcome"].as_str().unwrap_or("unfinished"),
                "{case}"
            );
        }
    }
}

#[test]
fn a_stored_games_notes_stay_with_it_through_ron_and_back() {
    let text = "Collection: Set\nAuthor: North\n\nPantry\n\n######\n#@$ .#\n######\nComment: x\n\nSolution:\nRR\nAuthor: South\nTime: 00:01\n";
    let folder = Folder::with(&[("a.sok", text)]);
    assert_eq!(
        ["convert a.sok a.ron", "convert a.ron b.sok"].map(|line| folder.run(line).err),
        ["", ""]
    );
    assert!(
        folder
            .read("a.ron")
            .contains(r#"moves: "RR", notes: "Author: South\nTime: 00:01""#)
    );
    assert_eq!(folder.read("b.sok"), text);
}

#[test]
fn a_sample_may_be_pasted_with_its_output() {
    for input in [DUNGEON, "3 5\n#####\n#wb+#\n#####\nR\n"] {
        let output = Folder::with(&[]).feed("run", input).out;
        for between in ["", "\n", "Sample Output 1\n", "\n예제 출력 1\n\n"] {
            let file = Collection::read(format!("{input}{between}{output}").as_bytes());
            assert_eq!(
                (file.count(), file.level(0), file.problems(0)),
                (1, Some(&level(input)), &[][..]),
                "{between:?}"
            );
        }
    }
}

#[test]
fn ron_is_read_however_it_is_spelled_and_commented() {
    let clean = r#"(version: 1, title: "a, (b", rules: Dungeon, map: ["@K"], legend: {'K': Boss(name: "K", attack: 1, defense: 2, hp: 3, exp: 4)})"#;
    let texts = [
        clean.replace("defense", "defence"),
        clean.replace(
            ", rules",
            " /* one, /* two) */ */ // it's \"three\n, /**/ rules /**/",
        ),
        clean.replace(r#""a, (b""#, r##"Some(r#"a, (b"#), par: None"##),
        format!("#![enable(implicit_some)]\n// (\nLevel{clean} // )"),
    ];
    for text in &texts {
        assert_eq!(level(text), level(clean), "{text}");
    }
}

#[test]
fn contest_lines_may_come_in_any_order_and_case() {
    assert_eq!(
        level("2\t4\n@B&M\n.^..\n\nrrr\n1 2 o co\n1 4 King 4 1 6 5\n1 3 Rat 3 1 4 2"),
        level(DUNGEON)
    );
}

#[test]
fn titles_in_older_encodings_are_read() {
    let titles = [
        (encoding_rs::WINDOWS_1252, "Déjà vu à Noël"),
        (encoding_rs::SHIFT_JIS, "はじめての倉庫番"),
        (encoding_rs::EUC_KR, "첫 번째 창고입니다"),
    ];
    for (encoding, title) in titles {
        let text = PACK.replace("One", title);
        assert_eq!(
            Collection::read(&encoding.encode(&text).0)
                .level(0)
                .unwrap()
                .title(),
            title
        );
    }
}

#[test]
fn run_length_rows_and_stored_solutions_are_read() {
    let packed = level("5#|#@$.#|5#\nSolution\nR\n");
    assert_eq!(moves::letters(packed.moves()), "R");
}

#[test]
fn each_board_gets_its_own_title_whatever_stands_round_it() {
    let board = "#####\n#@$.#\n#####\n";
    let files = [
        format!("My collection\n; 1\n{board}\n; 2\n{board}"),
        format!("Title: 1\nAuthor: A\n{board}\nTitle: 2\n{board}"),
        format!("(c) 2001 \"Me\"\nNumber of levels: 2\n\n; 1\n{board}\n; 2\n{board}"),
        format!("Levels\n2001 2002\nwww.web.be\n\n; 1\n{board}\n; 2\n{board}"),
        format!("; 1\n{board}Comment:\n\n; 2\n{board}Comment: text\nComment-End:\n"),
    ];
    for text in files {
        let file = Collection::read(text.as_bytes());
        let titles: Vec<_> = (0..file.count())
            .map(|index| file.level(index).map(|level| level.title()))
            .collect();
        assert_eq!(titles, [Some("1"), Some("2")], "{text}");
    }
    assert_eq!(
        ["### Level ###", "### Bob ###"]
            .map(|title| level(&format!("{title}\n{board}")).title() == title),
        [true; 2]
    );
}

#[test]
fn contest_text_is_found_under_a_banner_and_beside_stray_fences() {
    for text in [
        format!("#####\n#####\n{DUNGEON}"),
        format!("{DUNGEON}```\n"),
        format!("```\n```\n```\n{DUNGEON}```\n"),
    ] {
        assert_eq!(level(&text), level(DUNGEON), "{text}");
    }
}

#[test]
fn one_faulty_level_does_not_stop_the_rest() {
    let file = Collection::read(PACK.replace("#@$.#", "#@$$#").as_bytes());
    assert_eq!(
        (file.level(0), file.level(1).map(|level| level.title())),
        (None, Some("Two"))
    );
}

#[test]
fn each_mistake_is_named_with_its_place() {
    let ron = |fields: &str| format!("(\nversion: 1,\nrules: Sokoban,\n{fields}\n)");
    let cases = [
        (String::new(), (1, 1), "empty"),
        (DUNGEON.replace(".^..", ".^."), (3, 4), "3 tiles"),
        (DUNGEON.replace("RRR", "RXR"), (4, 2), "unknown move `X`"),
        (
            DUNGEON.replace("4 2", "0 2"),
            (5, 13),
            "HP must be 1 to 1000000",
        ),
        (DUNGEON.replace("CO", "ZZ"), (7, 7), "unknown accessory"),
        ("513 513\n@M\n".to_owned(), (1, 1), "512"),
        (DUNGEON.replace("RRR", "R*R"), (4, 2), "unknown move `*`"),
        (
            DUNGEON.replacen("2 4", "2 x", 1) + DUNGEON,
            (1, 1),
            "rows and columns",
        ),
        (DUNGEON.replacen("2 4\n", "", 1), (1, 1), "rows and columns"),
        (format!("1 3\n@xy\n{DUNGEON}"), (1, 1), "0 rows"),
        (
            "3 5\n#####\n#wb+#\n#####\nRXY\n".repeat(2),
            (5, 2),
            "unknown move `X`",
        ),
        (
            "#####\n#@$.#\n#   #\n# x\n#$ .#\n#####\n".to_owned(),
            (4, 1),
            "cut off",
        ),
        (
            "#####\n#@$.#\n#   #\n\n#####\n".to_owned(),
            (5, 1),
            "cut off",
        ),
        (
            ron("title: \"a\"\nmap: [\"@$+\"],"),
            (4, 11),
            "a comma is missing",
        ),
        (ron("map: [\"@$+\"], map: [],"), (4, 15), "second time"),
        (
            "#####\n#@$.#\n#####\nSolution\nrxR\n".to_owned(),
            (5, 1),
            "kept as a note",
        ),
        (
            format!("My level\n{}", ron("map: [\"@$+\"],")),
            (1, 1),
            "My",
        ),
        (ron("map: [\"@$+x\"],"), (4, 11), "not in the legend"),
        (ron("mapp: [\"@$+\"],"), (4, 1), "`mapp`"),
        (
            ron("map: [\"@$+\"], moves: \"9999(9999R)\","),
            (4, 33),
            "1000000",
        ),
        (
            ron("map: [\"@$+\"],").replace("version: 1", "version: 99"),
            (2, 10),
            "newer",
        ),
    ];
    for (text, (line, column), words) in cases {
        let file = Collection::read(text.as_bytes());
        let problem = file
            .problems(0)
            .iter()
            .find(|problem| problem.to_string().contains(words));
        let place = problem.map(|problem| file.line_and_column(0, problem));
        assert_eq!(
            place,
            Some((line, column)),
            "{text}\n{:?}",
            file.problems(0)
        );
    }
}

const BOARD: &str = "#####\n#@$.#\n#####\n";

/// What `convert` makes of `text`, which it must do without a warning.
fn converted(text: &str, format: &str) -> String {
    let ran = Folder::with(&[]).feed(&format!("convert - - --to {format}"), text);
    assert_eq!(ran.err, "", "{text}");
    ran.out
}

#[test]
fn a_name_above_untitled_levels_is_the_collections() {
    let headers = [
        ("Garden Set\n\n", "Garden Set"),
        ("Garden Set\n", "Garden Set"),
        ("Garden 2\n\n", "Garden 2"),
        (
            "; Garden Set\n\n; Copyright: Ann\n;\n; Two small rooms.\n\n",
            "Garden Set",
        ),
    ];
    for (header, name) in headers {
        let ron = converted(&format!("{header}{BOARD}\n{BOARD}"), "ron");
        let (top, levels) = ron.split_once("levels:").unwrap();
        assert!(
            top.contains(&format!("title: \"{name}\"")) && !levels.contains("title:"),
            "{ron}"
        );
    }
}

#[test]
fn authors_are_taken_and_a_copyright_stays_a_note() {
    let ron = converted(
        &format!("Authors: Ann and Bo\nCopyright: (c) 2020\n\n{BOARD}\n{BOARD}"),
        "ron",
    );
    assert!(
        ron.contains("author: \"Ann and Bo\"") && ron.contains("notes: \"Copyright: (c) 2020\""),
        "{ron}"
    );
    assert!(!converted(&format!("{BOARD}Copyright: free to use\n"), "ron").contains("author"));
}

#[test]
fn half_a_comment_block_leaves_only_its_text() {
    for half in ["Comment:\nPush it east.\n", "Push it east.\nComment-End:\n"] {
        let ron = converted(&format!("{BOARD}Title: One\n{half}\n{BOARD}"), "ron");
        assert!(ron.contains("notes: \"Push it east.\""), "{ron}");
    }
}

#[test]
fn rows_with_their_numbers_in_front_are_refused_with_the_cause() {
    for (first, separator) in [
        (1, "|"),
        (0, ": "),
        (9, " "),
        (41, "\t"),
        (1, ". "),
        (1, ""),
        (1, " | "),
    ] {
        let rows = BOARD
            .lines()
            .zip(first..)
            .map(|(row, number)| format!("{number:2}{separator}{row}\n"));
        let text: String = rows.collect();
        let file = Collection::read(text.as_bytes());
        assert!(
            file.problems(0)
                .iter()
                .any(|problem| problem.to_string().contains("numbers in front")),
            "{text}"
        );
    }
    assert_eq!(level("5#\n#@$.#\n5#\n"), level(BOARD));
}

#[test]
fn every_board_that_is_written_has_a_line_above_it() {
    let text = converted(&format!("{BOARD}Comment: dusty\n\n{BOARD}"), "xsb");
    assert_eq!(text, format!("1\n\n{BOARD}Comment: dusty\n\n2\n\n{BOARD}"));
}

#[test]
fn a_game_in_reverse_mode_is_written_where_other_programs_find_it() {
    let text =
        format!("One\n\n{BOARD}\nSolution\nR\n\nBackward\n[r]L[l\nr]\nAuthor: Bo\n\nAgain\n[]L\n");
    assert_eq!(converted(&converted(&text, "ron"), "xsb"), text);
}

#[test]
fn a_name_above_the_first_board_is_its_own_where_only_the_others_have_title_fields() {
    let board = "#####\n#@$.#\n#####\n";
    let file = rpg_extreme::level::Collection::read(
        format!("First\n{board}\n{board}Title: Second\n").as_bytes(),
    );
    assert_eq!(
        [0, 1].map(|index| file.level(index).unwrap().title()),
        ["First", "Second"]
    );
}

#[test]
fn a_board_of_hexagons_is_refused_by_name_and_a_diamond_of_squares_is_not() {
    for hexoban in [
        "  # # # # #\n # @       #\n  #   $     #\n   #     .   #\n    # # # # #\n",
        "--#-#-#-#\n-#-@-$-.-#\n--#-#-#-#\n",
    ] {
        let ran = Folder::with(&[]).feed("solve -", hexoban);
        assert!(
            ran.status == Some(1) && ran.err.contains("Hexoban"),
            "{}",
            ran.err
        );
    }
    let diamond = "   #\n  # #\n # . #\n#     #\n # $ #\n# #@# #\n #####\n";
    assert_eq!(Folder::with(&[]).feed("run -", diamond).status, Some(0));
}

#[test]
fn only_a_win_is_written_as_a_solution() {
    for (moves, name) in [
        ("R", "Saved game"),
        ("R*RR", "Saved game"),
        ("RRR", "Solution"),
    ] {
        let text = format!("#######\n#@$  .#\n#######\nTitle: Hall\n{moves}\n");
        let written = Folder::with(&[]).feed("convert - - --to xsb", &text).out;
        assert!(
            written.ends_with(&format!("\n{name}\n{moves}\n")),
            "{written}"
        );
    }
}

#[test]
fn a_folder_is_checked_without_its_prose_but_with_a_faulty_level_in_a_text_file() {
    let folder = Folder::with(&[
        ("a.xsb", "#####\n#@$.#\n#####\n"),
        ("about.txt", "These levels are free to share.\n"),
        (
            "README.txt",
            "A board looks like this:\n\n#####\n#@?.#\n#####\n",
        ),
    ]);
    assert!(
        folder
            .run("check .")
            .out
            .starts_with("1 level in 1 file: 0 errors")
    );
    std::fs::write(folder.path("b.txt"), "#####\n#@?.#\n#####\n").unwrap();
    assert_eq!(folder.run("check .").status, Some(1));
}

#[test]
fn a_flag_may_stand_between_the_files_of_a_conversion() {
    let pack = "; One\n#####\n#@$.#\n#####\n\n; Two\n######\n#@$ .#\n######\n";
    let folder = Folder::with(&[("a.xsb", pack)]);
    assert_eq!(folder.run("convert a.xsb --level 2 b.xsb").status, Some(0));
    assert!(folder.read("b.xsb").starts_with("Two\n"));
    assert_eq!(folder.run("convert a.xsb").status, Some(2));
}
