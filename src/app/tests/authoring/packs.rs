use super::editing::{draft, edit};
use crate::{
    app::{assets::OwnPictures, library::Progress, screens::editor::Document, tests::*},
    level::Collection,
};

const SHARING: &str = r#"(
    version: 2,
    legend: { 'K': Boss(name: "King", attack: 3, defense: 0, hp: 4, exp: 1) },
    levels: [
        (title: "Near", rules: Dungeon, map: ["@K"], moves: "R", par: 1),
        (title: "Far", rules: Dungeon, map: ["@^^K"]),
    ],
)"#;

#[test]
fn a_pack_whose_folder_has_gone_is_saved_whole() {
    let folder = Arc::new(TempDir::new().unwrap());
    let path = folder.path().join("d/pack.xsb");
    fs::create_dir(folder.path().join("d")).unwrap();
    fs::write(&path, PACK).unwrap();
    let mut rig = Rig::boot(
        folder,
        Navigate::file(path.clone(), None, Purpose::Edit),
        assets::built_in(),
    );
    rig.click_cell(1, 1);
    fs::remove_dir_all(rig.path("d")).unwrap();
    rig.keys("Ctrl+s");
    rig.click("Create it");
    assert_eq!(
        fs::read_to_string(path).unwrap(),
        PACK.replacen("#     #", "##    #", 1)
    );
}

#[test]
fn one_history_and_one_save_cover_all_levels() {
    let mut rig = edit("pack.xsb", PACK);
    rig.click_cell(1, 1);
    rig.keys("PageDown n c Ctrl+d Ctrl+s");
    let saved = Collection::open(rig.path("pack.xsb"));
    assert_eq!(
        (saved.count(), saved.text_of(2).contains("#.$@#")),
        (3, true)
    );
    rig.keys("z z z Ctrl+s");
    assert_eq!(fs::read_to_string(rig.path("pack.xsb")).unwrap(), PACK);
}

#[test]
fn prove_all_stores_pars_and_a_change_to_a_shared_monster_shows_which_broke() {
    let mut rig = edit("pack.ron", SHARING);
    rig.keys("Ctrl+t");
    rig.see("Pars proven: 2. Only the best found: 0.");
    rig.keys("6");
    rig.click_cell(0, 1);
    rig.click("Name");
    rig.keys("Tab Tab Tab");
    rig.enter("30");
    rig.keys("Enter c");
    rig.see("no longer holds in level 2");
    rig.keys("Ctrl+s");
    let saved = fs::read_to_string(rig.path("pack.ron")).unwrap();
    assert!(
        saved.matches("hp: 30").count() == 1
            && saved.contains("par: 3")
            && saved.contains("\"@^^K\""),
        "{saved}"
    );
}

#[test]
fn a_typed_value_that_passes_through_another_things_changes_only_its_own() {
    let text = r#"(version: 2, legend: { 'K': Boss(name: "King", attack: 3, defense: 0, hp: 4, exp: 1) }, levels: [
        (rules: Dungeon, map: ["@K"]),
        (rules: Dungeon, map: ["@Q"], legend: { 'Q': Boss(name: "King", attack: 3, defense: 0, hp: 7, exp: 1) })])"#;
    for (turn, digits, old, new) in [
        ("6", ["7", "5"], "hp: 4", "hp: 75"),
        ("PageDown 6", ["4", "5"], "hp: 7", "hp: 45"),
    ] {
        let mut rig = edit("pack.ron", text);
        rig.keys(turn);
        rig.click_cell(0, 1);
        rig.click("Name");
        rig.keys("Tab Tab Tab");
        for digit in digits {
            rig.keys(digit);
        }
        rig.keys("Enter Ctrl+s");
        assert_eq!(
            fs::read_to_string(rig.path("pack.ron")).unwrap(),
            text.replace(old, new)
        );
    }
}

#[test]
fn the_whole_pack_survives_a_crash() {
    let mut rig = edit("pack.xsb", PACK);
    rig.keys("c Ctrl+l Enter Ctrl+Right");
    rig.store();
    let drafts = |rig: &Rig| -> Vec<_> {
        rig.world()
            .resource::<Document>()
            .pack()
            .slots
            .iter()
            .map(|it| it.draft.clone())
            .collect()
    };
    let folder = rig.folder.clone();
    let unsaved = drafts(&rig);
    drop(rig);
    let mut again = Rig::boot(folder, Navigate::Title, assets::built_in());
    again.click("Recover");
    assert_eq!(drafts(&again), unsaved);
    again.keys("Ctrl+s");
    assert!(
        fs::read_to_string(again.path("pack.xsb"))
            .unwrap()
            .starts_with(PACK)
    );
}

