//! Packs in zip files.

use std::io::{Cursor, Read, Write};

use image::{Rgba, RgbaImage};
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use crate::support::{Folder, json_lines};

const BOARD: &str = "#####\n#@$.#\n#####\n";

const PORTRAIT: &str = r#"(version: 2, rules: Dungeon, map: ["@K"], moves: "R",
    legend: {'K': Boss(name: "King", attack: 1, defense: 0, hp: 1, exp: 1, look: "그림/왕.png")})"#;

fn png() -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    let picture = RgbaImage::from_pixel(8, 8, Rgba([255, 0, 254, 255]));
    picture
        .write_to(&mut bytes, image::ImageFormat::Png)
        .unwrap();
    bytes.into_inner()
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer
            .start_file(*name, SimpleFileOptions::default())
            .unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn folder_with(zip: &[u8]) -> Folder {
    let folder = Folder::with(&[]);
    std::fs::write(folder.path("p.zip"), zip).unwrap();
    folder
}

fn entry(folder: &Folder, zip: &str, name: &str) -> Vec<u8> {
    let mut archive = ZipArchive::new(std::fs::File::open(folder.path(zip)).unwrap()).unwrap();
    let mut bytes = Vec::new();
    archive
        .by_name(name)
        .unwrap()
        .read_to_end(&mut bytes)
        .unwrap();
    bytes
}

#[test]
fn a_pack_goes_into_a_zip_and_out_again_with_its_picture() {
    let folder = Folder::with(&[("p.ron", PORTRAIT)]);
    assert!(
        folder
            .run("convert p.ron bare.zip")
            .err
            .contains("goes without it")
    );
    std::fs::create_dir_all(folder.path("그림")).unwrap();
    std::fs::create_dir_all(folder.path("out")).unwrap();
    std::fs::write(folder.path("그림/왕.png"), png()).unwrap();
    for line in [
        "convert p.ron p.zip",
        "check p.zip",
        "convert p.zip out/q.ron",
    ] {
        let ran = folder.run(line);
        assert_eq!((ran.status, &*ran.err), (Some(0), ""), "{line}");
    }
    assert_eq!(
        std::fs::read(folder.path("out/그림/왕.png")).unwrap(),
        png()
    );
    assert_eq!(folder.run("run p.zip").out, folder.run("run p.ron").out);
}

#[test]
fn a_folder_zipped_by_hand_opens_and_keeps_its_other_files_when_solved_in_place() {
    // As macOS spells it, letter by letter.
    let apart = "팩/\u{1100}\u{1173}\u{1105}\u{1175}\u{11b7}/\u{110b}\u{116a}\u{11bc}.png";
    for picture in [apart, "팩\\그림\\왕.png"] {
        let folder = folder_with(&zipped(&[
            ("팩/첫째.ron", PORTRAIT.as_bytes()),
            (picture, &png()),
            ("팩/README.txt", b"Have fun."),
            ("팩/.DS_Store", b"\0"),
            ("__MACOSX/팩/._첫째.ron", b"\0\x05"),
        ]));
        let checked = folder.run("check p.zip");
        assert_eq!((checked.status, &*checked.err), (Some(0), ""));
        assert_eq!(
            folder.run("solve p.zip --out p.zip --force").status,
            Some(0)
        );
        assert_eq!(entry(&folder, "p.zip", "팩/README.txt"), b"Have fun.");
        assert!(
            String::from_utf8_lossy(&entry(&folder, "p.zip", "팩/첫째.ron")).contains("par: 1")
        );
    }
}

