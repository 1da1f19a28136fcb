use image::{Rgba, RgbaImage};

use super::editing::{draft, edit};
use crate::{
    app::{assets::OwnPictures, tests::*},
    level::{Collection, PictureHome},
};

const DUEL: &str = r#"(version: 2, rules: Dungeon, map: ["@K"],
    legend: {'K': Boss(name: "King", attack: 1, defense: 0, hp: 1, exp: 1)})"#;

fn picture_in(folder: &TempDir, side: u32) -> PathBuf {
    let path = folder.path().join("왕.png");
    RgbaImage::from_pixel(side, side, Rgba([255, 0, 254, 255]))
        .save(&path)
        .unwrap();
    path
}

fn drop_file(rig: &mut Rig, path_buf: PathBuf) {
    rig.send(FileDragAndDrop::DroppedFile {
        window: rig.window(),
        path_buf,
    });
    rig.settle();
}

fn kings_picture(rig: &Rig) -> Option<String> {
    let draft = draft(rig);
    let (_, king) = draft.monsters().next()?;
    king.picture().map(ToString::to_string)
}

#[test]
fn a_dropped_picture_is_copied_in_shrunk_and_never_over_another() {
    let elsewhere = TempDir::new().unwrap();
    let mut rig = edit("duel.ron", DUEL);
    drop_file(&mut rig, picture_in(&elsewhere, 8));
    assert!(rig.shows("Choose a monster first"));
    rig.keys("6");
    rig.click_cell(0, 1);
    drop_file(&mut rig, picture_in(&elsewhere, 8));
    assert_eq!(kings_picture(&rig).unwrap(), "왕.png");
    drop_file(&mut rig, picture_in(&elsewhere, 600));
    assert_eq!(kings_picture(&rig).unwrap(), "왕-2.png");
    let side = |name| image::image_dimensions(rig.path(name)).unwrap().0;
    assert_eq!((side("왕.png"), side("왕-2.png")), (8, 256));
}

#[test]
fn an_exported_zip_plays_with_its_picture_and_is_edited_in_place() {
    let elsewhere = TempDir::new().unwrap();
    let mut rig = edit("duel.ron", DUEL);
    rig.keys("6");
    rig.click_cell(0, 1);
    drop_file(&mut rig, picture_in(&elsewhere, 8));
    rig.keys("Ctrl+e Enter");
    rig.see("duel.zip");

    let folder = Arc::new(TempDir::new().unwrap());
    let zip = folder.path().join("duel.zip");
    fs::copy(rig.path("duel.zip"), &zip).unwrap();
    let start = Navigate::file(zip.clone(), None, Purpose::Play);
    let mut rig = Rig::boot(folder, start, assets::built_in());
    let king = rig
        .session()
        .level()
        .monster(Cell::new(0, 1))
        .unwrap()
        .clone();
    rig.until("the picture", |rig| {
        rig.world().resource::<OwnPictures>().of(&king).is_some()
    });

    rig.keys("e 6");
    rig.click_cell(0, 1);
    drop_file(&mut rig, picture_in(&elsewhere, 9));
    rig.keys("Ctrl+s");
    let saved = Collection::open(&zip);
    let paths = Vec::from_iter(saved.level(0).unwrap().draft().pictures().into_keys());
    assert_eq!(paths, ["왕-2.png".into()]);
    assert!(
        ["왕.png", "왕-2.png"]
            .iter()
            .all(|name| PictureHome::new(&zip).read(name).is_ok())
    );
    assert!(!rig.path("왕-2.png").exists());
}