#[test]
fn a_right_click_erases_and_a_playtest_stores_its_route() {
    let mut rig = edit("hall.txt", HALL);
    rig.point(rig.cell(0, 2));
    for state in [ButtonState::Pressed, ButtonState::Released] {
        rig.send(MouseButtonInput {
            button: MouseButton::Right,
            state,
            window: rig.window(),
        });
    }
    rig.keys("p Down Up Right Right Right Right Right");
    rig.see("with 20 of 20 HP left");
    rig.click("Store as par");
    assert_eq!(
        (rig.screen(), draft(&rig).info.par),
        (Screen::Editor, Some(7))
    );
}

#[test]
fn a_monsters_own_picture_is_warned_of_while_missing_and_loaded_when_it_comes() {
    let mut rig = Rig::play(&SHARING.replace("exp: 1)", "exp: 1, look: \"king.png\")"));
    let king = rig
        .session()
        .level()
        .monster(Cell::new(0, 1))
        .unwrap()
        .clone();
    rig.see("the picture `king.png` cannot be used");
    image::RgbaImage::new(300, 8)
        .save(rig.path("king.png"))
        .unwrap();
    rig.see("over 256 pixels");
    image::RgbaImage::new(8, 8)
        .save(rig.path("king.png"))
        .unwrap();
    rig.until("the picture", |rig| {
        rig.world().resource::<OwnPictures>().of(&king).is_some()
    });
}

#[test]
fn a_big_collection_is_searched_and_entered_by_number() {
    let levels: String = (1..=1600)
        .map(|number| format!("; Room {number}x\n#####\n#@$.#\n#####\n\n"))
        .collect();
    let mut rig = Rig::play(&format!("Title: Rooms\nAuthor: Nobody\n\n{levels}"));
    assert!(rig.shows("Rooms, 1 of 1600 · by Nobody"));
    rig.keys("p /");
    rig.enter("1234X");
    rig.keys("Enter Enter");
    assert_eq!(rig.session().level().title(), "Room 1234x");
    rig.keys("Ctrl+p p g 7 7 7 Enter Enter");
    assert_eq!(rig.session().level().title(), "Room 777x");
}

#[test]
fn solutions_are_exported_and_become_the_records_of_whoever_imports_them() {
    let mut rig = Rig::play(PACK);
    rig.keys("Right Right Right");
    rig.see("Victory");
    rig.keys("p f");
    assert!(!rig.shows("One") && rig.shows("Two"));
    rig.keys("Ctrl+e Enter");
    let exported = rig.path("home/levels/level-txt-solutions.sok");

    let mut other = Rig::play(PACK);
    let key = other.session().key().clone();
    fs::copy(exported, other.path("level.txt")).unwrap();
    other.see("THE FILE’S BEST SOLUTIONS");
    assert_eq!(
        other
            .world()
            .resource::<Progress>()
            .of(&key)
            .and_then(|it| it.own_best()),
        None
    );
    other.keys("p Ctrl+i Enter");
    other.see("their wins are yours");
    let bests = other
        .world()
        .resource::<Progress>()
        .of(&key)
        .unwrap()
        .own_bests()
        .unwrap();
    assert_eq!((bests.by_score.score, bests.by_score.moves), (3, 3));
    assert_eq!((bests.by_moves.score, bests.by_moves.moves), (3, 3));
}

#[test]
fn a_win_is_improved_and_the_result_is_a_replay() {
    let mut rig = Rig::play(PACK);
    rig.keys("Up Down Right Right Right x");
    rig.click("Fewest moves");
    rig.see("5 → 3 moves");
    rig.see("Proven the shortest");
    rig.click("Watch it");
    assert_eq!(
        (
            rig.screen(),
            moves::letters(rig.session().timeline().moves())
        ),
        (Screen::Replay, "RRR".to_owned())
    );
}

