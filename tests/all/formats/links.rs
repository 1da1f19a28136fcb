//! Levels as links.

use std::io::Write;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use flate2::{Compression, write::ZlibEncoder};
use rpg_extreme::level::Collection;

use crate::support::Folder;

const LEVEL: &str = r##"(version: 1, title: "<b>왕 & \"#1\"</b>", rules: Dungeon, map: ["@.K"], moves: "RR", par: 2,
    legend: {'K': Boss(name: "King", attack: 1, defense: 0, hp: 1, exp: 1)})"##;
/// As version 1 writes it. Links that people have must keep opening.
const STORED: &str = "rpg1.replay.eNodTssKgkAU3fcVlxtkwlDZ8iIS0c6d22wx5s0kvSPOKEH0GS36xz6i0bM5nAecsx65t7URgkiBq13DBBgXye_7gRXkuIxyjLdFggr6oWFLcBqkYiMKWt0RnPGwSfHilRmnFLPMVzvdE-zVAjwarlhKgleQBgRHY-1adDvNpLVUvqyd09fHfKDkG4v12U7BvZstfk4cvsM_-hUxnw";

fn link(flags: &str) -> String {
    let folder = Folder::with(&[("l.ron", LEVEL)]);
    folder
        .run(format!("link l.ron {flags}").trim())
        .out
        .trim()
        .to_owned()
}

#[test]
fn a_link_holds_the_level_and_only_the_moves_that_are_asked_for() {
    for (flags, moves) in [("", 0), ("--replay", 2), ("--moves LRR", 3)] {
        let file = Collection::read(link(flags).as_bytes());
        let level = file.level(0).unwrap();
        assert_eq!(
            (level.title(), level.par(), level.moves().len()),
            ("<b>왕 & \"#1\"</b>", Some(2), moves)
        );
    }
}

#[test]
fn a_link_opens_with_any_address_and_as_mail_leaves_it() {
    let (head, tail) = STORED.split_at(40);
    let folder = Folder::with(&[("l.ron", LEVEL)]);
    for text in [
        format!("https://example.org/a/#{STORED}\n"),
        format!("<{head}\r\n{tail}>"),
    ] {
        assert_eq!(folder.feed("run -", &text).out, folder.run("run l.ron").out);
    }
    assert_eq!(
        folder.run(&format!("run {STORED}")).out,
        folder.run("run l.ron").out
    );
}

#[test]
fn a_link_opens_whatever_stands_round_it() {
    let whole = Collection::read(STORED.as_bytes());
    let (head, tail) = STORED.split_at(40);
    for text in [
        format!("Try https://example.org/#{STORED} and tell me what you think"),
        format!("(see https://example.org/#{STORED})."),
        format!("# My level\n\n[Try it](https://example.org/#{STORED}), it is short."),
        format!("[{head}…](https://example.org/#{STORED})"),
        format!("<a href=\"#{STORED}\">{STORED}</a>"),
        format!("Ann wrote:\n> {head}\n> {tail}\n\nThanks"),
        format!("\"{}\"!", STORED.replace('_', "\\_")),
    ] {
        let file = Collection::read(text.as_bytes());
        assert_eq!((file.count(), file.level(0)), (1, whole.level(0)), "{text}");
    }
}

#[test]
fn the_links_of_a_pack_are_that_pack_and_a_link_in_a_levels_notes_is_a_note() {
    let pack = "; One\n#####\n#@$.#\n#####\n\n; Two\n######\n#@$ .#\n######\n";
    let folder = Folder::with(&[("p.xsb", &format!("{pack}Comment: after {STORED}\n"))]);
    let links = folder.run("link p.xsb").out;
    assert_eq!(links.lines().count(), 2);
    assert_eq!(
        folder.feed("run -", &links).out,
        folder.run("run p.xsb").out
    );

    let with_a_cut_one = Collection::read(format!("{}\n{links}", &STORED[..50]).as_bytes());
    assert!(with_a_cut_one.level(0).is_none() && with_a_cut_one.level(2).is_some());
}

#[test]
fn another_sites_address_is_named_as_that() {
    let wanted = "this web address holds no level";
    for address in ["https://example.org/levels/a.xsb", "www.example.org/a.xsb"] {
        let ran = Folder::with(&[]).run(&format!("run {address}"));
        assert!(ran.err.contains(wanted), "{}", ran.err);
    }
    assert!(first_problem("Try this one (https://example.org/a.xsb).").contains(wanted));
    let noted = r#"(version: 3, notes: "https://example.org", rules: Dungeon, map: ["@K"], legend: {'K': Boss(name: "K", attack: 1, defense: 0, hp: 1)})"#;
    assert!(Collection::read(noted.as_bytes()).level(0).is_some());
}

fn first_problem(text: &str) -> String {
    Collection::read(text.as_bytes()).problems(0)[0].to_string()
}

#[test]
fn a_link_that_is_cut_or_changed_anywhere_is_refused() {
    for at in "rpg1.replay.".len()..STORED.len() {
        assert!(first_problem(&STORED[..at]).contains("cut short"), "{at}");
        let other = if &STORED[at..=at] == "A" { "g" } else { "A" };
        let changed = format!("{}{other}{}", &STORED[..at], &STORED[at + 1..]);
        let file = Collection::read(changed.as_bytes());
        // The last bits before the checksum are padding.
        let whole = Collection::read(STORED.as_bytes());
        assert!(
            file.level(0).is_none() || file.level(0) == whole.level(0),
            "{at}"
        );
    }
    assert!(first_problem(&STORED.replace("rpg1", "rpg2")).contains("newer"));
}

#[test]
fn too_much_for_a_link_is_refused_both_ways() {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(&vec![b' '; 2 << 20]).unwrap();
    let data = BASE64_URL_SAFE_NO_PAD.encode(encoder.finish().unwrap());
    assert!(first_problem(&format!("rpg1.play.{data}")).contains("too large"));

    let largest = crate::support::project("tests/data/rpg-max.in");
    let folder = Folder::with(&[("l.in", &std::fs::read_to_string(largest).unwrap())]);
    assert!(folder.run("link l.in").err.contains("too large for a link"));
}

#[test]
fn a_link_that_a_chat_would_cut_is_warned_of() {
    let mut dice = oorandom::Rand32::new(1);
    let words: Vec<String> = (0..500).map(|_| dice.rand_u32().to_string()).collect();
    let long = LEVEL.replace("par: 2", &format!("hint: {:?}", words.join(" ")));
    let folder = Folder::with(&[("short.ron", LEVEL), ("long.ron", &long)]);
    assert_eq!(folder.run("link short.ron").err, "");
    let made = folder.run("link long.ron");
    let warning = format!("the link has {} characters", made.out.trim().len());
    assert!(made.err.contains(&warning), "{}", made.err);
}