#[test]
fn each_fault_of_a_zip_is_named() {
    let level = PORTRAIT.as_bytes();
    let whole = zipped(&[("a.ron", level)]);
    let names: Vec<String> = (0..5000).map(|number| format!("{number}.png")).collect();
    let many: Vec<(&str, &[u8])> = names.iter().map(|name| (&**name, &b""[..])).collect();
    let zeros = vec![0; 33 << 20];
    let large: Vec<(&str, &[u8])> = names[..4].iter().map(|name| (&**name, &*zeros)).collect();
    let cases = [
        (zipped(&[]), "is empty"),
        (
            zipped(&[("a.png", b""), ("b.md", b"")]),
            "only `a.png`, `b.md`",
        ),
        (
            zipped(&[("a.ron", level), ("b.txt", b"1 2\n@?\n1 2 A 1 1 1 1\n")]),
            "p.zip/b.txt:2:2",
        ),
        (
            zipped(&[("a.ron", level), ("x/../../b.png", b"")]),
            "`x/../../b.png` leads out",
        ),
        (zipped(&[("/a.ron", level)]), "leads out"),
        (zipped(&[("C:\\a.ron", level)]), "leads out"),
        (zipped(&[("a.ron", &zeros)]), "limit of 32 MiB"),
        (zipped(&large), "more than 128 MiB"),
        (zipped(&many), "more than 4096 files"),
        (whole[..whole.len() / 2].to_vec(), "zip file cannot be read"),
    ];
    for (zip, words) in cases {
        let ran = folder_with(&zip).run("check p.zip");
        assert!(
            ran.status == Some(1) && ran.err.contains(words),
            "{words}: {}",
            ran.err
        );
    }
}

/// With every `old` in its names and headers made `new`.
fn patched(mut zip: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    for at in 0..=zip.len() - old.len() {
        if zip[at..].starts_with(old) {
            zip[at..][..new.len()].copy_from_slice(new);
        }
    }
    zip
}

/// Sets the flags and the method of the entry `name`, in both of its headers.
fn relabelled(mut zip: Vec<u8>, name: &str, flags: u8, method: u8) -> Vec<u8> {
    let mut archive = ZipArchive::new(Cursor::new(zip.clone())).unwrap();
    let entry = archive.by_name(name).unwrap();
    for at in [entry.header_start() + 6, entry.central_header_start() + 8] {
        zip[at as usize] = flags;
        zip[at as usize + 2] = method;
    }
    zip
}

/// The name, flags, method and packed bytes of each entry.
fn raw_entries(zip: &[u8]) -> Vec<String> {
    let mut archive = ZipArchive::new(Cursor::new(zip)).unwrap();
    let mut entries = Vec::new();
    for index in 0..archive.len() {
        let mut entry = archive.by_index_raw(index).unwrap();
        let mut bytes = Vec::new();
        entry.read_to_end(&mut bytes).unwrap();
        let name = entry.name_raw().escape_ascii();
        let flags = entry.flags().as_u16();
        entries.push(format!(
            "{name} {flags} {:?} {bytes:?}",
            entry.compression()
        ));
    }
    entries
}

fn names_in(folder: &Folder) -> Vec<String> {
    let archive = ZipArchive::new(std::fs::File::open(folder.path("p.zip")).unwrap()).unwrap();
    archive
        .file_names()
        .map(|name| name.unwrap().into())
        .collect()
}

#[test]
fn saving_carries_every_other_entry_over_as_it_is() {
    const BZIP2: u8 = 12;
    let mut zip = zipped(&[
        ("a.xsb", BOARD.as_bytes()),
        (".licence", b"Mine."),
        ("__MACOSX/._a.xsb", b"\0"),
        ("secret.txt", b"Long enough for the header of a cipher."),
        ("notes.md", b"Packed otherwise."),
        ("KXnig.md", b"Named in CP437."),
    ]);
    zip = relabelled(zip, "secret.txt", 1, 8);
    zip = relabelled(zip, "notes.md", 0, BZIP2);
    zip = patched(zip, b"KXnig", b"K\x94nig");
    for line in [
        "solve p.zip --out p.zip --force",
        "convert p.zip p.zip --force",
    ] {
        let folder = folder_with(&zip);
        let ran = folder.run(line);
        assert_eq!((ran.status, &*ran.err), (Some(0), ""), "{line}");
        let saved = std::fs::read(folder.path("p.zip")).unwrap();
        assert_eq!(raw_entries(&saved)[1..], raw_entries(&zip)[1..], "{line}");
        let levels = String::from_utf8(entry(&folder, "p.zip", "a.xsb")).unwrap();
        assert!(levels.contains(BOARD), "{line}: {levels}");
    }
}

#[test]
fn a_level_file_in_another_format_gets_that_formats_ending() {
    let folder = folder_with(&zipped(&[("x/a.xsb", BOARD.as_bytes()), ("b.md", b"")]));
    folder.run("convert p.zip p.zip --force --to ron");
    assert_eq!(names_in(&folder), ["b.md", "x/a.ron"]);
}

