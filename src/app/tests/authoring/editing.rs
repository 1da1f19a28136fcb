use crate::{
    app::{screens::editor::Document, tests::*},
    level::Collection,
};

pub(crate) fn edit(name: &str, text: &str) -> Rig {
    Rig::with(name, text, |path| Navigate::file(path, None, Purpose::Edit))
}

pub(crate) fn draft(rig: &Rig) -> crate::level::Draft {
    rig.world().resource::<Document>().draft().clone()
}

#[test]
fn the_solver_judges_each_edit_and_a_broken_par_is_noticed() {
    let mut rig = edit("hall.txt", HALL);
    rig.see("Winnable in 7 turns, proven");
    rig.keys("v");
    assert!(rig.shows("never touches the 2 marked"));
    rig.keys("t");
    assert_eq!(draft(&rig).info.par, Some(7));
    rig.click_cell(1, 0);
    rig.see("Not winnable");
    assert!(rig.shows("The stored route no longer wins"));
}

#[test]
fn a_value_out_of_range_is_explained_and_not_taken() {
    let mut rig = edit("hall.txt", HALL);
    let first = draft(&rig);
    rig.keys("6");
    rig.click_cell(1, 4);
    rig.click("Name");
    rig.keys("Tab Tab Tab");
    rig.enter("2000000");
    assert!(rig.shows("HP must be 1 to 1000000, not 2000000") && draft(&rig) == first);

    rig.enter("30");
    assert_eq!(
        draft(&rig).occupants[&Cell::new(1, 4)]
            .monster()
            .unwrap()
            .foe
            .hp,
        30
    );
    rig.keys("Enter z");
    assert_eq!(draft(&rig), first);
}

#[test]
fn undo_reaches_back_across_a_playtest_and_a_resize() {
    let mut rig = edit("hall.txt", HALL);
    let first = draft(&rig);
    rig.click_cell(1, 3);
    rig.click("Move this side out");
    rig.keys("p Right Right Right Right Right");
    rig.see("Defeat");
    rig.keys("e");
    assert_eq!(draft(&rig).terrain.rows(), 3);
    rig.keys("z z");
    assert_eq!(draft(&rig), first);
}

#[test]
fn saving_one_level_of_a_collection_keeps_the_others() {
    let mut rig = edit("pack.xsb", PACK);
    rig.click_cell(1, 1);
    rig.keys("Ctrl+s");
    let saved = fs::read_to_string(rig.path("pack.xsb")).unwrap();
    assert!(saved.ends_with("\n\n; Two\n#####\n#@$.#\n#####\n"));
    assert_eq!(
        Collection::read(saved.as_bytes()).level(0).unwrap().draft(),
        &draft(&rig)
    );
}

#[test]
fn a_save_that_would_drop_something_asks_first() {
    let mut rig = edit("hall.txt", HALL);
    rig.see("Winnable");
    rig.keys("t Ctrl+s");
    assert!(
        rig.shows("cannot hold par") && fs::read_to_string(rig.path("hall.txt")).unwrap() == HALL
    );
    rig.click("Save anyway");
    assert_eq!(
        Collection::open(rig.path("hall.txt"))
            .level(0)
            .unwrap()
            .moves(),
        draft(&rig).info.moves
    );
}

#[test]
fn a_file_changed_outside_is_noticed_and_not_overwritten() {
    let mut rig = edit("hall.txt", HALL);
    rig.click_cell(1, 3);
    let theirs = HALL.replace("W 8", "W 9");
    fs::write(rig.path("hall.txt"), &theirs).unwrap();
    rig.see("changed outside");
    rig.keys("Ctrl+s");
    assert!(
        rig.shows("The file has changed")
            && fs::read_to_string(rig.path("hall.txt")).unwrap() == theirs
    );
}

#[test]
fn an_outside_change_to_another_level_merges_without_a_question() {
    let mut rig = edit("pack.xsb", PACK);
    rig.click_cell(1, 1);
    fs::write(
        rig.path("pack.xsb"),
        format!("; New\n#####\n#.$@#\n#####\n\n{PACK}"),
    )
    .unwrap();
    rig.keys("Ctrl+s");

    let saved = Collection::open(rig.path("pack.xsb"));
    assert_eq!(
        (saved.title(0), saved.level(1).unwrap().draft()),
        ("New".to_owned(), &draft(&rig))
    );
}

#[test]
fn the_keyboard_alone_paints_and_reaches_the_panels() {
    let mut rig = edit("hall.txt", HALL);
    rig.keys("Down Right Enter");
    assert_eq!(
        draft(&rig).terrain[Cell::new(0, 1)],
        crate::rules::Terrain::Wall
    );
    rig.keys("Tab Enter");
    assert!(rig.shows("Which game is it for?"));
}

#[test]
fn closing_asks_first() {
    let mut rig = edit("hall.txt", HALL);
    rig.click_cell(1, 3);
    rig.send(bevy::window::WindowCloseRequested {
        window: rig.window(),
    });
    rig.see("Save your changes?");
    assert_eq!(rig.app.should_exit(), None);
    rig.click("Cancel");
    rig.keys("Escape");
    rig.click("Title screen");
    rig.click("Discard");
    assert!(rig.screen() == Screen::Title && !rig.twin().shows("Unsaved work"));
}

#[test]
fn unsaved_work_with_errors_survives_a_crash_and_is_not_offered_while_its_editor_lives() {
    let mut rig = edit("hall.txt", HALL);
    rig.click_cell(0, 0);
    assert!(rig.shows("no hero") && !rig.twin().shows("Unsaved work"));
    let folder = rig.folder.clone();
    let unsaved = draft(&rig);
    drop(rig);
    let mut again = Rig::boot(folder, Navigate::Title, assets::built_in());
    again.click("Recover");
    assert!(draft(&again) == unsaved && again.shows("● hall.txt"));
}
