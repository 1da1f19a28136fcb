//! A slip of the hand loses nothing, and the window says only what is so.

use super::*;
use crate::app::{
    library::{CurrentAttempt, EndlessRun},
    screens::editor::Document,
};

fn edit(name: &str, text: &str) -> Rig {
    Rig::with(name, text, |path| Navigate::file(path, None, Purpose::Edit))
}

fn with_unsaved_work() -> Rig {
    let mut rig = edit("pack.xsb", PACK);
    rig.keys("c Ctrl+d");
    assert_eq!(levels(&rig), 3);
    rig
}

fn levels(rig: &Rig) -> usize {
    rig.world().resource::<Document>().pack().slots.len()
}

fn is_asking(rig: &Rig) -> bool {
    rig.world().resource::<Dialogs>().is_question()
}

#[test]
fn a_double_click_does_not_answer_the_question_that_it_opens() {
    for choice in ["Dungeon", "Sokoban"] {
        for gap in [0.0, 0.12, 0.4] {
            let mut rig = with_unsaved_work();
            rig.keys("Ctrl+n");
            rig.wait(1.0);
            let spot = rig.button(choice);
            rig.queue_click(spot);
            rig.wait(gap);
            rig.queue_click(spot);
            rig.wait(1.0);
            assert!(rig.shows("Save your changes?"), "{choice} after {gap} s");
            // Nor does a third, however late, find the losing answer there. It may well find
            // "Save".
            rig.queue_click(spot);
            rig.settle();
            let is_saved = fs::read_to_string(rig.path("pack.xsb")).unwrap() != PACK;
            assert!(is_saved || levels(&rig) == 3);
        }
    }
}

#[test]
fn a_key_pressed_twice_does_not_answer_the_question_that_it_opens() {
    let mut rig = with_unsaved_work();
    rig.keys("Ctrl+n");
    rig.wait(1.0);
    rig.queue_keys("Enter");
    rig.wait(0.45);
    rig.queue_keys("Enter");
    rig.wait(1.0);
    assert!(rig.shows("Save your changes?") && rig.shows("pack.xsb has changes"));
}

#[test]
fn a_double_click_deletes_one_level_and_says_how_to_undo_it() {
    let mut rig = with_unsaved_work();
    let spot = rig.button("Delete this level");
    rig.queue_click(spot);
    rig.wait(0.15);
    rig.queue_click(spot);
    rig.settle();
    assert_eq!(levels(&rig), 2);
    assert!(rig.shows("Level 2 is deleted. Z brings it back."));
}

#[test]
fn the_arrows_go_on_from_the_selection_wherever_the_pointer_is() {
    let mut rig = with_unsaved_work();
    rig.point(rig.button("Prove all"));
    rig.keys("Right");
    assert_eq!(rig.world().resource::<Document>().history.index(), 2);
}

#[test]
fn keys_typed_ahead_do_not_answer_a_question() {
    let mut rig = with_unsaved_work();
    rig.keys("Ctrl+n");
    rig.wait(1.0);
    rig.queue_keys("Enter Right Enter");
    rig.wait(1.0);
    assert!(rig.shows("Save your changes?"));
    assert_eq!(levels(&rig), 3);
}

#[test]
fn the_overview_deletes_the_level_that_the_arrows_went_to() {
    let three = format!("{PACK}\n; Three\n######\n#@$ .#\n######\n");
    let mut rig = edit("pack.xsb", &three);
    rig.keys("c Right Right Delete");
    let pack = rig.world().resource::<Document>().pack();
    let titles: Vec<&str> = pack
        .drafts()
        .iter()
        .map(|draft| &*draft.info.title)
        .collect();
    assert_eq!(titles, ["One", "Two"]);
}

#[test]
fn show_me_asks_first_and_enter_declines() {
    let mut rig = Rig::play(HALL);
    rig.keys("o");
    assert!(rig.shows("earns no medal"));
    rig.keys("Enter");
    rig.wait(1.0);
    assert!(!is_asking(&rig));
    assert_eq!(rig.played(), "");
}

#[test]
fn a_streak_is_not_given_up_without_a_question() {
    let mut rig = Rig::title();
    let disk = rig.world().resource::<Store>().disk();
    disk.update("endless.ron", |run: &mut EndlessRun| run.streak = 1);
    rig.click("Endless");
    rig.keys("Enter");
    rig.until("the run's level", |rig| rig.screen() == Screen::Play);
    for key in ["o", "n"] {
        rig.keys(key);
        assert!(rig.shows("streak of 1"), "{key}");
        rig.keys("Enter");
    }
    assert_eq!(rig.world().resource::<EndlessRun>().streak, 1);
}

#[test]
fn a_game_taken_over_from_a_replay_leaves_the_stored_game_and_its_bookmarks() {
    let mut rig = Rig::play(HALL);
    rig.keys("Down Up Right z g Enter Escape");
    rig.store();
    let watch = Navigate::file(rig.path("level.txt"), None, Purpose::WATCH);
    let mut theatre = Rig::boot(rig.folder.clone(), watch, assets::built_in());
    theatre.keys("t Right");
    assert_eq!(theatre.played(), "R");
    theatre.store();

    let mut again = rig.twin();
    assert_eq!(again.played(), "DU");
    assert!(again.world().resource::<CurrentAttempt>().lines()[0].is_named());
    again.keys("y");
    assert_eq!(again.played(), "DUR");
    theatre.keys("q q");
    assert_eq!(theatre.played(), "DU");
}

#[test]
fn a_replay_is_not_saved_without_its_moves_unasked() {
    let mut rig = Rig::play(PACK);
    rig.keys("Right Ctrl+s");
    rig.enter("game.slc");
    rig.keys("Enter");
    assert!(rig.shows("Saving would lose something"));
    assert!(!rig.path("home/levels/game.slc").exists());
    rig.click("Save anyway");
    assert!(rig.path("home/levels/game.slc").exists());
}

#[test]
fn the_editor_leaves_a_read_only_file() {
    let mut rig = with_unsaved_work();
    let mut permissions = fs::metadata(rig.path("pack.xsb")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(rig.path("pack.xsb"), permissions).unwrap();
    rig.keys("Ctrl+s");
    assert!(rig.shows("read-only"));
    assert_eq!(fs::read_to_string(rig.path("pack.xsb")).unwrap(), PACK);
}

#[test]
fn the_victory_card_gives_the_hp_that_the_boss_left() {
    let mut rig = Rig::play("1 2\n@M\n\n1 2 King 11 0 6 5\n");
    rig.keys("Right");
    rig.see("Victory");
    assert_eq!(rig.session().game().hero().unwrap().hp, 25);
    assert!(rig.shows("with 2 of 20 HP left"), "{:#?}", rig.texts());
}

#[test]
fn a_win_that_cannot_be_improved_is_not_offered_again() {
    let mut rig = Rig::play("1 2\n@M\n\n1 2 King 1 0 1 1\n");
    rig.keys("Right x");
    rig.see("cannot be improved");
    assert!(!rig.shows("1 → 1") && !rig.shows("Watch it"));
}
