use crate::app::{
    library::{
        Campaign, CurrentAttempt, LevelKey, LevelRef, Progress, Record, Solution, StoredLine,
    },
    platform::{Disk, StoreError},
    screens::editor::Document,
    settings::Settings,
    tests::*,
};

fn solution(score: usize, turns: usize) -> Solution {
    Solution {
        par_raises: 0,
        moves: "R".repeat(turns),
        score,
        own: true,
    }
}

fn disk() -> (TempDir, Disk, std::sync::mpsc::Receiver<StoreError>) {
    let folder = TempDir::new().unwrap();
    let (reporter, troubles) = std::sync::mpsc::channel();
    let disk = Disk::new(folder.path().to_owned(), reporter);
    disk.update("record.ron", |record: &mut Record| {
        record.add(crate::level::Objective::Pushes, solution(5, 5));
    });
    (folder, disk, troubles)
}

#[test]
fn a_record_follows_the_levels_content_and_not_its_name() {
    let mut rig = Rig::play(HALL);
    rig.keys("Down Up Right Right Right Right Right");
    fs::write(rig.path("level.txt"), HALL.replace("King", "Queen")).unwrap();
    assert!(rig.twin().shows("Best 7"));
    fs::write(rig.path("level.txt"), HALL.replace("W 8", "W 7")).unwrap();
    assert!(!rig.twin().shows("Best"));
}

#[test]
fn a_solution_that_came_with_a_file_is_kept_when_the_file_loses_it() {
    let mut rig = Rig::play(&HALL.replace("\n\n", "\nDURRRRR\n"));
    fs::write(rig.path("level.txt"), HALL).unwrap();
    let mut again = rig.twin();
    again.keys("v");
    assert!(again.shows("Best known") && again.shows("7 turns"));
}