#[test]
fn a_name_is_found_in_the_zip_formats_encoding_and_in_a_code_page() {
    for (look, stand_in, raw) in [
        ("König.png", "KXnig.png", &b"K\x94nig.png"[..]),
        (
            "괴물그림.png",
            "XXXXXXXX.png",
            b"\xb1\xab\xb9\xb0\xb1\xd7\xb8\xb2.png",
        ),
    ] {
        let level = PORTRAIT.replace("그림/왕.png", look);
        // A name that is flagged as UTF-8 stays so beside it.
        let zip = zipped(&[("첫째.ron", level.as_bytes()), (stand_in, &png())]);
        let ran = folder_with(&patched(zip, stand_in.as_bytes(), raw)).run("check p.zip");
        assert_eq!((ran.status, &*ran.err), (Some(0), ""), "{look}");
    }
}

#[test]
fn a_picture_is_found_beside_any_level_file_unless_two_differ() {
    let level = PORTRAIT.replace("그림/왕", "king");
    let mut files = vec![
        ("a/level.ron", level.as_bytes()),
        ("b/level.ron", level.as_bytes()),
        ("unused/king.png", b"other"),
    ];
    let picture = png();
    files.push(("b/king.png", &picture));
    let warnings = |files: &[(&str, &[u8])]| folder_with(&zipped(files)).run("check p.zip").err;
    assert!(!warnings(&files).contains("picture"));
    files.push(("a/king.png", b"other"));
    assert!(warnings(&files).contains("different pictures of this name"));
}

fn several() -> Vec<u8> {
    let two = format!("Author: Ann\n\n; A\n{BOARD}\n; B\n######\n#@$ .#\n######\n");
    zipped(&[
        ("set/level10.xsb", b"#######\r\n#@$  .#\r\n#######\r\n"),
        ("set/Level2.sok", two.as_bytes()),
        ("set/level1.txt", b"#####\n#.$@#\n#####\n"),
        ("set/readme.txt", b"# is a wall, and $ a crate.\n"),
    ])
}

fn titles(folder: &Folder, file: &str) -> Vec<String> {
    let rows = json_lines(&folder.run(&format!("run {file} --json")).out);
    rows.iter()
        .map(|row| row["title"].as_str().unwrap().into())
        .collect()
}

#[test]
fn several_level_files_are_one_collection_in_natural_order() {
    let folder = folder_with(&several());
    assert_eq!(titles(&folder, "p.zip"), ["level1", "A", "B", "level10"]);
    assert_eq!(folder.run("convert p.zip all.ron").status, Some(0));
    assert_eq!(titles(&folder, "all.ron"), titles(&folder, "p.zip"));
    assert_eq!(folder.read("all.ron").matches("Ann").count(), 2);

    let old_style = [
        ("screen.10", BOARD.as_bytes()),
        ("screen.9", BOARD.as_bytes()),
    ];
    let folder = folder_with(&zipped(&old_style));
    assert_eq!(titles(&folder, "p.zip"), ["screen.9", "screen.10"]);
}

#[test]
fn each_level_is_saved_into_its_own_file() {
    let folder = folder_with(&several());
    let names = names_in(&folder);
    let ran = folder.run("solve p.zip --level 4 --out p.zip --force");
    assert_eq!((ran.status, &*ran.err), (Some(0), ""));
    let saved = std::fs::read(folder.path("p.zip")).unwrap();
    assert_eq!(raw_entries(&saved)[1..], raw_entries(&several())[1..]);
    let solved = String::from_utf8(entry(&folder, "p.zip", "set/level10.xsb")).unwrap();
    assert!(solved.contains("Par: 3\r\n"), "{solved}");

    std::fs::write(folder.path("new.xsb"), format!("; New\n{BOARD}")).unwrap();
    assert_eq!(folder.run("convert p.zip new.xsb p.zip --force").err, "");
    assert_eq!(
        names_in(&folder),
        [&names[..], &["set/level10-2.xsb".into()]].concat()
    );
    assert_eq!(titles(&folder, "p.zip")[3..], ["level10", "New"]);

    let joined = folder.run("convert p.zip p.zip --force --to ron");
    assert!(
        joined
            .err
            .contains("4 level files become one, set/level1.ron"),
        "{}",
        joined.err
    );
    assert_eq!(names_in(&folder), ["set/readme.txt", "set/level1.ron"]);
}
