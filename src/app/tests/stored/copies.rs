//! Two copies of the game on one data folder.

use bevy::window::WindowFocused;

use crate::app::{
    library::{CurrentAttempt, EndlessRun, LevelKey, Progress, Record},
    tests::*,
};

const WIN: &str = "Down Up Right Right Right Right Right";

fn another_at_title(rig: &Rig) -> Rig {
    Rig::boot(rig.folder.clone(), Navigate::Title, assets::built_in())
}

fn stored(rig: &mut Rig, key: &LevelKey) -> Record {
    rig.store();
    let disk = rig.world().resource::<Store>().disk();
    disk.load(&format!("progress/{}.ron", key.0))
}

/// The stored game, and the name and moves of each line.
fn games(rig: &mut Rig) -> (String, Vec<String>) {
    let key = rig.session().key().clone();
    let attempt = stored(rig, &key).attempt;
    let lines = attempt.lines.iter();
    let described = lines.map(|line| format!("{}={}", line.name, line.moves));
    (attempt.moves, described.collect())
}

fn set_bookmark(rig: &mut Rig, name: &str) {
    rig.keys("g");
    rig.enter(name);
    rig.keys("Enter Escape");
    rig.store();
}

#[test]
fn a_level_opens_as_another_copy_has_left_it() {
    let mut newer = Rig::play(HALL);
    let mut older = another_at_title(&newer);
    newer.keys("Down Up");
    set_bookmark(&mut newer, "keep");
    older.app.world_mut().trigger(newer.start.clone());
    older.until("the level", |rig| rig.screen() == Screen::Play);
    older.keys("Right");
    assert_eq!(games(&mut older), ("DUR".into(), vec!["keep=DU".into()]));
}

#[test]
fn copies_that_are_played_in_turn_keep_each_others_game_as_one_line() {
    let mut one = Rig::play(HALL);
    let mut other = one.twin();
    other.keys("Down");
    set_bookmark(&mut other, "keep");
    for _ in 0..2 {
        one.keys("Up");
        one.store();
        other.keys("Right");
        other.store();
    }
    one.keys("Right");
    let lines = vec!["keep=D".into(), "=DRR".into()];
    assert_eq!(games(&mut one), ("UUR".into(), lines));
    one.keys("g");
    one.click("Left at turn 3");
    assert_eq!(one.played(), "DRR");
}

#[test]
fn the_other_copys_game_keeps_the_moves_that_it_can_redo() {
    let mut one = Rig::play(HALL);
    let mut other = one.twin();
    other.keys("Down Up Right z");
    other.store();
    one.keys("Left");
    one.store();
    one.keys("g");
    one.click("Left at turn 3");
    one.keys("y");
    assert_eq!(one.played(), "DUR");
}

#[test]
fn a_bookmark_that_one_copy_deletes_stays_deleted() {
    let mut one = Rig::play(HALL);
    one.keys("Down");
    set_bookmark(&mut one, "old");
    let mut other = one.twin();
    other.keys("g");
    other.click("Delete");
    other.store();
    one.keys("Up");
    assert_eq!(games(&mut one), ("DU".into(), Vec::new()));
    one.keys("g");
    assert!(one.world().resource::<CurrentAttempt>().lines().is_empty());
}

#[test]
fn another_copys_win_is_shown_and_exported() {
    let mut newer = Rig::play(HALL);
    let key = newer.session().key().clone();
    let mut exporter = another_at_title(&newer);
    let mut watcher = another_at_title(&newer);
    newer.keys(WIN);
    newer.store();

    let path = exporter.path("progress.ron");
    exporter.click("Settings");
    exporter.click("Export…");
    exporter.enter(&path.display().to_string());
    exporter.keys("Enter");
    assert!(fs::read_to_string(path).unwrap().contains("DURRRRR"));

    let window = watcher.window();
    let focused = true;
    watcher
        .app
        .world_mut()
        .write_message(WindowFocused { window, focused });
    watcher.settle();
    let record = watcher.world().resource::<Progress>().of(&key).unwrap();
    assert_eq!(record.own_best(), Some(7));
}

fn enter_run(rig: &mut Rig) {
    rig.click("Endless");
    rig.keys("Enter");
    rig.until("the run's level", |rig| rig.screen() == Screen::Play);
    rig.store();
}

fn win_open_level(rig: &mut Rig) {
    for dir in rig.session().level().moves().to_vec() {
        rig.keys(&format!("{dir:?}"));
    }
    rig.store();
}

fn stored_streak(rig: &mut Rig) -> u32 {
    rig.store();
    let disk = rig.world().resource::<Store>().disk();
    disk.load::<EndlessRun>("endless.ron").streak
}

#[test]
fn a_win_in_endless_counts_once_and_no_older_copy_ends_the_streak_unasked() {
    let mut first = Rig::title();
    enter_run(&mut first);
    let mut others = [another_at_title(&first), another_at_title(&first)];
    for other in &mut others {
        enter_run(other);
    }
    let [mut winner, mut quitter] = others;
    win_open_level(&mut first);
    win_open_level(&mut winner);
    assert_eq!(stored_streak(&mut winner), 1);

    quitter.keys("n");
    assert!(quitter.shows("streak of 1"));
    assert_eq!(stored_streak(&mut quitter), 1);
}