#[test]
fn version_1_of_every_stored_file_opens() {
    let mut rig = Rig::play(HALL);
    rig.store();
    let files = [
        (
            "settings.ron",
            r#"(version: 1, data: (volume: 0, light: true, language: English, keys: {"up": ["F"]}))"#,
        ),
        (
            "recent.ron",
            r#"(version: 1, data: (last: Some((BuiltIn("1-crypt/03-a-blade.ron"), 0)), files: ["/a.ron"]))"#,
        ),
        (
            "progress/b0077f973401506cb19b62df229417fa.ron",
            r#"(version: 1, data: (solutions: [(moves: "DURRRRR", score: 7, own: true)], attempt: (moves: "D", helped: false)))"#,
        ),
        (
            "drafts/1-1.ron",
            r#"(version: 1, data: (home: None, text: "(version: 1, title: \"Kept\", rules: Sokoban, map: [\"@$\"])"))"#,
        ),
    ];
    for (name, text) in files {
        let path = rig.path("home").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let title = Rig::boot(rig.folder.clone(), Navigate::Title, assets::built_in());
    assert!(title.shows("A Blade") && title.shows("“Kept”"));
    let mut again = rig.twin();
    again.keys("f");
    assert!(again.played() == "DU" && again.shows("Best 7"));
}

/// A temporary folder whose `home` is a copy of the data folder that a release left.
fn home_of(release: &str) -> Arc<TempDir> {
    let folder = TempDir::new().unwrap();
    let released = PathBuf::from(format!(
        "{}/tests/data/home-{release}",
        env!("CARGO_MANIFEST_DIR")
    ));
    for from in crate::level::files::below(&released) {
        let to = folder
            .path()
            .join("home")
            .join(from.strip_prefix(&released).unwrap());
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::copy(from, to).unwrap();
    }
    Arc::new(folder)
}

/// Its records have become lines too, of which one may lie ahead, and it is otherwise the same.
fn assert_whole(record: &Record, released: &Record) {
    let mut record = record.clone();
    let is_released = |line: &StoredLine| released.attempt.lines.iter().any(|old| old.is(line));
    record.attempt.lines.retain(is_released);
    for line in &mut record.attempt.lines {
        line.run = None;
    }
    if released.attempt.game().is_none() {
        record.attempt.redo.clear();
    }
    assert_eq!(record, *released);
}

#[test]
fn the_data_folder_of_the_third_release_opens_whole() {
    let mut rig = Rig::boot(home_of("59a0ba4"), Navigate::Title, assets::built_in());
    rig.click("Cancel");
    let disk = rig.world().resource::<Store>().disk().clone();
    let files: Vec<(LevelKey, Record)> = disk
        .stems("progress")
        .into_iter()
        .map(|stem| {
            (
                LevelKey(stem.clone()),
                disk.load(&format!("progress/{stem}.ron")),
            )
        })
        .collect();
    assert_eq!(files.len(), 13);
    assert!(
        files
            .iter()
            .any(|(_, record)| !record.attempt.lines.is_empty())
    );
    rig.keys("Enter");
    assert_eq!(rig.session().level().title(), "The Ministry of Ascent");

    // Opening a level plays its solutions, and must find them all as they are stated.
    let levels: Vec<_> = rig
        .world()
        .resource::<Campaign>()
        .levels()
        .cloned()
        .collect();
    let mut opened = 0;
    for (key, released) in &files {
        assert_ne!(*released, Record::default());
        let is_its_level = |level: &&LevelRef| LevelKey::of(level.level().unwrap()) == *key;
        if let Some(level) = levels.iter().find(is_its_level) {
            rig.app.world_mut().trigger(Navigate::Open {
                origin: (*level.origin).clone(),
                index: Some(level.index),
                recipe: None,
                purpose: Purpose::Play,
            });
            rig.until("the level", |rig| rig.session().key() == key);
            let attempt = rig.world().resource::<CurrentAttempt>();
            for solution in released.own_records() {
                assert!(attempt.lines().iter().any(|line| solution.is_made_by(line)));
            }
            assert_eq!(attempt.reverse(), released.attempt.reverse.as_ref());
            assert_eq!(rig.played(), released.attempt.moves);
            opened += 1;
        }
        assert_whole(
            rig.world().resource::<Progress>().of(key).unwrap(),
            released,
        );
    }
    assert_eq!(opened, 10);
    rig.store();
    for (key, released) in &files {
        assert_whole(&disk.load(&format!("progress/{}.ron", key.0)), released);
    }

    let mut again = Rig::boot(rig.folder.clone(), Navigate::Title, assets::built_in());
    again.click("Recover");
    let draft = again.world().resource::<Document>().draft();
    assert_eq!(
        (&*draft.info.title, draft.hero.hp),
        ("The Silent Bell", 430)
    );
    assert!(!rig.shows("damaged") && !again.shows("damaged"));
}

#[test]
fn the_data_folder_of_the_second_release_opens_whole() {
    let mut rig = Rig::boot(home_of("e7049bb"), Navigate::Title, assets::built_in());
    assert_eq!(
        *rig.world().resource::<Settings>(),
        Settings {
            volume: 40,
            light: true,
            ..default()
        }
    );
    let run = rig.world().resource::<crate::app::library::EndlessRun>();
    assert_eq!((run.streak, run.best_streak, run.seed), (0, 1, 405_492));
    rig.click("Cancel");
    rig.keys("Enter");
    assert_eq!(
        (rig.session().level().title(), &*rig.played()),
        ("The Sluice", "UULR")
    );
    rig.keys("y y");
    assert_eq!(rig.played(), "UULRDD");
    rig.keys("g");
    rig.click("first look");
    assert_eq!(rig.played(), "UUL");
    let mut again = Rig::boot(rig.folder.clone(), Navigate::Title, assets::built_in());
    again.click("Recover");
    let draft = again.world().resource::<Document>().draft();
    assert_eq!(draft.terrain[Cell::new(3, 6)], crate::rules::Terrain::Wall);
    assert!(!rig.shows("damaged") && !again.shows("damaged"));
}

#[test]
fn the_data_folder_of_the_first_release_opens_whole() {
    let mut rig = Rig::boot(home_of("3f0a7fa"), Navigate::Title, assets::built_in());
    assert_eq!(
        *rig.world().resource::<Settings>(),
        Settings {
            volume: 30,
            light: true,
            ..default()
        }
    );
    rig.click("Cancel");
    rig.keys("Enter");
    assert_eq!(
        (rig.session().level().title(), &*rig.played()),
        ("Growing Pains", "R")
    );
    rig.keys("p");
    rig.see("Best 6");
    let mut again = Rig::boot(rig.folder.clone(), Navigate::Title, assets::built_in());
    again.click("Recover");
    let draft = again.world().resource::<Document>().draft();
    assert_eq!(
        (&*draft.info.title, draft.info.par, draft.occupants.len()),
        ("Growing Pains", Some(17), 6)
    );
    assert!(!rig.shows("damaged") && !again.shows("damaged"));
}

#[test]
fn a_stored_solution_that_does_not_win_keeps_out_no_real_one() {
    let mut rig = Rig::play(HALL);
    let file = format!("progress/{}.ron", rig.session().key().0);
    let disk = rig.world().resource::<Store>().disk().clone();
    disk.update(&file, |record: &mut Record| {
        record.solutions.push(solution(1, 1));
    });
    let mut again = rig.twin();
    again.keys("Down Up Right Right Right Right Right");
    again.store();
    assert_eq!(disk.load::<Record>(&file).own_best(), Some(7));
}

#[test]
fn a_damaged_or_newer_file_is_set_aside_whole_and_reported() {
    for (text, aside) in [
        ("(version: 1, data: (sol", "record.ron.damaged-1"),
        ("(version: 3, data: [1])", "record.ron.newer-1"),
    ] {
        let (_folder, disk, troubles) = disk();
        fs::write(disk.path("record.ron"), text).unwrap();
        disk.update("record.ron", |record: &mut Record| {
            record.add(crate::level::Objective::Pushes, solution(1, 1));
        });
        assert_eq!(fs::read_to_string(disk.path(aside)).unwrap(), text);
        assert!(
            matches!(troubles.try_recv(), Ok(StoreError::SetAside { newer, .. }) if newer == aside.contains("newer"))
        );
    }
}

#[test]
fn a_disk_that_cannot_be_written_is_reported_and_play_goes_on() {
    let mut rig = Rig::play(HALL);
    rig.keys("Down");
    rig.store();
    // Permissions do not stop a test that runs as root, but a folder in the lock's place does.
    fs::remove_file(rig.path("home/.lock")).unwrap();
    fs::create_dir(rig.path("home/.lock")).unwrap();
    rig.keys("Up");
    rig.see("cannot be stored");
    assert_eq!(
        (rig.played(), rig.twin().played()),
        ("DU".to_owned(), "D".to_owned())
    );
}

#[test]
fn a_disk_that_fills_during_a_write_leaves_the_old_file_and_no_litter() {
    let (folder, disk, _) = disk();
    struct FullDisk;
    impl std::io::Read for FullDisk {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            Err(std::io::ErrorKind::StorageFull.into())
        }
    }
    let half_written = std::io::Read::chain(&b"(version: 1, da"[..], FullDisk);
    let failed = crate::level::filesystem::replace(&disk.path("record.ron"), half_written);
    assert!(failed.is_err());
    assert_eq!(
        disk.load::<Record>("record.ron").solutions,
        [solution(5, 5)]
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn two_copies_writing_at_once_lose_nothing() {
    let (_folder, disk, _) = disk();
    std::thread::scope(|scope| {
        for copy in 0..2 {
            let disk = disk.clone();
            // Each has more pushes and fewer turns than the last, so none replaces another.
            let add = move |n: usize| {
                disk.update("both.ron", |record: &mut Record| {
                    record.add(
                        crate::level::Objective::Pushes,
                        solution(2 * n + copy, 99 - 2 * n - copy),
                    );
                });
            };
            scope.spawn(move || {
                for number in 0..20 {
                    add(number);
                }
            });
        }
    });
    assert_eq!(disk.load::<Record>("both.ron").solutions.len(), 40);
}

/// Runs itself again as a process that does nothing but save, and kills that.
#[test]
fn a_kill_during_a_save_leaves_a_whole_file_and_a_free_lock() {
    const WRITER: &str = "RPG_EXTREME_TEST_WRITER";
    if let Some(home) = std::env::var_os(WRITER) {
        let disk = Disk::new(home.into(), std::sync::mpsc::channel().0);
        for n in 1..5000 {
            disk.update("record.ron", |record: &mut Record| {
                record.attempt.moves = "L".repeat(500_000 + n);
            });
        }
        return;
    }
    let (folder, disk, troubles) = disk();
    for round in 0..8 {
        disk.update("record.ron", |record: &mut Record| {
            record.attempt.moves.clear();
        });
        let mut writer = std::process::Command::new(std::env::current_exe().unwrap());
        writer
            .arg("a_kill_during_a_save")
            .env(WRITER, folder.path())
            .stdout(std::process::Stdio::null());
        let mut writer = writer.spawn().unwrap();
        while disk.load::<Record>("record.ron").attempt.moves.is_empty()
            && writer.try_wait().unwrap().is_none()
        {}
        std::thread::sleep(Duration::from_micros(1300 * round));
        writer.kill().unwrap();
        writer.wait().unwrap();
        let record: Record = disk.load("record.ron");
        assert!(record.solutions == [solution(5, 5)] && record.attempt.moves.len() > 500_000);
    }
    assert!(troubles.try_recv().is_err());
}
