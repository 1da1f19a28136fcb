//! Collections and their pictures on the command line.

use image::{Rgba, RgbaImage};

use crate::support::{Folder, TILE, json_lines};

const ONE: &str = "; One\n#####\n#@$.#\n#####\n";
const PORTRAIT: &str = r#"(version: 2, rules: Dungeon, map: ["@K"],
    legend: {'K': Boss(name: "King", attack: 1, defense: 0, hp: 1, exp: 1, look: "king.png")})"#;

#[test]
fn convert_joins_its_inputs_in_order() {
    let folder = Folder::with(&[
        ("a.xsb", ONE),
        ("b.txt", "Two\n1 2\n@M\nR\n1 2 Imp 1 0 1 1\n"),
    ]);
    assert_eq!(folder.run("convert b.txt a.xsb both.ron").status, Some(0));
    let rows = json_lines(&folder.run("check both.ron --json").out);
    assert_eq!(
        rows.iter()
            .map(|row| row["title"].clone())
            .collect::<Vec<_>>(),
        ["Two", "One"]
    );
}

#[test]
fn convert_warns_of_a_collections_notes_that_joining_leaves_out() {
    let folder = Folder::with(&[
        ("a.xsb", &format!("Collection: Set\nDusty.\n\n{ONE}")),
        ("b.xsb", ONE),
    ]);
    assert!(
        folder
            .run("convert a.xsb b.xsb c.xsb")
            .err
            .contains("are not joined")
    );
    assert_eq!(folder.run("convert b.xsb b.xsb d.xsb").err, "");
}

#[test]
fn check_warns_of_the_same_level_twice_whatever_its_title_and_margin() {
    let folder = Folder::with(&[(
        "p.xsb",
        &format!("{ONE}\n; Again\n  #####\n  #@$.#\n  #####\n"),
    )]);
    let checked = folder.run("check p.xsb");
    assert!(
        checked.status == Some(0) && checked.err.contains("same level as level 1"),
        "{}",
        checked.err
    );
}

#[test]
fn render_paints_a_monsters_own_picture_and_warns_of_a_missing_one() {
    const PINK: Rgba<u8> = Rgba([255, 0, 254, 255]);
    let folder = Folder::with(&[("l.ron", PORTRAIT)]);
    let render = || {
        let warnings = folder.run("render l.ron l.png --force").err;
        let picture = image::open(folder.path("l.png")).unwrap().into_rgba8();
        (
            warnings.contains("king.png"),
            picture.pixels().any(|pixel| *pixel == PINK),
        )
    };
    assert_eq!(render(), (true, false));
    RgbaImage::from_pixel(8, 8, PINK)
        .save(folder.path("king.png"))
        .unwrap();
    assert_eq!(render(), (false, true));
}

#[test]
fn skin_writes_a_sheet_of_whole_tiles() {
    let folder = Folder::with(&[]);
    assert_eq!(
        ["skin s.png", "skin s.png"].map(|line| folder.run(line).status),
        [Some(0), Some(1)]
    );
    let (width, height) = image::image_dimensions(folder.path("s.png")).unwrap();
    assert!(width % TILE == 0 && height % TILE == 0 && height > width);
}
