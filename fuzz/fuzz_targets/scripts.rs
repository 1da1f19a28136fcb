//! Text of many scripts, in every place where a level may have text, is read without a panic.
//!
//! Random bytes are seldom valid UTF-8 for long, so `levels` hardly ever gets to a slice through a
//! wide letter.

#![no_main]

use rpg_extreme::level::Collection;

/// Letters of one to four bytes, combining marks, right-to-left text, and what opens or ends
/// something.
const PIECES: [&str; 24] = [
    "a",
    " ",
    "é",
    "한",
    "글",
    "ที่",
    "้",
    "漢",
    "عربي",
    "ש",
    "😀",
    "\u{3000}",
    "\u{200d}",
    "\u{feff}",
    "\n",
    "\"",
    "'",
    "\\",
    "/*",
    "*/",
    "//",
    "#",
    ";",
    ":",
];

const FILES: [&str; 4] = [
    "/* % */ (version: 1, rules: Sokoban, title: \"%\", map: [\"#@$.#\"], // %\n notes: \"%\")",
    "%\n\n; %\n#####\n#@$.#\n#####\nTitle: %\nComment:\n%\nComment-End:\n",
    "1 2\n@M\nR\n1 2 % 1 0 1 1\n",
    "<SokobanLevels><Title>%</Title><LevelCollection><Level Id=\"%\"><L>#@$.#</L></Level></LevelCollection></SokobanLevels>",
];

libfuzzer_sys::fuzz_target!(|runs: Vec<(u8, u16)>| {
    let mut text = String::new();
    for (piece, count) in runs {
        text += &PIECES[usize::from(piece) % PIECES.len()].repeat(usize::from(count % 2000));
    }
    for template in FILES {
        let file = Collection::read(template.replace('%', &text).as_bytes());
        for problem in file.problems(0) {
            let (line, column) = file.line_and_column(0, problem);
            assert!(line > 0 && column > 0);
        }
    }
});