fn write_zip(path: &std::path::Path, files: &[(&str, &str)]) {
    let mut zip = zip::ZipWriter::new(fs::File::create(path).unwrap());
    for (name, text) in files {
        let options = zip::write::SimpleFileOptions::default();
        zip.start_file(name, options).unwrap();
        std::io::Write::write_all(&mut zip, text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
}

fn level_files_in(path: &std::path::Path) -> Vec<String> {
    let parts = crate::level::Collection::open(path).parts;
    parts.into_iter().map(|part| part.name).collect()
}

#[test]
fn a_zip_of_several_files_keeps_them_through_a_crash_and_asks_before_they_become_one() {
    let folder = Arc::new(TempDir::new().unwrap());
    let path = folder.path().join("set.zip");
    let boards = ["#####\n#@$.#\n#####\n", "#####\n#.$@#\n#####\n"];
    write_zip(
        &path,
        &[("a.xsb", boards[0]), ("b.xsb", boards[1]), ("c.sok", PACK)],
    );
    let edit = Navigate::file(path.clone(), None, Purpose::Edit);
    let mut rig = Rig::boot(folder.clone(), edit, assets::built_in());
    rig.keys("c Ctrl+d");
    assert!(rig.shows("b.xsb"));
    rig.wait(3.0);
    rig.store();
    drop(rig);

    let mut rig = Rig::boot(folder, Navigate::Title, assets::built_in());
    rig.click("Recover");
    rig.keys("Ctrl+s");
    assert_eq!(
        level_files_in(&path),
        ["a.xsb", "a-2.xsb", "b.xsb", "c.sok"]
    );

    rig.keys("c Ctrl+Right Ctrl+s");
    assert!(rig.shows("4 level files become one"));
    assert_eq!(level_files_in(&path).len(), 4);
    rig.click("Save anyway");
    let joined = crate::level::Collection::open(&path);
    assert_eq!((joined.parts.len(), joined.levels().count()), (0, 5));
}

fn edit_zip(files: &[(&str, &str)]) -> Rig {
    let folder = Arc::new(TempDir::new().unwrap());
    let path = folder.path().join("set.zip");
    write_zip(&path, files);
    let edit = Navigate::file(path, None, Purpose::Edit);
    Rig::boot(folder, edit, assets::built_in())
}

#[test]
fn a_zipped_file_with_words_of_its_own_is_not_deleted_unasked() {
    let credited = "Collection: Ones\nAuthor: Dee\n\n; Only\n#####\n#@$.#\n#####\n";
    let mut rig = edit_zip(&[("a.xsb", credited), ("b.sok", PACK)]);
    rig.keys("c Delete Ctrl+s");
    assert!(rig.shows("a.xsb is deleted with its last level"));
    assert_eq!(level_files_in(&rig.path("set.zip")), ["a.xsb", "b.sok"]);
}

#[test]
fn a_zipped_level_keeps_its_files_author_wherever_it_goes() {
    let bees = "Collection: Bees\nAuthor: Bob\n\n; One\n#####\n#@$.#\n#####\n\n; Two\n#####\n#.$@#\n#####\n";
    let files = [("a.sok", bees), ("b.xsb", "######\n#@$ .#\n######\n")];
    let authors = |rig: &Rig| -> Vec<String> {
        let file = Collection::open(rig.path("set.zip"));
        let levels = file.levels();
        levels.map(|(_, it)| it.info().author.clone()).collect()
    };
    let mut rig = edit_zip(&files);
    rig.keys("c Ctrl+Right Ctrl+s");
    let saved = Collection::open(rig.path("set.zip"));
    assert_eq!(saved.title(0), "Two");
    assert_eq!(saved.source.text.matches("Bob").count(), 1);

    let mut rig = edit_zip(&files);
    rig.keys("c Delete Ctrl+s");
    assert_eq!(authors(&rig), ["Bob", ""]);
    rig.keys("z Ctrl+s");
    assert_eq!(authors(&rig), ["Bob", "Bob", ""]);

    let mut rig = edit_zip(&files);
    rig.keys("PageDown c Ctrl+Right Ctrl+s");
    rig.click("Save anyway");
    assert_eq!(authors(&rig), ["Bob", "", "Bob"]);
}

#[test]
fn an_unfinished_zipped_level_has_its_files_author_too() {
    let without_goal = "Collection: Seas\nAuthor: Cy\n\n; One\n#####\n#@$ #\n#####\n";
    let rig = edit_zip(&[("a.sok", without_goal), ("b.sok", PACK)]);
    let file = Collection::open(rig.path("set.zip"));
    assert!(file.level(0).is_none());
    assert_eq!(file.draft(0).unwrap().info.author, "Cy");
}

#[test]
fn a_dungeon_among_zipped_sokoban_files_is_saved_as_ron() {
    let files = [("a.xsb", PACK), ("b.xsb", "#####\n#@$.#\n#####\n")];
    let mut rig = edit_zip(&files);
    rig.keys("PageDown c Ctrl+l Enter Ctrl+s");
    let saved = level_files_in(&rig.path("set.zip"));
    assert_eq!(saved, ["a.xsb", "a-2.ron", "b.xsb"]);

    let mut rig = edit_zip(&files);
    rig.keys("c Ctrl+l Enter Ctrl+s");
    assert!(rig.shows("2 level files become one, a.ron"));
}

#[test]
fn right_at_the_end_of_a_row_of_cards_goes_on_to_the_next_level() {
    let mut rig = edit("pack.xsb", &"#####\n#@$.#\n#####\n\n".repeat(9));
    rig.keys("c");
    let chosen = |rig: &Rig| rig.world().resource::<Document>().history.index();
    for index in 1..9 {
        rig.keys("Right");
        assert_eq!(chosen(&rig), index);
    }
}

#[test]
fn saving_a_level_over_the_text_that_had_its_link_asks_first() {
    let level = crate::level::Collection::read(PACK.as_bytes());
    let link = crate::level::link_to(level.level(0).unwrap().draft(), None).unwrap();
    let post = format!("Try this: {link}, it is short.\n");
    let mut rig = Rig::with("post.txt", &post, |path| {
        Navigate::file(path, None, Purpose::Edit)
    });
    rig.keys("c Ctrl+d Ctrl+s");
    assert!(rig.shows("its links and the words round them"));
    assert_eq!(fs::read_to_string(rig.path("post.txt")).unwrap(), post);
}
