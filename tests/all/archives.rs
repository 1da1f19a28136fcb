//! Packs in zip files.

use std::io::{Cursor, Read, Write};

use image::{Rgba, RgbaImage};
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use crate::support::Folder;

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
            zipped(&[("a.ron", level), ("b.txt", b"1 2\n@M\n1 2 A 1 1 1 1\n")]),
            "`a.ron`, `b.txt`",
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
